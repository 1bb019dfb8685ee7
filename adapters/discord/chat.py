"""A Discord channel. In a server, what answers an interaction is for that person only."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager

import aiohttp
import discord

from adapters.budget import Allowance, Budgets, Limit
from adapters.discord.markup import payload
from adapters.discord.responder import Turn
from adapters.discord.routes import ChannelRoute, Route, read_route
from engine.chat.message import Message
from engine.chat.port import Gone, Handle, Place, Room, Unavailable, User

NAME = "discord"
CHANNEL = Allowance([Limit(5, 5)], frames_a_second=1 / 1.25)
# Of 50 a second; the rest is for acknowledgements, which cannot wait their turn.
OVERALL = Allowance([Limit(40, 1)], frames_a_second=24)
PRESSED: Handle = "pressed"

_UNKNOWN_MESSAGE = 10008
_PATIENCE_SECONDS = 120  # discord.py waits out 429s and retries 5xx by itself


class DiscordChat:
    def __init__(
        self,
        budgets: Budgets,
        place: Place,
        route: Route,
        turn: Turn | None = None,
        fallback: Route | None = None,
    ) -> None:
        """`fallback` serves if the turn's response comes too late."""
        self.place = place
        self._own_route = route
        self._fallback = fallback or route
        self._turn = turn
        self._budgets = budgets
        self._budget = budgets.of(int(place.channel), CHANNEL)

    @classmethod
    def at(cls, budgets: Budgets, client: discord.Client, address: str) -> "DiscordChat":
        community, channel, route = address.split(":", 2)
        return cls(budgets, Place(NAME, community, channel), read_route(client, route))

    @property
    def _route(self) -> Route:
        return self._fallback if self._turn and self._turn.missed else self._own_route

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
        content = await payload(message)
        async with self._budget.write(), port_errors():
            message_id = None
            if self._turn:
                ephemeral = self.in_group and not message.public
                message_id = await self._turn.answer(content, ephemeral=ephemeral)
            message_id = message_id or await self._route.send(content, public=message.public)
        return f"{message_id}:{self._route}"

    async def edit(self, handle: Handle, message: Message) -> None:
        content = await payload(message)
        async with self._budget.write(), port_errors():
            if handle == PRESSED and self._turn:
                await self._turn.edit_pressed(content)
            else:
                message_id, route = self._read(handle)
                await route.edit(message_id, content)

    async def delete(self, handle: Handle) -> None:
        message_id, route = self._read(handle)
        async with self._budget.overall.write(), port_errors():
            try:
                await route.delete(message_id)
            except discord.NotFound as error:
                if error.code != _UNKNOWN_MESSAGE:
                    raise

    def for_everyone(self) -> "DiscordChat":
        route = ChannelRoute(self._route.client, int(self.place.channel))
        return DiscordChat(self._budgets, self.place, route)

    def for_only(self, user: User) -> "DiscordChat":
        if self.shared:
            raise Gone("only an interaction can be answered privately")
        return self

    async def is_admin(self, user: User) -> bool:
        return not self.in_group or bool(self._turn and self._turn.by_admin)

    def room(self) -> Room:
        return Room(
            self._budget.shortest_delay(),
            is_paced=self._budget.own.reserved > 0,
            seconds_left=self._route.seconds_left,
        )

    def reserve(self, delay: float) -> AbstractContextManager[None]:
        return self._budget.reserve(delay)

    def _read(self, handle: Handle) -> tuple[int, Route]:
        """A message can only be changed by the route that sent it."""
        message_id, route = handle.split(":", 1)
        return int(message_id), read_route(self._route.client, route)


@asynccontextmanager
async def port_errors() -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            yield
    except discord.HTTPException as error:
        passing = error.status == 429 or error.status >= 500
        raise (Unavailable if passing else Gone)(str(error)) from error
    except (aiohttp.ClientError, OSError) as error:
        raise Unavailable(str(error) or type(error).__name__) from error
