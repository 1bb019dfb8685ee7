from dataclasses import replace

import pytest

from engine.chat.port import User
from engine.errors import BadInput
from engine.players.systems import names
from engine.players.systems.store import Library
from tests.engine.players.own import own_system


def systems_called(*called):
    return [own_system(name, key=f"own-{number}") for number, name in enumerate(called, start=1)]


TWENTY = systems_called(*(f"Count {number}" for number in range(20)))


@pytest.mark.parametrize(
    ("text", "key"),
    [("my-COUNT", "own-1"), ("OWN-3", "own-3"), ("own 3", "own-2"), ("♠", "own-4"), ("♥", None)],
)
def test_a_key_comes_before_a_name_and_the_first_of_a_name_before_the_second(text, key):
    system = names.find_by_key_or_name(text, systems_called("My count", "Own-3", "MyCount", "♠"))
    assert (system.key if system else None) == key


@pytest.mark.parametrize(
    ("name", "taken", "unused"),
    [
        ("Mine", ["Other"], "Mine"),
        ("Mine", ["mine"], "Mine 2"),
        ("Mine", ["Mine", "mine-2", "Mine 4"], "Mine 3"),
        ("Twenty-four letters long", ["Twenty-four letters long"], "Twenty-four letters l 2"),
    ],
)
def test_a_name_that_is_taken_gets_the_lowest_free_number(name, taken, unused):
    assert names.unused_name(name, systems_called(*taken)) == unused


def test_a_player_keeps_twenty_systems_and_can_still_replace_one():
    names.check_can_save(own_system("New"), TWENTY[:19])
    names.check_can_save(own_system("count 7"), TWENTY)
    with pytest.raises(BadInput):
        names.check_can_save(own_system("New"), TWENTY)


def test_a_chat_takes_twenty_systems_of_different_names_and_any_of_them_again():
    names.check_can_share(own_system("New", key="own-99"), TWENTY[:19])
    names.check_can_share(TWENTY[0], TWENTY)
    with pytest.raises(BadInput):
        names.check_can_share(own_system("New", key="own-99"), TWENTY)
    with pytest.raises(BadInput):
        names.check_can_share(own_system("count 7", key="own-99"), TWENTY[:19])


async def test_adopting_copies_a_system_once_and_never_replaces_one_of_the_same_name(store):
    anns = Library(store)
    bobs = Library(replace(store, user=User("telegram", "2", "Bob")))
    original, _ = await anns.save(own_system("Mine", insure_at=2))
    copy = await bobs.adopt(original)
    assert copy == replace(original, key="own-2")
    assert await bobs.adopt(original) == copy
    assert await anns.adopt(original) == original

    edited, earlier = await anns.save(own_system("Mine", insure_at=4))
    assert (edited.key, earlier) == ("own-1", original)
    await bobs.adopt(edited)
    kept = [(system.name, system.insure_at) for system in await bobs.mine()]
    assert kept == [("Mine", 2), ("Mine 2", 4)]
