"""Sends each input to a command or a session."""

import logging
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.call import Call, Services
from bot.commands.catalog import COMMANDS, find_button_handler, find_handler, is_help
from bot.commands.drills import note_command
from bot.throttle import Turns
from engine.chat.buttons import CommandLine, Key, read_button
from engine.chat.events import Event, Input, Invoked, Moved, Press, Sent, Toast, Typed
from engine.chat.message import message
from engine.chat.port import ChatError, Place
from engine.chat.tasks import Tasks
from engine.db.communities import move_community
from engine.drills.results import Outcome
from engine.drills.views import OLD_BUTTON
from engine.errors import BadInput
from engine.wording import problems

log = logging.getLogger(__name__)

_MOST_WAITING = 5  # for one person in one place
_MOST_PEOPLE_WAITING = 5000
# People's rights over their data, which hold even where the bot is only for certain chats.
_ALWAYS_SERVED = ("privacy", "export", "forget", "erase", "quiet")
_SECONDS_TO_SAY_GOODBYE = 2.5

_Work = Callable[[], Awaitable[object]]


class Router:
    def __init__(self, services: Services, allowed: Collection[str] = ()) -> None:
        self._services = services
        self._allowed = set(allowed)
        self._waiting: dict[tuple[Place, str], deque[_Work]] = {}
        self._tasks = Tasks()
        self._closing = False
        self._turns = Turns()

    def dispatch(self, event: Event) -> None:
        sessions = self._services.sessions
        match event:
            case Moved():
                self._move(event)
            case _ if self._closing:
                pass
            case _ if not self._serves(event.chat.place) and not _is_always_served(event):
                self._turn_away(event)
            case Invoked():
                self._queue(event, partial(self._run, event, event.name, event.arguments))
            case Sent():
                self._queue(event, partial(self._run, event, "file", ""))
            case Typed():
                if not sessions.type(event) and not event.chat.shared:
                    self._queue(event, partial(self._run_word, event))
            case Press():
                match read_button(event.data):
                    case Key() as key:
                        sessions.press(event, key)
                    case CommandLine(name, arguments):
                        self._queue(event, partial(self._run, event, name, arguments))
                    case None:
                        event.reply.give(OLD_BUTTON)

    async def settled(self) -> None:
        """Returns once all input so far has been dealt with."""
        await self._tasks.join()
        await self._services.sessions.settled()

    async def close(self, outcome: Outcome) -> None:
        self._closing = True
        await self._tasks.cancel()
        await self._services.sessions.close(outcome, _SECONDS_TO_SAY_GOODBYE)

    async def _run(self, event: Input, name: str, arguments: str | Mapping[str, str]) -> None:
        pressed = event.message if isinstance(event, Press) else None
        await self._turns.wait(event, name)
        try:
            handler = (
                find_button_handler(name) if isinstance(event, Press | Sent) else find_handler(name)
            )
            call = Call(
                *(self._services, event.chat, event.user, {}, pressed, event.reply),
                upload=event.upload if isinstance(event, Invoked | Sent) else None,
                open_path=event.open_path if isinstance(event, Invoked) else None,
            )
            await note_command(call, helps=is_help(handler))
            await handler.run(replace(call, values=await call.read(handler.command, arguments)))
        except BadInput as error:
            await event.chat.send(problems.bad_input(error))

    async def _run_word(self, event: Typed) -> None:
        """A command's name works without its slash."""
        if (word := event.text.strip().casefold()) in (command.name for command in COMMANDS):
            await self._run(event, word, "")
        else:
            await event.chat.send(problems.NO_QUESTION)

    def _queue(self, event: Input, work: _Work) -> None:
        """One person's commands in one place run in order, and hold up nobody else."""
        seat = (event.chat.place, event.user.id)
        if seat not in self._waiting:
            if len(self._waiting) >= _MOST_PEOPLE_WAITING:
                event.reply.give(problems.TOO_FAST)
                return
            self._waiting[seat] = deque()
            self._tasks.spawn(self._work_through(seat))
        if len(self._waiting[seat]) < _MOST_WAITING:
            self._waiting[seat].append(partial(_guarded, event, work))
        else:
            event.reply.give(problems.TOO_FAST)

    async def _work_through(self, seat: tuple[Place, str]) -> None:
        waiting = self._waiting[seat]
        try:
            while waiting:
                await waiting.popleft()()
        finally:
            del self._waiting[seat]

    def _serves(self, place: Place) -> bool:
        return not self._allowed or not self._allowed.isdisjoint((place.community, place.channel))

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


def _is_always_served(event: Input) -> bool:
    asked = read_button(event.data) if isinstance(event, Press) else event
    return isinstance(asked, Invoked | CommandLine) and asked.name in _ALWAYS_SERVED


async def _guarded(event: Input, work: _Work) -> None:
    try:
        await work()
    except ChatError as error:
        log.info("Could not answer in %s: %s", event.chat.place, error)
    except Exception as error:
        log.exception("A command failed")
        with suppress(ChatError):
            await event.chat.send(problems.apology(error))
