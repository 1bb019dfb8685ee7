"""Puts right what a crash left behind on one platform."""

import logging
from collections.abc import Callable
from contextlib import suppress

from engine.chat.port import Chat, ChatError, Gone
from engine.chat.tasks import Tasks
from engine.db.database import Database
from engine.runtime import store
from engine.runtime.views import RESTARTED

log = logging.getLogger(__name__)


async def recover(
    database: Database, platform: str, reopen: Callable[[str], Chat], background: Tasks
) -> None:
    """Starts tasks that delete stranded cards, and apologise wherever a session was cut off.

    Call it before any new session can start. What fails now is tried again at the next start.
    """
    sessions = await store.sessions_by_address(database, platform)
    cards = await store.cards_by_address(database, platform)

    async def tidy_up(address: str) -> None:
        chat = reopen(address)
        try:
            for handle in cards.get(address, ()):
                with suppress(Gone):
                    await chat.delete(handle)
                await store.forget_cards(database, chat, handle)
            if address in sessions:
                with suppress(Gone):
                    await chat.send(RESTARTED)
                for session_id in sessions[address]:
                    await store.forget_session(database, session_id)
        except ChatError as error:
            log.info("Could not tidy a chat after the restart: %s", error)

    for address in sessions | cards:
        background.spawn(tidy_up(address))
