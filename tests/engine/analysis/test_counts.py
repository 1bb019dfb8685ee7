"""Indices and ratings against the published ones."""

import pytest

from engine.analysis.crossings import insurance_index
from engine.analysis.index_sets import indices_for
from engine.analysis.jobs import RemovalJob
from engine.analysis.ratings import rate
from engine.blackjack.cards import letter
from engine.blackjack.composition import full_shoe
from engine.counting.catalog import HI_LO, SYSTEMS
from engine.counting.scale import Scale
from engine.counting.true_count import Rounding, TrueCountMethod
from engine.strategy.indices import Source
from tests.support.blackjack import RANKS, reference, rules
from tests.support.virtual import InProcess

PUBLISHED = reference("hilo_indices")
INSURANCE, *PLAYS = PUBLISHED["illustrious_18"] + PUBLISHED["fab_4"]


def by_play(indices):
    return {(str(i.row), letter(i.up), i.action, i.below): i.count for i in indices.plays}


def key(entry):
    return entry["hand"], entry["up"], entry["action"], entry["below"]


async def test_the_published_set_is_as_printed_less_what_the_rules_forbid():
    async def published(game):
        return await indices_for(
            InProcess(), Source.PUBLISHED, HI_LO, rules(game), TrueCountMethod()
        )

    assert by_play(await published("LS")) == {key(each): each["index"] for each in PLAYS}
    assert (await published("4D")).insurance == INSURANCE["index"]
    assert len((await published("8D")).plays) == 17
    assert len((await published("D10")).plays) == 15


async def test_generated_hi_lo_indices_are_within_1_of_the_published():
    indices = await indices_for(
        InProcess(), Source.GENERATED, HI_LO, rules("LS"), TrueCountMethod()
    )
    found = by_play(indices)
    assert indices.insurance == INSURANCE["index"]
    assert [each for each in PLAYS if abs(found[key(each)] - each["index"]) > 1] == []
    # The published plays were chosen as the most valuable, so they must lead our list too.
    assert next(iter(found)) == ("16", "T", "stand", "hit")
    assert {key(each) for each in PLAYS} <= set(list(found)[:40])


async def test_ko_gets_running_counts_and_keeps_its_insurance_point():
    indices = await indices_for(
        InProcess(), Source.PUBLISHED, SYSTEMS["ko"], rules(), TrueCountMethod()
    )
    assert (indices.source, indices.insurance) == (Source.GENERATED, 3)
    # A neutral shoe runs from -13 to -2 over most of the deal, and Hi-Lo's +4 is KO's pivot.
    assert -13 < by_play(indices)["16", "T", "stand", "hit"] < -2
    assert by_play(indices)["15", "T", "stand", "hit"] == pytest.approx(4, abs=1)


def test_a_count_that_ignores_tens_never_insures():
    assert insurance_index(Scale.of(SYSTEMS["uston-ace-five"], 6), Rounding.FLOOR) is None


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=list(SYSTEMS))
def test_an_average_shoe_is_half_the_shoe_and_a_neutral_one_is_like_a_full_one(system):
    scale = Scale.of(system, 6)
    assert sum(scale.average_shoe(5, full_shoe(6))) == pytest.approx(156)
    assert scale.average_shoe(scale.neutral, full_shoe(6)) == pytest.approx(full_shoe(3))


async def test_ratings_and_effects_of_removal():
    effects = await InProcess().run(RemovalJob())
    expected = reference("effects_of_removal")["games"][0]["effects"]
    assert effects.betting.effects == pytest.approx([expected[rank] for rank in RANKS], abs=1e-8)
    for name, published in reference("systems")["systems"].items():
        ratings = rate(SYSTEMS[name], effects)
        assert ratings.betting == pytest.approx(published["bc"], abs=0.015), name
        assert ratings.insurance == pytest.approx(published["ic"], abs=0.015), name
        assert ratings.playing == pytest.approx(published["pe"], abs=0.03), name
