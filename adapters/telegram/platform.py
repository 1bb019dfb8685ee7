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
from adapters.telegram.api import NAME, Api, seconds_asked
from adapters.telegram.chat import TelegramChat
from adapters.telegram.updates import Updates
from engine.chat.commands import Command
from engine.chat.events import Dispatch
from engine.chat.port import Chat, Unavailable
from engine.errors import BadConfiguration

log = logging.getLogger(__name__)

_MENU_LENGTH = 8  # a longer menu buries a beginner
_POLL_SECONDS = 25
_BATCH = 100
# Whoever wrote longer than this before the bot came back is no longer looking.
_STILL_WAITING = timedelta(seconds=20)
_REJECTED = "Telegram rejected TRUECOUNT_TELEGRAM_TOKEN; get the right one from @BotFather."


class TelegramPlatform:
    name = NAME

    def __init__(
        self, token: str, api_url: str, commands: Sequence[Command], dispatch: Dispatch
    ) -> None:
        self._requests = (HTTPXRequest(read_timeout=15), HTTPXRequest(connection_pool_size=1))
        self._bot = Bot(
            token,
            base_url=f"{api_url}/bot",
            base_file_url=f"{api_url}/file/bot",
            request=self._requests[0],
            get_updates_request=self._requests[1],
        )
        self._commands = commands
        self._api = Api(self._bot, dispatch)
        self._updates = Updates(self._api, dispatch, {command.name for command in commands})
        self._offset: int | None = None
        self.is_up = False

    async def verify(self) -> str:
        with _logging_in():
            await self._bot.initialize()
        return f"Telegram accepts the token, for @{self._bot.username}."

    async def connect(self) -> None:
        menu = [BotCommand(each.name, each.summary) for each in self._commands[:_MENU_LENGTH]]
        with _logging_in():
            await self._bot.initialize()
            await self._bot.delete_webhook()  # one left from an earlier use would block polling
            await self._bot.set_my_commands(menu)
        log.info("Serving Telegram as @%s", self._bot.username)

    async def listen(self) -> None:
        waits = backoff(longest=30)
        while True:
            try:
                stale_before = datetime.now(UTC) - _STILL_WAITING
                while await self._poll(0, stale_before) == _BATCH:
                    pass
                while True:
                    await self._poll(_POLL_SECONDS, None)
                    waits = backoff(longest=30)
            except InvalidToken:
                raise BadConfiguration(_REJECTED) from None
            except RetryAfter as error:
                await asyncio.sleep(seconds_asked(error))
            except Conflict:
                log.error("Another program is polling Telegram with this token; stop one of them")
                await asyncio.sleep(next(waits))
            except TelegramError as error:
                log.warning("Lost Telegram (%s); trying again", error.message)
                await asyncio.sleep(next(waits))

    def reopen(self, address: str) -> Chat:
        return TelegramChat.at(self._api, address)

    async def direct(self, user_id: str) -> Chat:
        return TelegramChat(self._api, int(user_id), None)

    async def close(self) -> None:
        await self._updates.close()
        await self._confirm()
        for request in self._requests:
            await request.shutdown()

    async def _poll(self, seconds: int, stale_before: datetime | None) -> int:
        try:
            updates = await self._bot.get_updates(
                self._offset, _BATCH, seconds, [Update.MESSAGE, Update.CALLBACK_QUERY]
            )
        except TelegramError:
            self.is_up = False
            raise
        self.is_up = True
        for update in updates:
            self._offset = update.update_id + 1
            try:
                self._updates.take(update, stale_before)
            except Exception:
                log.exception("Could not take a Telegram update")
        return len(updates)

    async def _confirm(self) -> None:
        """Tells Telegram how far we got, or the next start would run the last commands again."""
        if self._offset is not None:
            with suppress(TelegramError, TimeoutError):
                async with asyncio.timeout(1):
                    await self._bot.get_updates(self._offset, limit=1, timeout=0)


@contextmanager
def _logging_in() -> Iterator[None]:
    try:
        yield
    except InvalidToken:
        raise BadConfiguration(_REJECTED) from None  # its text holds the token
    except TelegramError as error:
        raise Unavailable(error.message) from error
