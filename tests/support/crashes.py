"""Kills a busy server at a random moment, and audits what its restart makes of that."""

import asyncio
import sqlite3
from contextlib import closing

from tests.support.counter import Counter

# Every real second holds a write of some kind.
_DRILL = "/drill cards=8 delay=1.25 checks=10 show=emoji"
_UNDER_WAY = "SELECT id FROM live_sessions UNION SELECT handle FROM card_messages"


def query(folder, sql):
    with closing(sqlite3.connect(folder / "bot.sqlite3")) as connection:
        return connection.execute(sql).fetchall()


async def _keep_drilling(person):
    while True:
        await person.say(_DRILL)
        await Counter(person).play(keypad=True)


async def _keep_playing(person, random):
    answered = set()
    await person.say("/table show=emoji checks=0")
    while True:
        message = await person.next()
        prompt = next(iter(message.buttons.values()), None)
        labels = [
            it
            for it in ("10", "Double", "Split", "Hit", "Stand", "Insure")
            if it in message.buttons
        ]
        if labels and prompt not in answered:
            answered.add(prompt)
            await person.tap(message, random.choice(labels))


def _is_in_a_game(person):
    said = [
        it for it in person.transcript if not it.text.startswith(("thinking", "Working it out"))
    ]
    return bool(said) and "Again" not in str(said[-1].buttons)


async def crash_and_audit(platforms, folder, random, longest):
    """Gives what was there to recover: open stakes, card messages and sessions."""
    drillers = [
        platforms.telegram.person(),
        platforms.discord.person(server=random.randrange(60, 10**6)),
    ]
    players = [platforms.telegram.person(), platforms.discord.person()]
    async with platforms.served(folder):
        busy = [asyncio.create_task(_keep_drilling(it)) for it in drillers]
        busy += [asyncio.create_task(_keep_playing(it, random)) for it in players]
        await asyncio.sleep(random.uniform(0.1, longest))
        for task in busy:
            assert not task.done(), task.result()
            task.cancel()
    await asyncio.sleep(1)  # a new process cannot know of the last one's final write
    people = {str(it.id): it for it in (*drillers, *players)}
    found = [
        len(query(folder, f"SELECT * FROM {it}"))
        for it in ("stakes", "card_messages", "live_sessions")
    ]
    # A command that the crash cut off is delivered again, and may rightly start a new game.
    left_behind = set(query(folder, _UNDER_WAY))
    told_of = [person for person in people.values() if _is_in_a_game(person)]
    for user_id, person in people.items():
        mine = f"player_id IN (SELECT id FROM players WHERE user_id = '{user_id}')"
        [(stored,)] = query(
            folder,
            f"""SELECT (SELECT count(*) FROM attempts JOIN runs ON runs.id = run_id WHERE {mine})
                     + (SELECT count(*) FROM rounds WHERE {mine})""",
        )
        announced = {
            it.id for it in person.transcript if it.text[0] in "✅❌" or "Round over" in it.text
        }
        assert len(announced) <= stored <= len(announced) + 1

    async with platforms.served(folder):
        for person in told_of:
            try:
                await person.expect("restarted")
            except TimeoutError:
                raise AssertionError([it.text[:30] for it in person.transcript]) from None
            assert not person.cards_in_view
            for old in [
                it for it in person.transcript if "Pause" in str(it.buttons) or "Hint" in it.buttons
            ][-1:]:
                label = "Pause" if person in drillers else "Hint"
                assert "over" in await person.tap_as_it_goes(old, label)
        async with asyncio.timeout(10):
            while left_behind & set(query(folder, _UNDER_WAY)):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
    assert query(folder, "SELECT * FROM stakes") == []
    assert query(folder, "PRAGMA integrity_check") == [("ok",)]
    unbalanced = """SELECT * FROM wallets WHERE balance - granted
        != (SELECT total(net) FROM rounds WHERE player_id = wallets.player_id)"""
    assert query(folder, unbalanced) == []
    return found
