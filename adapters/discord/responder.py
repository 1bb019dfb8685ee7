"""An interaction, which must get exactly one response within three seconds."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from adapters.discord.markup import Payload, escape
from engine.chat.events import REPLY_SECONDS, Reply

# Most commands answer sooner, and then Discord never shows "thinking".
_COMMAND_SECONDS = 1
_TOO_LATE = 10062
_ECHO_MARK = "\n> "


class Turn:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.reply = Reply()
        self.missed = False  # Discord refused the response, so the token is useless
        self._interaction = interaction
        self._is_command = interaction.type is discord.InteractionType.application_command
        self._owes_message = self._is_command
        self._lock = asyncio.Lock()

    @property
    def by_admin(self) -> bool:
        return self._interaction.permissions.manage_guild

    async def acknowledge(self) -> None:
        """Responds with the private reply if one comes in time, and else with nothing."""
        toast = await self.reply.wait(_COMMAND_SECONDS if self._is_command else REPLY_SECONDS)
        response, pressed = self._interaction.response, self._interaction.message
        async with self._lock, self._responding():
            if toast is None or response.is_done() or self.missed:
                await self._defer()
            elif toast.echo and pressed and (pressed.flags.ephemeral or not pressed.guild):
                # Only the presser sees this message, so it can be the keypad's display.
                text = pressed.content.partition(_ECHO_MARK)[0]
                await response.edit_message(content=text + _ECHO_MARK + escape(toast.text))
            else:
                self._owes_message = False
                await response.send_message(escape(toast.text), ephemeral=True)

    async def answer(self, payload: Payload, *, ephemeral: bool) -> int | None:
        """Sends a command's first message, and gives its id. None if this is not that."""
        interaction = self._interaction
        self.reply.give(None)
        async with self._lock, self._responding():
            if self.missed or not self._owes_message:
                await self._defer()  # its token is no use until it has had a response
                return None
            self._owes_message = False
            if interaction.response.is_done():
                return await self._edit_original(payload)
            sent = await interaction.response.send_message(
                payload.content, view=payload.view, files=payload.files(), ephemeral=ephemeral
            )
            return sent.message_id or (await interaction.original_response()).id
        return None

    async def edit_pressed(self, payload: Payload) -> None:
        self.reply.give(None)
        async with self._lock:
            await self._defer()
            await self._edit_original(payload)

    @asynccontextmanager
    async def _responding(self) -> AsyncIterator[None]:
        try:
            yield
        except discord.NotFound as error:
            if error.code != _TOO_LATE:
                raise
            self.missed = True

    async def _defer(self) -> None:
        if not (self._interaction.response.is_done() or self.missed):
            await self._interaction.response.defer(ephemeral=bool(self._interaction.guild_id))

    async def _edit_original(self, payload: Payload) -> int:
        edited = await self._interaction.edit_original_response(
            content=payload.content, view=payload.view, attachments=payload.files()
        )
        return edited.id
