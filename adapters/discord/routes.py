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

    client: discord.Client
    channel_id: int

    def __str__(self) -> str:
        return str(self.channel_id)

    @property
    def seconds_left(self) -> float:
        return math.inf

    async def send(self, payload: Payload, *, public: bool) -> int:
        sent = await self._channel.send(
            payload.content,
            view=payload.view,
            files=payload.files(),
            allowed_mentions=payload.mentions,
        )
        return sent.id

    async def edit(self, message_id: int, payload: Payload) -> None:
        await self._channel.get_partial_message(message_id).edit(
            content=payload.content, view=payload.view, attachments=payload.files()
        )

    async def delete(self, message_id: int) -> None:
        await self._channel.get_partial_message(message_id).delete()

    @property
    def _channel(self) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(self.channel_id)


@dataclass(frozen=True, slots=True)
class TokenRoute:
    """Writes with an interaction's token, until that expires.

    It is the only way to send or change a message that one person alone sees.
    """

    client: discord.Client
    token: str
    expires_at: int  # in Unix time

    def __str__(self) -> str:
        return f"{self.expires_at}/{self.token}"

    @property
    def seconds_left(self) -> float:
        return self.expires_at - time.time()

    async def send(self, payload: Payload, *, public: bool) -> int:
        sent = await self._webhook.send(
            payload.content,
            view=payload.view,
            files=payload.files(),
            ephemeral=not public,
            wait=True,
        )
        return sent.id

    async def edit(self, message_id: int, payload: Payload) -> None:
        await self._webhook.edit_message(
            message_id, content=payload.content, view=payload.view, attachments=payload.files()
        )

    async def delete(self, message_id: int) -> None:
        await self._webhook.delete_message(message_id)

    @property
    def _webhook(self) -> discord.Webhook:
        # An expired token is not tried, since each 401 counts towards a ban of the host's address.
        if self.seconds_left <= 0:
            raise Gone("the interaction's token has expired")
        application_id = self.client.application_id or 0
        webhook = discord.Webhook.partial(application_id, self.token, client=self.client)
        webhook.type = discord.WebhookType.application
        return webhook


Route = ChannelRoute | TokenRoute


def read_route(client: discord.Client, text: str) -> Route:
    """Rebuilds a route from its `str`."""
    if "/" in text:
        expires_at, token = text.split("/", maxsplit=1)
        return TokenRoute(client, token, expires_at=int(expires_at))
    return ChannelRoute(client, channel_id=int(text))
