"""Logs in to Telegram and polls it."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta

from telegram import Bot, BotCommand, Update
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError
from telegram.request import HTTPXRequest

from adapters.platform import backoff
from adapters.telegram.api import NAME, Api, seconds_to_wait
from adapters.telegram.chat import TelegramChat
from adapters.telegram.updates import Updates
from engine.chat.commands import Command
from engine.chat.events import Dispatch
from engine.chat.port import Chat, Unavailable
from engine.errors import BadConfiguration

log = logging.getLogger(__name__)

_MENU_LENGTH = 8  # a longer menu buries a beginner
_READ_TIMEOUT_SECONDS = 15
_POLL_SECONDS = 25
_UPDATES_IN_A_BATCH = 100
_LONGEST_BACKOFF = 30
_SECONDS_TO_CONFIRM = 1
# Whoever wrote longer than this before the bot came back is no longer looking.
_STALE_AFTER = timedelta(seconds=20)
_TOKEN_REJECTED = "Telegram rejected TRUECOUNT_TELEGRAM_TOKEN; get the right one from @BotFather."


class TelegramPlatform:
    """The `Platform` for Telegram. It gets its input by long polling."""

    name = NAME

    def __init__(
        self, token: str, api_url: str, commands: Sequence[Command], dispatch: Dispatch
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
        self._api = Api(self._bot, dispatch)
        self._updates = Updates(self._api, dispatch, {command.name for command in commands})
        self._next_update_id: int | None = None
        self.is_up = False

    async def verify(self) -> str:
        with _login_errors():
            await self._bot.initialize()
        return f"Telegram accepts the token, for @{self._bot.username}."

    async def connect(self) -> None:
        menu = [BotCommand(each.name, each.summary) for each in self._commands[:_MENU_LENGTH]]
        with _login_errors():
            await self._bot.initialize()
            await self._bot.delete_webhook()  # one left from an earlier use would block polling
            await self._bot.set_my_commands(menu)
        log.info("Serving Telegram as @%s", self._bot.username)

    async def listen(self) -> None:
        waits = backoff(_LONGEST_BACKOFF)
        while True:
            try:
                await self._catch_up()
                while True:
                    await self._poll(seconds=_POLL_SECONDS, stale_before=None)
                    waits = backoff(_LONGEST_BACKOFF)  # a poll that works starts the waits afresh
            except InvalidToken:
                raise BadConfiguration(_TOKEN_REJECTED) from None
            except RetryAfter as error:
                await asyncio.sleep(seconds_to_wait(error))
            except Conflict:
                log.error("Another program is polling Telegram with this token; stop one of them")
                await asyncio.sleep(next(waits))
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

    async def _catch_up(self) -> None:
        """Takes the updates that queued up while the bot was away."""
        stale_before = datetime.now(UTC) - _STALE_AFTER
        while True:
            taken = await self._poll(seconds=0, stale_before=stale_before)
            if taken < _UPDATES_IN_A_BATCH:
                return

    async def _poll(self, *, seconds: int, stale_before: datetime | None) -> int:
        """Waits up to `seconds` for a batch of updates, takes them, and returns how many came."""
        try:
            updates = await self._bot.get_updates(
                offset=self._next_update_id,
                limit=_UPDATES_IN_A_BATCH,
                timeout=seconds,
                allowed_updates=[Update.MESSAGE, Update.CALLBACK_QUERY],
            )
        except TelegramError:
            self.is_up = False
            raise
        self.is_up = True
        for update in updates:
            self._next_update_id = update.update_id + 1
            try:
                self._updates.take(update, stale_before)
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
