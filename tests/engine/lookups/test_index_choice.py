"""Which indices a look-up goes by."""

from dataclasses import replace

import pytest

from engine.blackjack.rules import Rules
from engine.counting.catalog import HI_LO
from engine.errors import BadInput
from engine.lookups.index_choice import indices_to_use
from engine.strategy.indices import Indices, Source

TYPED_LIST = Indices(Source.OWN, insurance=2)
ANOTHER_LIST = Indices(Source.OWN, insurance=5)


@pytest.mark.parametrize(
    ("asked", "saved", "used"),
    [
        (None, Source.NONE, Source.PUBLISHED),
        (None, Source.GENERATED, Source.GENERATED),
        (None, TYPED_LIST, TYPED_LIST),
        (Source.NONE, Source.GENERATED, Source.NONE),
        (Source.PUBLISHED, TYPED_LIST, Source.PUBLISHED),
        (ANOTHER_LIST, TYPED_LIST, ANOTHER_LIST),
        (Source.OWN, TYPED_LIST, TYPED_LIST),
    ],
)
def test_what_is_asked_comes_before_what_is_saved(asked, saved, used):
    assert indices_to_use(HI_LO, Rules(), asked=asked, saved=saved) == used


def test_own_means_the_list_that_a_system_brings_if_it_has_one():
    system = replace(HI_LO, own_indices="insurance 4")
    assert indices_to_use(system, Rules(), asked=Source.OWN, saved=TYPED_LIST) is Source.OWN


@pytest.mark.parametrize("asked", [Source.OWN, Source.PUBLISHED])
def test_indices_that_do_not_exist_are_refused(asked):
    with pytest.raises(BadInput):
        indices_to_use(HI_LO, Rules(decks=1), asked=asked, saved=Source.NONE)
