"""Fills a database file with long histories, in rows as large as real ones."""

import json
import sqlite3
from contextlib import closing
from random import Random

from engine.blackjack.cards import DECK, codes
from engine.counting.catalog import SYSTEMS
from engine.db.copies import system_copy
from engine.db.schema import open_database

ANSWERS_A_DRILL = 10
ROUNDS_A_DRILL = 10

_DRILLS_A_WEEK = 70
_FIRST_SECOND = 1_500_000_000
_SECONDS_A_DRILL = 7 * 24 * 3600 / _DRILLS_A_WEEK
_RULES = "6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%"
_SYSTEM = json.dumps(system_copy(SYSTEMS["hi-lo"]))
_OPTIONS = json.dumps(
    {
        "decks": "6",
        "kind": "count",
        "system": "hi-lo",
        "show": "emoji",
        "cards": "2",
        "delay": "2",
        "checks": "9",
        "layout": "cards",
    }
)


async def write_history(path, user, *, drills, rounds_a_drill=ROUNDS_A_DRILL):
    """Adds a player who has done this many drills, and played some rounds after each."""
    async with open_database(path):
        pass
    random = Random(user.id)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA synchronous = OFF")
        player = (*user.identity, user.name, True, True, False)
        player_id = _insert(connection, "players", None, *player)
        _insert(connection, "wallets", player_id, 10_000 + 10 * drills * rounds_a_drill, 10_000)
        for number in range(drills):
            at = _FIRST_SECOND + number * _SECONDS_A_DRILL + random.random()
            _add_drill(connection, random, player_id, user.id, at)
            for _ in range(rounds_a_drill):
                _add_round(connection, random, player_id, user.id, at + 600 * random.random())
        for week in range(drills // _DRILLS_A_WEEK + 1):
            for board in ("practice", "chips", "accuracy", "speed"):
                scope = f"{user.platform}:{user.id}"
                _insert(connection, "standings", scope, board, week, player_id, 0.9, 9, 10, 0)


def _add_drill(connection, random, player_id, community, at):
    began = (player_id, community, "count", _OPTIONS, _SYSTEM, at)
    ended = ("finished", 312, random.uniform(30, 60), False, False, False)
    run_id = _insert(connection, "runs", None, *began, *ended)
    for number in range(ANSWERS_A_DRILL):
        is_right = random.random() < 0.9
        answer = (codes(random.sample(DECK, 31)), "+2", "+2" if is_right else "+3", is_right)
        timing = (random.uniform(1, 5), False, at + 30 * number)
        _insert(connection, "attempts", None, run_id, *answer, *timing, "count", None, None, None)


def _add_round(connection, random, player_id, community, at):
    """Adds a round that won one chip, with its bet and one play."""
    round_id = f"{random.getrandbits(128):032x}-0"
    cards = codes(random.sample(DECK, 5))
    _insert(connection, "rounds", None, round_id, player_id, community, True, 10, _RULES, cards, at)
    count = (random.randint(-9, 9), random.uniform(-3, 3), "hi-lo", _RULES)
    bet = ("bet", "10", "10", True, False, *count, None, 1, "[]")
    is_right = random.random() < 0.98
    unseen = json.dumps([random.randint(10, 24) for _ in range(10)])
    chosen = "hit" if is_right else "stand"
    play = ("play", chosen, "hit", is_right, False, *count, "T,6 v T", 1, unseen)
    for decision in bet, play:
        _insert(connection, "decisions", None, player_id, *decision, False, at, None)


def _insert(connection, table, *values):
    places = ", ".join("?" * len(values))
    return connection.execute(f"INSERT INTO {table} VALUES ({places})", values).lastrowid
