"""The bet for a count, by the player's own ramp."""

import math
from dataclasses import dataclass
from itertools import pairwise

from engine.chat.message import bold
from engine.chat.options import shared_option
from engine.counting.notation import format_count
from engine.counting.ramp import Ramp
from engine.drills.context import DrillContext
from engine.drills.kind import QUESTIONS, USUAL_QUESTIONS, DrillKind, Question, Verdict
from engine.drills.steps import MOST_CHOICES, Ask, Attempt, Skill, quiz
from engine.players.drill_settings import DrillSettings
from engine.wording.phrases import count_name, plural

BETTING = Skill(key="bet", name="betting", drill_arguments="bet")

# These bets are offered beside the ramp's own, or the buttons would spell the ramp out.
_DECOYS = (0, 1, 2, 3, 4, 5, 6, 8, 10, 12)


@dataclass(frozen=True, slots=True)
class PlaceOnRamp:
    """A count, and the ramp that says what to bet at it."""

    count: float
    ramp: Ramp

    def in_words(self) -> str:
        """Says which counts take the same bet as this one."""
        changes = [
            start
            for (_, units_before), (start, units) in pairwise(self.ramp.steps)
            if units != units_before
        ]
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
    """Asks how many units to bet at a count."""

    name = "bet"
    skills = (BETTING,)

    questions: int | None = shared_option(QUESTIONS)

    def title(self, settings: DrillSettings) -> str:
        return "Bets by your ramp"

    def steps(self, settings: DrillSettings, context: DrillContext) -> list[Ask[PlaceOnRamp]]:
        """Goes through all the telling counts before any comes twice."""
        wanted = self.questions or USUAL_QUESTIONS
        telling = _telling_counts(context.ramp)
        counts: list[int] = []
        while len(counts) < wanted:
            counts += context.random.sample(telling, len(telling))
        return quiz([_ask_bet(count, context.ramp) for count in counts[:wanted]])

    def question(self, ask: Ask[PlaceOnRamp], settings: DrillSettings) -> Question:
        count = f"{count_name(settings.system).capitalize()} {format_count(ask.subject.count)}"
        return Question(f"{count}. How many units do you bet?")

    def verdict(self, attempt: Attempt[PlaceOnRamp], settings: DrillSettings) -> Verdict:
        units = float(attempt.ask.expected)
        bet = plural(units, "unit") if units else "nothing"
        step = attempt.ask.subject
        answer = (f"at {format_count(step.count)} you bet ", bold(bet))
        return Verdict(answer, why="" if attempt.correct else step.in_words())


def _telling_counts(ramp: Ramp) -> list[int]:
    """The counts on both sides of each step of a ramp, and one well beyond either end."""
    starts = [math.ceil(count) for count, _ in ramp.steps]
    just_below = [start - 1 for start in starts]
    beyond = [starts[0] - 3, starts[-1] + 2]
    return sorted({*starts, *just_below, *beyond})


def _ask_bet(count: float, ramp: Ramp) -> Ask[PlaceOnRamp]:
    right = ramp.units(count)
    bets = sorted({*_DECOYS, *(units for _, units in ramp.steps)})
    nearest = sorted(bets, key=lambda units: abs(units - right))[:MOST_CHOICES]
    return Ask(
        subject=PlaceOnRamp(count, ramp),
        expected=right,
        skill=BETTING,
        choices=tuple(sorted(nearest)),
    )
