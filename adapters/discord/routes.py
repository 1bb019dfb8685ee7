"""Writes to Discord by either of two routes: through a channel, or an interaction's token.

A route's `str` is part of stored addresses and handles, so its spelling must not change.
"""

import math
import time
from dataclasses import dataclass

import discord

from adapters.discord.markup import Payload
from engine.chat.port import Gone

TOKEN_SECONDS = 15 * 60  # how long an interaction's token lasts


@dataclass(frozen=True, slots=True)
class ChannelRoute:
    """Writes ordinary messages, which everyone in the channel sees. It never expires."""

    channel_id: int

    def __str__(self) -> str:
        return str(self.channel_id)

    @property
    def seconds_left(self) -> float:
        return math.inf

    async def send(self, client: discord.Client, payload: Payload, *, public: bool) -> int:
        sent = await self._channel(client).send(
            payload.content,
            view=payload.view,
            files=payload.files(),
            allowed_mentions=payload.mentions,
        )
        return sent.id

    async def edit(
        self, client: discord.Client, message_id: int, payload: Payload
    ) -> discord.Message:
        message = self._channel(client).get_partial_message(message_id)
        return await message.edit(
            content=payload.content, view=payload.view, attachments=payload.files()
        )

    async def delete(self, client: discord.Client, message_id: int) -> None:
        await self._channel(client).get_partial_message(message_id).delete()

    def _channel(self, client: discord.Client) -> discord.PartialMessageable:
        return client.get_partial_messageable(self.channel_id)


@dataclass(frozen=True, slots=True)
class TokenRoute:
    """Writes with an interaction's token, until that expires.

    It is the only way to send or change a message that one person alone sees.
    """

    token: str
    expires_at: int  # in Unix time

    def __str__(self) -> str:
        return f"{self.expires_at}/{self.token}"

    @property
    def seconds_left(self) -> float:
        return self.expires_at - time.time()

    async def send(self, client: discord.Client, payload: Payload, *, public: bool) -> int:
        sent = await self._webhook(client).send(
            payload.content,
            view=payload.view,
            files=payload.files(),
            ephemeral=not public,
            wait=True,
        )
        return sent.id

    async def edit(
        self, client: discord.Client, message_id: int, payload: Payload
    ) -> discord.Message:
        return await self._webhook(client).edit_message(
            message_id, content=payload.content, view=payload.view, attachments=payload.files()
        )

    async def delete(self, client: discord.Client, message_id: int) -> None:
        await self._webhook(client).delete_message(message_id)

    def _webhook(self, client: discord.Client) -> discord.Webhook:
        # An expired token is not tried, since each 401 counts towards a ban of the host's address.
        if self.seconds_left <= 0:
            raise Gone("the interaction's token has expired")
        webhook = discord.Webhook.partial(client.application_id or 0, self.token, client=client)
        webhook.type = discord.WebhookType.application
        return webhook


Route = ChannelRoute | TokenRoute


def read_route(text: str) -> Route:
    """Rebuilds a route from its `str`."""
    if "/" in text:
        expires_at, token = text.split("/", maxsplit=1)
        return TokenRoute(token, expires_at=int(expires_at))
    return ChannelRoute(channel_id=int(text))
