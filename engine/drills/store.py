"""Drills as they are stored: a run, and every scored answer in it."""

import json

from engine.blackjack.cards import codes
from engine.boards import store as boards
from engine.boards.entries import Board, Entry
from engine.chat.port import Place, User
from engine.counting.notation import format_count
from engine.db.copies import system_copy
from engine.db.database import Database
from engine.db.players import enrol
from engine.drills.options import DrillOptions
from engine.drills.results import DrillResult
from engine.drills.steps import Answer, Attempt


async def start_run(database: Database, user: User, place: Place, options: DrillOptions) -> int:
    """Records that a drill has begun, with a copy of its system, and gives the run's id."""
    async with database.transaction() as transaction:
        [(run_id,)] = await transaction.run(
            """INSERT INTO runs (player_id, community, kind, options, system, started_at)
               VALUES (?, ?, ?, ?, ?, ?) RETURNING id""",
            await enrol(transaction, user),
            place.community,
            "lesson" if options.kind.is_lesson else options.kind.name,
            json.dumps(options.as_typed()),
            json.dumps(system_copy(options.system)),
            database.now(),
        )
    return int(run_id)


async def add_attempt(
    database: Database,
    run_id: int,
    place: Place,
    attempt: Attempt[object],
    *,
    counts: bool,
    explanation: str | None,
) -> int:
    """Records an answer, and gives its id. One that `counts` also goes on the practice board."""
    ask = attempt.ask
    assert ask.skill is not None
    now = database.now()
    async with database.transaction() as transaction:
        [(attempt_id, player_id)] = await transaction.run(
            """INSERT INTO attempts (run_id, cards, expected, given, correct, seconds, practice,
                   answered_at, topic, item, explanation, outline)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
               RETURNING id, (SELECT player_id FROM runs WHERE runs.id = ?1)""",
            run_id,
            codes(ask.cards),
            _stored(ask.expected),
            None if attempt.given is None else _stored(attempt.given),
            attempt.correct,
            attempt.seconds,
            not counts,
            now,
            ask.skill.key,
            str(ask.review_item) if ask.review_item else None,
            explanation,
            ask.outline,
        )
        if counts and ask.skill.is_on_the_practice_board:
            answer = Entry(hits=1 if attempt.correct else 0, asked=1)
            await boards.add(transaction, player_id, place, Board.PRACTICE, answer, now)
    return int(attempt_id)


async def finish_run(database: Database, run_id: int, result: DrillResult) -> None:
    shown = result.tally.shown
    await database.run(
        """UPDATE runs
           SET outcome = ?, cards_shown = ?, deck_seconds = ?, clips = ?, paused = ?, practice = ?
           WHERE id = ?""",
        result.outcome.value,
        shown.cards,
        shown.deck_seconds,
        shown.in_clips,
        result.referee.was_paused,
        result.referee.had_help,
        run_id,
    )


def _stored(answer: Answer) -> str:
    return answer if isinstance(answer, str) else format_count(answer)
