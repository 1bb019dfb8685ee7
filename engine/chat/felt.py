"""Describes a blackjack table, and the podium at the end of a night there.

A `name` here is a user's own words. It is on one line and has no control characters, but whoever
shows it must treat it as text and nothing else.
"""

from dataclasses import dataclass, field
from enum import Enum, auto

from engine.blackjack.cards import DECK_SIZE, QUARTER_DECK, Card

_HALF_DECK = DECK_SIZE // 2
_MOST_DECKS_IN_A_SMALL_SHOE = 2


class Fortune(Enum):
    """Which way a hand's money went."""

    WON = auto()
    LOST = auto()
    PUSHED = auto()


@dataclass(frozen=True, slots=True)
class Payout:
    """What a hand was paid."""

    text: str  # as in `+37.5`, `-100` or `push`
    fortune: Fortune


@dataclass(frozen=True, slots=True, kw_only=True)
class FeltHand:
    """One hand on the table, the dealer's or a seat's."""

    cards: tuple[Card | None, ...] = ()  # None is face down
    total: str = ""  # as in `17`, `soft 17` or `BJ`; empty where it is not said
    is_bust: bool = False
    is_active: bool = False  # it is this hand's turn
    payout: Payout | None = None  # once the round is settled

    def __str__(self) -> str:
        words = [str(card) if card else "🂠" for card in self.cards]
        if self.total:
            words.append(f"({self.total} bust)" if self.is_bust else f"({self.total})")
        if self.payout:
            words.append(self.payout.text)
        return " ".join(words)


class Occupant(Enum):
    """Who is in a seat."""

    NOBODY = auto()
    PERSON = auto()
    COMPUTER = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class FeltSeat:
    """One seat, with whatever lies in front of it."""

    number: int  # from 1, in the order of dealing
    occupant: Occupant = Occupant.NOBODY
    name: str = ""  # of a person, if they have one
    person_id: str = field(default="", compare=False)  # by which a screen marks its viewer's seat
    stack: str = ""  # the chips that they have left, as in `1,077.5`; empty if they play for none
    bet: int = 0  # whole chips, on all its hands together
    hands: tuple[FeltHand, ...] = ()  # more than one after a split, and at most four
    note: str = ""  # a word or two of the bot's own, as in `sits out` or `insurance +10`
    is_awaited: bool = False  # the table is waiting for this seat

    @property
    def label(self) -> str:
        """What the seat is called: its person's name, or else what is there."""
        if self.occupant is Occupant.COMPUTER:
            return "Computer"
        return self.name or f"Seat {self.number}"

    @property
    def money(self) -> list[str]:
        """Its bet and its stack in words, where it has them."""
        money = []
        if self.bet:
            money.append(f"bets {self.bet:,}")
        if self.stack:
            money.append(f"has {self.stack}")
        return money

    @property
    def facts(self) -> list[str]:
        """All that there is to say of it beside its cards."""
        return [*self.money, self.note] if self.note else self.money

    def __str__(self) -> str:
        pointer = ">" if self.is_awaited else ""
        is_named = self.name or self.occupant is Occupant.COMPUTER
        number = f"{self.number} " if is_named else ""
        heading = ", ".join([f"{pointer}{number}{self.label}", *self.facts])
        if not self.hands:
            return heading
        return f"{heading}: {' | '.join(map(str, self.hands))}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Felt:
    """A blackjack table. Its `seats` run from number 1 with no gap, so each has one place."""

    dealer: FeltHand
    seats: tuple[FeltSeat, ...]
    decks: int
    discarded: int  # cards
    motto: tuple[str, ...] = ()  # two short lines on the cloth, seen while the dealer has no cards

    @property
    def tray(self) -> str:
        """The tray as text, with a block for each half deck or, in a small shoe, each quarter."""
        is_small_shoe = self.decks <= _MOST_DECKS_IN_A_SMALL_SHOE
        cards_a_block = QUARTER_DECK if is_small_shoe else _HALF_DECK
        return f"Discards: {tray_blocks(self.decks, self.discarded, cards_a_block)}"

    def __str__(self) -> str:
        lines = [f"Dealer: {self.dealer}"] if self.dealer.cards else []
        lines += [str(seat) for seat in self.seats if seat.occupant is not Occupant.NOBODY]
        lines.append(self.tray)
        return "\n".join(lines)


@dataclass(frozen=True, slots=True, kw_only=True)
class Placing:
    """One person on a podium."""

    place: int  # 1, 2 or 3; those who tie share one
    name: str
    seat: int  # where they sat, which stands for a name that cannot be drawn
    score: str  # as in `+1,250` or `46 of 50`


@dataclass(frozen=True, slots=True, kw_only=True)
class Podium:
    """The best one to three players of a night, for chips and for skill, each with the best first.

    It has no text form, since the standings are sent beside it.
    """

    chips: tuple[Placing, ...]
    skill: tuple[Placing, ...]

    def __str__(self) -> str:
        return ""


def tray_blocks(decks: int, discarded: int, cards_a_block: int) -> str:
    """Draws the whole shoe as a bar, filled as far as it has been discarded."""
    blocks = decks * DECK_SIZE // cards_a_block
    filled = round(discarded / cards_a_block)
    return "▰" * filled + "▱" * (blocks - filled)
