"""The stage that teaches betting by a ramp."""

from collections.abc import Sequence
from dataclasses import replace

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
        ramp = learner.context.ramp
        lines: list[Text] = [
            f"Most of your edge comes from betting more when the {count} is high. "
            "At my tables a unit is the smallest bet. A ramp says how many to bet at each count:",
            ramp_lines(ramp),
        ]
        if ramp.most_hands > 1:
            lines.append("2 × is two hands, with that bet on each.")
        if ramp.leave_at is not None:
            lines.append("To leave is to go to a fresh shoe. At a table, tap New shoe.")
        if learner.profile.drill.aces_move_bets:
            lines += _lesson_on_aces(learner.system)
        return lines

    def mark(self, context: DrillContext) -> CleanTests:
        return CleanTests(most_retaken=3)

    def drill(self, profile: Profile) -> DrillOptions:
        return replace(in_own_game(BetDrill(), profile), aces=profile.drill.aces)

    def test(self, standing: Standing) -> AnyKind:
        return BetDrill(questions=_QUESTIONS)


def _lesson_on_aces(system: System) -> list[Text]:
    then = "Then divide by the decks left. " if system.balanced else ""
    return [
        "",
        "For bets, allow for the aces first. Expect one to be left for each quarter deck. "
        f"Add {system.ace_weight:g} to the running count for each extra ace left, "
        f"or take off {system.ace_weight:g} for each one too few. "
        f"{then}Plays and insurance keep the plain count.",
    ]
