"""Where a learner is in the course, and which stage comes next."""

from collections import defaultdict

from engine.counting.system import System
from engine.course.marks import Standing
from engine.course.stage import Stage
from engine.course.stages.catalog import STAGES

# A learner's standing at each stage. One that they have not begun reads as `Standing()`.
Standings = defaultdict[Stage, Standing]


def stages_for(system: System) -> list[Stage]:
    return [stage for stage in STAGES if stage.applies_to(system)]


def stage_numbered(number: int, system: System) -> Stage:
    """The stage with this number, from 1. Past the end of a shorter course, it is the last."""
    stages = stages_for(system)
    return stages[min(number, len(stages)) - 1]


def whole_of(stage: Stage) -> Stage:
    """The stage that this one is a part of, or else itself."""
    return next((whole for whole in STAGES if stage in whole.parts), stage)


def number_of(stage: Stage, system: System) -> int:
    """A stage's place in the course, from 1. A part has that of its whole."""
    return stages_for(system).index(whole_of(stage)) + 1


def current_stage(system: System, standings: Standings) -> Stage | None:
    """The first stage that is neither passed nor skipped. None if there is none.

    A stage is skipped by a later pass, or by the placing test.
    """
    current = None
    for stage in reversed(stages_for(system)):
        standing = standings[stage]
        if standing.passed and stage.skips_earlier_stages:
            break
        if not standing.passed and not standing.skipped:
            current = stage
    return current


def next_lesson(system: System, standings: Standings) -> Stage | None:
    """The current stage, or the first of its parts that is still to be learned.

    Whoever is some way into a stage's own test is not sent back to its parts.
    """
    stage = current_stage(system, standings)
    if stage is None or standings[stage].done:
        return stage
    return next((part for part in stage.parts if not standings[part].passed), stage)
