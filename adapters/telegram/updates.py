"""Turns Telegram's updates into events."""

import logging
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from functools import partial

import telegram
from telegram import CallbackQuery, Update
from telegram.error import TelegramError

from adapters.telegram.api import NAME, Api
from adapters.telegram.chat import TelegramChat, handle_of
from engine.chat.buttons import read_command
from engine.chat.events import Dispatch, Invoked, Linked, Press, Reply, Sent, Toast, Typed
from engine.chat.message import message
from engine.chat.port import ChatError, User
from engine.chat.tasks import Tasks
from engine.chat.throttle import input_throttle
from engine.chat.uploads import Upload

log = logging.getLogger(__name__)

_WAS_AWAY = Toast("I was offline just then. Please tap again.")
_ANONYMOUS = message("I can't keep score for an anonymous sender. Please write as yourself.")
_MOST_REFUSALS = 10


class Updates:
    def __init__(self, api: Api, dispatch: Dispatch, names: Collection[str]) -> None:
        self._api = api
        self._dispatch = dispatch
        self._names = names
        self._answers = Tasks()
        self._throttle = input_throttle()

    def take(self, update: Update, stale_before: datetime | None) -> None:
        """`stale_before` is given for the updates that queued up while the bot was away."""
        sender = update.effective_user
        is_move = update.message and (
            update.message.migrate_to_chat_id or update.message.migrate_from_chat_id
        )
        if sender and not is_move and not self._throttle.admits(sender.id):
            return
        if update.callback_query:
            self._pressed(update.callback_query, stale=stale_before is not None)
        elif incoming := update.message:
            if incoming.migrate_to_chat_id:
                self._api.moved(incoming.chat_id, incoming.migrate_to_chat_id)
            elif incoming.migrate_from_chat_id:
                self._api.moved(incoming.migrate_from_chat_id, incoming.chat_id)
            elif stale_before is None or incoming.date >= stale_before:
                self._written(incoming)

    async def close(self) -> None:
        await self._answers.cancel()

    def _written(self, incoming: telegram.Message) -> None:
        text = incoming.text or incoming.caption or ""
        if not incoming.from_user or not (incoming.text or incoming.document):
            return
        chat, user = self._chat(incoming), _user(incoming.from_user)
        if not text.startswith("/"):
            if incoming.sender_chat:
                return
            if not incoming.document:
                self._dispatch(Typed(chat, user, text))
            elif not chat.shared or self._answers_us(incoming):
                self._dispatch(Sent(chat, user, self._upload(incoming.document)))
            return
        line = read_command(text)
        name, _, addressee = line.name.partition("@")
        if addressee not in ("", self._api.bot.username.casefold()):
            return
        # A bare command that we do not have may well be another bot's.
        if chat.shared and not addressee and name not in self._names:
            return
        if incoming.sender_chat:
            if len(self._answers) < _MOST_REFUSALS:
                self._answers.spawn(self._refuse(chat))
        elif name == "start" and line.arguments:
            self._dispatch(Linked(chat, user, line.arguments, _handle(incoming)))
        else:
            replied_to = incoming.reply_to_message
            document = incoming.document or (replied_to.document if replied_to else None)
            upload = self._upload(document) if document else None
            self._dispatch(Invoked(chat, user, name, line.arguments, upload))

    def _answers_us(self, incoming: telegram.Message) -> bool:
        earlier = incoming.reply_to_message
        return bool(earlier and earlier.from_user and earlier.from_user.id == self._api.bot.id)

    def _upload(self, document: telegram.Document) -> Upload:
        fetch = partial(self._api.download, document.file_id)
        return Upload(document.file_name or "", document.file_size or 0, fetch)

    def _pressed(self, query: CallbackQuery, *, stale: bool) -> None:
        reply = Reply()
        if stale or not query.message:
            reply.give(_WAS_AWAY)
        else:
            chat, user = self._chat(query.message), _user(query.from_user)
            self._dispatch(Press(chat, user, query.data or "", _handle(query.message), reply=reply))
        self._answers.spawn(self._answer(query, reply))

    async def _answer(self, query: CallbackQuery, reply: Reply) -> None:
        toast = await reply.wait()
        try:
            await query.answer(toast.text if toast else None)
        except TelegramError as error:
            log.info("Could not answer a press: %s", error)

    async def _refuse(self, chat: TelegramChat) -> None:
        with suppress(ChatError):
            await chat.send(_ANONYMOUS)

    def _chat(self, where: telegram.MaybeInaccessibleMessage) -> TelegramChat:
        in_topic = isinstance(where, telegram.Message) and where.is_topic_message
        topic = getattr(where, "message_thread_id", None) if in_topic else None
        return TelegramChat(self._api, where.chat.id, topic)


def _user(person: telegram.User) -> User:
    return User(NAME, str(person.id), person.full_name)


def _handle(where: telegram.MaybeInaccessibleMessage) -> str:
    return handle_of(where.chat.id, where.message_id)
