"""Sends the daily reminders of one platform."""

import asyncio
import logging

from adapters.platform import Platform
from engine.chat.port import Gone, Unavailable, User
from engine.coaching.reminders.store import set_reminder, take_due
from engine.coaching.reviews.store import schedule
from engine.coaching.reviews.views import reminder
from engine.counting.catalog import HI_LO
from engine.db.database import Database
from engine.db.players import load_settings
from engine.db.store import Store

log = logging.getLogger(__name__)

_POLL_SECONDS = 30
_SECONDS_APART = 0.25  # many choose the same hour, and drills come first
_TOO_LATE_SECONDS = 3600  # after an outage, it may be the middle of their night


async def send_reminders(platform: Platform, database: Database) -> None:
    while True:
        try:
            while due := await take_due(database, platform.name):
                user, late = due
                if late < _TOO_LATE_SECONDS:
                    await _remind(platform, database, user)
                    await asyncio.sleep(_SECONDS_APART)
        except Exception:
            log.exception("Could not send reminders")
        await asyncio.sleep(_POLL_SECONDS)


async def _remind(platform: Platform, database: Database, user: User) -> None:
    system_key = (await load_settings(database, user)).get("system", HI_LO.key)
    content = reminder(await schedule(Store(database, user, ""), system_key))
    try:
        await (await platform.direct(user.id)).send(content)
    except Gone:  # they have blocked the bot, or take no direct messages
        await set_reminder(database, user, None)
    except Unavailable as error:
        log.info("Could not send a reminder: %s", error)
