"""`truecount serve` as a process, in real time."""

import asyncio

import pytest

from tests.support.counter import Counter, number_after
from tests.support.process import Platforms, run_to_end, truecount
from tests.support.tables import bank, company

pytestmark = pytest.mark.real_time


@pytest.fixture
async def platforms():
    async with Platforms() as platforms:
        yield platforms


async def stop(process):
    process.terminate()
    _, log = await asyncio.wait_for(process.communicate(), 20)
    assert process.returncode == 0
    assert b"SECRET" not in log
    assert b"Traceback" not in log
    assert b"ERROR" not in log


async def test_drills_on_both_platforms_are_graded_and_outlive_a_restart(platforms, tmp_path):
    telegram, discord = platforms.telegram, platforms.discord
    drills = {
        telegram.person(): ("cards=8 delay=1.25 checks=3", {0}),
        telegram.person(chat=-100, topic=3): ("seconds=26 checks=0", ()),
        discord.person(server=50): ("cards=8 delay=1.25 checks=3", {0}),
        discord.person(server=60): ("seconds=26 checks=0", ()),
        discord.person(): ("cards=6-8 delay=1.25 checks=1 show=emoji", ()),
    }

    async def play(person, options, slips):
        await person.say(f"/drill {options}")
        counter = Counter(person)
        summary = await counter.play(slips, keypad=bool(slips))
        asked = len(counter.verdicts)
        assert counter.verdicts == ["❌" if n in slips else "✅" for n in range(asked)]
        if "seconds=26" in options:
            assert number_after("pace:", summary.text) == 26
            assert len(counter.frames) >= 42
        return f"Ann · {asked - len(slips)} of {asked} right"

    async with platforms.served(tmp_path) as process:
        scores = await asyncio.gather(*(play(who, *drill) for who, drill in drills.items()))
        await stop(process)
    async with platforms.served(tmp_path) as process:
        for person, score in zip(drills, scores, strict=True):
            assert score in (await person.ask("/leaderboard")).text
        await stop(process)


@pytest.mark.parametrize("crash", [False, True])
async def test_no_card_outlives_the_process(platforms, tmp_path, crash):
    discord = platforms.discord
    people = [platforms.telegram.person(), discord.person(server=50), discord.person()]
    async with platforms.served(tmp_path) as process:
        for person in people:
            await person.say("/drill delay=30")
        frames = [await person.expect("Frame 1") for person in people]
        if not crash:
            await stop(process)
    assert [bool(person.cards_in_view) for person in people] == [crash] * 3
    await asyncio.sleep(1)  # a new process cannot know of the last one's final write
    async with platforms.served(tmp_path):
        for person, frame in zip(people, frames, strict=True):
            await person.expect("restarted" if crash else "had to end")
            assert not person.cards_in_view
            assert "over" in await person.tap_as_it_goes(frame, "Pause")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"telegram_token": "", "discord_token": ""}, "No token is set"),
        ({"telegram_token": "1:wrong-SECRET", "discord_token": ""}, "Telegram rejected"),
        ({"discord_token": "wrong-SECRET", "telegram_token": ""}, "Discord rejected"),
        ({"discord_token": "Bot SECRET"}, "TRUECOUNT_DISCORD_TOKEN"),
        ({"database": "/dev/null/bot.sqlite3"}, "Cannot use the database"),
        ({"database": "."}, "Cannot use the database"),
        ({"telegram_api_url": "127.0.0.1:1"}, "TRUECOUNT_TELEGRAM_API_URL"),
        ({"allowed_chats": "my group"}, "TRUECOUNT_ALLOWED_CHATS"),
    ],
)
async def test_bad_configuration_is_one_sentence_and_78(platforms, tmp_path, change, words):
    code, _, errors = await run_to_end(tmp_path, "serve", **platforms.settings | change)
    assert (code, errors.count("\n")) == (78, 1)
    assert words in errors
    assert "SECRET" not in errors


async def test_a_second_server_on_one_database_is_refused(platforms, tmp_path):
    async with platforms.served(tmp_path):
        code, _, errors = await run_to_end(tmp_path, "serve", **platforms.settings)
    assert code == 78
    assert "Another truecount" in errors


async def test_one_platform_being_down_does_not_stop_the_other(platforms, tmp_path):
    settings = platforms.settings | {"discord_api_url": "http://127.0.0.1:1/api/v10"}
    lines = [f"TRUECOUNT_{name.upper()}={value}\r\n" for name, value in settings.items()]
    (tmp_path / ".env").write_text("".join(lines), encoding="utf-8-sig")
    async with truecount(tmp_path) as process:
        assert "Welcome" in (await platforms.telegram.person().ask("/start")).text
        await stop(process)


async def test_a_crash_returns_the_bets_on_the_table(platforms, tmp_path):
    tables = [company(world, "Ann", "Bob") for world in (platforms.telegram, platforms.discord)]

    async def bet(ann, bob):
        await ann.say("/table timer=300")
        bets = await ann.expect("Place your bets")
        await bob.say("/table")
        await bob.expect("You have seat 2")
        await ann.tap(bets, "100")
        assert await bank(ann) == 900

    async with platforms.served(tmp_path):
        await asyncio.gather(*(bet(*table) for table in tables))
    await asyncio.sleep(1)
    async with platforms.served(tmp_path):
        for ann, _ in tables:
            await ann.expect("bets are returned")
            assert not any("Place your bets" in message.text for message in ann.visible)
            assert await bank(ann) == 1000
