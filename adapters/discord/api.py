"""What all of Discord's chats share, and the translation of its library's errors."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

import aiohttp
import discord

from adapters.budget import Allowance, Budgets, ChatBudget, Limit
from adapters.discord.responder import Responder
from adapters.discord.routes import ChannelRoute, Route
from adapters.long_messages import LongMessages
from adapters.message_order import MessageOrder
from adapters.timing import PlatformClock, Uptime
from engine.chat.port import Gone, Unavailable, Unconfirmed

NAME = "discord"

_FRAMES_A_SECOND = 1 / 1.25
CHANNEL = Allowance([Limit(writes=5, seconds=5)], _FRAMES_A_SECOND)
TOKEN = Allowance([Limit(writes=5, seconds=2)], _FRAMES_A_SECOND)
# Discord allows 50 a second, and what is left over covers uneven arrival.
_ALL_CHANNELS = Allowance([Limit(writes=40, seconds=1, allows_bursts=True)], frames_a_second=24)
# Discord sets no limit on these. This one bounds the pictures that the host draws and uploads.
_ALL_TOKENS = Allowance([Limit(writes=80, seconds=1, allows_bursts=True)], frames_a_second=24)

_PATIENCE_SECONDS = 120  # discord.py waits out 429s and retries 5xx by itself


class Api:
    """Discord's API, with what its chats share. They outlast a client that has to be replaced."""

    client: discord.Client  # each client puts itself here as it is made

    def __init__(self) -> None:
        self.clock = PlatformClock(resolution=0.001)
        self.uptime = Uptime()
        self.order = MessageOrder()  # by channel id
        self.long_messages = LongMessages()
        self.responding: set[Responder] = set()  # for the interactions still being dealt with
        self.channel_budgets = Budgets(_ALL_CHANNELS)
        self._token_budgets = Budgets(_ALL_TOKENS)

    def budget(self, route: Route) -> ChatBudget:
        """Returns the budget of a route. Each token has its own, apart from its channel's."""
        if isinstance(route, ChannelRoute):
            return self.channel_budgets.for_chat(route, CHANNEL)
        return self._token_budgets.for_chat(route, TOKEN)

    async def acknowledge_presses_on(self, message_id: int) -> None:
        """Responds now to the presses on a message, which would fail once it is deleted."""
        on_it = [each for each in self.responding if each.pressed_message_id == message_id]
        await asyncio.gather(*(each.respond() for each in on_it), return_exceptions=True)


@asynccontextmanager
async def port_errors(*, repeatable: bool = True) -> AsyncIterator[None]:
    """Turns the library's errors, and a wait that is too long, into the port's.

    A request that is not `repeatable` raises Unconfirmed if it was sent and never answered.
    """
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
        cause = str(error) or type(error).__name__
        never_left = isinstance(error, aiohttp.ClientConnectorError)
        if repeatable or never_left:
            raise Unavailable(cause) from error
        raise Unconfirmed(cause) from error
