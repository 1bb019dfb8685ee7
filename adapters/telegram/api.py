"""Makes calls to the Bot API within its rate limits, retries them, and translates their errors."""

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
from adapters.long_messages import LongMessages
from adapters.message_order import MessageOrder
from adapters.platform import backoff
from adapters.telegram.rights import Rights
from adapters.timing import PlatformClock, Uptime
from engine.chat.events import Dispatch, Moved
from engine.chat.pictures import Picture
from engine.chat.port import Blocked, Gone, Unavailable, Unconfirmed
from engine.chat.uploads import check_file_size

log = logging.getLogger(__name__)

NAME = "telegram"

_ONE_A_SECOND = Limit(writes=1, seconds=1, allows_bursts=True)
_TWENTY_A_MINUTE = Limit(writes=20, seconds=60)
_PRIVATE_CHAT = Allowance([_ONE_A_SECOND], frames_a_second=1 / 1.25, disputed=_TWENTY_A_MINUTE)
_GROUP = Allowance([_TWENTY_A_MINUTE, _ONE_A_SECOND], frames_a_second=15 / 60)
_WHOLE_BOT = Allowance([Limit(writes=30, seconds=1, allows_bursts=True)], frames_a_second=18)

_MOST_TRIES = 4
_LONGEST_BACKOFF = 4
_LONGEST_RETRY_AFTER = 300  # a 429 that asks for more seconds than this is not waited out

T = TypeVar("T")


class Api:
    """The Bot API, with what all chats share: budgets, uploaded pictures and changed chat ids."""

    def __init__(self, bot: Bot, dispatch: Dispatch) -> None:
        self.bot = bot
        # A picture that Telegram already has costs no upload, and viewers have it cached.
        self.file_ids: LRUCache[Picture, str] = LRUCache(maxsize=2048)
        self.rights = Rights()
        self.order = MessageOrder()  # by chat id and topic
        self.long_messages = LongMessages()
        self.clock = PlatformClock(resolution=1)
        self.uptime = Uptime()
        self._dispatch = dispatch
        self._budgets = Budgets(_WHOLE_BOT)
        self._new_chat_ids: LRUCache[int, int] = LRUCache(maxsize=1024)

    def budget(self, chat_id: int) -> ChatBudget:
        return self._budgets.for_chat(chat_id, _GROUP if is_group(chat_id) else _PRIVATE_CHAT)

    def current_id(self, chat_id: int) -> int:
        """Returns the id that a chat goes by, which changes when a group becomes a supergroup."""
        return self._new_chat_ids.get(chat_id, chat_id)

    def record_new_id(self, old_id: int, new_id: int) -> None:
        """Records that a group became a supergroup, and tells the engine.

        Telegram says so up to three times, and only the first is acted on.
        """
        if old_id not in self._new_chat_ids:
            self._new_chat_ids[old_id] = new_id
            self._budgets.carry_over(old_id, new_id)
            self._dispatch(Moved(NAME, str(old_id), str(new_id)))

    async def download(self, file_id: str) -> bytes:
        """Fetches a file that someone sent, unless it is too large."""
        try:
            file = await self.bot.get_file(file_id)
            check_file_size(file.file_size or 0)  # its message need not have stated a size
            return bytes(await file.download_as_bytearray())
        except TelegramError as error:
            log.warning(
                "Could not fetch a file from Telegram (%s). A self-hosted Bot API server needs "
                "--local, and a folder that the bot can read",
                error.message,
            )
            raise Unavailable(error.message) from error
        except OSError as error:  # a self-hosted server names a file on the disk
            log.warning("Could not read a file that the Bot API server saved: %s", error.strerror)
            raise Unavailable(str(error.strerror)) from error

    async def call(
        self,
        chat_id: int,
        request: Callable[[], Awaitable[T]],
        *,
        budgeted: bool = True,
        is_frame: bool = False,
        repeatable: bool = True,
    ) -> T:
        """Makes a request, and tries again after a passing fault. Raises Gone or Unavailable.

        A `budgeted` request waits for the chat's rate limits. One that is not `repeatable` is
        never made again once it may have arrived, and raises Unconfirmed.
        """
        budget = self.budget(chat_id)
        waits = backoff(_LONGEST_BACKOFF)
        for attempt in range(1, _MOST_TRIES + 1):
            is_last_try = attempt == _MOST_TRIES
            try:
                if not budgeted:
                    return await request()
                async with budget.write(is_frame=is_frame):
                    return await request()
            except ChatMigrated as error:
                self.record_new_id(chat_id, error.new_chat_id)
                raise Gone(error.message) from error
            except (BadRequest, Forbidden) as error:
                if "blocked by the user" in error.message:
                    raise Blocked(error.message) from error
                raise Gone(error.message) from error
            except RetryAfter as error:
                wait = seconds_to_wait(error)
                log.warning("Telegram asks chat %s to wait %g s", chat_id, wait)
                budget.own.back_off(wait)
                if is_last_try or wait > _LONGEST_RETRY_AFTER:
                    raise Unavailable(error.message) from error
            except TelegramError as error:
                if not repeatable and _may_have_arrived(error):
                    raise Unconfirmed(error.message) from error
                if is_last_try:
                    raise Unavailable(error.message) from error
                wait = next(waits)
            await asyncio.sleep(wait)
        raise AssertionError("the last try returns or raises")


def is_group(chat_id: int) -> bool:
    """Says whether a chat is a group. Telegram gives those negative ids."""
    return chat_id < 0


def seconds_to_wait(error: RetryAfter) -> float:
    """Returns the wait that a 429 asks for."""
    # The library warns that this will change from a number to a timedelta. Both are handled.
    with warnings.catch_warnings(action="ignore"):
        wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def _may_have_arrived(error: TelegramError) -> bool:
    """Says whether a failed request was sent but never answered, so that it may have worked."""
    cause = error.__cause__
    got_no_answer = isinstance(error, NetworkError) and isinstance(cause, httpx.HTTPError)
    never_left = isinstance(cause, httpx.ConnectError | httpx.ConnectTimeout | httpx.PoolTimeout)
    return got_no_answer and not never_left
