"""One spot at the table: its hands, and how they are paid."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

from engine.blackjack.cards import Card
from engine.blackjack.hand import BEST_TOTAL, Total, is_natural, is_surrender_early, total_of
from engine.blackjack.rules import HoleCard, Rules

# Money is counted in tenths of a chip, so that a whole-chip bet pays 3:2 or 6:5 exactly.
CHIP = 10


class Result(StrEnum):
    """How a hand ended."""

    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    SURRENDER = "surrender"
    LOSS = "loss"
    BUST = "bust"
    RETURNED = "returned"  # a split's extra bet, where a blackjack takes original bets only


_INSURANCE_PAYS = 2
# What a hand wins for each chip of its stake. For a blackjack, the rules say.
_PAYS = {
    Result.WIN: Fraction(1),
    Result.PUSH: Fraction(0),
    Result.SURRENDER: Fraction(-1, 2),
    Result.LOSS: Fraction(-1),
    Result.BUST: Fraction(-1),
    Result.RETURNED: Fraction(0),
}


def is_insurance_even_money(rules: Rules) -> bool:
    """Says whether an insured blackjack wins exactly one bet, whatever the dealer has."""
    return rules.blackjack_pays == Fraction(3, 2)


def points_of(cards: Iterable[Card]) -> list[int]:
    return [card.rank.points for card in cards]


@dataclass(slots=True)
class Hand:
    """One hand and its stake. It gets its `result` and its `net` win when the round is settled."""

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

    def surrender(self) -> None:
        self.surrendered = True
        self.finished = True


@dataclass(slots=True)
class Seat:
    """One bet, and the hands that it is played with: one, or more after a split."""

    bet: int
    hands: list[Hand]
    face_down: int = 0  # how many of its first cards are not yet shown
    insurance: int = 0  # the stake
    insurance_net: int = 0

    @property
    def has_blackjack(self) -> bool:
        return len(self.hands) == 1 and is_natural(self.hands[0].points)

    @property
    def hidden(self) -> list[Card]:
        """The cards that it holds face down."""
        return self.hands[0].cards[: self.face_down]

    @property
    def needs_dealer(self) -> bool:
        """Whether the dealer's total can still matter to this seat."""
        if self.has_blackjack:
            return False
        return any(hand.total.value <= BEST_TOTAL and not hand.surrendered for hand in self.hands)

    @property
    def net(self) -> int:
        """What the seat won in all, which is negative for a loss."""
        return sum(hand.net for hand in self.hands) + self.insurance_net

    def settle(self, dealer: Sequence[int], rules: Rules) -> None:
        """Works out what the insurance and each hand win against the dealer's final cards."""
        if is_natural(dealer):
            self.insurance_net = self.insurance * _INSURANCE_PAYS
        else:
            self.insurance_net = -self.insurance
        spares_extra_bets = is_natural(dealer) and rules.hole_card is HoleCard.ORIGINAL_BETS_ONLY
        for place, hand in enumerate(self.hands):
            if spares_extra_bets and place > 0:
                hand.result = Result.RETURNED
            else:
                hand.result = self._result(hand, dealer, rules)
            pays = rules.blackjack_pays if hand.result is Result.BLACKJACK else _PAYS[hand.result]
            at_stake = self.bet if spares_extra_bets else hand.stake
            hand.net = int(at_stake * pays)

    def _result(self, hand: Hand, dealer: Sequence[int], rules: Rules) -> Result:
        total = hand.total.value
        dealer_total = total_of(dealer).value
        if total > BEST_TOTAL:
            return Result.BUST
        if hand.surrendered and is_surrender_early(dealer[0], rules):
            return Result.SURRENDER
        if is_natural(dealer):  # with no hole card, this beats a late surrender too
            return Result.PUSH if self.has_blackjack else Result.LOSS
        if self.has_blackjack:
            return Result.BLACKJACK
        if hand.surrendered:
            return Result.SURRENDER
        if total == dealer_total:
            return Result.PUSH
        if total > dealer_total or dealer_total > BEST_TOTAL:
            return Result.WIN
        return Result.LOSS
