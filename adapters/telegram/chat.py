"""Implements the `Chat` port for Telegram.

A chat's address is `chat id:topic id`, where the topic may be empty, and a message's handle is
`chat id:message id`. Both are stored, so their spelling must not change.
"""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from typing import Any

import telegram
from telegram import InputFile, InputMediaPhoto, LinkPreviewOptions
from telegram.constants import ChatMemberStatus, ParseMode

from adapters.render.encode import render
from adapters.telegram.api import NAME, Api, is_group
from adapters.telegram.markup import html, is_within_limit, keyboard
from adapters.telegram.rights import Media, as_text, explanation_of, is_for_lack_of_rights, media_of
from engine.chat.clock import now
from engine.chat.message import Message
from engine.chat.pictures import Cards, Clip, FaceDown, Grid, Picture
from engine.chat.port import Arrival, ClipsAreOff, Gone, Handle, Place, Typing, User, WriteCapacity
from engine.errors import BadInput

_GROUP_WRITES_A_MINUTE = 18.5  # what drills may plan on, of the 20 that Telegram allows
_RECURRING_PICTURES = (Cards, FaceDown, Grid)
_CANNOT_SEE_ADMINS = (
    "Only an admin can do that, and Telegram won't tell me who they are. "
    "Make me an admin of this group, with no rights ticked, and try again."
)
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


def handle_of(chat_id: int, message_id: int) -> Handle:
    return f"{chat_id}:{message_id}"


def _read_handle(handle: Handle) -> tuple[int, int]:
    """Returns the chat's id and the message's."""
    chat_id, message_id = handle.split(":")
    return int(chat_id), int(message_id)


class TelegramChat:
    """One Telegram chat, or one topic of a forum. It follows a group that changes its id."""

    def __init__(self, api: Api, chat_id: int, topic: int | None = None) -> None:
        self._api = api
        self._original_id = chat_id
        self._topic = topic
        self._budget = api.budget(chat_id)

    @classmethod
    def from_address(cls, api: Api, address: str) -> "TelegramChat":
        chat_id, _, topic = address.partition(":")
        return cls(api, int(chat_id), int(topic) if topic else None)

    @property
    def _id(self) -> int:
        return self._api.current_id(self._original_id)

    @property
    def place(self) -> Place:
        return Place(NAME, community=str(self._id), channel=str(self._topic or ""))

    @property
    def in_group(self) -> bool:
        return is_group(self._id)

    @property
    def shared(self) -> bool:
        """Whether others see what is sent, as they always do in a Telegram group."""
        return self.in_group

    @property
    def address(self) -> str:
        return f"{self._id}:{self._topic or ''}"

    @property
    def typing(self) -> Typing:
        # In a group, privacy mode hides whatever is not a reply to the bot.
        return Typing.AS_A_REPLY if self.in_group else Typing.IN_THE_CHAT

    @property
    def listening_since(self) -> float:
        return self._api.uptime.since

    async def send(self, message: Message) -> Handle:
        """Sends a message, or as much of it as the group's permissions allow."""
        rights = self._api.rights
        media = media_of(message)
        if media is None:
            return await self._send(message)
        if rights.allows(self._id, media):
            try:
                return await self._send(message)
            except Gone as error:
                if not is_for_lack_of_rights(error):
                    raise
            # If the bot may not write at all, this fails too, and the media are not to blame.
            if not rights.was_explained(self._id, media):
                await self._send(explanation_of(media))
            rights.note_refusal(self._id, media)
        if media is Media.GIFS:
            raise ClipsAreOff
        handle = await self._send(as_text(message))
        rights.note_sent_as_text(handle)
        return handle

    async def _send(self, message: Message) -> Handle:
        return await self._api.long_messages.send(self, message)

    def fits(self, message: Message) -> bool:
        return is_within_limit(message)

    def id_of(self, handle: Handle) -> Handle:
        return handle

    async def send_part(self, message: Message) -> Handle:
        chat_id = self._id
        request = await self._send_request(chat_id, message)
        await self._put_frames_first(message)
        # A second copy of a clip could never be deleted.
        repeatable = not isinstance(message.picture, Clip)
        self._api.order.watch((chat_id, self._topic))
        try:
            sent = await self._api.call(chat_id, request, repeatable=repeatable)
        except Gone:
            has_become_a_supergroup = self._id != chat_id
            if has_become_a_supergroup:
                return await self.send_part(message)
            raise
        self._api.order.note_message((chat_id, self._topic), sent.message_id)
        self._remember_file_id(message.picture, sent)
        return handle_of(chat_id, sent.message_id)

    async def edit(self, handle: Handle, message: Message) -> Arrival:
        if self._api.rights.was_sent_as_text(handle):
            message = as_text(message)
        return await self._api.long_messages.edit(self, handle, message)

    async def edit_part(self, handle: Handle, message: Message) -> Arrival:
        chat_id, message_id = _read_handle(handle)
        request = await self._edit_request(chat_id, message_id, message)
        await self._put_frames_first(message)

        async def timed_request() -> Arrival:
            sent_at = now()
            edited = await request()
            stamp = None
            if isinstance(edited, telegram.Message):
                self._remember_file_id(message.picture, edited)
                stamp = edited.edit_date
            return self._api.clock.arrival(sent_at=sent_at, replied_at=now(), stamp=stamp)

        began_at = now()
        try:
            return await self._api.call(chat_id, timed_request, is_frame=message.fleeting)
        except Gone as error:
            # Telegram refuses an edit that changes nothing.
            if "not modified" in str(error):
                return Arrival(sent_at=began_at, latest=now())
            raise

    async def delete(self, handle: Handle) -> None:
        await self._api.long_messages.delete(self, handle)

    async def delete_part(self, handle: Handle) -> None:
        chat_id, message_id = _read_handle(handle)
        self._api.order.note_deletion((chat_id, self._topic), message_id)
        request = partial(self._api.bot.delete_message, chat_id, message_id)
        try:
            await self._api.call(chat_id, request, budgeted=False)
        except Gone as error:
            is_already_deleted = "to delete not found" in str(error)
            if not is_already_deleted:
                raise

    def is_buried(self, handle: Handle) -> bool:
        last_part = self._api.long_messages.parts_of(self, handle)[-1]
        chat_id, message_id = _read_handle(last_part)
        has_become_a_supergroup = self._api.current_id(chat_id) != chat_id
        if has_become_a_supergroup:  # whose messages are numbered afresh, below all the old ones
            return True
        return self._api.order.is_buried((chat_id, self._topic), message_id)

    def for_everyone(self) -> "TelegramChat":
        return self

    def for_only(self, user: User) -> "TelegramChat":
        if self.shared:
            return TelegramChat(self._api, chat_id=int(user.id))
        return self

    async def is_admin(self, user: User) -> bool:
        if not self.in_group:
            return True
        request = partial(self._api.bot.get_chat_member, self._id, int(user.id))
        try:
            member = await self._api.call(self._id, request, budgeted=False)
        except Gone as error:  # Telegram is only bound to answer a bot that is an admin itself
            raise BadInput(_CANNOT_SEE_ADMINS) from error
        return member.status in (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)

    def capacity(self) -> WriteCapacity:
        capacity = WriteCapacity(
            shortest_delay=self._budget.shortest_delay(),
            strict_delay=self._budget.own.allowance.strict_delay,
            imposed_delay=self._budget.own.imposed_delay(),
            plays_clips=self._api.rights.allows(self._id, Media.GIFS),
            overlaps_edits=True,
            paced_games=self._budget.own.reservations,
            link_to_share=self._private_link,
            signs_in_to_the_page=not self.in_group,
        )
        if not self.in_group:
            return capacity
        return replace(
            capacity, spare_writes=self._spare_group_writes(), private_link=self._private_link
        )

    def reserve(self, delay: float, *, is_strict: bool = False) -> AbstractContextManager[None]:
        return self._budget.reserve(delay, is_strict=is_strict)

    def seconds_until_room(self, frames: int, delay: float) -> float:
        return self._budget.own.seconds_until_room(frames, delay)

    def _spare_group_writes(self) -> float:
        """Returns the writes a second that a group has left for one more drill or game."""
        budget = self._budget.own
        if budget.reservations and budget.recent_writes > _GROUP_WRITES_A_MINUTE:
            return 0
        return _GROUP_WRITES_A_MINUTE / 60 - budget.reserved_rate

    def _private_link(self, code: str) -> str:
        """Returns a link that opens a private chat with the bot, and sends it `/start code`."""
        return f"https://t.me/{self._api.bot.username}?start={code}"

    async def _put_frames_first(self, message: Message) -> None:
        """Keeps live frames on time, by making any other message wait for one that is due."""
        if message.fleeting:
            self._budget.own.note_frame()
        else:
            await self._budget.own.give_way_to_frame()

    async def _send_request(
        self, chat_id: int, message: Message
    ) -> Callable[[], Awaitable[telegram.Message]]:
        """Prepares the request that sends a message, drawing its picture if need be."""
        bot = self._api.bot
        text = html(message)
        common: dict[str, Any] = {
            "message_thread_id": self._topic,
            "parse_mode": ParseMode.HTML,
            "reply_markup": keyboard(message),
            "protect_content": message.fleeting,
            # Most messages answer someone who is looking, so nobody's phone need ring.
            "disable_notification": not (message.mentions or message.rings),
        }
        if message.file:
            document = InputFile(message.file.data, message.file.name)
            return partial(bot.send_document, chat_id, document, caption=text, **common)
        if message.picture is None:
            return partial(
                bot.send_message, chat_id, text, link_preview_options=_NO_PREVIEW, **common
            )
        file = await self._file_for(message.picture, attach=False)
        if isinstance(message.picture, Clip):
            return partial(bot.send_animation, chat_id, file, caption=text, **common)
        return partial(bot.send_photo, chat_id, file, caption=text, **common)

    async def _edit_request(
        self, chat_id: int, message_id: int, message: Message
    ) -> Callable[[], Awaitable[telegram.Message | bool]]:
        """Prepares the request that edits a message, drawing its picture if need be."""
        bot = self._api.bot
        common: dict[str, Any] = {
            "chat_id": chat_id,
            "message_id": message_id,
            "reply_markup": keyboard(message),
        }
        if message.picture is None:
            return partial(
                bot.edit_message_text,
                html(message),
                parse_mode=ParseMode.HTML,
                link_preview_options=_NO_PREVIEW,
                **common,
            )
        file = await self._file_for(message.picture, attach=True)
        photo = InputMediaPhoto(file, caption=html(message), parse_mode=ParseMode.HTML)
        return partial(bot.edit_message_media, photo, **common)

    async def _file_for(self, picture: Picture, *, attach: bool) -> str | InputFile:
        """Returns Telegram's id for a picture that it already has, or else a file to upload.

        An edit needs `attach`, since its request refers to the upload by name.
        """
        if file_id := self._api.file_ids.get(picture):
            return file_id
        rendered = await render(picture)
        return InputFile(rendered.data, rendered.filename, attach=attach)

    def _remember_file_id(self, picture: Picture | None, sent: telegram.Message) -> None:
        if isinstance(picture, _RECURRING_PICTURES) and sent.photo:
            largest_size = sent.photo[-1]
            self._api.file_ids[picture] = largest_size.file_id
