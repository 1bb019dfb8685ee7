"""Daily reminders."""

from engine.chat.port import User
from engine.coaching.reminders.times import Reminder
from engine.db.database import Database
from engine.db.players import PLAYER_ID, enrol


async def reminder_of(database: Database, user: User) -> Reminder | None:
    rows = await database.run(
        f"SELECT minute, zone FROM reminders WHERE player_id = {PLAYER_ID}", user.platform, user.id
    )
    return Reminder(*rows[0]) if rows else None


async def set_reminder(database: Database, user: User, reminder: Reminder | None) -> None:
    async with database.transaction() as transaction:
        await transaction.run(
            f"DELETE FROM reminders WHERE player_id = {PLAYER_ID}", user.platform, user.id
        )
        if reminder:
            await transaction.run(
                "INSERT INTO reminders VALUES (?, ?, ?, ?)",
                await enrol(transaction, user),
                *(reminder.minute, reminder.zone, reminder.next_after(database.now())),
            )


async def take_due(database: Database, platform: str) -> tuple[User, float] | None:
    """One person, and how late their reminder is. Moved on first, so that a crash repeats none."""
    now = database.now()
    rows = await database.run(
        """SELECT id, user_id, name, minute, zone, next_at FROM reminders
           JOIN players ON id = player_id WHERE next_at <= ? AND platform = ? LIMIT 1""",
        *(now, platform),
    )
    for player_id, user_id, name, minute, zone, next_at in rows:
        await database.run(
            "UPDATE reminders SET next_at = ? WHERE player_id = ?",
            *(Reminder(minute, zone).next_after(now), player_id),
        )
        return User(platform, user_id, name), now - next_at
    return None
