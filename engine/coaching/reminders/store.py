"""Each player's daily reminder, and when it next rings."""

from engine.chat.port import User
from engine.coaching.reminders.times import Reminder
from engine.db.database import Database
from engine.db.players import PLAYER_ID, enrol


async def reminder_of(database: Database, user: User) -> Reminder | None:
    rows = await database.run(
        f"SELECT minute, zone FROM reminders WHERE player_id = {PLAYER_ID}", *user.identity
    )
    return Reminder(*rows[0]) if rows else None


async def set_reminder(database: Database, user: User, reminder: Reminder | None) -> None:
    """Replaces a player's reminder. None turns it off."""
    async with database.transaction() as transaction:
        await transaction.run(
            f"DELETE FROM reminders WHERE player_id = {PLAYER_ID}", *user.identity
        )
        if reminder:
            await transaction.run(
                "INSERT INTO reminders (player_id, minute, zone, next_at) VALUES (?, ?, ?, ?)",
                await enrol(transaction, user),
                reminder.minute,
                reminder.zone,
                reminder.next_after(database.now()),
            )


async def take_due(database: Database, platform: str) -> tuple[User, float] | None:
    """Gives one player whose reminder is due, and by how many seconds it is late.

    The reminder is moved on to the next day first, so that a crash repeats none.
    """
    now = database.now()
    rows = await database.run(
        """SELECT id, user_id, name, minute, zone, next_at FROM reminders
           JOIN players ON id = player_id WHERE next_at <= ? AND platform = ? LIMIT 1""",
        now,
        platform,
    )
    if not rows:
        return None
    [(player_id, user_id, name, minute, zone, due_at)] = rows
    await database.run(
        "UPDATE reminders SET next_at = ? WHERE player_id = ?",
        Reminder(minute, zone).next_after(now),
        player_id,
    )
    return User(platform, user_id, name), now - due_at
