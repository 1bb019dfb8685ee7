"""Runs the jobs that write to people at a later time, such as their reminders."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

log = logging.getLogger(__name__)

SECONDS_APART = 0.25  # between two messages: many fall due together, and drills come first
_POLL_SECONDS = 30


async def keep_sending(what: str, send_all_due: Callable[[], Awaitable[None]]) -> None:
    """Sends whatever is due, again and again until cancelled. An error does not end it."""
    while True:
        try:
            await send_all_due()
        except Exception:
            log.exception("Could not send %s", what)
        await asyncio.sleep(_POLL_SECONDS)
