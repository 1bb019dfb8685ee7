"""Sends each input to a command or a session."""

import logging
from collections import deque
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Any

from bot import guesses
from bot.call import Call, Services
from bot.commands import catalog
from bot.commands.bare_file import FILE
from bot.commands.home import START
from bot.handler import Handler, Throttling
from bot.readings import Readings
from bot.throttle import CommandThrottle
from engine.chat.buttons import CommandLine, Key, read_button
from engine.chat.commands import Arguments
from engine.chat.events import (
    Event,
    Input,
    Invoked,
    Joined,
    Linked,
    Moved,
    Press,
    Sent,
    Toast,
    Typed,
)
from engine.chat.message import message
from engine.chat.port import ChatError, Place
from engine.chat.tasks import Tasks
from engine.counting.notation import parse_count
from engine.db.communities import move_community
from engine.errors import BadInput, InDoubt
from engine.home.views import GROUP_GREETING
from engine.lookups.plain_words import Wish, wish_in
from engine.runtime.outcome import Outcome
from engine.runtime.views import OLD_BUTTON
from engine.wording import problems

log = logging.getLogger(__name__)

_LONGEST_QUEUE = 5
_MOST_QUEUES = 5000
_SECONDS_TO_SAY_GOODBYE = 2.5

_Work = Callable[[], Awaitable[object]]
_Sender = tuple[Place, str]  # one person in one place


class Router:
    """Takes every adapter's events.

    A session's input goes straight to its inbox. Commands queue, so that one person's commands in
    one place run in order, and hold up nobody else.
    """

    def __init__(self, services: Services, allowed: Collection[str] = ()) -> None:
        """`allowed` are the ids of the chats to serve. With none, all are served."""
        self._services = services
        self._allowed = set(allowed)
        self._queues: dict[_Sender, deque[_Work]] = {}
        self._tasks = Tasks()
        self._throttle = CommandThrottle()
        self._readings = Readings()
        self._is_closing = False

    def dispatch(self, event: Event) -> None:
        """Takes an event, and returns at once."""
        if isinstance(event, Moved):
            self._move(event)
        elif isinstance(event, Linked):
            self.dispatch(_followed(event))
        elif self._is_closing:
            return
        elif self.serves(event.chat.place) or _is_always_served(event):
            is_talk_in_company = isinstance(event, Typed) and event.chat.shared
            if not is_talk_in_company:
                self._services.activity.note(event.user)
            self._route(event)
        else:
            self._turn_away(event)

    def serves(self, place: Place) -> bool:
        """Whether the host allows the bot to be used in this place."""
        if not self._allowed:
            return True
        return place.community in self._allowed or place.channel in self._allowed

    async def settled(self) -> None:
        """Returns once all input so far has been dealt with."""
        await self._tasks.join()
        await self._services.sessions.settled()

    async def close(self, outcome: Outcome) -> None:
        """Drops the commands that are waiting, and ends every session with this outcome."""
        self._is_closing = True
        await self._tasks.cancel()
        await self._services.sessions.close(outcome, _SECONDS_TO_SAY_GOODBYE)

    def _route(self, event: Invoked | Sent | Typed | Press | Joined) -> None:
        sessions = self._services.sessions
        match event:
            case Invoked():
                self._queue(event, partial(self._run, event, event.name, event.arguments))
            case Sent():
                self._queue(event, partial(self._run, event, FILE.name, ""))
            case Joined():
                self._queue(event, partial(event.chat.send, GROUP_GREETING))
            case Typed():
                self._route_text(event)
            case Press():
                match read_button(event.data):
                    case Key() as key if line := sessions.command_for(event, key):
                        self._queue(event, partial(self._run, event, line.name, line.arguments))
                    case Key() as key:
                        sessions.press(event, key)
                    case CommandLine() as line:
                        self._queue(event, partial(self._run_button, event, line))
                    case None:
                        event.reply.give(OLD_BUTTON)

    def _route_text(self, event: Typed) -> None:
        """Gives text to a game, or else reads it as plain words. In company, talk is ignored."""
        sessions = self._services.sessions
        if event.chat.shared:
            sessions.type(event)
            return
        wish = wish_in(event.text, catalog.TYPED)
        is_never_an_answer = wish is not None and wish.is_never_an_answer
        if is_never_an_answer or not sessions.type(event):
            self._queue(event, partial(self._answer_words, event, wish))

    async def _run(self, event: Input, name: str, arguments: Arguments) -> bool:
        """Runs a command, and returns False if it was refused as bad input."""
        handler = _handler_for(event, name)
        await self._throttle.wait(event, handler.throttling if handler else Throttling.FULL)
        if handler is None:
            await _refuse(event, catalog.unknown_command(name), name, arguments)
            return False
        call = self._call_for(event)
        for session in self._services.sessions.opened_by(event.user):
            if session.referee:
                session.referee.note_command()
        if handler.spoils_a_test:
            await call.report_help()
        try:
            return await _read_and_run(event, handler, call, arguments)
        except InDoubt as doubt:
            await event.chat.send(self._readings.question(doubt, handler.command, arguments))
        except BadInput as error:
            await event.chat.send(problems.bad_input(error))
        return False

    async def _run_button(self, event: Press, line: CommandLine) -> None:
        """Runs a button's command. A menu stays if the command came to no more than a toast."""
        line = self._readings.line_for(line)
        has_run = await self._run(event, line.name, line.arguments)
        if line.closes_its_menu and has_run and not event.chat.shared and not event.reply.toast:
            with suppress(ChatError):  # Telegram deletes nothing that is over two days old
                await event.chat.delete(event.message)

    async def _answer_words(self, event: Typed, wish: Wish | None) -> None:
        """Runs the command that plain words ask for, just as if it had been typed."""
        if wish:
            await self._run(event, wish.command, wish.arguments)
            return
        await self._throttle.wait(event, Throttling.FULL)
        if parse_count(event.text) is not None:
            await event.chat.send(problems.NO_QUESTION)
        else:
            await event.chat.send(problems.not_understood(guesses.for_talk(event.text)))

    def _call_for(self, event: Input) -> Call:
        return Call(
            services=self._services,
            chat=event.chat,
            user=event.user,
            reply=event.reply,
            pressed=event.message if isinstance(event, Press) else None,
            upload=event.upload if isinstance(event, Invoked | Sent) else None,
            open_path=event.open_path if isinstance(event, Invoked) else None,
        )

    def _queue(self, event: Input, work: _Work) -> None:
        sender = (event.chat.place, event.user.id)
        if sender not in self._queues:
            if len(self._queues) >= _MOST_QUEUES:
                event.reply.give(problems.TOO_FAST)
                return
            self._queues[sender] = deque()
            self._tasks.spawn(self._work_through(sender))
        if len(self._queues[sender]) < _LONGEST_QUEUE:
            self._queues[sender].append(partial(_guarded, event, work))
        else:
            event.reply.give(problems.TOO_FAST)

    async def _work_through(self, sender: _Sender) -> None:
        queue = self._queues[sender]
        try:
            while queue:
                work = queue.popleft()
                await work()
        finally:
            del self._queues[sender]

    def _turn_away(self, event: Input) -> None:
        if isinstance(event, Typed):
            return
        log.info("Not serving %s: it is not in TRUECOUNT_ALLOWED_CHATS", event.chat.place)
        if isinstance(event, Invoked) and not event.chat.shared:
            self._queue(event, partial(event.chat.send, message(problems.NOT_SERVED)))
        else:
            event.reply.give(Toast(problems.NOT_SERVED))

    def _move(self, move: Moved) -> None:
        if move.old in self._allowed and move.new not in self._allowed:
            log.warning("Chat %s is now %s: update TRUECOUNT_ALLOWED_CHATS", move.old, move.new)
            self._allowed.add(move.new)
        self._services.sessions.move(move)
        self._tasks.spawn(move_community(self._services.database, move))


def _followed(link: Linked) -> Press | Invoked:
    """A link acts as a press of the button that it stands for. An unknown one opens the welcome."""
    line = catalog.read_link(link.code)
    if line is None:
        return Invoked(link.chat, link.user, name=START.name, arguments="")
    return Press(link.chat, link.user, data=str(line), message=link.message)


def _handler_for(event: Input, name: str) -> Handler[Any] | None:
    handlers = catalog.ALL if isinstance(event, Press | Sent | Typed) else catalog.TYPED
    return handlers.get(name)


async def _read_and_run(
    event: Input, handler: Handler[Any], call: Call, arguments: Arguments
) -> bool:
    """Runs a command, or returns False if its options cannot be read, having offered guesses."""
    try:
        options = await handler.read_options(call, arguments)
    except InDoubt:
        raise
    except BadInput as error:
        await _refuse(event, error, handler.name, arguments)
        return False
    await handler.run(call, options)
    return True


async def _refuse(event: Input, error: BadInput, name: str, arguments: Arguments) -> None:
    """Says why a command cannot be read, and offers whatever may have been meant."""
    is_unlisted = name not in catalog.TYPED and _handler_for(event, name) is not None
    offered = [] if is_unlisted else guesses.for_a_command(name, arguments)
    await event.chat.send(problems.bad_input(error, offered))


def _is_always_served(event: Input) -> bool:
    asked = read_button(event.data) if isinstance(event, Press) else event
    if not isinstance(asked, Invoked | CommandLine):
        return False
    handler = _handler_for(event, asked.name)
    return handler is not None and handler.is_always_served


async def _guarded(event: Input, work: _Work) -> None:
    """Runs a command so that its failure costs its sender an apology, and nobody else anything."""
    try:
        await work()
    except ChatError as error:
        log.info("Could not answer in %s: %s", event.chat.place, error)
    except Exception as error:
        log.exception("A command failed")
        with suppress(ChatError):
            await event.chat.send(problems.apology(error))
    finally:
        # A command's answer may yet come from a game that it started. No other input's can.
        if not isinstance(event, Invoked):
            event.reply.give(None)
