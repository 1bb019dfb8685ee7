"""A race's score and ratings, as docs/competing.md gives them."""

from collections import defaultdict
from dataclasses import replace

import pytest

from engine.blackjack.cards import DECK
from engine.compete.race.ratings import Rating, rate
from engine.compete.race.scoring import USUAL_PACE, Mode, Race, Racer, TimedAnswer, race_options
from engine.counting.catalog import HI_LO, SYSTEMS
from engine.players.drill_settings import Display

FOUR_SEVENS = [card for card in DECK if card.rank == "7"]  # 0 in Hi-Lo, and +4 in KO


def race_of(names, mode=Mode.POINTS, **systems):
    racers = {name: Racer(name, name, systems.get(name, HI_LO)) for name in names}
    return Race(mode, race_options(USUAL_PACE, Display.AUTO), racers)


def play(race, seconds=None, **counts):
    times = seconds or {}
    answers = {name: TimedAnswer(count, times.get(name, 1)) for name, count in counts.items()}
    return race.score_round(FOUR_SEVENS, answers)


def places(race):
    return {racer.id: place for place, racer in race.placings()}


def test_each_racer_is_marked_in_their_own_system():
    race = race_of("abc", b=SYSTEMS["ko"], c=SYSTEMS["ko"])
    assert [answer.correct for answer in play(race, a=0, b=4, c=0)] == [True, True, False]


def test_time_on_right_answers_breaks_ties_to_a_tenth_and_equals_share_a_place():
    race = race_of("abcde")
    play(race, a=0, b=0, c=0, d=0, e=9, seconds={"a": 3, "b": 2.04, "c": 2, "d": 1, "e": 0.1})
    play(race, a=0, b=0, c=0, d=9, e=9)
    assert places(race) == {"b": 1, "c": 1, "a": 3, "d": 4, "e": 5}


def test_a_race_for_points_is_over_after_five_rounds_or_two_silent_ones():
    full = race_of("ab")
    deserted = race_of("ab")
    for round_number in range(1, 6):
        play(full, a=0)
        assert full.is_over == (round_number == 5)
    for counts, is_over in ({}, False), ({"a": 9}, False), ({}, False), ({}, True):
        play(deserted, **counts)
        assert deserted.is_over == is_over


def test_a_knockout_speeds_up_and_a_miss_puts_one_out_unless_all_miss():
    race = race_of("abc", Mode.KNOCKOUT)
    play(race, a=9, b=9)
    assert (len(race.still_in), race.options_of_next_round().delay) == (3, 1.6)
    play(race, a=0, b=0)
    assert (len(race.still_in), race.options_of_next_round().delay) == (2, 1.28)
    play(race, a=9, b=0)
    assert race.is_over
    assert places(race) == {"b": 1, "a": 2, "c": 3}


def test_two_newcomers_move_as_the_model_gives():
    race = race_of("ab")
    play(race, a=0, b=9)
    changes = {racer.id: change for racer, change in rate(race, defaultdict(Rating)).items()}
    # Weng and Lin's update by hand, from 25 ± 25/3 with beta 25/6: c = 13.176, and the winner
    # gains σ²/2c = 2.635. Both deviations fall to 8.066.
    assert changes["a"].after.mu == pytest.approx(27.635, abs=0.001)
    assert changes["b"].after.mu == pytest.approx(22.365, abs=0.001)
    assert changes["a"].before.shown == 1000
    assert changes["a"].after.shown == pytest.approx(1000 + 40 * (27.635 - 3 * 8.066), abs=1)


@pytest.mark.parametrize(
    ("counts", "stopped_by", "rated"),
    [
        ({"a": 0, "b": 9, "own": 0}, None, {"a", "b"}),
        ({"a": 0, "b": 9}, "b", {"a", "b"}),
        ({"a": 0, "b": 9}, "a", set()),
        ({"a": 9, "b": 9}, None, set()),
        ({"a": 0, "own": 9}, None, set()),
    ],
)
def test_a_rating_takes_two_who_answered_in_built_in_systems_and_no_stop_by_the_leader(
    counts, stopped_by, rated
):
    race = race_of(["a", "b", "silent", "own"], own=replace(HI_LO, key="own-1"))
    play(race, **counts)
    race.stopped_by = stopped_by
    assert {racer.id for racer in rate(race, defaultdict(Rating))} == rated
