from dataclasses import replace

from engine.blackjack.rules import Rules
from engine.chat.port import User
from engine.counting.catalog import SYSTEMS
from engine.players.settings.loading import load_stored_profile
from engine.players.settings.store import (
    forget_indices,
    forget_ramp,
    load_rows,
    put_back,
    save_rows,
    save_rules,
    save_system,
    set_aside,
)
from engine.players.systems.store import Library
from tests.engine.players.own import own_system


async def test_saving_one_setting_leaves_the_others_and_other_players_alone(store):
    await save_rows(store, {"decks": "2"})
    await save_system(store, SYSTEMS["zen"])
    await save_rules(store, Rules(decks=1))
    assert set(await load_rows(store)) == {"decks", "system", "rules"}
    profile = (await load_stored_profile(store)).profile
    assert (profile.drill.decks, profile.system.key, profile.rules.decks) == (2, "zen", 1)
    assert await load_rows(replace(store, user=User("discord", "1", "Ann"))) == {}


async def test_a_ramp_or_indices_are_forgotten_for_one_system_only(store):
    kept = {"ramp ko": "flat", "indices zen": "none"}
    await save_rows(store, kept | {"ramp zen": "flat", "indices ko": "none"})
    await forget_ramp(store, SYSTEMS["zen"])
    await forget_indices(store, SYSTEMS["ko"])
    assert await load_rows(store) == kept


async def test_deleting_a_system_takes_only_the_settings_that_name_it(store):
    library = Library(store)
    first, _ = await library.save(own_system("First"))
    second, _ = await library.save(own_system("Second"))
    of_second = {"system": "own-2", "ramp own-2": "flat"}
    await save_rows(store, of_second | {"ramp own-1": "flat", "indices own-1": "none"})
    await library.delete(first)
    assert await load_rows(store) == of_second
    await library.delete(second)
    assert await load_rows(store) == {}


async def load_system_key(store):
    return (await load_stored_profile(store)).profile.system.key


async def test_the_systems_key_is_hi_los_unless_another_that_exists_was_chosen(store):
    assert await load_system_key(store) == "hi-lo"
    mine, _ = await Library(store).save(own_system("Mine"))
    await save_system(store, mine)
    assert await load_system_key(store) == "own-1"
    await save_rows(store, {"system": "own-2"})
    assert await load_system_key(store) == "hi-lo"
    assert await load_rows(store) == {"system": "own-2"}  # for a command to tell them of


async def test_a_row_is_set_aside_once_and_not_if_it_was_mended_meanwhile(store):
    await save_rows(store, {"checks": "11", "decks": "9"})
    unusable = (await load_stored_profile(store)).unusable
    await save_rows(store, {"decks": "2"})
    assert list(await set_aside(store, unusable)) == ["set aside 1: checks"]
    assert await set_aside(store, unusable) == {}
    assert await load_rows(store) == {"decks": "2", "set aside 1: checks": "11"}


async def test_putting_rows_back_overwrites_no_newer_choice(store):
    await save_rows(store, {"checks": "11", "decks": "9"})
    renamed = await set_aside(store, (await load_stored_profile(store)).unusable)
    await save_rows(store, {"decks": "2"})
    await put_back(store, renamed)
    assert await load_rows(store) == {"checks": "11", "decks": "2", "set aside 1: decks": "9"}
