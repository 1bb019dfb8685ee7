"""The stage that teaches basic strategy."""

from collections.abc import Sequence

from engine.chat.buttons import command_button
from engine.chat.message import Button, Text
from engine.counting.system import System
from engine.course.marks import Standing, Streak
from engine.course.stage import DrillStage, Learner, in_own_game
from engine.drills.context import DrillContext
from engine.drills.kind import AnyKind
from engine.drills.kinds.strategy import StrategyDrill
from engine.drills.options import DrillOptions
from engine.players.profile import Profile
from engine.wording.phrases import rules_line

_MARK = Streak(needed=100, kept_in_blocks_of=20)


class BasicStrategy(DrillStage):
    name = "strategy"
    mark_in_words = (
        f"{_MARK.needed} plays right, running. "
        f"If you stop, each full {_MARK.kept_in_blocks_of} is kept"
    )
    is_for_any_system = True
    skips_earlier_stages = False  # knowing the chart says nothing of how one counts

    def title(self, system: System) -> str:
        return "Basic strategy"

    def lesson(self, learner: Learner) -> Sequence[Text]:
        rules = learner.context.rules
        plays = "Double: twice the bet, for just one more card. Split: play a pair as two hands."
        if rules.surrender:
            plays += " Surrender: give up for half your bet."
        return (
            "Counting only pays if you play each hand right. The chart gives the best play.",
            plays,
            "A soft hand has an ace that counts as 11. Learn hard hands, then soft, then pairs.",
            rules_line(rules),
        )

    def mark(self, context: DrillContext) -> Streak:
        return _MARK

    def drill(self, profile: Profile) -> DrillOptions:
        return in_own_game(StrategyDrill(), profile)

    def practice_buttons(self, profile: Profile) -> Sequence[Button]:
        return [command_button("The chart", "chart"), *super().practice_buttons(profile)]

    def test(self, standing: Standing) -> AnyKind:
        return StrategyDrill(questions=_MARK.needed - standing.done)
