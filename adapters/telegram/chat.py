"""One Telegram chat, or one topic of a forum."""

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
from adapters.telegram.markup import html, keyboard
from engine.chat.message import Message
from engine.chat.pictures import Cards, Clip, FaceDown, Grid, Picture
from engine.chat.port import Gone, Handle, Place, Room, User

_GROUP_WRITES = 18.5  # what drills may plan on, of 20 a minute
_RECURRING = (Cards, FaceDown, Grid)
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


def handle_of(chat_id: int, message_id: int) -> Handle:
    return f"{chat_id}:{message_id}"


class TelegramChat:
    def __init__(self, api: Api, chat_id: int, topic: int | None) -> None:
        self._api = api
        self._first_id = chat_id
        self._topic = topic
        self._budget = api.budget(chat_id)

    @classmethod
    def at(cls, api: Api, address: str) -> "TelegramChat":
        chat_id, _, topic = address.partition(":")
        return cls(api, int(chat_id), int(topic) if topic else None)

    @property
    def _id(self) -> int:
        return self._api.current_id(self._first_id)

    @property
    def place(self) -> Place:
        return Place(NAME, str(self._id), str(self._topic or ""))

    @property
    def shared(self) -> bool:
        return is_group(self._id)

    in_group = shared

    @property
    def address(self) -> str:
        return f"{self._id}:{self._topic or ''}"

    async def send(self, message: Message) -> Handle:
        chat_id = self._id
        request = await self._sender(chat_id, message)
        await self._take_turn(message)
        try:
            # A second copy of a clip could never be deleted.
            repeatable = not isinstance(message.picture, Clip)
            sent = await self._api.call(chat_id, request, repeatable=repeatable)
        except Gone:
            if self._id == chat_id:
                raise
            return await self.send(message)
        self._keep_file_id(message.picture, sent)
        return handle_of(chat_id, sent.message_id)

    async def edit(self, handle: Handle, message: Message) -> None:
        chat_id, message_id = map(int, handle.split(":"))
        bot = self._api.bot
        target: dict[str, Any] = {
            "chat_id": chat_id,
            "message_id": message_id,
            "reply_markup": keyboard(message),
        }
        if message.picture is None:
            request = partial(
                bot.edit_message_text,
                html(message),
                parse_mode=ParseMode.HTML,
                link_preview_options=_NO_PREVIEW,
                **target,
            )
        else:
            file = await self._file(message.picture, attach=True)
            media = InputMediaPhoto(file, html(message), ParseMode.HTML)
            request = partial(bot.edit_message_media, media, **target)
        await self._take_turn(message)
        try:
            self._keep_file_id(message.picture, await self._api.call(chat_id, request))
        except Gone as error:
            if "not modified" not in str(error):
                raise

    async def delete(self, handle: Handle) -> None:
        chat_id, message_id = map(int, handle.split(":"))
        request = partial(self._api.bot.delete_message, chat_id, message_id)
        try:
            await self._api.call(chat_id, request, counted=False)
        except Gone as error:
            if "to delete not found" not in str(error):
                raise

    def for_everyone(self) -> "TelegramChat":
        return self

    def for_only(self, user: User) -> "TelegramChat":
        return TelegramChat(self._api, int(user.id), None) if self.shared else self

    async def is_admin(self, user: User) -> bool:
        if not self.shared:
            return True
        request = partial(self._api.bot.get_chat_member, self._id, int(user.id))
        member = await self._api.call(self._id, request, counted=False)
        return member.status in (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)

    def room(self) -> Room:
        own = self._budget.own
        room = Room(self._budget.shortest_delay(), own.imposed_delay(), is_paced=own.reserved > 0)
        if not self.shared:
            return room
        spent = own.reserved > 0 and own.recent > _GROUP_WRITES
        spare = 0 if spent else _GROUP_WRITES / 60 - own.reserved
        return replace(room, spare_writes=spare, private_link=self._link)

    def reserve(self, delay: float) -> AbstractContextManager[None]:
        return self._budget.reserve(delay)

    async def _take_turn(self, message: Message) -> None:
        if message.fleeting:
            self._budget.own.note_frame()
        else:
            await self._budget.own.give_way()

    def _link(self, code: str) -> str:
        return f"https://t.me/{self._api.bot.username}?start={code}"

    async def _sender(
        self, chat_id: int, message: Message
    ) -> Callable[[], Awaitable[telegram.Message]]:
        bot, text, picture = self._api.bot, html(message), message.picture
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
        if picture is None:
            return partial(
                bot.send_message, chat_id, text, link_preview_options=_NO_PREVIEW, **common
            )
        file = await self._file(picture, attach=False)
        send = bot.send_animation if isinstance(picture, Clip) else bot.send_photo
        return partial(send, chat_id, file, caption=text, **common)

    async def _file(self, picture: Picture, *, attach: bool) -> str | InputFile:
        if file_id := self._api.file_ids.get(picture):
            return file_id
        rendered = await render(picture)
        return InputFile(rendered.data, rendered.filename, attach=attach)

    def _keep_file_id(self, picture: Picture | None, sent: telegram.Message | bool) -> None:
        if isinstance(picture, _RECURRING) and isinstance(sent, telegram.Message) and sent.photo:
            self._api.file_ids[picture] = sent.photo[-1].file_id
