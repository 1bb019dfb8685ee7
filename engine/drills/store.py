"""Drills, and every answer given in them."""

import json

from engine.blackjack.cards import codes
from engine.boards import store as standings
from engine.boards.entries import Board, Entry
from engine.chat.port import Place, User
from engine.counting.notation import format_count
from engine.db.copies import system_copy
from engine.db.database import Database
from engine.db.players import enrol
from engine.drills.options import DrillOptions
from engine.drills.results import Tally
from engine.drills.steps import Answer, Attempt
from engine.drills.subjects import Play
from engine.drills.topics import Topic
from engine.runtime.outcome import Outcome


async def start_run(database: Database, user: User, place: Place, options: DrillOptions) -> int:
    async with database.transaction() as transaction:
        [(run_id,)] = await transaction.run(
            """INSERT INTO runs (player_id, community, kind, options, system, started_at)
               VALUES (?, ?, ?, ?, ?, ?) RETURNING id""",
            await enrol(transaction, user),
            place.community,
            "lesson" if options.lesson else options.kind,
            json.dumps(options.as_typed()),
            json.dumps(system_copy(options.system)),
            database.now(),
        )
    return int(run_id)


async def add_attempt(
    database: Database, run_id: int, place: Place, attempt: Attempt, practice: bool
) -> int:
    ask, now = attempt.question, database.now()
    async with database.transaction() as transaction:
        [(attempt_id, player_id)] = await transaction.run(
            """INSERT INTO attempts (run_id, cards, expected, given, correct, seconds, practice,
                   answered_at, topic, item)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
               RETURNING id, (SELECT player_id FROM runs WHERE runs.id = ?1)""",
            *(run_id, codes(ask.cards), _text(ask.expected)),
            None if attempt.given is None else _text(attempt.given),
            *(attempt.correct, attempt.seconds, practice, now, ask.topic),
            str(ask.subject.item) if isinstance(ask.subject, Play) else None,
        )
        if ask.topic is Topic.COUNT and not practice:
            answer = Entry(hits=attempt.correct, asked=1)
            await standings.add(transaction, player_id, place, Board.PRACTICE, answer, now)
    return int(attempt_id)


def _text(answer: Answer) -> str:
    return answer if isinstance(answer, str) else format_count(answer)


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
