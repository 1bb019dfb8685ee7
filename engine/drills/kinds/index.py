"""The indices, each from both sides: just below its count, and at it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import NamedTuple

from engine.analysis.starting_hands import STARTS
from engine.blackjack.cards import POINTS
from engine.blackjack.hand import BEST_TOTAL
from engine.blackjack.notation import Matchup
from engine.chat.options import shared_option
from engine.drills.context import DrillContext
from engine.drills.kind import QUESTIONS, USUAL_QUESTIONS
from engine.drills.plays import INDEX_PLAYS, Play, PlayDrill, advice_at, ask_about
from engine.drills.review_item import ReviewItem
from engine.drills.steps import Ask, Skill, quiz
from engine.errors import BadInput
from engine.players.drill_settings import DrillSettings
from engine.strategy.chart import row_of
from engine.strategy.indices import Index, Source

# Only a table scores insurance apart from the other indices.
INSURING = Skill(key="insurance", name="insurance", drill_arguments="index")

_THREE_CARD_HANDS = tuple(
    hand for hand in combinations_with_replacement(POINTS, 3) if sum(hand) < BEST_TOTAL
)
# The index of rank n, from 0, has a weight of 1 / (n + this). More makes the weights more even.
_EVENNESS = 3
_WORTH_LEARNING = 21  # insurance and twenty plays


class BothSides(NamedTuple):
    """One hand at two counts, between which an index changes its play."""

    below: ReviewItem
    at: ReviewItem


@dataclass(frozen=True)
class IndexDrill(PlayDrill):
    """Asks for plays at counts beside the player's indices. The most valuable come up most."""

    name = "index"
    skills = (INDEX_PLAYS, INSURING)
    needs_indices = True

    questions: int | None = shared_option(QUESTIONS)

    def title(self, settings: DrillSettings) -> str:
        return "Indices"

    def check_context(self, context: DrillContext) -> None:
        if not askable_indices(context):
            raise BadInput("None of your indices changes a play in this game. See /indices.")

    def steps(self, settings: DrillSettings, context: DrillContext) -> list[Ask[Play]]:
        wanted = math.ceil((self.questions or USUAL_QUESTIONS) / 2)
        left = askable_indices(context)
        if context.indices.source is Source.GENERATED and context.indices.top is None:
            # The whole list is mostly curiosities, which only a long drill gets to.
            left = left[: max(_WORTH_LEARNING, wanted)]
        chosen: list[BothSides] = []
        while left and len(chosen) < wanted:
            ranks = range(len(left))
            [rank] = context.random.choices(ranks, [1 / (rank + _EVENNESS) for rank in ranks])
            chosen.append(left.pop(rank))
        return shuffled_quiz(chosen, context)


def askable_indices(context: DrillContext) -> list[BothSides]:
    """Insurance, then each of the player's indices that can change a play, the best first."""
    askable = []
    if context.indices.insurance is not None:
        askable.append(_both_sides(None, context.indices.insurance))
    for index in context.indices.plays:
        if matchup := _hand_that_turns_on(index, context):
            askable.append(_both_sides(matchup, index.count))
    return askable


def shuffled_quiz(indices: Sequence[BothSides], context: DrillContext) -> list[Ask[Play]]:
    items = [item for both_sides in indices for item in both_sides]
    context.random.shuffle(items)
    return quiz([ask_about(item, context) for item in items])


def _both_sides(matchup: Matchup | None, index_count: float) -> BothSides:
    count = math.ceil(index_count)
    return BothSides(below=ReviewItem(matchup, count - 1), at=ReviewItem(matchup, count))


def _hand_that_turns_on(index: Index, context: DrillContext) -> Matchup | None:
    """A hand whose play this index changes.

    It has three cards where two would be surrendered, or doubled, on both sides of the index.
    """
    for hands in (STARTS, _THREE_CARD_HANDS):
        in_the_row = [hand for hand in hands if row_of(hand) == index.row]
        if not in_the_row:
            continue
        matchup = Matchup(context.random.choice(in_the_row), index.up)
        below, at = _both_sides(matchup, index.count)
        play_below = advice_at(matchup, below.count, context).action
        play_at = advice_at(matchup, at.count, context).action
        if play_below != play_at:
            return matchup
    return None
