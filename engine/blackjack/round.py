"""One round of blackjack. Ask what is legal, apply it, and get back what happened."""

from collections.abc import Callable, Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from engine.blackjack.cards import ACE, Card
from engine.blackjack.events import CutCardOut, RoundEvent, Shown, Shuffled
from engine.blackjack.hand import (
    BEST_TOTAL,
    Action,
    dealer_draws,
    is_natural,
    is_surrender_before_the_peek,
    legal_actions,
    without_surrender,
)
from engine.blackjack.rules import Rules
from engine.blackjack.seat import CHIP, Hand, Seat, points_of
from engine.blackjack.shoe import Shoe

MAX_SEATS = 7


class Phase(Enum):
    """How far a round has come."""

    BETS_PLACED = auto()
    INSURANCE = auto()  # only against an ace
    EARLY_SURRENDER = auto()  # only where it is offered before the peek
    PLAYING = auto()
    OVER = auto()


class Turn(NamedTuple):
    """The hand that is to be played, by its seat and its place in that seat. Both count from 0."""

    seat: int
    hand: int


class IllegalMove(Exception):
    """A move was tried that is not allowed at this point. The round is unchanged."""


class Round:
    """One round at one table, with a seat for each bet.

    Call `deal`, then `insure` if the phase is INSURANCE, then `answer_early_surrender` for as long
    as it is EARLY_SURRENDER, and then `apply` until it is OVER. Each returns the events that it
    caused. The dealer plays, and the seats are settled, as soon as no hand has a choice left.

    The seats in `face_down` hold their first two cards hidden, as in a pitch game. `on_card`
    is called whenever a card has been laid down or turned over, for showing them one by one. It is
    given the number of events that have happened but not yet been returned.
    """

    def __init__(
        self,
        rules: Rules,
        shoe: Shoe,
        bets: Sequence[int],
        face_down: Collection[int] = (),
        on_card: Callable[[int], None] | None = None,
    ) -> None:
        are_whole_chips = all(bet > 0 and bet % CHIP == 0 for bet in bets)
        if not 1 <= len(bets) <= MAX_SEATS or not are_whole_chips:
            raise ValueError(f"a round takes 1 to {MAX_SEATS} bets of whole chips, not {bets}")
        self.rules = rules
        self.phase = Phase.BETS_PLACED
        self.seats = [Seat(bet, hands=[Hand(stake=bet)]) for bet in bets]
        self.dealer: list[Card] = []  # only the cards that are face up
        self.turn: Turn | None = None
        self._shoe = shoe
        self._face_down = face_down
        self._on_card = on_card
        self._hole: Card | None = None
        self._events: list[RoundEvent] = []

    def deal(self) -> list[RoundEvent]:
        """Deals the first cards. A blackjack may end the round at once."""
        self._require(self.phase is Phase.BETS_PLACED, "the cards are already out")
        self._one_card_each()
        self._show_dealer(self._draw())
        self._one_card_each()
        if self.rules.peek:
            self._hole = self._draw()
            self._note_card()
        if self.up == ACE:
            self.phase = Phase.INSURANCE
        else:
            self._offer_early_surrender(from_seat=0)
        return self._take_events()

    def insure(self, seats: Collection[int]) -> list[RoundEvent]:
        """Insures these seats, and declines for the rest. For a 3:2 blackjack it is even money."""
        self._require(self.phase is Phase.INSURANCE, "insurance is not on offer")
        for number, seat in enumerate(self.seats):
            seat.insurance = seat.bet // 2 if number in seats else 0
        self._offer_early_surrender(from_seat=0)
        return self._take_events()

    def answer_early_surrender(self, *, surrenders: bool) -> list[RoundEvent]:
        """Gives up the hand whose turn it is, or plays on. The next seat is then asked."""
        self._require(self.phase is Phase.EARLY_SURRENDER, "early surrender is not on offer")
        assert self.turn is not None
        number = self.turn.seat
        if surrenders:
            self._turn_over(number)
            self.seats[number].hands[0].surrender()
        self._offer_early_surrender(from_seat=number + 1)
        return self._take_events()

    @property
    def up(self) -> int:
        """The points of the dealer's upcard."""
        return self.dealer[0].rank.points

    @property
    def has_hole_card(self) -> bool:
        """Whether the dealer has a card face down."""
        return self._hole is not None

    @property
    def hidden(self) -> list[Card]:
        """The cards that have been dealt but not shown."""
        cards = [card for seat in self.seats for card in seat.hidden]
        if self._hole:
            cards.append(self._hole)
        return cards

    def legal(self) -> tuple[Action, ...]:
        """Lists what may be done with the hand whose turn it is.

        While early surrender is on offer, the other actions are what the hand could do afterwards.
        """
        if self.turn is None:
            return ()
        hands = self.seats[self.turn.seat].hands
        legal = legal_actions(hands[self.turn.hand].points, self.up, self.rules, len(hands))
        if self.phase is Phase.PLAYING and is_surrender_before_the_peek(self.up, self.rules):
            return without_surrender(legal)
        return legal

    def apply(self, action: Action) -> list[RoundEvent]:
        """Plays an action on the hand whose turn it is, and moves the round on."""
        if self.phase is not Phase.PLAYING or self.turn is None or action not in self.legal():
            raise IllegalMove(f"{action} is not allowed now")
        number, place = self.turn
        hands = self.seats[number].hands
        hand = hands[place]
        if action not in (Action.HIT, Action.STAND):
            self._turn_over(number)
        match action:
            case Action.HIT:
                self._give(number, hand)
            case Action.STAND:
                hand.finished = True
            case Action.DOUBLE:
                hand.stake *= 2
                hand.finished = True
                self._give(number, hand)
            case Action.SPLIT:
                hands.insert(place + 1, Hand(stake=hand.stake, cards=[hand.cards.pop()]))
            case Action.SURRENDER:
                hand.surrender()
        self._next_turn()
        return self._take_events()

    def _offer_early_surrender(self, *, from_seat: int) -> None:
        """Moves on to the next seat that may surrender before the peek, or else to the peek."""
        if is_surrender_before_the_peek(self.up, self.rules):
            self.phase = Phase.EARLY_SURRENDER
            for number in range(from_seat, len(self.seats)):
                self.turn = Turn(number, hand=0)
                if Action.SURRENDER in self.legal():
                    return
        self.turn = None
        self._peek_and_play()

    def _peek_and_play(self) -> None:
        """Ends the round if the hole card makes a blackjack, and otherwise starts the play."""
        self.phase = Phase.PLAYING
        if self._hole and is_natural(points_of([*self.dealer, self._hole])):
            self._finish()
        else:
            self._next_turn()

    def _next_turn(self) -> None:
        """Moves on to the first hand with a choice to make, or else to the dealer."""
        for number, seat in enumerate(self.seats):
            for place, hand in enumerate(seat.hands):
                if hand.finished:
                    continue
                if len(hand.cards) == 1:  # a split hand gets its card only when its turn comes
                    self._give(number, hand)
                self.turn = Turn(number, place)
                if len(self.legal()) > 1:
                    return
                hand.finished = True
                if seat.has_blackjack or hand.total.value > BEST_TOTAL:
                    self._turn_over(number)
        self._finish()

    def _finish(self) -> None:
        """Plays the dealer's hand, settles every seat, and clears the cards away."""
        self.turn = None
        self.phase = Phase.OVER
        second_card = self._hole or self._draw()
        self._hole = None
        self._show_dealer(second_card)
        if any(seat.needs_dealer for seat in self.seats):
            while dealer_draws(points_of(self.dealer), self.rules):
                self._show_dealer(self._draw())
        for number in range(len(self.seats)):
            self._turn_over(number)
        for seat in self.seats:
            seat.settle(points_of(self.dealer), self.rules)
            self._shoe.discard(card for hand in seat.hands for card in hand.cards)
        self._shoe.discard(self.dealer)
        if self._shoe.cut_card_out:  # at once, so that the next bets are made on the new shoe
            self._shoe.shuffle()
            self._events.append(Shuffled(mid_round=False))

    def _one_card_each(self) -> None:
        for number, seat in enumerate(self.seats):
            if number in self._face_down:
                seat.hands[0].cards.append(self._draw())
                seat.face_down += 1
                self._note_card()
            else:
                self._give(number, seat.hands[0])

    def _turn_over(self, number: int) -> None:
        """Shows whatever cards a seat holds face down."""
        seat = self.seats[number]
        if seat.hidden:
            self._events += [Shown(card, seat=number) for card in seat.hidden]
            seat.face_down = 0
            self._note_card()

    def _give(self, number: int, hand: Hand) -> None:
        """Deals a card face up to one of a seat's hands."""
        card = self._draw()
        hand.cards.append(card)
        self._events.append(Shown(card, seat=number))
        self._note_card()

    def _show_dealer(self, card: Card) -> None:
        self.dealer.append(card)
        self._events.append(Shown(card, seat=None))
        self._note_card()

    def _note_card(self) -> None:
        if self._on_card:
            self._on_card(len(self._events))

    def _draw(self) -> Card:
        shoe = self._shoe
        if len(shoe) == 0:
            shoe.reuse_discards()
            self._events.append(Shuffled(mid_round=True))
        was_out = shoe.cut_card_out
        card = shoe.draw()
        if shoe.cut_card_out and not was_out:
            self._events.append(CutCardOut())
        return card

    def _take_events(self) -> list[RoundEvent]:
        events = self._events
        self._events = []
        return events

    @staticmethod
    def _require(condition: bool, complaint: str) -> None:
        if not condition:
            raise IllegalMove(complaint)
