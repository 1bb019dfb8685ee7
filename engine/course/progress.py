"""The course: its stages, their pass marks, and where a learner stands."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from engine.counting.ramp import Ramp, default_ramp
from engine.counting.system import System
from engine.course.stages.basics import theory_drill
from engine.drills.context import Kit
from engine.drills.kinds.catalog import KINDS, Steps
from engine.drills.kinds.count import count_drill
from engine.drills.options import DrillOptions, Kind
from engine.drills.plays import both_sides, index_entries
from engine.drills.steps import Step
from engine.players.drill_settings import SECONDS_A_DECK, SECONDS_A_FRAME, FrameSize, Pace
from engine.players.profile import Profile

DECK_SECONDS, HONOURS_SECONDS = 30, 25
INDICES_A_TEST = 25
EXAM_SHOES = 2
_SHORT_COUNT = (8, 11)  # cards


class Stage(StrEnum):
    """In order."""

    BASICS = "basics"
    TAGS = "tags"
    SHORT = "short"
    STRATEGY = "strategy"
    DECK = "deck"
    SHOES = "shoes"
    TRAY = "tray"
    TRUE_COUNT = "truecount"
    BETS = "bets"
    INDICES = "indices"
    TEST_OUT = "testout"


# What is learned there holds whatever one counts with.
ANY_SYSTEM = (Stage.BASICS, Stage.STRATEGY)
# So many right answers running, over any number of sittings.
STREAKS = {Stage.STRATEGY: 100, Stage.DECK: 5}
_SHOES = 3
KEPT_IN = 20  # of a streak that is stopped, or any hard question could be skipped by stopping


@dataclass(frozen=True, slots=True)
class Standing:
    done: int = 0  # answers running, or tests passed
    fast: int = 0  # of those answers, how many running were fast enough for honours
    passed: bool = False
    honours: bool = False

    def answered(self, needed: int, *, right: bool, fast: bool) -> "Standing":
        done, quick = (self.done + 1) * right, (self.fast + 1) * (right and fast)
        honours = self.honours or quick >= needed
        return Standing(done, quick, self.passed or done >= needed, honours)

    def stopped(self) -> "Standing":
        return replace(self, done=self.done - self.done % KEPT_IN, fast=0)

    def tested(self, needed: int) -> "Standing":
        return replace(self, done=self.done + 1, passed=self.passed or self.done + 1 >= needed)

    def afresh(self, needed: int) -> "Standing":
        """Whoever has reached the mark and goes again starts from nothing, and keeps their pass."""
        return replace(self, done=0, fast=0) if self.done >= needed else self


def stages_for(system: System) -> list[Stage]:
    return [each for each in Stage if system.balanced or each is not Stage.TRUE_COUNT]


def current_stage(system: System, standings: Mapping[Stage, Standing]) -> Stage | None:
    """The one after the furthest passed. Basic strategy alone skips no counting."""
    stages = stages_for(system)
    passed = [each for each in stages if standings.get(each, Standing()).passed]
    furthest = max(
        (stages.index(each) for each in passed if each is not Stage.STRATEGY), default=-1
    )
    return next((each for each in stages[furthest + 1 :] if each not in passed), None)


def options_for(stage: Stage, profile: Profile) -> DrillOptions:
    """Of a test, or of practice for it."""
    game = DrillOptions(profile.rules.decks, system=profile.system, show=profile.drill.show)
    return {
        Stage.BASICS: replace(game, kind=Kind.TAGS),
        Stage.TAGS: replace(game, kind=Kind.TAGS),
        Stage.SHORT: replace(game, decks=1, pace=Pace(2, SECONDS_A_FRAME), checks=5, aces=False),
        Stage.STRATEGY: replace(game, kind=Kind.STRATEGY),
        Stage.DECK: replace(game, kind=Kind.DECK, decks=1),
        Stage.SHOES: replace(
            game,
            cards=FrameSize(1, 3),
            pace=Pace(52, SECONDS_A_DECK),
            checks=1,
            aces=profile.drill.aces,
        ),
        Stage.TRAY: replace(game, kind=Kind.TRAY),
        Stage.TRUE_COUNT: replace(game, kind=Kind.TRUE_COUNT),
        Stage.BETS: replace(game, kind=Kind.BET),
        Stage.INDICES: replace(game, kind=Kind.INDEX),
        Stage.TEST_OUT: replace(game, kind=Kind.INDEX),
    }[stage]


def ramp_for(stage: Stage, profile: Profile) -> Ramp:
    """Their own, unless it is flat and so tests nothing. The test-out lets nobody sit out."""
    ramp = profile.ramp_for(profile.system, profile.rules.decks)
    if len({units for _, units in ramp.steps}) == 1:
        ramp = default_ramp(profile.system, profile.rules.decks)
    least = 1 if stage is Stage.TEST_OUT else 0
    return Ramp(tuple((count, max(units, least)) for count, units in ramp.steps))


def needed_for(stage: Stage, kit: Kit) -> int:
    """Answers running, or tests passed."""
    if stage is Stage.INDICES:
        return max(-(-len(index_entries(kit)) // INDICES_A_TEST), 1)
    return STREAKS.get(stage, _SHOES if stage is Stage.SHOES else 1)


def misses_allowed(stage: Stage) -> int:
    return 1 if stage is Stage.TRAY else 0


def steps_for(stage: Stage, standing: Standing) -> Steps:
    return partial(_test, stage, standing.done)


def _test(stage: Stage, done: int, options: DrillOptions, kit: Kit) -> list[Step]:
    if stage is Stage.BASICS:
        return [*theory_drill(options, kit)]
    if stage is Stage.SHORT:
        return [*count_drill(options, kit, partial(kit.random.randint, *_SHORT_COUNT))]
    if stage is Stage.INDICES:
        return [*both_sides(index_entries(kit)[done * INDICES_A_TEST :][:INDICES_A_TEST], kit)]
    questions = STREAKS[stage] - done if stage in STREAKS else 30 if stage is Stage.BETS else None
    return [*KINDS[options.kind](replace(options, questions=questions), kit)]
