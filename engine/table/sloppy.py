"""The sloppy dealer of a practice table, who now and then misreads a long hand or pays wrongly.

A mistake changes only what is shown. The round itself is settled rightly.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from engine.blackjack.hand import BEST_TOTAL, DEALER_STANDS, is_natural, total_of
from engine.blackjack.round import Turn
from engine.blackjack.seat import Hand, Result, points_of
from engine.table.moments import Moment
from engine.table.player import Player

_CHANCE_OF_MISREADING = 0.3  # in a round that has a long hand
_CHANCE_OF_MISPAYING = 0.12  # in any other
_CARDS_IN_A_LONG_HAND = 4
_SLIPS_IN_ADDING = (-2, -1, 1, 2)


@dataclass(frozen=True, slots=True, kw_only=True)
class Misreading:
    """The dealer adds a hand up wrongly, and pays as if that were its total."""

    hand: Turn | None  # None is the dealer's own
    said: int
    total: int
    paid: Mapping[Turn, int]  # to the hands that it bears on


@dataclass(frozen=True, slots=True, kw_only=True)
class WrongPayment:
    """The dealer reads every hand rightly, but pays one of them the wrong amount."""

    hand: Turn
    due: int
    paid: Mapping[Turn, int]  # to that hand


Mistake = Misreading | WrongPayment


class CallResult(Enum):
    """What comes of calling the dealer."""

    CAUGHT = auto()
    FALSE = auto()
    TOO_LATE = auto()  # the mistake was missed, or they have called already


class Watch:
    """The players' watch on the dealer in one round: whether it has a mistake, and who calls."""

    def __init__(self, mistake: Mistake | None) -> None:
        self.mistake = mistake
        self.catchers: list[Player] = []
        self.was_missed = False
        self.false_callers: list[Player] = []

    @property
    def is_unnoticed(self) -> bool:
        """Whether there is a mistake that the table still shows."""
        return self.mistake is not None and not self.catchers and not self.was_missed

    def take_call(self, player: Player) -> CallResult:
        """Scores a call. Several people can call one mistake before the table shows it caught."""
        if self.was_missed or player in self.catchers or player in self.false_callers:
            return CallResult.TOO_LATE
        if self.mistake is not None:
            self.catchers.append(player)
            player.scorecard.dealer_calls.caught += 1
            return CallResult.CAUGHT
        self.false_callers.append(player)
        player.scorecard.dealer_calls.false += 1
        return CallResult.FALSE

    def reveal(self, players: Iterable[Player]) -> None:
        """Shows a mistake that nobody called, and counts it against these players."""
        self.was_missed = True
        for player in players:
            player.scorecard.dealer_calls.missed += 1


def mistake_in(result: Moment, watched: Collection[int], random: Random) -> Mistake | None:
    """Decides by chance whether the dealer errs in a settled round, and how.

    Only the `watched` seats, which are the people's, are ever wronged or favoured.
    """
    hands = {
        Turn(seat, place): hand
        for seat in watched
        for place, hand in enumerate(result.seats[seat].hands)
    }
    misreadings = _misreadings(result, hands)
    if misreadings and random.random() < _CHANCE_OF_MISREADING:
        return random.choice(misreadings)
    wrong_payments = [
        WrongPayment(hand=turn, due=hand.net, paid={turn: amount})
        for turn, hand in hands.items()
        for amount in _wrong_amounts(hand, bet=result.seats[turn.seat].bet)
    ]
    if wrong_payments and random.random() < _CHANCE_OF_MISPAYING:
        return random.choice(wrong_payments)
    return None


def _misreadings(result: Moment, hands: Mapping[Turn, Hand]) -> list[Misreading]:
    """Lists the ways to misread a long hand whose total decides a bet."""
    dealer = points_of(result.dealer)
    dealer_total = total_of(dealer).value
    compared = {
        turn: hand
        for turn, hand in hands.items()
        if hand.result in (Result.WIN, Result.PUSH, Result.LOSS) and not is_natural(dealer)
    }
    misreadings = []
    if compared and len(dealer) >= _CARDS_IN_A_LONG_HAND:
        for said in _near(dealer_total):
            if said >= DEALER_STANDS:
                paid = {
                    turn: _net(hand.stake, hand.total.value, dealer_total=said)
                    for turn, hand in compared.items()
                }
                misreadings.append(Misreading(hand=None, said=said, total=dealer_total, paid=paid))
    for turn, hand in compared.items():
        if len(hand.cards) < _CARDS_IN_A_LONG_HAND:
            continue
        total = hand.total.value
        for said in _near(total):
            if said <= BEST_TOTAL:
                paid = {turn: _net(hand.stake, said, dealer_total=dealer_total)}
                misreadings.append(Misreading(hand=turn, said=said, total=total, paid=paid))
    return misreadings


def _near(total: int) -> list[int]:
    return [total + slip for slip in _SLIPS_IN_ADDING]


def _net(stake: int, total: int, *, dealer_total: int) -> int:
    """What a hand that has not bust wins, by the two totals."""
    if total == dealer_total:
        return 0
    if total > dealer_total or dealer_total > BEST_TOTAL:
        return stake
    return -stake


def _wrong_amounts(hand: Hand, *, bet: int) -> Sequence[int]:
    """Lists what a careless dealer might pay a hand in place of what it won."""
    stake = hand.stake
    match hand.result:
        case Result.BLACKJACK:
            amounts = [stake, stake * 6 // 5]  # as at a worse table
        case Result.WIN:
            amounts = [0, bet]  # called a push, or its double overlooked
        case Result.PUSH:
            amounts = [-stake, stake]
        case Result.LOSS:
            amounts = [0]
        case Result.SURRENDER:
            amounts = [-stake]
        case _:
            amounts = []  # nobody overlooks a bust
    return [amount for amount in amounts if amount != hand.net]
