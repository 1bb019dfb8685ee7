"""Turns Discord's interactions and direct messages into events."""

import logging
import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, cast

import discord
from cachetools import LRUCache
from discord import app_commands

from adapters.discord.api import NAME, Api, port_errors
from adapters.discord.chat import PRESSED_MESSAGE, DiscordChat
from adapters.discord.markup import TEXT_BOX_PREFIX
from adapters.discord.responder import Responder
from adapters.discord.routes import TOKEN_SECONDS, ChannelRoute, Route, TokenRoute
from adapters.discord.slash import slash_command
from engine.chat.buttons import read_command
from engine.chat.commands import Command
from engine.chat.events import Dispatch, Invoked, Press, Reply, Sent, Typed
from engine.chat.port import ChatError, Gone, Place, User
from engine.chat.tasks import Tasks
from engine.chat.throttle import input_throttle
from engine.chat.uploads import Upload

log = logging.getLogger(__name__)

_COMMAND_TYPES = (discord.InteractionType.application_command, discord.InteractionType.autocomplete)


class _PersonInChannel(NamedTuple):
    user_id: int
    channel_id: int


class Client(discord.AutoShardedClient):
    """The bot's discord.py client. The library calls `setup_hook` and the `on_` methods."""

    def __init__(self, commands: Sequence[Command], dispatch: Dispatch, api: Api) -> None:
        super().__init__(
            # None is privileged. A server's messages tell only that the bot's own are buried.
            intents=discord.Intents(guilds=True, dm_messages=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        api.client = self
        self._api = api
        self.why_commands_were_refused: str | None = None
        # The commands are offered only where the bot itself is, since elsewhere it cannot write.
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=False
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        )
        for command in commands:
            self.tree.add_command(slash_command(command, self._take_command))
        self._dispatch_event = dispatch  # `dispatch` is a method of discord.py's own
        self._has_tried_login = False
        self._throttle = input_throttle()
        # The latest route that is known to work is kept, in case a later one proves useless.
        self._working_routes: LRUCache[_PersonInChannel, Route] = LRUCache(maxsize=10_000)
        self._acknowledgements = Tasks()

    async def login(self, token: str) -> None:
        self._has_tried_login = True
        await super().login(token)

    async def setup_hook(self) -> None:
        """Publishes the slash commands, and settles the number of shards."""
        try:
            async with port_errors():
                await self.tree.sync()
        except Gone as error:
            self.why_commands_were_refused = " ".join(str(error).split())
        if not self.shard_count:
            self.shard_count = await self._advised_shard_count()

    async def _advised_shard_count(self) -> int:
        """Asks Discord how many shards to run.

        If discord.py asked for itself, it would also take Discord's own gateway over the one set.
        """
        try:
            shard_count, _gateway_url, _session_limits = await self.http.get_bot_gateway()
        except (discord.NotFound, discord.GatewayNotFound):  # a proxy may not offer it
            return 1
        return shard_count

    async def close(self) -> None:
        await self._acknowledgements.cancel()
        if self._has_tried_login:  # discord.py fails at closing a client that has not
            await super().close()

    async def on_connect(self) -> None:
        self._api.uptime.note_up()

    async def on_resumed(self) -> None:
        self._api.uptime.note_up()

    async def on_disconnect(self) -> None:
        self._api.uptime.note_down()

    async def on_message(self, incoming: discord.Message) -> None:
        """Takes a person's direct message. Of any other message, only the id is read."""
        # The bot's own are noted as they are sent, since this news of one may follow its deletion.
        if incoming.author != self.user and not incoming.flags.ephemeral:
            self._api.order.note_message(incoming.channel.id, incoming.id)
        # Its `guild` would not tell, being None too for a server that is not yet in the cache.
        is_direct = isinstance(incoming.channel, discord.DMChannel)
        if not is_direct or incoming.author.bot:
            return
        if not self._throttle.admits(incoming.author.id):
            return
        chat = DiscordChat.direct(self._api, incoming.channel.id)
        user = _user(incoming.author)
        upload = _upload(incoming.attachments[0]) if incoming.attachments else None
        if incoming.content.startswith("/"):
            line = read_command(incoming.content)
            self._dispatch_event(Invoked(chat, user, line.name, line.arguments, upload=upload))
        elif upload:
            self._dispatch_event(Sent(chat, user, upload))
        elif incoming.content:
            self._dispatch_event(Typed(chat, user, incoming.content))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Takes a press or a submitted text box."""
        if interaction.type in _COMMAND_TYPES:
            return  # the command tree handles these, and `_take_command` throttles commands
        if not self._throttle.admits(interaction.user.id):
            return
        fields = cast(dict[str, Any], interaction.data)
        if interaction.type is discord.InteractionType.modal_submit:
            self._take_press(interaction, fields["custom_id"], text=_submitted_text(fields))
        elif interaction.type is discord.InteractionType.component:
            data = fields["custom_id"]
            if data.startswith(TEXT_BOX_PREFIX):
                await interaction.response.send_modal(_text_box(data.removeprefix(TEXT_BOX_PREFIX)))
            else:
                self._take_press(interaction, data, text=None)

    def _take_command(
        self,
        interaction: discord.Interaction,
        name: str,
        options: Mapping[str, str],
        attachment: discord.Attachment | None,
    ) -> None:
        if not self._throttle.admits(interaction.user.id):
            return
        chat, reply = self._start_responding(interaction)
        user = _user(interaction.user)
        upload = _upload(attachment) if attachment else None
        self._dispatch_event(Invoked(chat, user, name, options, upload=upload, reply=reply))

    def _take_press(self, interaction: discord.Interaction, data: str, text: str | None) -> None:
        chat, reply = self._start_responding(interaction)
        user = _user(interaction.user)
        self._dispatch_event(Press(chat, user, data, PRESSED_MESSAGE, text=text, reply=reply))

    def _start_responding(self, interaction: discord.Interaction) -> tuple[DiscordChat, Reply]:
        """Starts to acknowledge an interaction, and returns the chat and reply that answer it."""
        channel_id = interaction.channel_id or 0
        route: Route
        if interaction.guild_id:
            place = Place(NAME, community=str(interaction.guild_id), channel=str(channel_id))
            route = TokenRoute(interaction.token, expires_at=int(time.time()) + TOKEN_SECONDS)
        else:
            place = Place(NAME, community=str(channel_id), channel=str(channel_id))
            route = ChannelRoute(channel_id)
        responder = Responder(interaction)
        self._api.responding.add(responder)
        person = _PersonInChannel(interaction.user.id, channel_id)
        self._acknowledgements.spawn(self._acknowledge(responder, person, route))
        fallback = self._working_routes.get(person)
        chat = DiscordChat(self._api, place, route, responder=responder, fallback=fallback)
        return chat, responder.reply

    async def _acknowledge(
        self, responder: Responder, person: _PersonInChannel, route: Route
    ) -> None:
        """Acknowledges an interaction, and remembers its route if Discord took the response."""
        try:
            async with port_errors():
                await responder.acknowledge()
                if not responder.was_too_late:
                    self._working_routes[person] = route
                await responder.show_late_toast()
        except ChatError as error:
            log.info("Could not answer an interaction: %s", error)
        finally:
            self._api.responding.remove(responder)


def _user(person: discord.User | discord.Member) -> User:
    # A server's nickname is not used: a player has one name, and it must not cross between servers.
    return User(NAME, str(person.id), person.global_name or person.name)


def _upload(attachment: discord.Attachment) -> Upload:
    async def fetch() -> bytes:
        async with port_errors():
            return await attachment.read()

    return Upload(attachment.filename, attachment.size, fetch)


def _text_box(data: str) -> discord.ui.Modal:
    """Builds the box that a TypeButton opens. What is submitted comes back with `data`."""
    modal = discord.ui.Modal(title="Your answer", custom_id=data)
    modal.add_item(discord.ui.TextInput(label="Type it here", custom_id="text", max_length=40))
    modal.stop()  # so that discord.py does not keep it
    return modal


def _submitted_text(fields: dict[str, Any]) -> str:
    first_row = fields["components"][0]
    text_input = first_row["components"][0]
    return str(text_input["value"])
