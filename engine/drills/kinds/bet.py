"""The bet for a count, by the player's own ramp: to leave, to sit out, or one hand or two."""

import math
from dataclasses import dataclass
from itertools import pairwise

from engine.chat.message import bold
from engine.chat.options import shared_option
from engine.counting.notation import format_count, parse_count
from engine.counting.one_bet import LEAVE, WORDS_FOR_A_NEW_SHOE, amount_and_hands, size_of
from engine.counting.ramp import MOST_HANDS, Ramp, Stake
from engine.drills.ace_sums import AceSum, ace_sum_near
from engine.drills.context import DrillContext
from engine.drills.kind import QUESTIONS, USUAL_QUESTIONS, DrillKind, Question, Verdict
from engine.drills.kinds.true_count import drilled_method
from engine.drills.steps import MOST_CHOICES, Answer, AnswerForm, Ask, Attempt, Skill, quiz
from engine.players.drill_settings import DrillSettings
from engine.text import squash
from engine.wording.phrases import count_name
from engine.wording.ramps import SIT_OUT, stake_in_words

BETTING = Skill(key="bet", name="betting", drill_arguments="bet")

# These bets are offered beside the ramp's own, or the buttons would spell the ramp out.
_DECOYS = [Stake(units) for units in (0, 1, 2, 3, 4, 5, 6, 8, 10, 12)]
_DECOYS_WITH_TWO_HANDS = [
    *(Stake(units) for units in (0, 1, 2, 3, 4, 6)),
    *(Stake(units, MOST_HANDS) for units in (2, 3, 4, 6, 8, 12)),
]


@dataclass(frozen=True, slots=True)
class PlaceOnRamp:
    """A count, and the ramp that says what to bet at it."""

    count: float
    ramp: Ramp
    ace_sum: AceSum | None = None  # from which the player is to work the count out

    def what_to_do(self) -> tuple[str, str]:
        """Gives the right answer as a phrase, in two parts: its lead-in, and the part to stress."""
        at = f"at {format_count(self.count)} you "
        if self.ramp.leaves(self.count):
            return at, "leave the shoe"
        stake = self.ramp.stake(self.count)
        return f"{at}bet ", stake_in_words(stake) if stake.units else "nothing"

    def in_words(self) -> str:
        """Says which counts take the same answer as this one."""
        changes = [
            start
            for (_, stake_before), (start, stake) in pairwise(self.ramp.stakes.items())
            if stake != stake_before
        ]
        if self.ramp.leave_at is not None:
            if self.ramp.leaves(self.count):
                return f"You leave at {format_count(self.ramp.leave_at)} and below."
            changes.append(_first_count_to_stay_at(self.ramp.leave_at))
        begins = max((start for start in changes if start <= self.count), default=None)
        ends = min((start for start in changes if start > self.count), default=None)
        bounds = []
        if begins is not None:
            bounds.append(f"from {format_count(begins)}")
        if ends is not None:
            bounds.append(f"until the count reaches {format_count(ends)}")
        return f"That is your bet {' '.join(bounds) or 'at any count'}."


@dataclass(frozen=True)
class BetDrill(DrillKind[PlaceOnRamp]):
    """Asks what to bet at a count. Someone who bets by aces has to work that count out first."""

    name = "bet"
    skills = (BETTING,)
    takes_aces = True

    questions: int | None = shared_option(QUESTIONS)

    def title(self, settings: DrillSettings) -> str:
        return "Bets by your ramp and the aces" if settings.aces_move_bets else "Bets by your ramp"

    def steps(self, settings: DrillSettings, context: DrillContext) -> list[Ask[PlaceOnRamp]]:
        """Goes through all the telling counts before any comes twice."""
        wanted = self.questions or USUAL_QUESTIONS
        telling = _telling_counts(context.ramp)
        counts: list[int] = []
        while len(counts) < wanted:
            counts += context.random.sample(telling, len(telling))
        return quiz([_ask_bet(_place_at(count, settings, context)) for count in counts[:wanted]])

    def question(self, ask: Ask[PlaceOnRamp], settings: DrillSettings) -> Question:
        place = ask.subject
        if place.ace_sum:
            given = place.ace_sum.as_given()
        else:
            given = f"{count_name(settings.system).capitalize()} {format_count(place.count)}"
        return Question(f"{given}. How many units do you bet?")

    def verdict(self, attempt: Attempt[PlaceOnRamp], settings: DrillSettings) -> Verdict:
        place = attempt.ask.subject
        reasons = []
        if place.ace_sum:
            reasons.append(place.ace_sum.working())
        if not attempt.correct:
            reasons.append(place.in_words())
        lead_in, stressed = place.what_to_do()
        return Verdict((lead_in, bold(stressed)), why=" ".join(reasons))


# Questions.


def _first_count_to_stay_at(leave_at: float) -> int:
    return math.floor(leave_at) + 1


def _telling_counts(ramp: Ramp) -> list[int]:
    """The counts on both sides of each step of a ramp, and one well beyond either end."""
    starts = [math.ceil(count) for count, _ in ramp.steps]
    if ramp.leave_at is not None:
        starts.insert(0, _first_count_to_stay_at(ramp.leave_at))
    just_below = [start - 1 for start in starts]
    beyond = [starts[0] - 3, starts[-1] + 2]
    return sorted({*starts, *just_below, *beyond})


def _place_at(count: int, settings: DrillSettings, context: DrillContext) -> PlaceOnRamp:
    if not settings.aces_move_bets:
        return PlaceOnRamp(count, context.ramp)
    ace_sum = ace_sum_near(count, settings.system, drilled_method(context), context)
    return PlaceOnRamp(ace_sum.count_to_bet_by.working, context.ramp, ace_sum)


def _ask_bet(place: PlaceOnRamp) -> Ask[PlaceOnRamp]:
    ramp = place.ramp
    right = LEAVE if ramp.leaves(place.count) else _as_an_answer(ramp.stake(place.count))
    return Ask(
        subject=place, expected=right, skill=BETTING, choices=_choices(ramp, right), form=_BET_FORM
    )


def _choices(ramp: Ramp, right: Answer) -> tuple[Answer, ...]:
    """The buttons: leaving, one hand, and then two. Of too many, those nearest the answer stay."""
    decoys = _DECOYS if ramp.most_hands == 1 else _DECOYS_WITH_TWO_HANDS
    stakes = sorted({*decoys, *ramp.stakes.values()}, key=lambda stake: (stake.hands, stake.units))
    answers = [_as_an_answer(stake) for stake in stakes]
    if ramp.leave_at is not None:
        answers.insert(0, LEAVE)
    nearest = sorted(answers, key=lambda answer: abs(size_of(str(answer)) - size_of(str(right))))
    return tuple(answer for answer in answers if answer in nearest[:MOST_CHOICES])


# Answers. A bet on one hand is its number of units, and the others are words, such as `2x4`.


def _as_an_answer(stake: Stake) -> Answer:
    return stake.units if stake.hands == 1 or stake.units == 0 else str(stake)


def _read_answer(text: str) -> Answer | None:
    word = squash(text)
    if word in (LEAVE, *WORDS_FOR_A_NEW_SHOE):
        return LEAVE
    if word in (squash(SIT_OUT), "nothing"):
        return 0
    amount, hands = amount_and_hands(text)
    units = parse_count(amount.removesuffix("units").removesuffix("unit"))
    if units is None:
        return None
    return _as_an_answer(Stake(units, hands or 1))


def _write_answer(answer: Answer) -> str:
    if isinstance(answer, str):
        return answer.replace("x", "×")
    return f"{answer:g}"


_BET_FORM = AnswerForm(
    read=_read_answer,
    write=_write_answer,
    advice="That's no bet, so it doesn't count against you. Try 4, 2x4, sit out or leave.",
)
