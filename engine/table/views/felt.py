"""Describes the table's picture: before the deal, or at one moment of a round."""

from collections.abc import Collection

from engine.blackjack.hand import BEST_TOTAL, is_natural, total_of
from engine.blackjack.round import Turn
from engine.blackjack.rulebook import DECKS, SOFT_17
from engine.blackjack.seat import CHIP, Hand, Seat, points_of
from engine.chat.felt import Felt, FeltHand, FeltSeat, Fortune, Occupant, Payout
from engine.table.moments import Moment
from engine.table.player import Player
from engine.table.sloppy import Misreading, Mistake
from engine.table.state import DealtSeat, Table
from engine.table.views.names import label_of
from engine.table.wager import SIT_OUT
from engine.wording.phrases import chips, signed_chips

BLACKJACK = "BJ"


def before_the_deal(table: Table) -> Felt:
    """The table while bets are taken."""
    rules = table.rules
    pays = rules.blackjack_pays
    return Felt(
        dealer=FeltHand(),
        seats=tuple(_seat_without_cards(table, number) for number in _numbers(table)),
        decks=rules.decks,
        discarded=table.discarded,
        motto=(
            f"BLACKJACK PAYS {pays.numerator} TO {pays.denominator}",
            f"{DECKS.variant_in(rules).name} · {SOFT_17.variant_in(rules).name}",
        ),
    )


def bare(table: Table) -> Felt:
    """The table with nobody at it."""
    return Felt(
        dealer=FeltHand(),
        seats=(FeltSeat(number=1),),
        decks=table.rules.decks,
        discarded=table.discarded,
    )


def in_play(
    table: Table,
    moment: Moment,
    *,
    awaited: Collection[Player] = (),
    mistake: Mistake | None = None,
) -> Felt:
    """The table at one moment of a round, as the dealer who makes this `mistake` would have it."""
    scene = _Scene(table, moment, awaited, mistake)
    with_cards = {
        dealt.number: scene.seat(index, dealt) for index, dealt in enumerate(table.dealt_seats)
    }
    return Felt(
        dealer=scene.dealer(),
        seats=tuple(
            with_cards.get(number) or _seat_without_cards(table, number)
            for number in _numbers(table)
        ),
        decks=table.rules.decks,
        discarded=table.discarded,
    )


def payout_of(net: int) -> Payout:
    if net == 0:
        return Payout("push", Fortune.PUSHED)
    return Payout(signed_chips(net), Fortune.WON if net > 0 else Fortune.LOST)


def _numbers(table: Table) -> range:
    return range(1, table.seats_in_view + 1)


def _stack_of(player: Player) -> str:
    return "" if player.chips is None else chips(player.chips)


def _seat_without_cards(table: Table, number: int) -> FeltSeat:
    is_betting = table.round is None
    if number in table.seating.computers:
        bet = table.setup.limits.least if is_betting else 0
        return FeltSeat(number=number, occupant=Occupant.COMPUTER, bet=bet // CHIP)
    player = table.seating.people.get(number)
    if player is None:
        return FeltSeat(number=number)

    is_awaited = is_betting and player in table.yet_to_bet
    if table.is_out_of_the_night(player) and not table.is_dealt_in(player):
        note = "out of chips"
    elif player.awaits_next_shoe:
        note = "next shoe"
    elif player.bet == SIT_OUT:
        note = "sits out"
    elif is_awaited:
        note = "thinking…"
    elif is_betting:
        note = ""
    else:
        note = "no bet" if player.missed_bets else "next round"
    return FeltSeat(
        number=number,
        occupant=Occupant.PERSON,
        name=label_of(player),
        person_id=player.id,
        stack=_stack_of(player),
        bet=(player.bet or 0) // CHIP if is_betting else 0,
        note=note,
        is_awaited=is_awaited,
    )


class _Scene:
    """Describes the dealer and the seats that have cards, at one moment."""

    def __init__(
        self, table: Table, moment: Moment, awaited: Collection[Player], mistake: Mistake | None
    ) -> None:
        self._moment = moment
        self._awaited = awaited
        self._mistake = mistake
        # Players who are to catch a sloppy dealer must add the hands up for themselves.
        self._says_totals = moment.is_settled or not table.setup.sloppy_dealer

    def dealer(self) -> FeltHand:
        moment = self._moment
        hole_card = [None] if moment.has_hole_card else []
        cards = (*moment.dealer, *hole_card)
        points = points_of(moment.dealer)
        if len(points) < 2 or not self._says_totals:
            return FeltHand(cards=cards)
        if is_natural(points):
            return FeltHand(cards=cards, total=BLACKJACK)
        total = self._total_as_said(None, total_of(points).value)
        return FeltHand(cards=cards, total=str(total), is_bust=total > BEST_TOTAL)

    def seat(self, index: int, dealt: DealtSeat) -> FeltSeat:
        """Describes the seat that has this index in the round."""
        seat = self._moment.seats[index]
        turn = self._moment.turn
        owner = dealt.owner
        hands = [
            self._hand(seat, hand, Turn(index, position))
            for position, hand in enumerate(seat.hands)
            if hand.cards
        ]
        return FeltSeat(
            number=dealt.number,
            occupant=Occupant.PERSON if owner else Occupant.COMPUTER,
            name=label_of(owner) if owner else "",
            person_id=owner.id if owner else "",
            stack=_stack_of(owner) if owner else "",
            bet=sum(hand.stake for hand in seat.hands) // CHIP,
            hands=tuple(hands),
            note=self._note(seat),
            is_awaited=owner in self._awaited or (turn is not None and turn.seat == index),
        )

    def _hand(self, seat: Seat, hand: Hand, where: Turn) -> FeltHand:
        face_down = [None] * seat.face_down
        payout = None
        if self._moment.is_settled:
            paid = self._mistake.paid if self._mistake else {}
            payout = payout_of(paid.get(where, hand.net))
        total = self._total(seat, hand, where)
        return FeltHand(
            cards=(*face_down, *hand.cards[seat.face_down :]),
            total=total,
            is_bust=bool(total) and hand.total.value > BEST_TOTAL,
            is_active=self._moment.turn == where,
            payout=payout,
        )

    def _total(self, seat: Seat, hand: Hand, where: Turn) -> str:
        awaits_second_card = len(hand.cards) == 1
        if seat.face_down or awaits_second_card or not self._says_totals:
            return ""
        if seat.has_blackjack:
            return BLACKJACK
        if hand.finished or self._moment.is_settled:
            return str(self._total_as_said(where, hand.total.value))
        return str(hand.total)  # whether it is soft matters only while it is being played

    def _total_as_said(self, hand: Turn | None, total: int) -> int:
        if isinstance(self._mistake, Misreading) and self._mistake.hand == hand:
            return self._mistake.said
        return total

    def _note(self, seat: Seat) -> str:
        if seat.insurance and self._moment.is_settled:
            return f"insurance {signed_chips(seat.insurance_net)}"
        if seat.hands[0].surrendered:
            return "surrendered"
        if seat.insurance:
            return "insured"
        return ""
