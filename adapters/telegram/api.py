"""Calls to the Bot API: their budgets, retries and errors, shared by every chat."""

import asyncio
import logging
import warnings
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

import httpx
from cachetools import LRUCache
from telegram import Bot
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    NetworkError,
    RetryAfter,
    TelegramError,
)

from adapters.budget import Allowance, Budgets, ChatBudget, Limit
from adapters.platform import backoff
from engine.chat.events import Dispatch, Moved
from engine.chat.pictures import Picture
from engine.chat.port import Gone, Unavailable
from engine.chat.uploads import check_file_size

log = logging.getLogger(__name__)

NAME = "telegram"
PRIVATE = Allowance([Limit(1, 1)], frames_a_second=1 / 1.25)
GROUP = Allowance([Limit(20, 60), Limit(1, 1)], frames_a_second=15 / 60)
OVERALL = Allowance([Limit(30, 1)], frames_a_second=18)

_TRIES = 4
_LONGEST_WAIT = 300

T = TypeVar("T")


class Api:
    def __init__(self, bot: Bot, dispatch: Dispatch) -> None:
        self.bot = bot
        # A picture that Telegram already has costs no upload, and viewers have it cached.
        self.file_ids: LRUCache[Picture, str] = LRUCache(2048)
        self._dispatch = dispatch
        self._budgets = Budgets(OVERALL)
        self._new_ids: LRUCache[int, int] = LRUCache(1024)

    def budget(self, chat_id: int) -> ChatBudget:
        return self._budgets.of(chat_id, GROUP if is_group(chat_id) else PRIVATE)

    def current_id(self, chat_id: int) -> int:
        return self._new_ids.get(chat_id, chat_id)

    def moved(self, old_id: int, new_id: int) -> None:
        """A group became a supergroup. Telegram says so up to three times."""
        if old_id not in self._new_ids:
            self._new_ids[old_id] = new_id
            self._budgets.share(old_id, new_id)
            self._dispatch(Moved(NAME, str(old_id), str(new_id)))

    async def download(self, file_id: str) -> bytes:
        try:
            file = await self.bot.get_file(file_id)
            check_file_size(file.file_size or 0)  # a message need not state it
            return bytes(await file.download_as_bytearray())
        except TelegramError as error:
            raise Unavailable(error.message) from error

    async def call(
        self,
        chat_id: int,
        request: Callable[[], Awaitable[T]],
        *,
        counted: bool = True,
        repeatable: bool = True,
    ) -> T:
        """Makes `request`, again if need be.

        One that is not `repeatable` is never made again once it may have arrived.
        """
        budget = self.budget(chat_id)
        waits = backoff(longest=4)
        for tries_left in reversed(range(_TRIES)):
            try:
                if not counted:
                    return await request()
                async with budget.write():
                    return await request()
            except ChatMigrated as error:
                self.moved(chat_id, error.new_chat_id)
                raise Gone(error.message) from error
            except (BadRequest, Forbidden) as error:
                raise Gone(error.message) from error
            except RetryAfter as error:
                wait = seconds_asked(error)
                log.warning("Telegram asks chat %s to wait %g s", chat_id, wait)
                budget.own.back_off(wait)
                if not tries_left or wait > _LONGEST_WAIT:
                    raise Unavailable(error.message) from error
            except TelegramError as error:
                if not tries_left or (not repeatable and _may_have_arrived(error)):
                    raise Unavailable(error.message) from error
                wait = next(waits)
            await asyncio.sleep(wait)
        raise AssertionError("the last try returns or raises")


def is_group(chat_id: int) -> bool:
    return chat_id < 0


def seconds_asked(error: RetryAfter) -> float:
    with warnings.catch_warnings(action="ignore"):  # that its type will change; both are handled
        wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def _may_have_arrived(error: TelegramError) -> bool:
    never_left = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
    cause = error.__cause__
    return (
        isinstance(error, NetworkError)
        and isinstance(cause, httpx.HTTPError)
        and not isinstance(cause, never_left)
    )
