"""Implements the `Chat` port for Discord.

A chat's address is `community:channel:route`, and a message's handle is `message id:route`. Both
are stored, so their spelling must not change. The community is the server, or for direct messages
the channel itself.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager
from http import HTTPStatus

import aiohttp
import discord

from adapters.budget import Allowance, Budgets, Limit
from adapters.discord.markup import to_payload
from adapters.discord.responder import Responder
from adapters.discord.routes import ChannelRoute, Route, read_route
from engine.chat.message import Message
from engine.chat.port import Gone, Handle, Place, Unavailable, User, WriteCapacity

NAME = "discord"
CHANNEL = Allowance([Limit(writes=5, seconds=5)], frames_a_second=1 / 1.25)
# Discord allows 50 a second. The rest are for acknowledgements, which cannot wait their turn.
WHOLE_BOT = Allowance([Limit(writes=40, seconds=1)], frames_a_second=24)
# This stands for the message whose button was pressed, which is edited through the interaction.
PRESSED_MESSAGE: Handle = "pressed"

_UNKNOWN_MESSAGE = 10008  # Discord's error code
_PATIENCE_SECONDS = 120  # discord.py waits out 429s and retries 5xx by itself


class DiscordChat:
    """One Discord channel. In a server, what answers an interaction is for that person only.

    A chat that came from an interaction has its `responder`. If the response comes too late, the
    chat writes by its `fallback` route.
    """

    def __init__(
        self,
        budgets: Budgets,
        place: Place,
        route: Route,
        *,
        responder: Responder | None = None,
        fallback: Route | None = None,
    ) -> None:
        self.place = place
        self._own_route = route
        self._fallback = fallback or route
        self._responder = responder
        self._budgets = budgets
        self._budget = budgets.for_chat(int(place.channel), CHANNEL)

    @classmethod
    def from_address(cls, budgets: Budgets, client: discord.Client, address: str) -> "DiscordChat":
        community, channel, route = address.split(":", maxsplit=2)
        return cls(budgets, Place(NAME, community, channel), read_route(client, route))

    @classmethod
    def direct(cls, budgets: Budgets, client: discord.Client, channel_id: int) -> "DiscordChat":
        """Returns the chat in a channel of direct messages."""
        place = Place(NAME, community=str(channel_id), channel=str(channel_id))
        return cls(budgets, place, ChannelRoute(client, channel_id))

    @property
    def _route(self) -> Route:
        if self._responder and self._responder.was_too_late:
            return self._fallback
        return self._own_route

    @property
    def in_group(self) -> bool:
        return self.place.community != self.place.channel

    @property
    def shared(self) -> bool:
        return self.in_group and isinstance(self._route, ChannelRoute)

    @property
    def address(self) -> str:
        return f"{self.place.community}:{self.place.channel}:{self._route}"

    async def send(self, message: Message) -> Handle:
        payload = await to_payload(message)
        async with self._budget.write(), port_errors():
            message_id = None
            if self._responder:
                ephemeral = self.in_group and not message.public
                message_id = await self._responder.answer_command(payload, ephemeral=ephemeral)
            if message_id is None:
                message_id = await self._route.send(payload, public=message.public)
        return f"{message_id}:{self._route}"

    async def edit(self, handle: Handle, message: Message) -> None:
        payload = await to_payload(message)
        async with self._budget.write(), port_errors():
            if handle == PRESSED_MESSAGE and self._responder:
                await self._responder.edit_pressed(payload)
            else:
                message_id, route = self._read_handle(handle)
                await route.edit(message_id, payload)

    async def delete(self, handle: Handle) -> None:
        message_id, route = self._read_handle(handle)
        async with self._budget.overall.write(), port_errors():
            try:
                await route.delete(message_id)
            except discord.NotFound as error:
                is_already_deleted = error.code == _UNKNOWN_MESSAGE
                if not is_already_deleted:
                    raise

    def for_everyone(self) -> "DiscordChat":
        route = ChannelRoute(self._route.client, int(self.place.channel))
        return DiscordChat(self._budgets, self.place, route)

    def for_only(self, user: User) -> "DiscordChat":
        if self.shared:
            raise Gone("only an interaction can be answered privately")
        return self

    async def is_admin(self, user: User) -> bool:
        if not self.in_group:
            return True
        return self._responder is not None and self._responder.is_from_admin

    def capacity(self) -> WriteCapacity:
        return WriteCapacity(
            shortest_delay=self._budget.shortest_delay(),
            is_paced=self._budget.own.is_paced,
            seconds_left=self._route.seconds_left,
        )

    def reserve(self, delay: float) -> AbstractContextManager[None]:
        return self._budget.reserve(delay)

    def _read_handle(self, handle: Handle) -> tuple[int, Route]:
        """Returns a message's id and the route that sent it. No other route can change it."""
        message_id, route = handle.split(":", maxsplit=1)
        return int(message_id), read_route(self._route.client, route)


@asynccontextmanager
async def port_errors() -> AsyncIterator[None]:
    """Turns the library's errors, and a wait that is too long, into Gone or Unavailable."""
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            yield
    except discord.HTTPException as error:
        is_rate_limited = error.status == HTTPStatus.TOO_MANY_REQUESTS
        is_server_fault = error.status >= HTTPStatus.INTERNAL_SERVER_ERROR
        if is_rate_limited or is_server_fault:
            raise Unavailable(str(error)) from error
        raise Gone(str(error)) from error
    except (aiohttp.ClientError, OSError) as error:  # TimeoutError is an OSError
        raise Unavailable(str(error) or type(error).__name__) from error
