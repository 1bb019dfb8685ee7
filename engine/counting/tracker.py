"""Keeps one player's count of a shoe, from the cards that are shown."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.blackjack.cards import DECK_SIZE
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


class Tracker:
    def __init__(self, system: System, decks: int, method: TrueCountMethod) -> None:
        self._system = system
        self._decks = decks
        self._method = method
        self._restart()

    @property
    def count(self) -> Count:
        if not self._system.balanced:
            return Count(self._running, None)
        return Count(self._running, self._method.true_count(self._running, self.unseen))

    def follow(self, events: Iterable[RoundEvent]) -> None:
        for event in events:
            match event:
                case Shown(card):
                    self._running += self._system.tag(card)
                    self.unseen -= 1
                case Shuffled():
                    self._restart()

    def _restart(self) -> None:
        self._running = self._system.initial_count(self._decks)
        self.unseen = self._decks * DECK_SIZE
