"""Who has sat down or got up, which the next call for bets tells the table."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.table.player import Player


class SeatChange(Enum):
    """The ways in which a seat is taken or given up."""

    SAT_DOWN = auto()
    LEFT = auto()
    WAS_ABSENT = auto()
    WAS_UNSEATED = auto()  # by someone who manages the table


@dataclass(frozen=True, slots=True)
class NewsItem:
    """One player's arrival or departure."""

    player: Player
    change: SeatChange


class News:
    """Collects arrivals and departures until a call for bets has shown them.

    A departure is told with the player's result, so it is held back until that is final.
    """

    def __init__(self) -> None:
        self.items: list[NewsItem] = []  # ready to be shown, oldest first
        self._held_back: list[NewsItem] = []

    def add_arrival(self, player: Player) -> None:
        self.items.append(NewsItem(player, SeatChange.SAT_DOWN))

    def add_departure(self, player: Player, change: SeatChange) -> None:
        self._held_back.append(NewsItem(player, change))

    def withdraw_departure(self, player: Player) -> None:
        """Drops the departure of a player who came back before it was told."""
        self._held_back = [item for item in self._held_back if item.player is not player]

    def release_departures(self) -> None:
        """Makes the departures so far ready to be shown. Call it only between rounds."""
        self.items.extend(self._held_back)
        self._held_back.clear()

    def mark_as_shown(self) -> None:
        self.items.clear()
