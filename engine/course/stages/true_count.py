"""The stage that teaches the true count. An unbalanced system needs none, and skips it."""

from collections.abc import Sequence

from engine.blackjack.cards import DECK_SIZE
from engine.chat.message import Text
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.course import tables
from engine.course.marks import CleanTests, Standing
from engine.course.stage import DrillStage, Learner, RealHands, in_own_game
from engine.drills.context import DrillContext
from engine.drills.kind import AnyKind
from engine.drills.kinds.true_count import (
    ROUNDING_NAMES,
    STEP_NAMES,
    TrueCountDrill,
    drilled_method,
)
from engine.drills.options import DrillOptions
from engine.drills.trays import HALF_DECK
from engine.players.profile import Profile
from engine.wording.phrases import decks_left

_QUESTIONS = 20


class TrueCount(DrillStage):
    name = "truecount"
    mark_in_words = f"{_QUESTIONS} of {_QUESTIONS}"
    real_hands = RealHands(
        "Now work it out at a table. I show both counts, so you can check yourself.",
        tables.WITH_THE_COUNTS_SHOWN,
    )

    def title(self, system: System) -> str:
        return "The true count"

    def applies_to(self, system: System) -> bool:
        return system.balanced

    def lesson(self, learner: Learner) -> Sequence[Text]:
        method = drilled_method(learner.context)
        cards_left = 2 * DECK_SIZE if learner.context.rules.decks > 1 else HALF_DECK
        decks = decks_left(method, cards_left)
        of_plus_7 = format_count(method.true_count(7, cards_left))
        of_minus_3 = format_count(method.true_count(-3, cards_left))
        return (
            "+6 means more with one deck left than with five. "
            "So divide the running count by the decks left. That's the true count.",
            f"Judge the decks to the nearest {STEP_NAMES[method.step]}. "
            f"The result is {ROUNDING_NAMES[method.rounding]}.",
            f"With {decks} left, +7 is {of_plus_7}, and -3 is {of_minus_3}.",
        )

    def mark(self, context: DrillContext) -> CleanTests:
        return CleanTests(most_retaken=2)

    def drill(self, profile: Profile) -> DrillOptions:
        return in_own_game(TrueCountDrill(), profile)

    def test(self, standing: Standing) -> AnyKind:
        return TrueCountDrill(questions=_QUESTIONS)
