"""Sends the daily reminders of one platform."""

import asyncio
import logging

from adapters.platform import Platform
from engine.chat.port import Gone, Unavailable, User
from engine.coaching.reminders.store import set_reminder, take_due
from engine.coaching.reviews.store import schedule
from engine.coaching.reviews.views import reminder
from engine.db.database import Database
from engine.db.store import Store
from engine.players.settings.loading import load_system_key

log = logging.getLogger(__name__)

_POLL_SECONDS = 30
_SECONDS_APART = 0.25  # many choose the same hour, and drills come first
_TOO_LATE_SECONDS = 3600  # after an outage, it may be the middle of their night


async def send_reminders(platform: Platform, database: Database) -> None:
    """Sends each reminder as it falls due, until cancelled. An error does not end it."""
    while True:
        try:
            await _send_all_due(platform, database)
        except Exception:
            log.exception("Could not send reminders")
        await asyncio.sleep(_POLL_SECONDS)


async def _send_all_due(platform: Platform, database: Database) -> None:
    while due := await take_due(database, platform.name):
        user, seconds_late = due
        if seconds_late < _TOO_LATE_SECONDS:
            await _remind(platform, database, user)
            await asyncio.sleep(_SECONDS_APART)


async def _remind(platform: Platform, database: Database, user: User) -> None:
    """Tells one person, in private, what they have to review."""
    store = Store(database, user, community="")
    reviews = await schedule(store, await load_system_key(store))
    try:
        chat = await platform.direct(user.id)
        await chat.send(reminder(reviews))
    except Gone:  # they have blocked the bot, or take no direct messages
        await set_reminder(database, user, None)
    except Unavailable as error:
        log.info("Could not send a reminder: %s", error)
