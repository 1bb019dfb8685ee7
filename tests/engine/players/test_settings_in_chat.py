import asyncio

import pytest

from engine.chat.port import User
from engine.db.store import Store
from engine.players.settings.store import load_rows, save_rows
from tests.engine.players.test_privacy_in_chat import tables_in
from tests.support.telegram import Refusal

NOTICE = "of your saved settings"


def store_of(person):
    platform = type(person.world).__name__.casefold()
    return Store(person.world.services.database, User(platform, str(person.id), person.name), "")


def notices(world):
    return [posted for posted in world.history if NOTICE in posted.text]


async def test_one_pace_replaces_the_other_and_a_refusal_changes_nothing(telegram):
    ann = telegram.person()
    await ann.ask("/settings delay=3 decks=4")
    await ann.ask("/settings seconds=78")
    assert "pace once" in (await ann.ask("/settings decks=2 seconds=30 delay=1")).text
    assert "from 1 to 8" in (await ann.ask("/settings checks=1 decks=0")).text
    intro = await ann.ask("/drill")
    assert "4 decks" in intro.text
    assert "1.5 s a card" in intro.text
    assert "Decks: 1" in (await telegram.person("Bob").ask("/settings")).text


async def test_a_drills_options_are_not_saved(telegram):
    ann = telegram.person()
    await ann.say("/drill decks=3")
    await ann.say("/stop")
    await ann.say("/settings")
    assert "Decks: 1" in (await ann.expect("Your settings")).text


async def test_own_indices_and_a_ramp_stay_with_their_system_until_the_default_is_asked_for(
    telegram,
):
    ann = telegram.person()
    await ann.ask("/settings system=zen ramp=1:1 3:5 indices=insurance 3, 16 v T stand 0")
    assert "Indices: none" in (await ann.ask("/settings system=hi-lo")).text
    zen = await ann.ask("/settings system=zen indices=own")
    assert "your own, 2 plays" in zen.text
    assert "units): 1:1 3:5\n" in zen.text
    assert "units): 1:1 3:5\n" not in (await ann.ask("/settings ramp=default")).text
    assert await load_rows(store_of(ann)) == {
        "system": "zen",
        "ramp zen": "default",
        "indices zen": "insurance +3, 16 v T stand 0",
    }


async def test_a_setting_that_no_longer_validates_falls_back_and_is_told_of_once(anyone):
    await save_rows(store_of(anyone), {"checks": "11", "decks": "4"})
    notice = await anyone.ask("/settings")
    assert "checks was 11. It's back to its default." in notice.text
    overview = await anyone.expect("Your settings")
    assert "Checks: about 3 a deck" in overview.text
    assert "Decks: 4" in overview.text

    await anyone.tap(notice, "Settings")
    await anyone.expect("Your settings")
    assert "4 decks" in (await anyone.ask("/drill")).text
    assert notices(anyone.world) == [notice]


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("/drill", "Hi-Lo"),
        ("/hand 16 v T", "10,6 v 10: hit"),
        ("/table", "Place your bets"),
        ("/course", "course"),
        ("/settings checks=2", "Checks: about 2 a deck"),
    ],
)
async def test_the_command_that_meets_several_unusable_settings_still_works(
    telegram, command, answer
):
    ann = telegram.person()
    unusable = {
        "checks": "11",
        "colour": "red",
        "decks": "two",
        "delay": "1.5",
        "indices hi-lo": "16 v T jump 0",
        "ramp hi-lo": "1-12",
        "rules": "6D ZZZ",
        "system": "own-9",
    }
    await save_rows(store_of(ann), unusable | {"seconds": "78", "show": "emoji"})
    notice = await ann.ask(command)
    named = [line.split(". ")[0] for line in notice.text.splitlines()[1:-1]]
    assert named == [f"• {name} was {text}" for name, text in unusable.items()]
    await ann.expect(answer)
    rows = await load_rows(store_of(ann))
    assert (rows["seconds"], rows["show"]) == ("78", "emoji")


async def test_two_commands_at_once_tell_of_it_once(telegram, monkeypatch):
    ann = telegram.person()
    in_a_group = telegram.person(chat=-100, user_id=ann.id)
    await save_rows(store_of(ann), {"checks": "11"})
    database = telegram.services.database
    run = database.run

    async def run_then_lag(*statement):
        """Lets both commands read the row before either can set it aside."""
        rows = await run(*statement)
        await asyncio.sleep(1)
        return rows

    monkeypatch.setattr(database, "run", run_then_lag)
    await asyncio.gather(ann.say("/settings"), in_a_group.say("/settings"))
    await asyncio.gather(ann.expect("Your settings"), in_a_group.expect("Your settings"))
    assert len(notices(telegram)) == 1


async def test_a_notice_that_could_not_be_sent_comes_with_the_next_command(telegram, monkeypatch):
    ann = telegram.person()
    await save_rows(store_of(ann), {"checks": "11"})

    def refuse(method, fields):
        raise Refusal(403, "Forbidden: bot was blocked by the user")

    with monkeypatch.context() as blocked:
        blocked.setattr(telegram, "_call", refuse)
        await ann.say("/settings")
        await asyncio.sleep(60)
    assert notices(telegram) == []
    assert "checks was 11" in (await ann.ask("/settings")).text


async def test_every_value_that_was_set_aside_is_still_exported(telegram):
    ann = telegram.person()
    for text in ("11", "12"):
        await save_rows(store_of(ann), {"checks": text})
        await ann.say("/settings checks=2")
        await ann.expect("Saved")
    exported = tables_in(await ann.ask("/export"))["settings"]
    assert {row["name"]: row["value"] for row in exported} == {
        "checks": "2",
        "set aside 1: checks": "11",
        "set aside 2: checks": "12",
    }


async def test_old_values_stay_text_and_any_number_of_them_fit_one_message(anyone):
    markup = "<b>**/forget** example.com "
    junk = {f"@everyone {number}": markup * 200 for number in range(99)}
    await save_rows(store_of(anyone), junk)
    notice = await anyone.ask("/settings")
    assert "<b>**/forget**" in notice.text
    assert "And 87 more" in notice.text
    assert not any(word in notice.active for word in ("@everyone", "/forget", "example.com"))
    await anyone.expect("Your settings")
