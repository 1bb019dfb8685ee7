"""Turns Discord's interactions and direct messages into events."""

import logging
import time
from collections.abc import Mapping, Sequence
from typing import Any, cast

import discord
from cachetools import LRUCache
from discord import app_commands

from adapters.budget import Budgets
from adapters.discord.chat import NAME, OVERALL, PRESSED, DiscordChat, port_errors
from adapters.discord.markup import TYPE_MARK
from adapters.discord.responder import Turn
from adapters.discord.routes import TOKEN_SECONDS, ChannelRoute, Route, TokenRoute
from adapters.discord.slash import slash_command
from engine.chat.buttons import read_command
from engine.chat.commands import Command
from engine.chat.events import Dispatch, Invoked, Press, Reply, Sent, Typed
from engine.chat.port import ChatError, Place, User
from engine.chat.tasks import Tasks
from engine.chat.throttle import input_throttle
from engine.chat.uploads import Upload

log = logging.getLogger(__name__)

_COMMAND_TYPES = (discord.InteractionType.application_command, discord.InteractionType.autocomplete)


class Client(discord.AutoShardedClient):
    def __init__(self, commands: Sequence[Command], dispatch: Dispatch) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=True),  # neither is privileged
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.serving = True  # and not just checking the token
        self._has_started = False
        self._throttle = input_throttle()
        self.budgets = Budgets(OVERALL)
        self.tree = app_commands.CommandTree(self)
        for command in commands:
            self.tree.add_command(slash_command(command, self._invoked))
        self._deliver = dispatch
        # Each person's latest route in each channel that is known to work.
        self._proven: LRUCache[tuple[int, int], Route] = LRUCache(10_000)
        self._acknowledgements = Tasks()

    async def login(self, token: str) -> None:
        self._has_started = True
        await super().login(token)

    async def setup_hook(self) -> None:
        if self.serving:
            await self.tree.sync()
            self.shard_count = self.shard_count or await self._shards_advised()

    async def _shards_advised(self) -> int:
        """Left to itself, discord.py would also take Discord's own gateway over the one set."""
        try:
            shards, _, _ = await self.http.get_bot_gateway()
        except (discord.NotFound, discord.GatewayNotFound):  # a proxy may not offer it
            return 1
        return shards

    async def close(self) -> None:
        await self._acknowledgements.cancel()
        if self._has_started:  # discord.py fails at closing one that has not
            await super().close()

    async def on_message(self, incoming: discord.Message) -> None:
        if incoming.guild or incoming.author.bot or not self._throttle.admits(incoming.author.id):
            return
        channel_id = incoming.channel.id
        place = Place(NAME, str(channel_id), str(channel_id))
        chat = DiscordChat(self.budgets, place, ChannelRoute(self, channel_id))
        user = _user(incoming.author)
        upload = _upload(incoming.attachments[0]) if incoming.attachments else None
        if incoming.content.startswith("/"):
            line = read_command(incoming.content)
            self._deliver(Invoked(chat, user, line.name, line.arguments, upload))
        elif upload:
            self._deliver(Sent(chat, user, upload))
        elif incoming.content:
            self._deliver(Typed(chat, user, incoming.content))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data = cast(dict[str, Any], interaction.data)
        is_command = interaction.type in _COMMAND_TYPES  # those are throttled as they are invoked
        if is_command or not self._throttle.admits(interaction.user.id):
            return
        if interaction.type is discord.InteractionType.modal_submit:
            self._pressed(interaction, data["custom_id"], _box_text(data))
        elif interaction.type is discord.InteractionType.component:
            if data["custom_id"].startswith(TYPE_MARK):
                await interaction.response.send_modal(_text_box(data["custom_id"][1:]))
            else:
                self._pressed(interaction, data["custom_id"], None)

    def _invoked(
        self,
        interaction: discord.Interaction,
        name: str,
        options: Mapping[str, str],
        attachment: discord.Attachment | None,
    ) -> None:
        if not self._throttle.admits(interaction.user.id):
            return
        chat, reply = self._open(interaction)
        upload = _upload(attachment) if attachment else None
        self._deliver(Invoked(chat, _user(interaction.user), name, options, upload, reply=reply))

    def _pressed(self, interaction: discord.Interaction, data: str, text: str | None) -> None:
        chat, reply = self._open(interaction)
        self._deliver(Press(chat, _user(interaction.user), data, PRESSED, text, reply=reply))

    def _open(self, interaction: discord.Interaction) -> tuple[DiscordChat, Reply]:
        channel_id = interaction.channel_id or 0
        route: Route = ChannelRoute(self, channel_id)
        if interaction.guild_id:
            route = TokenRoute(self, interaction.token, int(time.time()) + TOKEN_SECONDS)
        place = Place(NAME, str(interaction.guild_id or channel_id), str(channel_id))
        turn = Turn(interaction)
        seat = (channel_id, interaction.user.id)
        self._acknowledgements.spawn(self._acknowledge(turn, seat, route))
        return DiscordChat(self.budgets, place, route, turn, self._proven.get(seat)), turn.reply

    async def _acknowledge(self, turn: Turn, seat: tuple[int, int], route: Route) -> None:
        try:
            async with port_errors():
                await turn.acknowledge()
        except ChatError as error:
            log.info("Could not acknowledge an interaction: %s", error)
        else:
            if not turn.missed:
                self._proven[seat] = route


def _user(person: discord.User | discord.Member) -> User:
    # Not the server nickname: a player has one name, and it must not cross between servers.
    return User(NAME, str(person.id), person.global_name or person.name)


def _upload(attachment: discord.Attachment) -> Upload:
    async def fetch() -> bytes:
        async with port_errors():
            return await attachment.read()

    return Upload(attachment.filename, attachment.size, fetch)


def _text_box(data: str) -> discord.ui.Modal:
    modal = discord.ui.Modal(title="Your answer", custom_id=data)
    modal.add_item(discord.ui.TextInput(label="Type it here", custom_id="text", max_length=40))
    modal.stop()  # as with views, so that discord.py does not keep it
    return modal


def _box_text(data: dict[str, Any]) -> str:
    return str(data["components"][0]["components"][0]["value"])
