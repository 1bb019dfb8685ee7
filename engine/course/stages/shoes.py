"""The stage that builds stamina, by holding the count through whole shoes."""

from collections.abc import Sequence
from dataclasses import replace

from engine.blackjack.cards import DECK_SIZE
from engine.chat.message import Text
from engine.counting.system import System
from engine.course import tables
from engine.course.marks import CleanTests, Standing
from engine.course.stage import DrillStage, Learner, RealHands, in_own_game, in_words
from engine.drills.context import DrillContext
from engine.drills.kind import AnyKind
from engine.drills.kinds.count import CountDrill
from engine.drills.options import DrillOptions
from engine.players.drill_settings import (
    SECONDS_A_DECK,
    FrameSize,
    Pace,
)
from engine.players.profile import Profile
from engine.wording.phrases import plural
from engine.wording.tags import start_of

_MARK = CleanTests(needed=3, ends_at_a_miss=True)


class WholeShoes(DrillStage):
    name = "shoes"
    mark_in_words = f"{in_words(_MARK.needed)} whole shoes with every count exact, and no pause"
    real_hands = RealHands(
        "Now hold the count in company, while you play your own hand.", tables.IN_COMPANY
    )

    def title(self, system: System) -> str:
        return "Whole shoes"

    def lesson(self, learner: Learner) -> Sequence[Text]:
        decks = learner.context.rules.decks
        return (
            f"Now hold the count through {plural(decks, 'deck')}, "
            "a few cards at a time, at about a second a card.",
            start_of(learner.system, decks),
        )

    def mark(self, context: DrillContext) -> CleanTests:
        return _MARK

    def drill(self, profile: Profile) -> DrillOptions:
        return replace(
            in_own_game(CountDrill(), profile),
            cards=FrameSize(1, 3),
            pace=Pace(DECK_SIZE, SECONDS_A_DECK),
            checks=1,
            aces=profile.drill.aces,
        )

    def test(self, standing: Standing) -> AnyKind:
        return CountDrill()
