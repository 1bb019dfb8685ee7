"""The stage that builds speed, by counting down a deck against the clock."""

from collections.abc import Sequence
from dataclasses import replace

from engine.chat.message import Text
from engine.counting.system import System
from engine.course import tables
from engine.course.marks import Standing, Streak
from engine.course.stage import DrillStage, Learner, RealHands, in_own_game, in_words
from engine.drills.context import DrillContext
from engine.drills.kind import AnyKind
from engine.drills.kinds.deck import DeckDrill
from engine.drills.options import DrillOptions
from engine.players.profile import Profile

_MARK = Streak(needed=5, slowest_deck=30, slowest_deck_for_honours=25)


class DeckAgainstTheClock(DrillStage):
    name = "deck"
    mark_in_words = (
        f"a deck in {_MARK.slowest_deck} s, {in_words(_MARK.needed)} times in a row; "
        f"{_MARK.slowest_deck_for_honours} s for honours"
    )
    real_hands = RealHands(
        "Now use that speed at a table with two other players.", tables.IN_COMPANY
    )

    def title(self, system: System) -> str:
        return f"A deck in {_MARK.slowest_deck} seconds"

    def lesson(self, learner: Learner) -> Sequence[Text]:
        return (
            "I lay out a deck with a few cards held back, and time you until you answer.",
            "Go in pairs, and let your eye slide over those that cancel. "
            "Be right first: speed comes with practice.",
        )

    def mark(self, context: DrillContext) -> Streak:
        return _MARK

    def drill(self, profile: Profile) -> DrillOptions:
        return replace(in_own_game(DeckDrill(), profile), decks=1)

    def test(self, standing: Standing) -> AnyKind:
        return DeckDrill(questions=_MARK.needed - standing.done)
