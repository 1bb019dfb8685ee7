"""Who sits where."""

from engine.table.seating import Seating
from tests.support.tables import newcomer


def seat(seating, name, wanted=None, spots=1):
    player = newcomer(name, spots=spots)
    seating.seat(player, wanted)
    return player


def plan(seating):
    """The seven seats as letters: a person's initial, `c` for a computer, or a dot."""
    letters = dict.fromkeys(seating.computers, "c")
    letters |= {number: player.name[0] for number, player in seating.people.items()}
    return "".join(letters.get(number, ".") for number in range(1, 8))


def test_nobody_moves_when_others_come_and_go():
    seating = Seating(computers_wanted=2)
    ann = seat(seating, "Ann")
    seat(seating, "Bob")
    assert plan(seating) == "AccB..."
    seating.unseat(ann)
    assert plan(seating) == ".ccB..."
    seat(seating, "Dan", spots=2)
    assert plan(seating) == "DccBD.."


def test_computers_give_way_only_when_they_must_and_come_back():
    seating = Seating(computers_wanted=5)
    seat(seating, "Ann")
    seat(seating, "Bob")
    assert plan(seating) == "AcccccB"
    dan = seat(seating, "Dan")
    assert plan(seating) == "ADccccB"
    seating.unseat(dan)
    assert plan(seating) == "AcccccB"


def test_a_chosen_seat_is_taken_even_from_a_computer():
    seating = Seating(computers_wanted=3)
    seat(seating, "Ann", wanted=7)
    assert plan(seating) == "ccc...A"
    bob = seat(seating, "Bob", wanted=2)
    assert plan(seating) == "cBcc..A"
    assert seating.open_seats(bob) == [1, 2, 3, 4, 5, 6]
    assert [player.name for player in seating.players] == ["Bob", "Ann"]


def test_a_second_spot_is_beside_the_first_and_is_the_one_given_up():
    seating = Seating(computers_wanted=0)
    ann = seat(seating, "Ann", wanted=7, spots=2)
    assert plan(seating) == ".....AA"
    ann.spots = 1
    seating.seat(ann)
    assert plan(seating) == "......A"
