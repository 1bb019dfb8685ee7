"""Sends the daily reminders of one platform."""

import asyncio
import logging
from functools import partial

from adapters.platform import Platform
from bot.polling import SECONDS_APART, keep_sending
from engine.chat.port import Gone, Unavailable
from engine.coaching.reminders import views
from engine.coaching.reminders.activity import Activity
from engine.coaching.reminders.store import DueReminder, note_active, set_reminder, take_due
from engine.coaching.reviews.store import plays_due
from engine.compete.daily.today import today_for
from engine.db.database import Database
from engine.db.store import Store
from engine.players.settings.loading import load_stored_profile

log = logging.getLogger(__name__)

_TOO_LATE_SECONDS = 3600  # after an outage, it may be the middle of their night


async def send_reminders(platform: Platform, database: Database, activity: Activity) -> None:
    """Sends each reminder as it falls due, until cancelled."""
    await keep_sending("reminders", partial(_send_all_due, platform, database, activity))


async def _send_all_due(platform: Platform, database: Database, activity: Activity) -> None:
    await note_active(database, platform.name, activity.collect(platform.name))
    while due := await take_due(database, platform.name):
        if due.seconds_late < _TOO_LATE_SECONDS:
            await _remind(platform, database, due)
            await asyncio.sleep(SECONDS_APART)


async def _remind(platform: Platform, database: Database, due: DueReminder) -> None:
    """Tells one person, in private, what they have waiting.

    A reminder stops only once its last message has been sent, so that it never stops in silence.
    """
    waiting = await _waiting_for(Store(database, due.user, community=""))
    try:
        chat = await platform.direct(due.user.id)
        await chat.send(views.reminder(waiting, due.reminder, is_last=due.is_last))
    except Gone:  # they have blocked the bot, or take no direct messages
        await set_reminder(database, due.user, None)
    except Unavailable as error:
        log.info("Could not send a reminder: %s", error)
    else:
        if due.is_last:
            await set_reminder(database, due.user, None)


async def _waiting_for(store: Store) -> views.Waiting:
    today = await today_for(store)
    stored = await load_stored_profile(store)
    return views.Waiting(
        streak_at_stake=today.streak if today.is_streak_at_stake else 0,
        seconds_left=today.seconds_left,
        has_an_open_try=today.can_go_on,
        awaits_the_daily=today.has_ever_played and not today.is_played,
        reviews_due=await plays_due(store, stored.profile),
    )
