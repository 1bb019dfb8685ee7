from dataclasses import replace

import pytest

from engine.blackjack.rules import Rules, Surrender
from engine.blackjack.shorthand import read_rules
from engine.counting.catalog import HI_LO, SYSTEMS
from engine.counting.ramp import FLAT, HI_LO_RAMP, DefaultRamp, Ramp
from engine.counting.true_count import Estimate, Rounding, TrueCountMethod
from engine.errors import BadInput
from engine.players.drill_settings import DrillSettings
from engine.players.profile import Coaching, Profile
from engine.players.settings.changes import Changes, with_ramp
from engine.strategy.indices import Indices, Source
from tests.engine.players.own import own_system

A_LIST = Indices(Source.OWN, insurance=2)
WITH_ZEN = DrillSettings(system=SYSTEMS["zen"])


def test_what_is_not_named_stays_as_it_was():
    profile = Profile(
        drill=WITH_ZEN,
        rules=Rules(decks=2),
        method=TrueCountMethod(Estimate.DECK, Rounding.ROUND),
        coach=Coaching.OFF,
    )
    assert Changes().applied_to(profile) == profile
    changed = Changes(rules=read_rules("LS"), rounding=Rounding.TRUNCATE).applied_to(profile)
    assert changed == replace(
        profile,
        rules=Rules(decks=2, surrender=Surrender.LATE),
        method=TrueCountMethod(Estimate.DECK, Rounding.TRUNCATE),
    )


def test_indices_go_to_the_system_that_is_chosen_with_them():
    profile = Profile(indices={"hi-lo": A_LIST})
    changed = Changes(drill=WITH_ZEN, indices=Source.GENERATED).applied_to(profile)
    assert changed.indices == {"hi-lo": A_LIST, "zen": Source.GENERATED}


def test_published_indices_must_exist_for_the_system_and_game_that_are_chosen_with_them():
    published = Changes(indices=Source.PUBLISHED)
    assert published.applied_to(Profile()).indices == {"hi-lo": Source.PUBLISHED}
    with pytest.raises(BadInput):
        replace(published, drill=WITH_ZEN).applied_to(Profile())
    with pytest.raises(BadInput):
        replace(published, rules=read_rules("1D")).applied_to(Profile())


def test_own_indices_are_the_files_or_else_the_list_that_was_typed_or_else_refused():
    own = Changes(indices=Source.OWN)
    from_a_file = own_system("Mine", key="own-1", own_indices="insurance 3")
    with_both = Profile(drill=DrillSettings(system=from_a_file), indices={"own-1": A_LIST})
    assert own.applied_to(with_both).indices == {"own-1": Source.OWN}
    assert own.applied_to(Profile(indices={"hi-lo": A_LIST})).indices == {"hi-lo": A_LIST}
    with pytest.raises(BadInput):
        own.applied_to(Profile())


def test_a_ramp_is_set_and_reset_for_the_players_system_alone():
    profile = with_ramp(Profile(ramps={"zen": FLAT}), FLAT)
    assert profile.ramp_for(HI_LO, decks=6) == FLAT
    reset = with_ramp(profile, DefaultRamp())
    assert reset.ramps == {"zen": FLAT}
    assert reset.ramp_for(HI_LO, decks=6) == HI_LO_RAMP


def test_a_chosen_ramp_and_list_come_before_a_systems_own_and_go_into_its_file():
    system = own_system("Mine", key="own-1", own_ramp="1:1 2:3", own_indices="insurance 3")
    assert Profile().ramp_for(system, decks=6) == Ramp(((1, 1), (2, 3)))
    assert Profile().indices_for(system) is Source.OWN
    assert Profile().with_own_choices(system) == system

    profile = Profile(ramps={"own-1": FLAT}, indices={"own-1": A_LIST})
    assert profile.ramp_for(system, decks=6) == FLAT
    assert profile.indices_for(system) == A_LIST
    in_a_file = profile.with_own_choices(system)
    assert (in_a_file.own_ramp, in_a_file.own_indices) == ("flat", "insurance +2")
