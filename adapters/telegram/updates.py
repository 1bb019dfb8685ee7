"""Turns Telegram's updates into events."""

import logging
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial

import telegram
from cachetools import TTLCache
from telegram import CallbackQuery, ChatMember, ChatMemberUpdated, Update
from telegram.error import TelegramError

from adapters.telegram.api import NAME, Api
from adapters.telegram.chat import TelegramChat, handle_of
from adapters.telegram.markup import as_toast
from engine.chat.buttons import CommandLine, Key, read_button, read_command
from engine.chat.clock import now
from engine.chat.events import Dispatch, Invoked, Joined, Linked, Press, Reply, Sent, Toast, Typed
from engine.chat.message import message
from engine.chat.port import ChatError, Handle, User
from engine.chat.tasks import Tasks
from engine.chat.throttle import input_throttle
from engine.chat.uploads import Upload

log = logging.getLogger(__name__)

_WAS_AWAY = Toast("I was offline just then. Please tap again.")
_ANONYMOUS = message("I can't keep score for an anonymous sender. Please write as yourself.")
# While this many answers are on their way, an anonymous sender is ignored rather than told why.
_MOST_PENDING_ANSWERS = 10
# A press has one answer, which Telegram takes for about 15 s. Its button spins meanwhile.
_SECONDS_FOR_A_TOAST = 8
_SECONDS_BETWEEN_GREETINGS = 60
_NOT_IN_THE_CHAT = (ChatMember.LEFT, ChatMember.BANNED)


@dataclass(frozen=True, slots=True)
class Backlog:
    """Says which of the updates that queued up during a long absence are too old to act on."""

    stale_before: datetime
    games_are_running: bool  # they outlast an outage, but not a restart, and wait for their input

    def drops_message(self, incoming: telegram.Message) -> bool:
        is_plain_text = incoming.text is not None and not incoming.text.startswith("/")
        if is_plain_text and self.games_are_running:
            return False
        return incoming.date < self.stale_before

    def drops_press(self, query: CallbackQuery) -> bool:
        """A press has no date, so only one that a running game can judge for itself is kept."""
        is_for_a_game = isinstance(read_button(query.data or ""), Key)
        return not (is_for_a_game and self.games_are_running)


class Updates:
    """Dispatches the messages and presses that are meant for the bot, and drops the rest."""

    def __init__(self, api: Api, dispatch: Dispatch, command_names: Collection[str]) -> None:
        self._api = api
        self._dispatch = dispatch
        self._command_names = command_names
        self._pending_answers = Tasks()
        self._throttle = input_throttle()
        # Telegram tells of a joining twice, and the group is greeted once.
        self._greeted: TTLCache[int, bool] = TTLCache(
            maxsize=1024, ttl=_SECONDS_BETWEEN_GREETINGS, timer=now
        )

    def take(self, update: Update, backlog: Backlog | None) -> None:
        """Dispatches an update's event, if it has one, and is not a stale part of a backlog."""
        incoming = update.message
        if incoming:  # it takes room in the chat, even if it is dropped here
            place = (incoming.chat_id, _topic_of(incoming))
            self._api.order.note_message(place, incoming.message_id)
        # A group's change of id is never dropped, however old it is or whoever caused it.
        if incoming and incoming.migrate_to_chat_id:
            self._api.record_new_id(old_id=incoming.chat_id, new_id=incoming.migrate_to_chat_id)
            return
        if incoming and incoming.migrate_from_chat_id:
            self._api.record_new_id(old_id=incoming.migrate_from_chat_id, new_id=incoming.chat_id)
            return

        sender = update.effective_user
        if sender and not self._throttle.admits(sender.id):
            return
        if query := update.callback_query:
            self._take_press(query, is_stale=backlog is not None and backlog.drops_press(query))
        elif update.my_chat_member:
            self._take_change_of_membership(update.my_chat_member)
        elif incoming and self._announces_the_bot(incoming) and sender:
            self._join(incoming.chat, sender)
        elif incoming and not (backlog and backlog.drops_message(incoming)):
            self._take_message(incoming)

    async def close(self) -> None:
        await self._pending_answers.cancel()

    def _take_change_of_membership(self, change: ChatMemberUpdated) -> None:
        was_out = change.old_chat_member.status in _NOT_IN_THE_CHAT
        is_in = change.new_chat_member.status not in _NOT_IN_THE_CHAT
        if was_out and is_in:
            self._join(change.chat, change.from_user)

    def _announces_the_bot(self, incoming: telegram.Message) -> bool:
        return any(member.id == self._api.bot.id for member in incoming.new_chat_members)

    def _join(self, chat: telegram.Chat, added_by: telegram.User) -> None:
        if chat.type in (chat.GROUP, chat.SUPERGROUP) and chat.id not in self._greeted:
            self._greeted[chat.id] = True
            self._dispatch(Joined(TelegramChat(self._api, chat.id), _user(added_by)))

    def _take_message(self, incoming: telegram.Message) -> None:
        """Takes a command, typed text or a file. Photos, stickers and the like are ignored."""
        has_text_or_file = incoming.text or incoming.document
        if not incoming.from_user or not has_text_or_file:
            return
        chat = self._chat_of(incoming)
        user = _user(incoming.from_user)
        text = incoming.text or incoming.caption or ""
        if text.startswith("/"):
            self._take_command(incoming, chat, user, read_command(text))
        elif _is_anonymous(incoming):
            return
        elif not incoming.document:
            self._dispatch(Typed(chat, user, text))
        elif not chat.in_group or self._replies_to_bot(incoming):
            self._dispatch(Sent(chat, user, self._upload(incoming.document)))

    def _take_command(
        self, incoming: telegram.Message, chat: TelegramChat, user: User, line: CommandLine
    ) -> None:
        name, _, addressee = line.name.partition("@")
        if not self._is_for_this_bot(chat, name, addressee):
            return
        if _is_anonymous(incoming):
            if len(self._pending_answers) < _MOST_PENDING_ANSWERS:
                self._pending_answers.spawn(self._refuse_anonymous(chat))
        elif name == "start" and line.arguments:  # this is how a link to the bot arrives
            self._dispatch(Linked(chat, user, line.arguments, _handle(incoming)))
        else:
            upload = self._upload_for_command(incoming)
            self._dispatch(Invoked(chat, user, name, line.arguments, upload=upload))

    def _is_for_this_bot(self, chat: TelegramChat, name: str, addressee: str) -> bool:
        """Says whether `/name@addressee` is ours to answer. The addressee may be empty."""
        if addressee:
            return addressee == self._api.bot.username.casefold()
        # In a group, a command that we do not have may well be another bot's.
        return not chat.in_group or name in self._command_names

    def _replies_to_bot(self, incoming: telegram.Message) -> bool:
        replied_to = incoming.reply_to_message
        if replied_to is None or replied_to.from_user is None:
            return False
        return replied_to.from_user.id == self._api.bot.id

    def _upload_for_command(self, incoming: telegram.Message) -> Upload | None:
        """Returns the file that came with a command, or else the one that it replies to."""
        if incoming.document:
            return self._upload(incoming.document)
        replied_to = incoming.reply_to_message
        if replied_to and replied_to.document:
            return self._upload(replied_to.document)
        return None

    def _upload(self, document: telegram.Document) -> Upload:
        return Upload(
            name=document.file_name or "",
            size=document.file_size or 0,
            fetch=partial(self._api.download, document.file_id),
        )

    def _take_press(self, query: CallbackQuery, *, is_stale: bool) -> None:
        reply = Reply()
        if is_stale or not query.message:
            reply.give(_WAS_AWAY)
        else:
            chat = self._chat_of(query.message)
            user = _user(query.from_user)
            self._dispatch(Press(chat, user, query.data or "", _handle(query.message), reply=reply))
        self._pending_answers.spawn(self._answer_press(query, reply))

    async def _answer_press(self, query: CallbackQuery, reply: Reply) -> None:
        """Stops the button's spinner, and shows the engine's toast if one comes in time."""
        toast = await reply.wait(_SECONDS_FOR_A_TOAST)
        try:
            if toast and toast.link:
                await query.answer(url=toast.link)
            else:
                await query.answer(as_toast(toast.text) if toast else None)
        except TelegramError as error:
            log.info("Could not answer a press: %s", error)

    async def _refuse_anonymous(self, chat: TelegramChat) -> None:
        with suppress(ChatError):
            await chat.send(_ANONYMOUS)

    def _chat_of(self, incoming: telegram.MaybeInaccessibleMessage) -> TelegramChat:
        return TelegramChat(self._api, incoming.chat.id, topic=_topic_of(incoming))


def _topic_of(incoming: telegram.MaybeInaccessibleMessage) -> int | None:
    # A thread of replies has a thread id too, but only a forum's topic is a chat of its own.
    if isinstance(incoming, telegram.Message) and incoming.is_topic_message:
        return incoming.message_thread_id
    return None


def _is_anonymous(incoming: telegram.Message) -> bool:
    """Says whether a message was sent in the name of a group or channel, and not of a person."""
    return incoming.sender_chat is not None


def _user(person: telegram.User) -> User:
    return User(NAME, str(person.id), person.full_name)


def _handle(incoming: telegram.MaybeInaccessibleMessage) -> Handle:
    return handle_of(incoming.chat.id, incoming.message_id)
