"""Logs in to Discord and stays connected."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from adapters.discord.api import NAME, Api, port_errors
from adapters.discord.chat import DiscordChat
from adapters.discord.client import Client
from adapters.platform import backoff
from engine.chat.clock import now
from engine.chat.commands import Command
from engine.chat.events import Dispatch
from engine.chat.port import Chat, ChatError, Unavailable
from engine.errors import BadConfiguration

log = logging.getLogger(__name__)

_TOKEN_REJECTED = (
    "Discord rejected TRUECOUNT_DISCORD_TOKEN; reset it on the application's Bot page."
)
_NEEDED_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
_SECONDS_FOR_THE_GATEWAY = 15
_SECONDS_TO_DISCONNECT = 1
_AUTHENTICATION_FAILED = 4004  # the code with which the gateway closes on a bad token
# Discord resets a token that logs in over 1,000 times in a day.
_LONGEST_BACKOFF = 300


class DiscordPlatform:
    """The `Platform` for Discord. It gets its input from the gateway, which is a WebSocket."""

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
        # The bot has no voice, so it needs no warning that the voice libraries are missing.
        discord.VoiceClient.warn_nacl = False
        discord.VoiceClient.warn_dave = False
        self._token = token
        self._api = Api()
        self._new_client = partial(Client, commands, dispatch, self._api)
        self._client = self._new_client()
        self._connection: asyncio.Task[None] | None = None

    @property
    def is_up(self) -> bool:
        return any(not shard.is_closed() for shard in self._client.shards.values())

    async def verify(self) -> str:
        await self._log_in()
        if refusal := self._refusal_of_commands():
            raise BadConfiguration(refusal)
        await self._check_gateway()
        application_id = self._client.application_id or 0
        invite = discord.utils.oauth_url(application_id, permissions=_NEEDED_PERMISSIONS)
        return f"Discord accepts the token, for {self._client.user}. Invite it with:\n{invite}"

    async def _check_gateway(self) -> None:
        """Raises Unavailable unless the gateway takes a connection."""
        try:
            async with port_errors(), asyncio.timeout(_SECONDS_FOR_THE_GATEWAY):
                socket = await self._client.http.ws_connect(str(DiscordWebSocket.DEFAULT_GATEWAY))
                await socket.close()
        except ChatError as error:
            raise Unavailable(f"its gateway: {error}") from error

    async def connect(self) -> None:
        await self._log_in()
        if refusal := self._refusal_of_commands():
            log.error("%s Those that it had before may still work.", refusal)
        log.info("Serving Discord as %s", self._client.user)

    def _refusal_of_commands(self) -> str | None:
        """Says why Discord did not take the slash commands at login, if it did not."""
        why = self._client.why_commands_were_refused
        return f"Discord refused the slash commands ({why})." if why else None

    async def _log_in(self) -> None:
        try:
            async with port_errors():
                await self._client.login(self._token)
        except discord.LoginFailure:
            raise BadConfiguration(_TOKEN_REJECTED) from None
        except ChatError as error:
            await self._replace_client()
            raise Unavailable(str(error)) from error

    async def listen(self) -> None:
        waits = backoff(_LONGEST_BACKOFF)
        while True:
            tried_at = now()
            try:
                is_logged_in = self._client.user is not None
                if not is_logged_in:
                    await self.connect()
                # It gets a task of its own, since a reconnecting shard swallows a cancellation.
                self._connection = asyncio.create_task(self._client.connect())
                await asyncio.shield(self._connection)
            except BadConfiguration:
                raise
            except Exception as error:  # discord.py reconnects by itself, but not from everything
                if getattr(error, "code", None) == _AUTHENTICATION_FAILED:
                    raise BadConfiguration(_TOKEN_REJECTED) from None
                log.warning("Lost Discord's gateway (%s); trying again", error.__context__ or error)
            if self._client.is_closed():
                await self._replace_client()
            had_a_good_run = now() - tried_at > _LONGEST_BACKOFF
            if had_a_good_run:
                waits = backoff(_LONGEST_BACKOFF)
            await asyncio.sleep(next(waits))

    def reopen(self, address: str) -> Chat:
        return DiscordChat.from_address(self._api, address)

    async def direct(self, user_id: str) -> Chat:
        async with self._api.channel_budgets.overall.write(), port_errors():
            channel = await self._client.create_dm(discord.Object(int(user_id)))
        return DiscordChat.direct(self._api, channel.id)

    async def close(self) -> None:
        if self._connection:
            self._connection.cancel()
        await self._client.close()
        if self._connection:
            await asyncio.wait([self._connection], timeout=_SECONDS_TO_DISCONNECT)

    async def _replace_client(self) -> None:
        """Closes the client and makes a new one, since a client cannot log in twice."""
        await self._client.close()
        self._client = self._new_client()
