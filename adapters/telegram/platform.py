"""Logs in to Telegram and polls it."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta

from telegram import Bot, Update
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError
from telegram.request import HTTPXRequest

from adapters.platform import backoff
from adapters.telegram.api import NAME, Api, seconds_to_wait
from adapters.telegram.chat import TelegramChat
from adapters.telegram.listing import publish_listing
from adapters.telegram.updates import Backlog, Updates
from engine.chat.clock import now
from engine.chat.commands import Command
from engine.chat.events import Dispatch
from engine.chat.port import Chat, Unavailable
from engine.errors import BadConfiguration

log = logging.getLogger(__name__)

_READ_TIMEOUT_SECONDS = 15
_POLL_SECONDS = 25
_UPDATES_IN_A_BATCH = 100
_LONGEST_BACKOFF = 4  # people may be waiting to answer a question
_SECONDS_AFTER_A_CONFLICT = 10
_SECONDS_TO_CONFIRM = 1
# Whoever wrote longer than this before the bot came back is no longer looking.
_STALE_SECONDS = 20
_TOKEN_REJECTED = "Telegram rejected TRUECOUNT_TELEGRAM_TOKEN; get the right one from @BotFather."


class TelegramPlatform:
    """The `Platform` for Telegram. It gets its input by long polling."""

    name = NAME

    def __init__(
        self,
        token: str,
        api_url: str,
        commands: Sequence[Command],
        dispatch: Dispatch,
        page_url: str | None = None,
    ) -> None:
        self._http_for_calls = HTTPXRequest(read_timeout=_READ_TIMEOUT_SECONDS)
        self._http_for_polling = HTTPXRequest(connection_pool_size=1)
        self._bot = Bot(
            token,
            base_url=f"{api_url}/bot",
            base_file_url=f"{api_url}/file/bot",
            request=self._http_for_calls,
            get_updates_request=self._http_for_polling,
        )
        self._commands = commands
        self._page_url = page_url
        self._api = Api(self._bot, dispatch)
        self._updates = Updates(self._api, dispatch, {command.name for command in commands})
        self._next_update_id: int | None = None
        self._lost_at: float | None = None  # when polling began to fail, if it is failing

    @property
    def is_up(self) -> bool:
        return self._api.uptime.is_up

    async def verify(self) -> str:
        with _login_errors():
            await self._bot.initialize()
        return f"Telegram accepts the token, for @{self._bot.username}."

    async def connect(self) -> None:
        with _login_errors():
            await self._bot.initialize()
            await self._bot.delete_webhook()  # one left from an earlier use would block polling
            await publish_listing(self._bot, self._commands, self._page_url)
        log.info("Serving Telegram as @%s", self._bot.username)

    async def listen(self) -> None:
        waits = backoff(_LONGEST_BACKOFF)
        has_caught_up_once = False
        while True:
            try:
                await self._catch_up(is_first_time=not has_caught_up_once)
                has_caught_up_once = True
                while True:
                    await self._poll(seconds=_POLL_SECONDS, backlog=None)
                    waits = backoff(_LONGEST_BACKOFF)  # a poll that works starts the waits afresh
            except InvalidToken:
                raise BadConfiguration(_TOKEN_REJECTED) from None
            except RetryAfter as error:
                await asyncio.sleep(seconds_to_wait(error))
            except Conflict:
                log.error("Another program is polling Telegram with this token; stop one of them")
                await asyncio.sleep(_SECONDS_AFTER_A_CONFLICT)
            except TelegramError as error:
                log.warning("Lost Telegram (%s); trying again", error.message)
                await asyncio.sleep(next(waits))

    def reopen(self, address: str) -> Chat:
        return TelegramChat.from_address(self._api, address)

    async def direct(self, user_id: str) -> Chat:
        return TelegramChat(self._api, chat_id=int(user_id))

    async def close(self) -> None:
        await self._updates.close()
        await self._confirm_updates()
        await self._http_for_calls.shutdown()
        await self._http_for_polling.shutdown()

    async def _catch_up(self, *, is_first_time: bool) -> None:
        """Takes the updates that queued up while the bot was not running, or could not poll."""
        while True:
            taken = await self._poll(seconds=0, backlog=self._backlog(is_first_time=is_first_time))
            if taken < _UPDATES_IN_A_BATCH:
                self._lost_at = None
                return

    def _backlog(self, *, is_first_time: bool) -> Backlog | None:
        """Describes what has queued up. After a short break it is None, since nothing is stale."""
        is_short_break = self._lost_at is not None and now() - self._lost_at < _STALE_SECONDS
        if is_short_break and not is_first_time:
            return None
        stale_before = datetime.now(UTC) - timedelta(seconds=_STALE_SECONDS)
        return Backlog(stale_before, games_are_running=not is_first_time)

    async def _poll(self, *, seconds: int, backlog: Backlog | None) -> int:
        """Waits up to `seconds` for a batch of updates, takes them, and returns how many came."""
        try:
            updates = await self._bot.get_updates(
                offset=self._next_update_id,
                limit=_UPDATES_IN_A_BATCH,
                timeout=seconds,
                allowed_updates=[Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER],
            )
        except TelegramError:
            self._api.uptime.note_down()
            if self._lost_at is None:
                self._lost_at = now()
            raise
        self._api.uptime.note_up()
        for update in updates:
            self._next_update_id = update.update_id + 1
            try:
                self._updates.take(update, backlog)
            except Exception:
                log.exception("Could not take a Telegram update")
        return len(updates)

    async def _confirm_updates(self) -> None:
        """Tells Telegram how far we got, or the next start would run the last commands again."""
        if self._next_update_id is None:
            return
        with suppress(TelegramError, TimeoutError):
            async with asyncio.timeout(_SECONDS_TO_CONFIRM):
                await self._bot.get_updates(offset=self._next_update_id, limit=1, timeout=0)


@contextmanager
def _login_errors() -> Iterator[None]:
    """Turns the library's errors into those that `Platform.connect` promises."""
    try:
        yield
    except InvalidToken:
        # The library's error is left out, because its text holds the token.
        raise BadConfiguration(_TOKEN_REJECTED) from None
    except TelegramError as error:
        raise Unavailable(error.message) from error
