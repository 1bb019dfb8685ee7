"""The stage that teaches each card's tag."""

from collections.abc import Sequence

from engine.chat.message import Text
from engine.counting.system import System
from engine.course import tables
from engine.course.marks import CleanTests, Standing
from engine.course.stage import DrillStage, Learner, RealHands, in_own_game
from engine.drills.context import DrillContext
from engine.drills.kind import AnyKind
from engine.drills.kinds.tags import TagsDrill
from engine.drills.options import DrillOptions
from engine.players.profile import Profile
from engine.wording.tags import tag_table


class Tags(DrillStage):
    name = "tags"
    mark_in_words = "every card and pair right"
    real_hands = RealHands(
        "Now play a few hands, and say each card's tag to yourself as it lands.",
        tables.JUST_PLAYING,
    )

    def title(self, system: System) -> str:
        return "The tags"

    def lesson(self, learner: Learner) -> Sequence[Text]:
        return (
            "A tag is what a card adds to your count. "
            "Learn them until you see the tag, not the card:",
            tag_table(learner.system),
            "Good counters take cards in pairs, and skip the pairs that cancel.",
        )

    def mark(self, context: DrillContext) -> CleanTests:
        return CleanTests(most_retaken=2)

    def drill(self, profile: Profile) -> DrillOptions:
        return in_own_game(TagsDrill(), profile)

    def test(self, standing: Standing) -> AnyKind:
        return TagsDrill()
