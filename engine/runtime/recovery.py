"""Puts right what a crash left behind on one platform."""

import logging
from collections.abc import Callable
from contextlib import suppress

from engine.chat.port import Chat, ChatError, Gone
from engine.chat.tasks import Tasks
from engine.db.database import Database
from engine.drills.summary import RESTARTED
from engine.runtime import live_sessions
from engine.runtime import store as card_messages
from engine.runtime.store import CardMessage

log = logging.getLogger(__name__)


async def recover(
    database: Database, platform: str, reopen: Callable[[str], Chat], chores: Tasks
) -> None:
    """Call it before any new session can start. What fails now is tried at the next start."""

    async def tidy(address: str, stranded: list[CardMessage]) -> None:
        chat = reopen(address)
        try:
            for each in stranded:
                with suppress(Gone):
                    await chat.delete(each.handle)
                await card_messages.forget(database, chat, each.handle)
            if address in sessions:
                with suppress(Gone):
                    await chat.send(RESTARTED)
            for session_id in sessions.get(address, ()):
                await live_sessions.forget(database, session_id)
        except ChatError as error:
            log.info("Could not tidy a chat after the restart: %s", error)

    sessions = await live_sessions.cut_off(database, platform)
    cards: dict[str, list[CardMessage]] = {address: [] for address in sessions}
    for message in await card_messages.left_behind(database, platform):
        cards.setdefault(message.address, []).append(message)
    for address, stranded in cards.items():
        chores.spawn(tidy(address, stranded))
