"""Keeps one player's count of a shoe, from the cards that are shown."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from engine.blackjack.cards import DECK_SIZE, Card, Rank, Suit
from engine.blackjack.events import RoundEvent, Shown, Shuffled
from engine.counting.system import System
from engine.counting.true_count import TrueCountMethod


@dataclass(frozen=True, slots=True)
class Count:
    """A shoe's running count and true count at one moment."""

    running: float
    true: float | None  # an unbalanced system has none

    @property
    def working(self) -> float:
        """The count that indices and ramps go by."""
        return self.running if self.true is None else self.true


@dataclass(frozen=True, slots=True)
class Position:
    """Where a shoe stands, for someone who has counted every card that was shown."""

    running: float
    aces: int  # seen
    unseen: int  # cards

    @classmethod
    def at_start(cls, system: System, decks: int) -> "Position":
        return cls(running=system.initial_count(decks), aces=0, unseen=decks * DECK_SIZE)

    def after(self, cards: Collection[Card], system: System) -> "Position":
        """Returns the position once these cards have been seen too."""
        aces = [card for card in cards if card.rank is Rank.ACE]
        return Position(
            running=self.running + system.count(cards),
            aces=self.aces + len(aces),
            unseen=self.unseen - len(cards),
        )

    def extra_aces(self, system: System, decks: int) -> int:
        """Returns how many more aces are left than expected, which is negative if fewer are."""
        aces_left = decks * len(Suit) - self.aces
        return aces_left - system.aces_expected(self.unseen)

    def adjusted_for_aces(self, system: System, decks: int) -> "Position":
        """Returns the position to bet by, with the extra aces added to its running count."""
        adjustment = system.ace_weight * self.extra_aces(system, decks)
        return replace(self, running=self.running + adjustment)

    def count(self, system: System, decks: int, method: TrueCountMethod) -> Count:
        """Returns the running count, with its true count if the system has one."""
        if not system.balanced:
            return Count(self.running, true=None)
        above_zero = self.running - system.zero(decks)
        return Count(self.running, true=method.true_count(above_zero, self.unseen))


class Tracker:
    """The count that a faultless player would hold, kept up from the events of each round."""

    def __init__(self, system: System, decks: int, method: TrueCountMethod) -> None:
        self._system = system
        self._decks = decks
        self._method = method
        self.position = Position.at_start(system, decks)

    @property
    def count(self) -> Count:
        return self.position.count(self._system, self._decks, self._method)

    @property
    def unseen(self) -> int:
        return self.position.unseen

    def follow(self, events: Iterable[RoundEvent]) -> None:
        """Counts the cards that are shown, and starts again at a shuffle."""
        shown: list[Card] = []
        for event in events:
            match event:
                case Shown(card):
                    shown.append(card)
                case Shuffled():
                    self.position = Position.at_start(self._system, self._decks)
                    shown = []
        self.position = self.position.after(shown, self._system)
