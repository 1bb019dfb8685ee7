"""Responds to an interaction, which must get exactly one response within three seconds."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from adapters.discord.markup import Payload, escape
from engine.chat.events import REPLY_SECONDS, Reply

# Most commands answer sooner than this, and then Discord never shows "thinking".
_SECONDS_FOR_A_COMMAND = 1
_UNKNOWN_INTERACTION = 10062  # Discord's error code for a response that came too late
_ECHO_PREFIX = "\n> "  # starts the line under a question that shows what has been keyed in


class Responder:
    """Gives one interaction its response, from whichever of these is ready first.

    That is a toast, a command's first message, or else a deferral, which says only that the
    interaction arrived. A lock keeps two of them from responding at once.
    """

    def __init__(self, interaction: discord.Interaction) -> None:
        self.reply = Reply()
        self.was_too_late = False  # Discord refused the response, so the token is useless
        self._interaction = interaction
        self._is_command = interaction.type is discord.InteractionType.application_command
        self._owes_message = self._is_command  # a command must be answered with a message
        self._lock = asyncio.Lock()

    @property
    def is_from_admin(self) -> bool:
        return self._interaction.permissions.manage_guild

    async def acknowledge(self) -> None:
        """Responds with the engine's toast if one comes in time, and otherwise defers."""
        seconds = _SECONDS_FOR_A_COMMAND if self._is_command else REPLY_SECONDS
        toast = await self.reply.wait(seconds)
        response = self._interaction.response
        pressed = self._interaction.message
        async with self._lock, self._noting_lateness():
            if toast is None or not self._can_respond():
                await self._defer_if_unanswered()
            elif toast.echo and pressed and _is_private(pressed):
                # Only the presser sees this message, so it can be the keypad's display.
                question, _, _earlier_echo = pressed.content.partition(_ECHO_PREFIX)
                await response.edit_message(content=question + _ECHO_PREFIX + escape(toast.text))
            else:
                self._owes_message = False
                await response.send_message(escape(toast.text), ephemeral=True)

    async def answer_command(self, payload: Payload, *, ephemeral: bool) -> int | None:
        """Sends a message as the answer to a command, and returns its id.

        If no answer is owed, or it is too late for one, this returns None and the caller must
        send the message another way.
        """
        self.reply.give(None)
        async with self._lock, self._noting_lateness():
            if self.was_too_late or not self._owes_message:
                await self._defer_if_unanswered()  # its token is no use until it has a response
                return None
            self._owes_message = False
            if self._interaction.response.is_done():
                return await self._edit_original(payload)  # in place of "thinking"
            return await self._respond_with(payload, ephemeral=ephemeral)
        return None  # Discord refused the response as too late

    async def edit_pressed(self, payload: Payload) -> None:
        """Edits the message whose button was pressed."""
        self.reply.give(None)
        async with self._lock:
            await self._defer_if_unanswered()
            await self._edit_original(payload)

    @asynccontextmanager
    async def _noting_lateness(self) -> AsyncIterator[None]:
        """Ends the block quietly, and sets `was_too_late`, if Discord says that time ran out."""
        try:
            yield
        except discord.NotFound as error:
            if error.code != _UNKNOWN_INTERACTION:
                raise
            self.was_too_late = True

    def _can_respond(self) -> bool:
        return not self._interaction.response.is_done() and not self.was_too_late

    async def _defer_if_unanswered(self) -> None:
        if self._can_respond():
            in_server = bool(self._interaction.guild_id)
            await self._interaction.response.defer(ephemeral=in_server)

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
