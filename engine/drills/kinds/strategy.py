"""Basic strategy: the chart's play for two cards."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import product

from engine.analysis.starting_hands import STARTS
from engine.blackjack.cards import UPCARDS
from engine.blackjack.hand import BEST_TOTAL, total_of
from engine.blackjack.notation import Matchup
from engine.chat.options import Choice, option, shared_option
from engine.drills.context import DrillContext
from engine.drills.kind import QUESTIONS, USUAL_QUESTIONS
from engine.drills.plays import PLAYING, Play, PlayDrill, ask_about, rival_play
from engine.drills.review_item import ReviewItem
from engine.drills.steps import Ask, quiz
from engine.players.drill_settings import DrillSettings
from engine.strategy.chart import Kind, Row, row_of

_WEIGHT_OF_A_HARD_CASE = 5  # against 1 for a cell whose neighbours all agree with it


class Hands(StrEnum):
    """The part of the chart to be asked."""

    ALL = "all"
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"


_KINDS_OF_ROW = {
    Hands.ALL: tuple(Kind),
    Hands.HARD: (Kind.HARD,),
    Hands.SOFT: (Kind.SOFT,),
    Hands.PAIRS: (Kind.PAIR,),
}


@dataclass(frozen=True)
class StrategyDrill(PlayDrill):
    """Asks for the chart's play, most often in the cells that are easily got wrong."""

    name = "strategy"
    skills = (PLAYING,)

    hands: Hands = option(
        "For a strategy drill", Choice.of(Hands), example="soft", default=Hands.ALL
    )
    questions: int | None = shared_option(QUESTIONS)

    def title(self, settings: DrillSettings) -> str:
        return "Basic strategy"

    def steps(self, settings: DrillSettings, context: DrillContext) -> list[Ask[Play]]:
        hands_by_row = self._hands_by_row()
        cells = list(product(hands_by_row, UPCARDS))
        weights = [
            _WEIGHT_OF_A_HARD_CASE if rival_play(context.chart, row, up) else 1 for row, up in cells
        ]
        asks = []
        for row, up in context.random.choices(cells, weights, k=self.questions or USUAL_QUESTIONS):
            hand = context.random.choice(hands_by_row[row])
            asks.append(ask_about(ReviewItem(Matchup(hand, up)), context))
        return quiz(asks)

    def _hands_by_row(self) -> dict[Row, list[tuple[int, ...]]]:
        """The two-card hands to be asked, but for a blackjack, which has no choice."""
        hands_by_row: dict[Row, list[tuple[int, ...]]] = {}
        for hand in STARTS:
            row = row_of(hand)
            if row.kind in _KINDS_OF_ROW[self.hands] and total_of(hand).value < BEST_TOTAL:
                hands_by_row.setdefault(row, []).append(hand)
        return hands_by_row
