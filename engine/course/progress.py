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


def current_stage(system: System, standings: Standings) -> Stage | None:
    """The first stage that is neither passed nor skipped by a later pass. None if there is none."""
    current = None
    for stage in reversed(stages_for(system)):
        if not standings[stage].passed:
            current = stage
        elif stage.skips_earlier_stages:
            break
    return current
