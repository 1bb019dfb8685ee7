"""Responds to an interaction, which must get exactly one response within three seconds."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from adapters.discord.markup import Payload, escape
from engine.chat.clock import now
from engine.chat.events import Reply, Toast
from engine.chat.port import Gone

# The engine gets this long to answer, and the rest of the three seconds are left for the network.
# Most commands take less, and then Discord never shows "thinking".
_SECONDS_TO_RESPOND = 1
_SECONDS_THAT_DISCORD_WAITS = 3
_SECONDS_FOR_A_LATE_TOAST = 30
# Discord's error codes: for a response that came too late, for one that discord.py repeated after
# a server's fault, and for a message that has been deleted.
_UNKNOWN_INTERACTION = 10062
_ALREADY_ACKNOWLEDGED = 40060
UNKNOWN_MESSAGE = 10008
_ECHO_PREFIX = "\n> "  # starts each line under a question that shows what has been keyed in


class Responder:
    """Gives one interaction its response, from whichever of these is ready first.

    That is a toast, a command's first message, or else a deferral, which says only that the
    interaction arrived. A lock keeps two of them from responding at once.
    """

    def __init__(self, interaction: discord.Interaction) -> None:
        self.reply = Reply()
        self.was_too_late = False  # its response is not known to have worked, nor so its token
        self._failed_at = -math.inf  # when a response last failed
        self._due_at = now() + _SECONDS_THAT_DISCORD_WAITS
        self._interaction = interaction
        self._is_command = interaction.type is discord.InteractionType.application_command
        self._owes_message = self._is_command  # a command must be answered with a message
        self._has_shown_toast = False
        self._lock = asyncio.Lock()

    @property
    def is_from_admin(self) -> bool:
        return self._interaction.permissions.manage_guild

    @property
    def pressed_message_id(self) -> int | None:
        pressed = self._interaction.message
        return pressed.id if pressed else None

    @property
    def showed_thinking(self) -> bool:
        """Whether a command was deferred. In a server, its answer is then for its sender only."""
        deferral = discord.InteractionResponseType.deferred_channel_message
        return self._interaction.response.type is deferral

    @property
    def held_up_until(self) -> float:
        """When its response failed, or now if that is overdue and still being tried."""
        is_being_tried = self._lock.locked() and not self._interaction.response.is_done()
        if is_being_tried and now() > self._due_at:
            return now()
        return self._failed_at

    async def acknowledge(self) -> None:
        """Responds as soon as the engine has answered, or when there is no more time to wait."""
        await self.reply.wait(_SECONDS_TO_RESPOND)
        await self.respond()

    async def respond(self) -> None:
        """Gives the response now, unless it has been given: the toast, or else a deferral."""
        async with self._lock, self._noting_lateness():
            if self._interaction.response.is_done() or self.was_too_late:
                return
            toast = self.reply.toast
            if toast and (self._can_echo(toast) or not self._is_left_out(toast)):
                await self._respond_with_toast(toast)
            else:
                in_server = bool(self._interaction.guild_id)
                await self._interaction.response.defer(ephemeral=in_server)

    async def show_late_toast(self) -> None:
        """Waits for a toast that missed the response, and sends it as a private message."""
        toast = await self.reply.wait(_SECONDS_FOR_A_LATE_TOAST)
        async with self._lock:
            if toast is None or self._has_shown_toast or self.was_too_late:
                return
            if self._is_left_out(toast):
                return
            if self._owes_message:
                self._owes_message = False
                await self._interaction.edit_original_response(content=escape(toast.text))
            else:
                await self._interaction.followup.send(escape(toast.text), ephemeral=True)

    async def answer_command(self, payload: Payload, *, ephemeral: bool) -> int | None:
        """Sends a message as the answer to a command, and returns its id.

        If no answer is owed, or it is too late for one, this returns None and the caller must
        send the message another way.
        """
        if self._is_command:
            self.reply.give(None)  # its message is its answer
        async with self._lock, self._noting_lateness():
            if self._owes_message and not self.was_too_late and not self.reply.toast:
                if self._interaction.response.is_done():
                    message_id = await self._edit_original(payload)  # in place of "thinking"
                else:
                    message_id = await self._respond_with(payload, ephemeral=ephemeral)
                self._owes_message = False
                return message_id
        await self.respond()  # its token is no use until it has a response
        return None

    async def edit_pressed(self, payload: Payload) -> None:
        """Edits the message whose button was pressed. Raises Gone if it is too late for that."""
        await self._respond_to_the_press()
        await self._edit_original(payload)

    async def delete_pressed(self) -> None:
        """Deletes the message whose button was pressed. Raises Gone if it is too late for that."""
        await self._respond_to_the_press()
        await self._interaction.delete_original_response()

    async def _respond_to_the_press(self) -> None:
        self.reply.give(None)
        await self.respond()
        if self.was_too_late:
            raise Gone("the interaction was answered too late")

    @asynccontextmanager
    async def _noting_lateness(self) -> AsyncIterator[None]:
        """Ends the block quietly, and sets `was_too_late`, if Discord takes no response now."""
        try:
            yield
        except discord.HTTPException as error:
            self._failed_at = now()
            if error.code not in (_UNKNOWN_INTERACTION, _ALREADY_ACKNOWLEDGED, UNKNOWN_MESSAGE):
                raise
            self.was_too_late = True
        except asyncio.CancelledError:
            # The response may be on its way all the same, and a second one would be an error.
            self.was_too_late = not self._interaction.response.is_done()
            raise

    def _is_left_out(self, toast: Toast) -> bool:
        """Says whether a toast is not worth a message, which would stay in the chat.

        A command's toast always is, since a command must be answered with something.
        """
        return toast.is_optional and not self._is_command

    def _can_echo(self, toast: Toast) -> bool:
        """Says whether a toast can go in the pressed message, which only the presser must see."""
        pressed = self._interaction.message
        return toast.echo and pressed is not None and _is_private(pressed)

    async def _respond_with_toast(self, toast: Toast) -> None:
        response = self._interaction.response
        pressed = self._interaction.message
        if pressed and self._can_echo(toast):
            question, _, _earlier_echo = pressed.content.partition(_ECHO_PREFIX)
            echo = "".join(_ECHO_PREFIX + escape(line) for line in toast.text.splitlines())
            await response.edit_message(content=question + echo)
        else:
            await response.send_message(escape(toast.text), ephemeral=True)
        self._has_shown_toast = True
        self._owes_message = False

    async def _respond_with(self, payload: Payload, *, ephemeral: bool) -> int:
        sent = await self._interaction.response.send_message(
            payload.content, view=payload.view, files=payload.files(), ephemeral=ephemeral
        )
        if sent.message_id:
            return sent.message_id
        original = await self._interaction.original_response()
        return original.id

    async def _edit_original(self, payload: Payload) -> int:
        """Edits what Discord calls the original: a command's response, or the pressed message."""
        edited = await self._interaction.edit_original_response(
            content=payload.content, view=payload.view, attachments=payload.files()
        )
        return edited.id


def _is_private(message: discord.Message) -> bool:
    return message.flags.ephemeral or not message.guild
