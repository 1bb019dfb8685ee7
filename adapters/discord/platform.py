"""Logs in to Discord and stays connected."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from adapters.discord.chat import NAME, DiscordChat, port_errors
from adapters.discord.client import Client
from adapters.platform import backoff
from engine.chat.commands import Command
from engine.chat.events import Dispatch
from engine.chat.port import Chat, ChatError, Unavailable
from engine.errors import BadConfiguration

log = logging.getLogger(__name__)

_REJECTED = "Discord rejected TRUECOUNT_DISCORD_TOKEN; reset it on the application's Bot page."
_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
_SECONDS_FOR_THE_GATEWAY = 15
_AUTHENTICATION_FAILED = 4004
# Over 1,000 logins in a day and Discord resets the token.
_LONGEST_BACKOFF = 300


class DiscordPlatform:
    name = NAME

    def __init__(
        self,
        token: str,
        api_url: str,
        gateway_url: str,
        commands: Sequence[Command],
        dispatch: Dispatch,
    ) -> None:
        # discord.py has no option for either address, and dials the real one unless both are set.
        Route.BASE = api_url
        DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway_url)
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # we have no voice
        self._token = token
        self._new_client = partial(Client, commands, dispatch)
        self._client = self._new_client()
        self._connection: asyncio.Task[None] | None = None

    @property
    def is_up(self) -> bool:
        return any(not shard.is_closed() for shard in self._client.shards.values())

    async def verify(self) -> str:
        self._client.serving = False
        await self._log_in()
        try:
            async with port_errors(), asyncio.timeout(_SECONDS_FOR_THE_GATEWAY):
                socket = await self._client.http.ws_connect(str(DiscordWebSocket.DEFAULT_GATEWAY))
                await socket.close()
        except ChatError as error:
            raise Unavailable(f"its gateway: {error}") from error
        invite = discord.utils.oauth_url(self._client.application_id or 0, permissions=_PERMISSIONS)
        return f"Discord accepts the token, for {self._client.user}. Invite it with:\n{invite}"

    async def connect(self) -> None:
        await self._log_in()
        log.info("Serving Discord as %s", self._client.user)

    async def _log_in(self) -> None:
        try:
            async with port_errors():
                await self._client.login(self._token)
        except discord.LoginFailure:
            raise BadConfiguration(_REJECTED) from None
        except ChatError as error:
            await self._start_over()
            raise Unavailable(str(error)) from error

    async def listen(self) -> None:
        for wait in backoff(_LONGEST_BACKOFF):
            try:
                if self._client.user is None:
                    await self.connect()
                # In a task of its own, since a shard that is reconnecting swallows a cancellation.
                self._connection = asyncio.create_task(self._client.connect())
                await asyncio.shield(self._connection)
            except BadConfiguration:
                raise
            except Exception as error:  # discord.py reconnects by itself, but not from everything
                if getattr(error, "code", None) == _AUTHENTICATION_FAILED:
                    raise BadConfiguration(_REJECTED) from None
                log.warning("Lost Discord's gateway (%s); trying again", error.__context__ or error)
            if self._client.is_closed():
                await self._start_over()
            await asyncio.sleep(wait)

    def reopen(self, address: str) -> Chat:
        return DiscordChat.at(self._client.budgets, self._client, address)

    async def direct(self, user_id: str) -> Chat:
        async with self._client.budgets.overall.write(), port_errors():
            channel = await self._client.create_dm(discord.Object(int(user_id)))
        return self.reopen(f"{channel.id}:{channel.id}:{channel.id}")

    async def close(self) -> None:
        if self._connection:
            self._connection.cancel()
        await self._client.close()
        if self._connection:
            await asyncio.wait([self._connection], timeout=1)

    async def _start_over(self) -> None:
        """A client cannot log in twice."""
        await self._client.close()
        self._client = self._new_client()
