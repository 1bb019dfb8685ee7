"""Sends the daily reminders of one platform."""

import asyncio
import logging

from adapters.platform import Platform
from engine.chat.port import Gone, Unavailable, User
from engine.counting.catalog import HI_LO
from engine.storage.database import Database
from engine.storage.players import load_settings
from engine.storage.reminders import set_reminder, take_due
from engine.storage.reviews import schedule
from engine.storage.store import Store
from engine.views.coaching.review import reminder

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
