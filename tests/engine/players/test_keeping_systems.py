"""The names that own systems get, and the saved choices that a new version outdates."""

from dataclasses import replace

import pytest

from engine.blackjack.cards import Rank
from engine.counting.catalog import HI_LO
from engine.counting.system import Start
from engine.players.systems.keeping import OutdatedChoices, outdated_choices, with_findable_name

MINE = replace(HI_LO, key="own-1", name="Mine")


@pytest.mark.parametrize(
    ("name", "saved_as"),
    [("Mine", "Mine"), ("Zen", "My Zen"), ("hilo", "My hilo"), ("OWN-7", "My OWN-7")],
)
def test_a_name_that_would_find_another_system_is_changed(name, saved_as):
    assert with_findable_name(replace(MINE, name=name)).name == saved_as


def test_a_changed_name_stays_within_24_characters():
    assert with_findable_name(replace(MINE, name="own-" + "1" * 20)).name == "My own-" + "1" * 17


@pytest.mark.parametrize(
    ("changes", "ramp", "indices"),
    [
        ({}, False, False),
        ({"ace_side_count": True}, False, False),
        ({"own_ramp": "0:1 2:4"}, True, False),
        ({"own_indices": "insurance 3"}, False, True),
        ({"start": Start(20, 0)}, True, True),
        ({"tags": {**MINE.tags, Rank.SEVEN: 1}}, True, True),
        ({"red_tags": {Rank.SEVEN: 1}}, True, True),
    ],
)
def test_saved_choices_go_if_the_new_version_brings_its_own_or_counts_differently(
    changes, ramp, indices
):
    outdated = outdated_choices(replace(MINE, **changes), earlier=MINE)
    assert outdated == OutdatedChoices(ramp=ramp, indices=indices)


def test_a_first_version_outdates_nothing():
    assert outdated_choices(MINE, earlier=None) == OutdatedChoices(ramp=False, indices=False)
