"""Where a player stands with the daily, from the tries that are stored."""

from dataclasses import replace

import pytest

from engine.chat.port import User
from engine.compete.daily.today import Today, today_for
from engine.db.players import enrol
from engine.db.store import Store
from tests.support.virtual import NOON, in_memory_services

TODAY = 20880  # 3 March 2027
NEWCOMER = Today(
    streak=0,
    is_played=False,
    can_go_on=False,
    players=0,
    lost_streak=0,
    seconds_left=12 * 3600,
    has_ever_played=False,
)


async def store_with(database, name, tries):
    """Stores a player's tries, each as its days ago, marks and streak."""
    user = User("telegram", name, name)
    async with database.transaction() as transaction:
        player_id = await enrol(transaction, user)
        for days_ago, marks, streak in tries:
            await transaction.run(
                "INSERT INTO daily_results (player_id, day, marks, streak) VALUES (?, ?, ?, ?)",
                *(player_id, TODAY - days_ago, marks, streak),
            )
    return Store(database, user, community="1")


@pytest.mark.parametrize(
    ("tries", "differences", "is_at_stake"),
    [
        ([], {}, False),
        ([(1, "11111", 4)], {"streak": 4}, True),
        ([(2, "11111", 4)], {"lost_streak": 4}, False),
        ([(30, "11111", 4)], {"lost_streak": 4}, False),
        ([(3, "11111", 4), (2, "00000", 0)], {}, False),
        ([(1, "11111", 4), (0, "11", 4)], {"streak": 4, "can_go_on": True}, False),
        ([(2, "11111", 4), (0, "11101", 1)], {"streak": 1, "is_played": True, "players": 1}, False),
        ([(0, None, 2)], {"streak": 2, "is_played": True}, False),
    ],
)
async def test_today_follows_from_the_latest_try(tries, differences, is_at_stake):
    async with in_memory_services(lambda: NOON) as services:
        today = await today_for(await store_with(services.database, "Ann", tries))
    assert today == replace(NEWCOMER, has_ever_played=bool(tries), **differences)
    assert today.is_streak_at_stake is is_at_stake


async def test_players_are_those_whose_try_today_is_over():
    async with in_memory_services(lambda: NOON) as services:
        for name, one_try in {"A": (0, "10101", 1), "B": (0, "1", 0), "C": (1, "11111", 1)}.items():
            store = await store_with(services.database, name, [one_try])
        assert (await today_for(store)).players == 1
