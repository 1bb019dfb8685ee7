import csv
import json
from io import BytesIO, StringIO
from zipfile import ZipFile

from engine.chat.port import User
from engine.page.store import sign_in
from tests.support.life import live_a_little
from tests.support.tables import chips_in_all, company, tap_more
from tests.support.virtual import running

FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@cmd"]


def tables_in(export):
    with ZipFile(BytesIO(export.picture)) as archive:
        texts = {name: archive.read(name).decode("utf-8-sig") for name in archive.namelist()}
    return {
        name.removesuffix(".csv"): list(csv.DictReader(StringIO(text)))
        for name, text in texts.items()
    }


async def sizes(world):
    run = world.services.database.run
    names = await run(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    )
    return {name: (await run(f"SELECT count(*) FROM {name}"))[0][0] for (name,) in names}


async def test_export_sends_every_record_and_forget_deletes_every_one(telegram):
    ann = telegram.person("Zoë")
    await live_a_little(telegram, ann)
    zoe = User("telegram", str(ann.id), ann.name)
    await sign_in(telegram.services.database, zoe, address=f"{ann.id}:", seconds=60)
    before = await sizes(telegram)
    unused = {"card_messages", "live_sessions", "stakes"}  # empty between games
    assert {name for name, rows in before.items() if not rows} == unused
    await ann.say("/export")
    exported = tables_in(await ann.expect("as CSV files"))
    assert exported["players"][0]["name"] == "Zoë"
    assert json.loads(exported["systems"][0]["definition"])["name"] == "Mine"

    await ann.tap(await ann.ask("/forget"), "Yes")
    await ann.expect("is deleted")
    after = await sizes(telegram)
    assert {name: len(rows) for name, rows in exported.items()} == {
        name: before[name] - after[name] for name in before if before[name] != after[name]
    }
    # What is left is the cards of shoes, which are nobody's, and all that is her rival's.
    left = {name for name, rows in after.items() if rows}
    assert left == {
        "shoes",
        "daily_shoes",
        "players",
        "members",
        "last_played",
        "standings",
        "ratings",
        "race_results",
        "runs",
        "attempts",
        "paces",
        "challenges",
    }
    assert (after["players"], await chips_in_all(telegram)) == (1, 0)
    assert "nothing stored" in (await ann.ask("/export")).text


async def test_text_in_the_export_cannot_become_a_formula(discord):
    ann = discord.person("=HYPERLINK(1)", server=50)
    for text in FORMULAS:
        await ann.ask(f"/notes text={text}")
    export = await ann.ask("/export")
    exported = tables_in(export)
    assert [row["body"] for row in exported["notes"]] == [f"'{text}" for text in FORMULAS]
    assert (exported["players"][0]["name"], export.audience) == ("'=HYPERLINK(1)", ann.id)


async def test_only_the_asker_confirms_and_not_from_a_seat_and_a_group_sees_no_export(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    await ann.ask("/settings decks=2")
    assert "Open it in private" in (await ann.ask("/export")).buttons
    question = await ann.ask("/forget")
    assert "someone else" in await bob.tap(question, "Yes")
    await ann.say("/table")
    await ann.expect("Place your bets")
    await ann.tap(question, "Yes")
    await ann.expect("in a game")
    await ann.tap(question, "No")
    await ann.expect("Nothing was deleted")
    assert (await sizes(telegram))["settings"] == 1


async def test_these_work_in_private_even_on_a_bot_for_one_group(telegram_server):
    async with running(telegram_server, allowed=["-100"]):
        ann = telegram_server.person()
        assert "only works in" in (await ann.ask("/drill")).text
        await ann.tap(await ann.ask("/privacy"), "Forget me")
        await ann.tap(await ann.next(), "Yes")
        await ann.expect("is deleted")


async def test_a_direct_messages_settings_go_too_and_a_table_stops_naming_them(discord):
    ann, bob = company(discord, "Ann", "Bob")
    await discord.person(user_id=ann.id).ask("/rules limits=25-500")
    await bob.say("/table show=emoji stack=A K 5 K A 9")
    bets = await bob.expect("Place your bets")
    for person in ann, bob:
        await person.tap(bets, "10")
    await ann.expect("Round over")
    await tap_more(ann, "Leave")
    await ann.expect("Place your bets")
    await ann.say("/forget")
    await ann.tap(await ann.expect("Delete everything"), "Yes")
    await ann.expect("is deleted")
    await bob.say("/stop")
    assert "Ann" not in (await bob.expect("closed")).text
    assert (await sizes(discord))["community_settings"] == 0


async def test_a_large_export_arrives_whole_in_numbered_parts(telegram, monkeypatch):
    monkeypatch.setattr("engine.players.privacy.export._BYTES_OF_A_FULL_ZIP", 1)
    ann = telegram.person()
    await ann.ask("/settings decks=2")
    await ann.say("/export")
    first = await ann.expect("Part 1, with more to come")
    last = await ann.expect("Part 2 of 2")
    assert [list(tables_in(part)) for part in (first, last)] == [["players"], ["settings"]]


async def test_a_long_deletion_says_that_it_has_begun_and_then_that_it_is_done(
    telegram, monkeypatch
):
    monkeypatch.setattr("engine.players.privacy.erasure._ROWS_A_STEP", 1)
    monkeypatch.setattr("engine.players.privacy.erasure._SECONDS_BETWEEN_STEPS", 30)
    ann = telegram.person()
    await ann.ask("/settings decks=2 system=ko")
    await ann.tap(await ann.ask("/forget"), "Yes")
    await ann.expect("Your name is gone")
    assert await telegram.services.database.run("SELECT name FROM players") == [("",)]
    await ann.expect("is deleted")
    assert not any((await sizes(telegram)).values())
