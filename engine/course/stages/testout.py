"""The last stage, the test-out: everything at once, at a table."""

from collections.abc import Sequence
from dataclasses import replace

from engine.chat.buttons import command_button
from engine.chat.message import Button, Text
from engine.chat.port import User
from engine.counting.ramp import Ramp
from engine.counting.system import System
from engine.course.marks import CleanTests
from engine.course.stage import Learner, Stage, in_own_game, in_words
from engine.drills.context import DrillContext
from engine.drills.kinds.index import IndexDrill
from engine.drills.options import DrillOptions
from engine.players.drill_settings import Display
from engine.players.profile import Coaching, Profile
from engine.strategy.grader import Grader
from engine.strategy.indices import NO_INDICES
from engine.table.bets import limits_that_allow, practice_table_for
from engine.table.exam import Exam
from engine.table.player import Player
from engine.table.setup import Limits, Setup
from engine.table.shoes import ShoeKind
from engine.wording.phrases import chips, rules_in_words
from engine.wording.tags import start_of

_SHOES = 2
_OTHER_PLAYERS = 2
_COUNT_TOLERANCE = 1


class FinalExam(Stage):
    name = "testout"
    mark_in_words = (
        f"{_SHOES} shoes with no hint, no wrong play or bet, "
        f"and the count never off by more than {_COUNT_TOLERANCE}"
    )

    def title(self, system: System) -> str:
        return "The test-out"

    def lesson(self, learner: Learner) -> Sequence[Text]:
        rules = learner.context.rules
        plays = "the chart and the indices that you learned"
        if learner.context.indices == NO_INDICES:
            plays = "the chart, with no insurance"
        return (
            f"Everything at once, at a table with {in_words(_OTHER_PLAYERS)} other players: "
            f"count, bet by your ramp, and play by {plays}. "
            f"One unit is {chips(Limits().least)} chips.",
            "Play every round: where your ramp would bet less, bet one unit.",
            *_on_hands_and_shoes(learner),
            "Between rounds I may ask for your count, and if you use one, for your true count.",
            start_of(learner.system, rules.decks),
            rules_in_words(rules),
        )

    def mark(self, context: DrillContext) -> CleanTests:
        return CleanTests()

    def drill(self, profile: Profile) -> DrillOptions:
        """The context of an index drill has the chart and the indices that the table grades by."""
        return in_own_game(IndexDrill(), profile)

    def practice_buttons(self, profile: Profile) -> Sequence[Button]:
        table = practice_table_for(self.ramp(profile))
        return [command_button("Practise", f"table {table} bots={_OTHER_PLAYERS}")]

    def ramp(self, profile: Profile) -> Ramp:
        """The learner's ramp, with no sitting out."""
        ramp = super().ramp(profile)
        return replace(ramp, steps=tuple((count, max(units, 1)) for count, units in ramp.steps))


def _on_hands_and_shoes(learner: Learner) -> list[Text]:
    """Says which shoes are dealt, and how to place any bets that are out of the ordinary."""
    ramp = learner.context.ramp
    lines: list[Text] = []
    if learner.profile.drill.aces_move_bets:
        lines.append("Allow for the aces in your bets, and not in your plays.")
    if ramp.most_hands > 1:
        lines.append("Where your ramp plays two hands, tap a bet such as 2×40.")
    if ramp.leave_at is None:
        second_shoe = "reaching high and low counts"
    else:
        second_shoe = "its high counts"
        lines.append(
            "Where your ramp leaves, tap New shoe. "
            "Shoes that you leave count as one once their cards add up to it."
        )
    return [*lines, f"The first shoe is a fair one. The second is picked for {second_shoe}."]


def exam_for(user: User) -> Exam:
    return Exam(user.id, count_tolerance=_COUNT_TOLERANCE)


def table_setup(learner: Learner, exam: Exam) -> Setup:
    """The table for a test-out. Its maximum is raised if the learner's ramp goes beyond it."""
    ramp = learner.context.ramp
    # Someone who leaves at a low count would never see the high end of a swinging shoe.
    second_shoe = ShoeKind.SWINGING if ramp.leave_at is None else ShoeKind.HOT
    return Setup(
        rules=learner.context.rules,
        limits=limits_that_allow(ramp, Limits()),
        computers=_OTHER_PLAYERS,
        emoji=learner.profile.drill.show is Display.EMOJI,
        shoes=_SHOES,
        practice=True,
        shoe_kinds=(ShoeKind.FAIR, second_shoe),
        exam=exam,
    )


def candidate(user: User, learner: Learner) -> Player:
    """The learner as a player, who is told of a slip at once."""
    context = learner.context
    return Player(
        id=user.id,
        name=user.name,
        profile=learner.profile,
        chosen_coach=Coaching.ON,
        grader=Grader(context.chart, context.indices),
        ramp=context.ramp,
    )


def has_passed(exam: Exam, *, played_every_shoe: bool) -> bool:
    return played_every_shoe and not exam.failed
