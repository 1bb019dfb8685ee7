"""Who has got up from the table, which heads a round's message."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.table.player import Player


class Departure(Enum):
    """The ways in which a seat is given up."""

    LEFT = auto()
    WAS_ABSENT = auto()
    WAS_UNSEATED = auto()  # by someone who manages the table


@dataclass(frozen=True, slots=True)
class NewsItem:
    """One player's departure."""

    player: Player
    departure: Departure


class News:
    """The departures to tell of in this round.

    Each is told with the player's result, so one after the deal waits for the next round.
    """

    def __init__(self) -> None:
        self.items: list[NewsItem] = []  # oldest first
        self._held_back: list[NewsItem] = []

    def add(self, item: NewsItem, *, is_after_the_deal: bool) -> None:
        if is_after_the_deal:
            self._held_back.append(item)
        else:
            self.items.append(item)

    def withdraw(self, player: Player) -> None:
        """Drops the departure of a player who has come back."""
        self.items = [item for item in self.items if item.player is not player]
        self._held_back = [item for item in self._held_back if item.player is not player]

    def start_round(self) -> None:
        self.items = self._held_back
        self._held_back = []
