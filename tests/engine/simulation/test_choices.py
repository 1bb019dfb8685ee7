"""Which scenario a simulation plays. The defaults are those of docs/simulation.md."""

from dataclasses import replace

import pytest

from engine.analysis.simulation.run import BENCHMARK, Scenario
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import read_rules
from engine.counting.catalog import HI_LO, SYSTEMS
from engine.counting.ramp import HI_LO_RAMP, DefaultRamp, Ramp, Spread
from engine.counting.true_count import Estimate, Rounding, TrueCountMethod
from engine.errors import BadInput
from engine.players.profile import Profile
from engine.simulation.choices import (
    InsuranceChange,
    Length,
    SimulationChoices,
    changed_indices,
    draft_simulation,
)
from engine.strategy.index_notation import read_indices
from engine.strategy.indices import NO_INDICES, Indices, Source

KO = SYSTEMS["ko"]
NEW_SEED = 777
SAVED_RAMP = Ramp(((0, 1), (3, 5)))
SAVED_KO_RAMP = Ramp(((-5, 1), (0, 9)))
PROFILE = Profile(
    rules=Rules(decks=2),
    method=TrueCountMethod(Estimate.DECK, Rounding.TRUNCATE),
    ramps={"hi-lo": SAVED_RAMP, "ko": SAVED_KO_RAMP},
    indices={"hi-lo": Source.GENERATED},
)
EARLIER = Scenario(
    rules=Rules(decks=8),
    system=HI_LO,
    indices=Indices(Source.PUBLISHED, insurance=3),
    method=TrueCountMethod(Estimate.QUARTER, Rounding.ROUND),
    betting=Spread(1, 8),
    players=3,
    rounds=5000,
    seed=42,
    unit=25,
)


def draft(earlier=None, most_hands=10**12, **choices):
    return draft_simulation(
        SimulationChoices(**choices),
        earlier=earlier,
        profile=PROFILE,
        most_hands=most_hands,
        new_seed=lambda: NEW_SEED,
    )


def test_an_earlier_run_can_be_played_until_it_is_known():
    scenario = draft(earlier=EARLIER, rounds=Length.UNTIL_KNOWN, most_hands=9000).scenario
    assert (scenario.stops_when_known, scenario.rounds, scenario.seed) == (True, 3000, 42)


def test_with_nothing_chosen_it_plays_the_players_own_game():
    drafted = draft()
    assert drafted.indices is Source.GENERATED
    assert drafted.scenario == Scenario(
        rules=Rules(decks=2),
        system=HI_LO,
        indices=NO_INDICES,
        method=PROFILE.method,
        betting=SAVED_RAMP,
        players=1,
        rounds=60_000_000,
        seed=NEW_SEED,
        unit=10,
        stops_when_known=True,
    )


def test_the_benchmark_takes_nothing_from_the_players_settings():
    drafted = draft(game=BENCHMARK)
    assert drafted.indices == NO_INDICES
    expected = replace(BENCHMARK, rounds=60_000_000, seed=NEW_SEED, stops_when_known=True)
    assert drafted.scenario == expected


def test_an_earlier_run_is_played_again_on_the_same_cards():
    drafted = draft(EARLIER)
    assert replace(drafted.scenario, indices=drafted.indices) == EARLIER


def test_each_choice_replaces_only_its_own_part():
    drafted = draft(EARLIER, rounding=Rounding.FLOOR, seed=0, rounds=200, unit=5, players=1)
    assert replace(drafted.scenario, indices=drafted.indices) == replace(
        EARLIER,
        method=TrueCountMethod(Estimate.QUARTER, Rounding.FLOOR),
        seed=0,
        rounds=200,
        unit=5,
        players=1,
    )


def test_a_run_that_is_given_its_rounds_plays_them_all():
    assert not draft(rounds=5000).scenario.stops_when_known


def test_the_players_share_the_default_number_of_hands_within_the_limit():
    assert draft(players=4).scenario.rounds == 15_000_000
    limited = draft(players=3, most_hands=1000)
    assert (limited.scenario.rounds, limited.hands) == (333, 999)


@pytest.mark.parametrize(("most_hands", "rounds"), [(10**9, 5000), (1500, 100)])
def test_a_plan_to_play_five_times_is_cut_to_the_limit(most_hands, rounds):
    shortened = draft(EARLIER).shortened(times_played=5, most_hands=most_hands)
    assert shortened.scenario.rounds == rounds


def test_a_change_of_rules_comes_last_and_the_indices_are_made_anew():
    drafted = draft(EARLIER, rules=read_rules("H17 6D"), change=read_rules("4D"))
    assert drafted.scenario.rules == Rules(decks=4, hits_soft_17=True)
    assert drafted.indices is Source.PUBLISHED
    assert drafted.scenario.betting == EARLIER.betting


def test_a_typed_list_of_indices_survives_a_change_of_rules():
    typed = read_indices("16 v T stand 1")
    assert draft(replace(EARLIER, indices=typed), change=read_rules("6:5")).indices == typed


def test_another_system_gets_the_bets_and_indices_that_were_saved_for_it():
    drafted = draft(EARLIER, system=KO)
    assert (drafted.scenario.betting, drafted.indices) == (SAVED_KO_RAMP, Source.NONE)


def test_a_running_counts_bets_hold_only_for_its_size_of_shoe():
    earlier = replace(EARLIER, system=KO)
    assert draft(earlier, change=read_rules("H17")).scenario.betting == earlier.betting
    assert draft(earlier, change=read_rules("6D")).scenario.betting == SAVED_KO_RAMP


@pytest.mark.parametrize("earlier", [None, EARLIER])
def test_the_default_ramp_is_neither_the_saved_one_nor_the_earlier_runs(earlier):
    assert draft(earlier, ramp=DefaultRamp()).scenario.betting == HI_LO_RAMP


def test_published_indices_are_refused_for_a_game_that_has_none():
    assert draft(rules=read_rules("6D"), indices=Source.PUBLISHED).indices is Source.PUBLISHED
    with pytest.raises(BadInput):
        draft(indices=Source.PUBLISHED)


@pytest.mark.parametrize(
    ("change", "system", "insures_from"),
    [
        (None, HI_LO, 9),
        (read_rules("6:5"), HI_LO, 9),
        (InsuranceChange.NEVER, HI_LO, None),
        (InsuranceChange.AT_THE_USUAL_COUNT, HI_LO, 3),
        (InsuranceChange.AT_THE_USUAL_COUNT, KO, 3),
        (read_indices("insurance 1"), HI_LO, 1),
    ],
)
def test_a_change_of_insurance_leaves_the_other_indices(change, system, insures_from):
    before = read_indices("insurance 9, 16 v T stand 0")
    after = changed_indices(before, change, replace(BENCHMARK, system=system))
    assert (after.insurance, after.plays) == (insures_from, before.plays)


def test_a_changed_index_replaces_the_one_for_its_hand():
    before = read_indices("16 v T stand 0, 12 v 3 stand 2")
    after = changed_indices(before, read_indices("16 v T stand 4"), BENCHMARK)
    assert {index.row.number: index.count for index in after.plays} == {16: 4, 12: 2}
