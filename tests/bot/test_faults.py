"""One chat's trouble is nobody else's, and costs nobody their chips."""

import asyncio
from contextlib import suppress
from itertools import pairwise
from statistics import mean

import httpx
import pytest

from engine.chat.port import User
from tests.support import discord as discord_stand_in
from tests.support.counter import Counter
from tests.support.tables import bank, chips_in_all, company
from tests.support.telegram import Refusal
from tests.support.virtual import running


def is_steady(person, delay):
    """Whether the frames kept their pace, but for the network's jitter and late replies."""
    frames = [each.at for each in person.transcript if each.text.startswith("Frame")]
    gaps = [later - earlier for earlier, later in pairwise(frames)]
    kept_its_pace = mean(gaps) == pytest.approx(delay, rel=0.01)
    return len(frames) > 10 and kept_its_pace and max(abs(gap - delay) for gap in gaps) < 0.5


@pytest.mark.parametrize(
    ("refusal", "times", "survives"),
    [
        ((500, 0, "Internal Server Error"), 2, True),
        ((502, 0, "Bad Gateway"), 1000, False),
        ((429, 0, "You are being rate limited."), 2, True),
        ((404, 10003, "Unknown Channel"), 1000, False),
        ((403, 50001, "Missing Access"), 1000, False),
        ("dropped", 1, None),
    ],
    ids=str,
)
async def test_a_discord_fault_disturbs_no_other_chat(discord, refusal, times, survives):
    ann, bob, left = discord.person(), discord.person("Bob"), [times]

    def interfere(method, path):
        if str(ann.where) in path and left[0]:
            left[0] -= 1
            if refusal == "dropped":
                raise asyncio.CancelledError  # which makes aiohttp close the connection
            raise discord_stand_in.Refusal(*refusal, retry_after=3)

    for person in ann, bob:
        await person.say("/drill checks=0 delay=2 show=emoji")
    counter = Counter(ann)
    await counter.watch("Frame 3")
    discord.interfere = interfere
    others = asyncio.create_task(Counter(bob).play())
    if survives:
        assert "1 of 1" in (await counter.play()).text
    assert "1 of 1" in (await others).text
    assert is_steady(bob, 2)
    discord.interfere = None
    await ann.say("/stop")
    await asyncio.sleep(3600)
    assert not discord.services.sessions.involve(User("discord", str(ann.id), ""))
    assert not ann.cards_in_view or refusal[0] in (403, 404)


@pytest.mark.parametrize("fault", ["kicked", "timeout", "dropped", "502"])
async def test_a_telegram_fault_at_a_table_disturbs_no_other_chat_and_loses_no_chip(
    telegram, fault
):
    [ann], bob = company(telegram, "Ann"), telegram.person("Bob")
    errors = {
        "kicked": Refusal(403, "Forbidden: bot was kicked from the supergroup chat"),
        "timeout": httpx.ReadTimeout("timed out"),
        "dropped": httpx.RemoteProtocolError("Server disconnected"),
        "502": Refusal(502, "Bad Gateway"),
    }

    def interfere(method, fields):
        if fields.get("chat_id") == -100:
            raise errors[fault]

    await ann.say("/table")
    bets = await ann.expect("Place your bets")
    telegram.interfere = interfere
    await ann.tap(bets, "40")
    await bob.say("/drill checks=0 delay=2 show=emoji")
    assert "1 of 1" in (await Counter(bob).play()).text
    await asyncio.sleep(3600)
    assert is_steady(bob, 2)
    assert await chips_in_all(telegram) == 0
    assert await telegram.services.database.run("SELECT * FROM stakes") == []


@pytest.mark.logs_errors
async def test_a_second_poller_is_named_in_the_log_and_outlasted(telegram, caplog):
    polls, conflicts = telegram._get_updates, iter(range(3))

    async def contested(fields):
        if next(conflicts, None) is not None:
            raise Refusal(409, "Conflict: terminated by other getUpdates request")
        return await polls(fields)

    telegram._get_updates = contested
    await asyncio.sleep(60)
    assert "Another program is polling" in caplog.text
    assert "Welcome" in (await telegram.person().ask("/start")).text


@pytest.mark.logs_errors
async def test_a_full_disk_is_named_loses_no_chip_and_passes(telegram):
    ann, bob, run = telegram.person(), telegram.person("Bob"), telegram.services.database.run
    await ann.say("/table show=emoji")
    bets = await ann.expect("Place your bets")
    await run("PRAGMA max_page_count = 1")  # as low as it will go: the present size
    for n in range(5):
        saved = await bob.ask(f"/notes text={'x' * 1500} {n}")
    assert "disk is full" in saved.text
    assert "House edge" in (await bob.ask("/edge")).text
    await ann.tap(bets, "40")
    await ann.expect("Dealer")
    await ann.say("/stop")
    await asyncio.sleep(30)
    assert (await chips_in_all(telegram), ann.cards_in_view) == (0, [])
    await run("PRAGMA max_page_count = 100000")
    assert "Saved 1 page" in (await bob.ask("/notes text=later")).text
    assert 900 <= await bank(ann) <= 1100


async def test_a_flood_of_presses_or_commands_slows_no_other_player(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    await ann.say("/drill checks=0 delay=4 show=emoji")
    frame = await ann.expect("Frame 1")
    for _ in range(40):
        await bob.say("/help")
        presses = [bob.tap(frame, "Pause") for _ in range(30)]
        await asyncio.wait([asyncio.ensure_future(_unanswered(it)) for it in presses], timeout=1)
        await asyncio.sleep(1.3)
    assert is_steady(ann, 4)
    assert sum(method == "answerCallbackQuery" for method, _ in telegram.calls) < 20 + 5 * 92
    await asyncio.sleep(20)


async def _unanswered(press):
    with suppress(TimeoutError):
        await press


async def test_discord_is_sharded_as_it_advises_through_the_gateway_that_was_set(discord):
    assert discord.shards_seen == [[0, 1]]
    discord.shards = 3
    async with running(discord):
        await discord.until(lambda: len(discord.shards_seen) >= 4)
        assert discord.shards_seen[1:4] == [[0, 3], [1, 3], [2, 3]]
