"""The stage that teaches the indices. A long list of them takes several tests."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from engine.chat.message import Text, block
from engine.counting.system import System
from engine.course import tables
from engine.course.marks import CleanTests, Standing
from engine.course.stage import DrillStage, Learner, RealHands, in_own_game
from engine.drills.context import DrillContext
from engine.drills.kind import AnyKind
from engine.drills.kinds.index import IndexDrill, askable_indices, shuffled_quiz
from engine.drills.options import DrillOptions
from engine.drills.plays import Play
from engine.drills.steps import Ask
from engine.lookups.views.indices import SURRENDER_FIRST
from engine.players.drill_settings import (
    DrillSettings,
)
from engine.players.profile import Profile
from engine.strategy.indices import Source
from engine.wording.phrases import count_name
from engine.wording.understood import index_lines

_INDICES_A_TEST = 25


@dataclass(frozen=True)
class _PartOfTheIndices(IndexDrill):
    """Asks every index of one test's part of the list, from both sides."""

    tests_passed: int = 0

    def steps(self, settings: DrillSettings, context: DrillContext) -> list[Ask[Play]]:
        start = self.tests_passed * _INDICES_A_TEST
        return shuffled_quiz(askable_indices(context)[start : start + _INDICES_A_TEST], context)


class IndexPlays(DrillStage):
    name = "indices"
    mark_in_words = f"every index from both sides, up to {_INDICES_A_TEST} in a test"
    real_hands = RealHands("Now put it all together at a table, with a coach.", tables.BETTING_TOO)

    def title(self, system: System) -> str:
        return "Indices"

    def why_skipped(self, profile: Profile) -> str | None:
        if profile.indices_for(profile.system) is not Source.CHART:
            return None
        return "You play by the chart alone. To learn indices, choose some in /settings first."

    def lesson(self, learner: Learner) -> Sequence[Text]:
        indices = learner.context.indices
        tests_passed = learner.standing.done
        start = tests_passed * _INDICES_A_TEST
        insurance = indices.insurance
        if tests_passed > 0 and insurance is not None:
            start -= 1  # insurance had a place in the first test
            insurance = None
        lines: list[Text] = [
            "At some counts the chart is wrong. An index is the count at which a play changes.",
            "Each line is a hand against (v) the dealer's card. "
            f"At its {count_name(learner.system)} or above make the first play, "
            "and below it the second:",
            block(index_lines(indices.plays[start : start + _INDICES_A_TEST], insurance)),
            "Insurance is a side bet, against an ace, that the dealer has blackjack.",
        ]
        if learner.context.rules.has_surrender:
            lines.append(SURRENDER_FIRST)
        return lines

    def mark(self, context: DrillContext) -> CleanTests:
        tests = math.ceil(len(askable_indices(context)) / _INDICES_A_TEST)
        return CleanTests(needed=max(tests, 1), most_retaken=3)

    def drill(self, profile: Profile) -> DrillOptions:
        return in_own_game(IndexDrill(), profile)

    def test(self, standing: Standing) -> AnyKind:
        return _PartOfTheIndices(tests_passed=standing.done)
