"""Who sits in which of a table's seats. Seats are numbered from 1, in the order of dealing.

People keep their seats until they give them up. Computers keep theirs too, unless a person needs
one, and come back when there is room again.
"""

from engine.blackjack.round import MAX_SEATS
from engine.table.player import Player

_NUMBERS = range(1, MAX_SEATS + 1)


class Seating:
    """The people and the computers in one table's seats."""

    def __init__(self, computers_wanted: int) -> None:
        self._computers_wanted = computers_wanted
        self.people: dict[int, Player] = {}  # by seat; someone with two spots is in two
        self.computers: set[int] = set()

    @property
    def players(self) -> list[Player]:
        """The people, each once, in the order of their first seats."""
        return list(dict.fromkeys(self.people[number] for number in sorted(self.people)))

    @property
    def empty_seats(self) -> list[int]:
        return [number for number in self.open_seats() if number not in self.computers]

    def seats_of(self, player: Player) -> list[int]:
        return [number for number in _NUMBERS if self.people.get(number) is player]

    def open_seats(self, player: Player | None = None) -> list[int]:
        """The seats that no other person has, and that this one could therefore take."""
        return [number for number in _NUMBERS if self.people.get(number) in (None, player)]

    def has_room(self, player: Player, spots: int) -> bool:
        """Whether a player could have this many seats, counting those that they have."""
        return spots <= len(self.open_seats(player))

    def seat(self, player: Player, wanted: int | None = None) -> None:
        """Gives a player a seat for each of their spots. Enough must be open, and `wanted` too.

        They keep the first seat that they had, unless they want another. A second seat is as near
        to it as can be.
        """
        held = self.seats_of(player)
        self._vacate(player)
        if wanted is not None:
            first = wanted
        elif held:
            first = player.first_seat
        else:
            first = self._best_seat(near=0)
        self._take(first, player)
        player.first_seat = first
        for _ in range(player.spots - 1):
            if player.has_extra_spot:  # a computer moves over for it
                self._take(_nearest(self.open_seats(), to=first), player)
            else:
                self._take(self._best_seat(near=first), player)
        self._seat_computers()

    def unseat(self, player: Player) -> None:
        self._vacate(player)
        self._seat_computers()

    def _best_seat(self, near: int) -> int:
        """The nearest empty seat to this one, or if none is empty the nearest computer's."""
        return _nearest(self.empty_seats or self.open_seats(), to=near)

    def _take(self, number: int, player: Player) -> None:
        self.computers.discard(number)
        self.people[number] = player

    def _vacate(self, player: Player) -> None:
        for number in self.seats_of(player):
            del self.people[number]

    def _seat_computers(self) -> None:
        missing = self._computers_wanted - len(self.computers)
        self.computers.update(self.empty_seats[:missing])


def _nearest(seats: list[int], *, to: int) -> int:
    """The nearest of some seats. Of two that are as near, it is the later."""
    return min(reversed(seats), key=lambda number: abs(number - to))
