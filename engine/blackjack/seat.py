"""One spot at the table: its hands, and how they are paid."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

from engine.blackjack.cards import Card
from engine.blackjack.hand import BEST_TOTAL, Total, is_natural, total_of
from engine.blackjack.rules import Rules

# Money is counted in tenths of a chip, so that a whole-chip bet pays 3:2 or 6:5 exactly.
CHIP = 10


class Result(StrEnum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    SURRENDER = "surrender"
    LOSS = "loss"
    BUST = "bust"


_PAYS = {
    Result.WIN: Fraction(1),
    Result.PUSH: Fraction(0),
    Result.SURRENDER: Fraction(-1, 2),
    Result.LOSS: Fraction(-1),
    Result.BUST: Fraction(-1),
}


def points_of(cards: Iterable[Card]) -> list[int]:
    return [card.rank.points for card in cards]


@dataclass(slots=True)
class Hand:
    stake: int
    cards: list[Card] = field(default_factory=list)
    finished: bool = False
    surrendered: bool = False
    result: Result | None = None
    net: int = 0

    @property
    def points(self) -> list[int]:
        return points_of(self.cards)

    @property
    def total(self) -> Total:
        return total_of(self.points)


@dataclass(slots=True)
class Seat:
    bet: int
    hands: list[Hand]
    face_down: int = 0  # how many of its first cards
    insurance: int = 0
    insurance_net: int = 0

    @property
    def has_blackjack(self) -> bool:
        return len(self.hands) == 1 and is_natural(self.hands[0].points)

    @property
    def needs_dealer(self) -> bool:
        """Whether the dealer's total can still matter to it."""
        return not self.has_blackjack and any(
            hand.total.value <= BEST_TOTAL and not hand.surrendered for hand in self.hands
        )

    @property
    def net(self) -> int:
        return sum(hand.net for hand in self.hands) + self.insurance_net

    def settle(self, dealer: Sequence[int], rules: Rules) -> None:
        self.insurance_net = self.insurance * (2 if is_natural(dealer) else -1)
        for hand in self.hands:
            hand.result = self._result(hand, dealer)
            hand.net = int(hand.stake * _PAYS.get(hand.result, rules.blackjack_pays))

    def _result(self, hand: Hand, dealer: Sequence[int]) -> Result:
        mine, theirs = hand.total.value, total_of(dealer).value
        if mine > BEST_TOTAL:
            return Result.BUST
        if is_natural(dealer):  # with no hole card this takes doubles, splits and surrenders too
            return Result.PUSH if self.has_blackjack else Result.LOSS
        if self.has_blackjack:
            return Result.BLACKJACK
        if hand.surrendered:
            return Result.SURRENDER
        if mine == theirs:
            return Result.PUSH
        return Result.WIN if mine > theirs or theirs > BEST_TOTAL else Result.LOSS
