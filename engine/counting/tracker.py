"""Keeps one player's count of a shoe, from the cards that are shown."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from engine.blackjack.cards import DECK_SIZE, Card, Rank
from engine.blackjack.events import RoundEvent, Shown, Shuffled
from engine.counting.system import System
from engine.counting.true_count import TrueCountMethod


@dataclass(frozen=True, slots=True)
class Count:
    running: float
    true: float | None  # an unbalanced system has none

    @property
    def working(self) -> float:
        """What indices and ramps are read by."""
        return self.running if self.true is None else self.true


@dataclass(frozen=True, slots=True)
class Position:
    """Where a shoe stands, by the cards seen."""

    running: float
    aces: int  # seen
    unseen: int

    @classmethod
    def at_start(cls, system: System, decks: int) -> "Position":
        return cls(system.initial_count(decks), 0, decks * DECK_SIZE)

    def after(self, cards: Collection[Card], system: System) -> "Position":
        aces = sum(card.rank is Rank.ACE for card in cards)
        return Position(
            self.running + system.count(cards), self.aces + aces, self.unseen - len(cards)
        )

    def count(self, system: System, decks: int, method: TrueCountMethod) -> Count:
        if not system.balanced:
            return Count(self.running, None)
        return Count(
            self.running, method.true_count(self.running - system.zero(decks), self.unseen)
        )


class Tracker:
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
        shown: list[Card] = []
        for event in events:
            match event:
                case Shown(card):
                    shown.append(card)
                case Shuffled():
                    self.position, shown = Position.at_start(self._system, self._decks), []
        self.position = self.position.after(shown, self._system)
