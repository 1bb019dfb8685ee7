"""One page's socket, from the moment that it has shown a good token.

It writes the newest view of the person's screen, and never a backlog of older ones. So a page that
reads slowly, or not at all, holds up nobody and fills no memory.
"""

import asyncio
import json
from collections import deque
from enum import IntEnum

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from adapters.web.chat import PageChat
from adapters.web.inputs import INPUT, Attachment, Input, Pressed, Said, Shown, Signal
from adapters.web.room import Room
from adapters.web.screen import Position, Posted
from adapters.web.wire import Json, message_json
from engine.chat.buttons import CommandLine, read_button, read_command
from engine.chat.events import Invoked, Linked, Press, Reply, Sent, Toast, Typed
from engine.chat.port import User
from engine.chat.tasks import Tasks
from engine.chat.throttle import Throttle
from engine.chat.uploads import Upload
from engine.text import inert

_SECONDS_OF_SILENCE = 90  # a page pings every few seconds, but a hidden one only once a minute
_SECONDS_FOR_A_WRITE = 10
_SLOWEST_BYTES_A_SECOND = 50_000  # by which a large write, such as an export, is given longer
_SECONDS_FOR_A_TOAST = 30
_MOST_ANSWERS_WAITING = 50
_LONGEST_NAME = 32

_TOO_FAST = Toast("Not so fast, please.")
_NOT_OFFERED = Toast("That button is not on your screen.")


class Farewell(IntEnum):
    """Why a socket is closed, as its close code. `static/connection.js` has the same numbers."""

    GOING_AWAY = WSCloseCode.GOING_AWAY
    BROKE_A_RULE = WSCloseCode.POLICY_VIOLATION
    TOO_BUSY = WSCloseCode.TRY_AGAIN_LATER
    SIGNED_OUT = 4001
    TAKEN_OVER = 4002


class Limits:
    """How often each person may send things. It is shared, so a new socket gains them nothing."""

    def __init__(self) -> None:
        # Past this many messages of any kind, the socket is closed.
        self.messages = Throttle(burst=200, seconds_each=0.02)
        # Past this many presses and lines, they are dropped.
        self.inputs = Throttle(burst=30, seconds_each=0.125)


class Connection:
    """Joins a socket to a person's screen."""

    def __init__(
        self, socket: web.WebSocketResponse, user: User, room: Room, limits: Limits, *, tab_id: str
    ) -> None:
        self.tab_id = tab_id
        self._socket = socket
        self._user = user
        self._room = room
        self._limits = limits
        self._screen = room.screen_for(user)
        self._chat = PageChat(room, only_for=user)
        self._farewell: asyncio.Future[Farewell] = asyncio.get_running_loop().create_future()
        self._tasks = Tasks()
        self._has_news = asyncio.Event()  # for the writer
        self._answers: deque[Json] = deque(maxlen=_MOST_ANSWERS_WAITING)
        self._version_sent: int | None = None
        self._serials_sent: set[int] = set()  # of the messages in the last view

    async def run(self, *, seconds_left: float, link_code: str) -> Farewell:
        """Serves the page until either side ends it, or its sign-in does.

        It begins with whatever `link_code` stands for, or else with what is on the screen.
        """
        self._arrive()
        if link_code:
            self._make_way()
            self._room.host.dispatch(Linked(self._chat, self._user, link_code, message=""))
        else:
            self._chat.go_home_if_blank()
        self._tasks.spawn(self._read())
        self._tasks.spawn(self._write())
        try:
            await asyncio.wait([self._farewell], timeout=seconds_left)
        finally:
            self.end(Farewell.SIGNED_OUT)
            await self._tasks.cancel()
        return self._farewell.result()

    def end(self, farewell: Farewell) -> None:
        """Parts the socket from its screen, at once. The first reason stands."""
        if not self._farewell.done():
            self._farewell.set_result(farewell)
            self._screen.attention.note_departure()
            self._room.note_coming_or_going()

    def _arrive(self) -> None:
        """Takes over the screen. A drill's cards that an earlier tab was showing are paused."""
        screen = self._screen
        is_another_tab = screen.attention.tab_id not in (None, self.tab_id)
        screen.attention.note_arrival(self.tab_id, on_change=self._has_news.set)
        self._room.note_coming_or_going()
        game = self._room.view_of(screen).game
        if is_another_tab and game and game.message.reel and game.message.reel.when_paused:
            screen.remove(game.handle)
            pause = Press(self._chat, self._user, game.message.reel.when_paused, game.handle)
            self._room.host.dispatch(pause)

    # Reading.

    async def _read(self) -> None:
        try:
            while not self._farewell.done():
                received = await self._socket.receive(timeout=_SECONDS_OF_SILENCE)
                if received.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                    return
                if not self._limits.messages.admits(self._user.identity):
                    self.end(Farewell.BROKE_A_RULE)
                    return
                await self._take(INPUT.validate_json(received.data))
        except ValidationError:
            self.end(Farewell.BROKE_A_RULE)
        except TimeoutError:
            pass
        finally:
            self.end(Farewell.GOING_AWAY)

    async def _take(self, given: Input) -> None:
        match given:
            case Shown():
                self._screen.attention.note_shown(given.version)
            case Signal(type="ping"):
                self._queue({"type": "pong"})
            case Signal(type="back"):
                self._uncover_the_game()
            case Signal(type="sign-out"):
                await self._room.host.sign_out(self._user)
            case Pressed():
                self._take_press(given)
            case Said():
                self._take_line(given)

    def _is_too_fast(self, number: int) -> bool:
        """Counts an input against the person's limit, and answers it if it is past that."""
        if self._limits.inputs.admits(self._user.identity):
            return False
        self._answer(number, _TOO_FAST)
        return True

    def _take_press(self, pressed: Pressed) -> None:
        """Takes a press, but only of a button that this person has been shown in this room."""
        handle = self._screen.handle_with(pressed.data)
        posted = self._screen.find(handle) if handle else None
        ends_a_reel = posted is not None and posted.message.reel is not None  # said only once
        if not ends_a_reel and self._is_too_fast(pressed.number):
            return
        if handle is None:
            self._answer(pressed.number, _NOT_OFFERED)
            return
        is_on_a_sheet = posted is not None and posted.position is Position.SHEET
        if isinstance(read_button(pressed.data), CommandLine):
            self._make_way()
        elif is_on_a_sheet:  # which is a menu of the game's own buttons
            self._uncover_the_game()
        press = Press(self._chat, self._user, pressed.data, handle, text=pressed.text)
        self._room.host.dispatch(press)
        self._tasks.spawn(self._answer_in_time(pressed.number, press.reply))

    def _take_line(self, said: Said) -> None:
        if self._is_too_fast(said.number):
            return
        text = said.text.strip()
        upload = _upload(said.file) if said.file else None
        event: Invoked | Sent | Typed
        if text.startswith("/"):
            line = read_command(text)
            event = Invoked(self._chat, self._user, line.name, line.arguments, upload=upload)
        elif upload:
            event = Sent(self._chat, self._user, upload)
        else:
            event = Typed(self._chat, self._user, text)
        self._make_way()
        self._room.host.dispatch(event)
        self._tasks.spawn(self._answer_in_time(said.number, event.reply))

    def _make_way(self) -> None:
        self._screen.make_stale(with_asides=not self._room.has_a_game_for(self._user))

    def _uncover_the_game(self) -> None:
        self._screen.uncover_the_game()
        self._chat.go_home_if_blank()

    async def _answer_in_time(self, number: int, reply: Reply) -> None:
        """Passes a toast on. If that is all that a sheet came to, the game is uncovered."""
        toast = await reply.wait(_SECONDS_FOR_A_TOAST)
        if toast and self._room.has_a_game_for(self._user):
            self._screen.drop_stale()
        self._answer(number, toast)

    # Writing.

    def _answer(self, number: int, toast: Toast | None) -> None:
        self._queue({"type": "answer", "number": number, "toast": toast.text if toast else None})

    def _queue(self, answer: Json) -> None:
        self._answers.append(answer)
        self._has_news.set()

    async def _write(self) -> None:
        try:
            while not self._farewell.done():
                await self._has_news.wait()
                self._has_news.clear()
                await self.flush()
        except (TimeoutError, ConnectionError):
            pass
        finally:
            self.end(Farewell.GOING_AWAY)

    async def flush(self) -> None:
        """Writes the view if it has changed, and any answers. Raises TimeoutError if stalled."""
        if self._version_sent != self._screen.attention.version:
            await self._send(self._next_view())
        while self._answers:
            await self._send(self._answers.popleft())

    def _next_view(self) -> Json:
        """The view as it is now. A message that was in the last one is only named by serial."""
        view = self._room.view_of(self._screen)
        shown: list[Posted] = [*([view.game] if view.game else []), *view.asides, *view.sheets]
        unsent = [posted for posted in shown if posted.serial not in self._serials_sent]
        self._serials_sent = {posted.serial for posted in shown}
        self._version_sent = self._screen.attention.version
        self._screen.attention.note_sent(is_elsewhere=view.hides_the_rooms_game)
        company = self._room.names_of_those_here if self._room.is_a_groups else []
        return {
            "type": "view",
            "version": self._screen.attention.version,
            "name": inert(self._user.name)[:_LONGEST_NAME],
            "company": [inert(name)[:_LONGEST_NAME] for name in company],
            "isPlaying": self._room.has_a_game_for(self._user),
            "game": view.game.serial if view.game else None,
            "asides": [posted.serial for posted in view.asides],
            "sheets": [posted.serial for posted in view.sheets],
            "messages": [message_json(posted, self._user) for posted in unsent],
        }

    async def _send(self, content: Json) -> None:
        text = json.dumps(content, separators=(",", ":"))
        async with asyncio.timeout(_SECONDS_FOR_A_WRITE + len(text) / _SLOWEST_BYTES_A_SECOND):
            await self._socket.send_str(text)


def _upload(attachment: Attachment) -> Upload:
    async def fetch() -> bytes:
        return attachment.data

    return Upload(attachment.name, len(attachment.data), fetch)
