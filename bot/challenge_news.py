"""Tells those who sent cards to friends how the friends did. They asked for that by sending."""

import asyncio
import logging
from functools import partial

from adapters.platform import Platform
from bot.polling import SECONDS_APART, keep_sending
from engine.chat.port import ChatError
from engine.compete.challenge import store, views
from engine.db.database import Database

log = logging.getLogger(__name__)


async def tell_senders(platform: Platform, database: Database) -> None:
    """Sends each friend's result soon after it is stored, until cancelled."""
    await keep_sending("friends' results", partial(_tell_all, platform, database))


async def _tell_all(platform: Platform, database: Database) -> None:
    await store.delete_closed(database)
    while news := await store.take_news(database, platform.name):
        try:
            chat = await platform.direct(news.sender_id)
            await chat.send(views.news(news))
        except ChatError as error:  # `/challenge` still shows the result
            log.info("Could not send a friend's result: %s", error)
        await asyncio.sleep(SECONDS_APART)
