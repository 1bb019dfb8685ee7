"""The stage that teaches the running count, over a few cards at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from engine.chat.message import Text
from engine.counting.system import System
from engine.course import tables
from engine.course.marks import CleanTests, NearMiss, Standing
from engine.course.stage import DrillStage, Learner, RealHands, in_own_game, in_words
from engine.drills.context import DrillContext
from engine.drills.kind import AnyKind
from engine.drills.kinds.count import CountDrill
from engine.drills.options import DrillOptions
from engine.drills.steps import Ask, Show
from engine.players.drill_settings import AceCount, DrillSettings
from engine.players.profile import Profile
from engine.wording.tags import start_of

_DECKS = 1
_FEWEST_CARDS_A_COUNT = 8
_MOST_CARDS_A_COUNT = 11


@dataclass(frozen=True)
class EvenlyAskedCount(CountDrill):
    """A counting drill with no long stretch, so that every test is about as hard."""

    def cards_until_a_check(self, settings: DrillSettings, random: Random) -> float:
        return random.randint(_FEWEST_CARDS_A_COUNT, _MOST_CARDS_A_COUNT)


class ShortCounts(DrillStage):
    name = "short"
    mark_in_words = f"every count right, through {in_words(_DECKS)} deck"
    real_hands = RealHands(
        "Now keep the count at a table, the dealer's cards and your own.", tables.JUST_COUNTING
    )

    def title(self, system: System) -> str:
        return "Short counts"

    def lesson(self, learner: Learner) -> Sequence[Text]:
        return (
            "Add each card's tag to one number in your head. That's the running count.",
            start_of(learner.system, _DECKS),
            "Say only the new total to yourself. After a question, carry on from that count.",
        )

    def mark(self, context: DrillContext) -> CleanTests:
        return CleanTests(most_retaken=1)

    def drill(self, profile: Profile) -> DrillOptions:
        return replace(
            in_own_game(CountDrill(), profile),
            decks=_DECKS,
            checks=5,
            aces=AceCount.OFF,
        )

    def test(self, standing: Standing) -> AnyKind:
        return EvenlyAskedCount()

    def steps_of_a_retake(
        self, learner: Learner, near_miss: NearMiss
    ) -> Sequence[Show | Ask[object]]:
        """One stretch of fresh cards, since the count of the one that was missed has been told."""
        cards, question, *_ = EvenlyAskedCount().steps(self.drill(learner.profile), learner.context)
        assert isinstance(question, Ask)
        return [cards, replace(question, is_last=True)]
