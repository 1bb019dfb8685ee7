"""The true count, from a running count and a discard tray."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.blackjack.cards import DECK_SIZE, QUARTER_DECK
from engine.chat.message import bold
from engine.chat.options import shared_option
from engine.chat.pictures import Tray
from engine.counting.notation import format_count
from engine.counting.scale import Scale
from engine.counting.true_count import Estimate, Rounding, TrueCountMethod
from engine.drills import landmarks
from engine.drills.context import DrillContext
from engine.drills.kind import QUESTIONS, USUAL_QUESTIONS, DrillKind, Question, Verdict
from engine.drills.landmarks import Landmark
from engine.drills.steps import Ask, Attempt, Skill, quiz
from engine.drills.trays import HALF_DECK, MOST_DECKS_JUDGED_IN_QUARTERS, random_tray
from engine.players.drill_settings import DrillSettings
from engine.wording.phrases import decks_left, plural

TRUE_COUNTS = Skill(
    key="truecount", name="the true count", drill_arguments="truecount", is_signed=True
)

ROUNDING_NAMES = {
    Rounding.FLOOR: "rounded down",
    Rounding.TRUNCATE: "with the fraction dropped",
    Rounding.ROUND: "rounded to the nearest, halves up",
}
STEP_NAMES = {QUARTER_DECK: "quarter deck", HALF_DECK: "half deck", DECK_SIZE: "whole deck"}

# The true counts that are asked about, as Hi-Lo would have them.
_LOWEST_TRUE_COUNT = -5
_HIGHEST_TRUE_COUNT = 8
_FURTHEST_IN_DEVIATIONS = 3  # early in a shoe, the count has had little time to move
_VARIANCE_OF_A_TAG = 10 / 13  # in Hi-Lo, ten of the thirteen ranks count 1 or -1


@dataclass(frozen=True, slots=True)
class Conversion:
    """A running count that is to be turned into a true count."""

    surplus: float  # the running count, less the count of a neutral shoe
    tray: Tray
    method: TrueCountMethod


_Subject = Conversion | Landmark


@dataclass(frozen=True)
class TrueCountDrill(DrillKind[_Subject]):
    """Asks for the true count. An unbalanced system is asked for its landmarks instead."""

    name = "truecount"
    skills = (TRUE_COUNTS, landmarks.LANDMARKS)

    questions: int | None = shared_option(QUESTIONS)

    def title(self, settings: DrillSettings) -> str:
        return "True counts" if settings.system.balanced else landmarks.TITLE

    def steps(self, settings: DrillSettings, context: DrillContext) -> Sequence[Ask[_Subject]]:
        questions = self.questions or USUAL_QUESTIONS
        if not settings.system.balanced:
            return landmarks.landmark_quiz(settings, context, questions)
        return quiz([_ask_true_count(settings, context) for _ in range(questions)])

    def question(self, ask: Ask[_Subject], settings: DrillSettings) -> Question:
        if isinstance(ask.subject, Landmark):
            return ask.subject.question(settings)
        conversion = ask.subject
        running = format_count(conversion.surplus + settings.system.zero(settings.decks))
        return Question(
            f"What's the true count, {ROUNDING_NAMES[conversion.method.rounding]}?",
            details=[
                ("Running count ", bold(running), f", {plural(settings.decks, 'deck')} in all."),
                f"Judge decks left to the nearest {STEP_NAMES[conversion.method.step]}.",
            ],
            picture=conversion.tray,
        )

    def verdict(self, attempt: Attempt[_Subject], settings: DrillSettings) -> Verdict:
        ask = attempt.ask
        if isinstance(ask.subject, Landmark):
            return ask.subject.verdict()
        conversion = ask.subject
        cards_left = settings.decks * DECK_SIZE - conversion.tray.discarded
        decks = decks_left(conversion.method, cards_left)
        rounding = ROUNDING_NAMES[conversion.method.rounding]
        return Verdict(
            ("the true count is ", bold(ask.written(ask.expected))),
            why=f"That's {format_count(conversion.surplus)} over {decks}, {rounding}.",
        )


def drilled_method(context: DrillContext) -> TrueCountMethod:
    """The player's method. No tray shows single cards, so `exact` becomes what an eye can judge."""
    if context.method.estimate is not Estimate.EXACT:
        return context.method
    is_small_shoe = context.rules.decks <= MOST_DECKS_JUDGED_IN_QUARTERS
    return replace(context.method, estimate=Estimate.QUARTER if is_small_shoe else Estimate.HALF)


def _furthest_likely_running_count(tray: Tray) -> float:
    """How far from 0 these discards take Hi-Lo's running count, in all but a few shoes."""
    shoe_size = tray.decks * DECK_SIZE
    share_left = (shoe_size - tray.discarded) / (shoe_size - 1)
    deviation = math.sqrt(_VARIANCE_OF_A_TAG * tray.discarded * share_left)
    return min(_FURTHEST_IN_DEVIATIONS * deviation, tray.discarded)


def _ask_true_count(settings: DrillSettings, context: DrillContext) -> Ask[Conversion]:
    system = settings.system
    method = drilled_method(context)
    tray = random_tray(settings.decks, method.step, context)

    reach = _furthest_likely_running_count(tray.picture) * DECK_SIZE / tray.cards_left
    lowest = max(_LOWEST_TRUE_COUNT, -reach)
    highest = min(_HIGHEST_TRUE_COUNT, reach)
    in_hi_lo = context.random.uniform(lowest, highest)
    true_count = in_hi_lo * Scale.of(system, settings.decks).hi_lo_point
    smallest_tag = 0.5 if system.has_halves else 1
    surplus = round(true_count * tray.cards_left / DECK_SIZE / smallest_tag) * smallest_tag

    # A near miss is an answer that misjudging the tray by up to half a deck would explain.
    fewest_left = max(tray.cards_left - HALF_DECK, QUARTER_DECK)
    most_left = min(tray.cards_left + HALF_DECK, settings.decks * DECK_SIZE)
    exactly = replace(method, estimate=Estimate.EXACT)
    near = {exactly.true_count(surplus, cards) for cards in range(fewest_left, most_left + 1)}
    return Ask(
        subject=Conversion(surplus, tray.picture, method),
        expected=method.true_count(surplus, tray.cards_left),
        skill=TRUE_COUNTS,
        grid_centre=0,
        near_misses=tuple(near),
    )
