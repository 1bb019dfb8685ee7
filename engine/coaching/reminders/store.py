"""Each player's daily reminder, when it next rings, and when they were last heard from."""

import json
from collections.abc import Collection
from dataclasses import dataclass

from engine.chat.port import User
from engine.coaching.reminders.times import LONGEST_SILENCE_SECONDS, Reminder
from engine.db.database import Database
from engine.db.players import PLAYER_ID, enrol


@dataclass(frozen=True, slots=True, kw_only=True)
class DueReminder:
    """A reminder whose time has come."""

    user: User
    reminder: Reminder
    seconds_late: float
    is_last: bool  # the next would come after a week of silence


async def reminder_of(database: Database, user: User) -> Reminder | None:
    rows = await database.run(
        f"SELECT minute, zone FROM reminders WHERE player_id = {PLAYER_ID}", *user.identity
    )
    return Reminder(*rows[0]) if rows else None


async def set_reminder(database: Database, user: User, reminder: Reminder | None) -> None:
    """Replaces a player's reminder. None turns it off."""
    now = database.now()
    async with database.transaction() as transaction:
        await transaction.run(
            f"DELETE FROM reminders WHERE player_id = {PLAYER_ID}", *user.identity
        )
        if reminder:
            await transaction.run(
                """INSERT INTO reminders (player_id, minute, zone, next_at, active_at)
                   VALUES (?, ?, ?, ?, ?)""",
                await enrol(transaction, user),
                reminder.minute,
                reminder.zone,
                reminder.next_after(now),
                now,
            )


async def note_active(database: Database, platform: str, user_ids: Collection[str]) -> None:
    """Starts the week of silence afresh, for those of these people who have a reminder."""
    if not user_ids:
        return
    await database.run(
        """UPDATE reminders SET active_at = ? WHERE player_id IN (
               SELECT id FROM players
               WHERE platform = ? AND user_id IN (SELECT value FROM json_each(?))
           )""",
        database.now(),
        platform,
        json.dumps(list(user_ids)),
    )


async def take_due(database: Database, platform: str) -> DueReminder | None:
    """Gives one reminder that is due.

    It is moved on to the next day first, so that a crash repeats none.
    """
    now = database.now()
    rows = await database.run(
        """SELECT id, user_id, name, minute, zone, next_at, active_at FROM reminders
           JOIN players ON id = player_id WHERE next_at <= ? AND platform = ? LIMIT 1""",
        now,
        platform,
    )
    if not rows:
        return None
    [(player_id, user_id, name, minute, zone, due_at, active_at)] = rows
    reminder = Reminder(minute, zone)
    next_at = reminder.next_after(now)
    await database.run("UPDATE reminders SET next_at = ? WHERE player_id = ?", next_at, player_id)
    return DueReminder(
        user=User(platform, user_id, name),
        reminder=reminder,
        seconds_late=now - due_at,
        is_last=next_at - active_at > LONGEST_SILENCE_SECONDS,
    )
