"""The stage that teaches betting by a ramp."""

from collections.abc import Sequence

from engine.chat.message import Text
from engine.counting.system import System
from engine.course import tables
from engine.course.marks import CleanTests, Standing
from engine.course.stage import DrillStage, Learner, RealHands, in_own_game
from engine.drills.context import DrillContext
from engine.drills.kind import AnyKind
from engine.drills.kinds.bet import BetDrill
from engine.drills.options import DrillOptions
from engine.players.profile import Profile
from engine.wording.phrases import count_name
from engine.wording.ramps import ramp_lines

_QUESTIONS = 30


class Betting(DrillStage):
    name = "bets"
    mark_in_words = f"{_QUESTIONS} of {_QUESTIONS}"
    real_hands = RealHands("Now bet by your count at a table, with a coach.", tables.BETTING_TOO)

    def title(self, system: System) -> str:
        return "Betting"

    def lesson(self, learner: Learner) -> Sequence[Text]:
        count = count_name(learner.system)
        return (
            f"Most of your edge comes from betting more when the {count} is high. "
            "A unit is the table's smallest bet, and a ramp says how many to bet at each count:",
            ramp_lines(learner.context.ramp),
        )

    def mark(self, context: DrillContext) -> CleanTests:
        return CleanTests(most_retaken=3)

    def drill(self, profile: Profile) -> DrillOptions:
        return in_own_game(BetDrill(), profile)

    def test(self, standing: Standing) -> AnyKind:
        return BetDrill(questions=_QUESTIONS)
