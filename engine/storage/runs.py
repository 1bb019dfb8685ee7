"""Drills, and every answer given in them."""

import json
import time

from engine.blackjack.cards import codes
from engine.chat.port import Place, User
from engine.counting.notation import format_count
from engine.storage.copies import system_copy
from engine.storage.database import Database
from engine.storage.players import enrol
from engine.training.options import DrillOptions
from engine.training.results import Outcome, Tally
from engine.training.steps import Attempt


async def start_run(database: Database, user: User, place: Place, options: DrillOptions) -> int:
    async with database.transaction() as transaction:
        [(run_id,)] = await transaction.run(
            """INSERT INTO runs (player_id, community, kind, options, system, started_at)
               VALUES (?, ?, ?, ?, ?, ?) RETURNING id""",
            await enrol(transaction, user),
            place.community,
            "lesson" if options.lesson else "count",
            json.dumps(options.as_typed()),
            json.dumps(system_copy(options.system)),
            time.time(),
        )
    return int(run_id)


async def add_attempt(database: Database, run_id: int, attempt: Attempt, practice: bool) -> None:
    await database.run(
        """INSERT INTO attempts
           (run_id, cards, expected, given, correct, seconds, practice, answered_at, topic)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        run_id,
        codes(attempt.question.cards),
        format_count(attempt.question.expected),
        None if attempt.given is None else format_count(attempt.given),
        attempt.correct,
        attempt.seconds,
        practice,
        time.time(),
        attempt.question.topic,
    )


async def finish_run(database: Database, run_id: int, outcome: Outcome, tally: Tally) -> None:
    await database.run(
        """UPDATE runs
           SET outcome = ?, cards_shown = ?, deck_seconds = ?, clips = ?, paused = ?, practice = ?
           WHERE id = ?""",
        outcome.value,
        tally.cards_shown,
        tally.deck_seconds,
        tally.clips,
        tally.paused,
        tally.practice,
        run_id,
    )
