"""Owns every running session, and hands input to the right one."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from engine.chat.buttons import CommandLine, Key
from engine.chat.events import Moved, Press, Typed
from engine.chat.port import ChatError, Place, User
from engine.chat.tasks import Tasks
from engine.db.database import Database
from engine.errors import BadInput
from engine.runtime import store
from engine.runtime.outcome import Outcome
from engine.runtime.session import Session
from engine.runtime.views import GAME_OVER, NOT_YOURS
from engine.wording.problems import apology

log = logging.getLogger(__name__)

MOST_SESSIONS = 10_000
# Each game takes a share of the bot's writes, so one person must not be able to take them all.
MOST_SESSIONS_A_PERSON = 4

S = TypeVar("S", bound=Session[Any])


class _Location(NamedTuple):
    """Where a session runs. No two sessions share one."""

    place: Place
    slot: str | None


@dataclass(slots=True)
class _Running:
    session: Session[Any]
    location: _Location
    task: asyncio.Task[None]


class Sessions:
    """All running sessions. A place has at most one of its own, and a drill for each person."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.background = Tasks()
        self._by_id: dict[str, _Running] = {}
        self._by_location: dict[_Location, _Running] = {}
        self._by_opener: dict[tuple[str, str], list[Session[Any]]] = {}

    async def start(self, session: S, script: Callable[[S], Awaitable[None]]) -> bool:
        """Runs `script` as the session's task. Returns False if its slot is taken."""
        location = _Location(session.chat.place, session.slot)
        earlier = self._by_location.get(location)
        if earlier and earlier.session.ending:
            await asyncio.wait([earlier.task])
        if location in self._by_location:
            return False
        self.check_room_for(session.opener)
        task = asyncio.create_task(self._run(session, script), name=f"session {session.id}")
        running = _Running(session, location, task)
        self._by_id[session.id] = running
        self._by_location[location] = running
        self._by_opener.setdefault(session.opener.identity, []).append(session)
        return True

    def check_room_for(self, opener: User) -> None:
        """Raises BadInput if this person cannot start another session."""
        if len(self.opened_by(opener)) >= MOST_SESSIONS_A_PERSON:
            raise BadInput(
                f"You have {MOST_SESSIONS_A_PERSON} games going already, which is the most for "
                "one person. Finish one, or /stop it in its chat."
            )
        if len(self._by_id) >= MOST_SESSIONS:
            raise BadInput("I have too many games going just now. Please try again in a minute.")

    def find(self, place: Place, slot: str | None) -> Session[Any] | None:
        """The session in a slot of a place: a person's id for their drill, None for the place's."""
        running = self._by_location.get(_Location(place, slot))
        return running.session if running else None

    def opened_by(self, user: User) -> list[Session[Any]]:
        """The sessions that a person began, in any place, oldest first. None of them is ending."""
        theirs = self._by_opener.get(user.identity, ())
        return [session for session in theirs if not session.ending]

    def of_kind(self, kind: type[S]) -> list[S]:
        sessions = (running.session for running in self._by_id.values())
        return [session for session in sessions if isinstance(session, kind)]

    def involve(self, user: User) -> bool:
        """Whether any session may yet store something about this person."""
        return any(
            running.location.place.platform == user.platform and running.session.involves(user.id)
            for running in self._by_id.values()
        )

    def command_for(self, event: Press, key: Key) -> CommandLine | None:
        """The command that a session wants run for this press of its button, if there is one."""
        running = self._by_id.get(key.prompt.session)
        return running.session.command_for(event, key) if running else None

    def press(self, event: Press, key: Key) -> None:
        """Hands a press to the session whose button it is."""
        running = self._by_id.get(key.prompt.session)
        if running is None:
            event.reply.give(GAME_OVER)
        elif not running.session.deliver(event, key):
            event.reply.give(NOT_YOURS)

    def type(self, event: Typed) -> bool:
        """Offers typed text to the sender's drill, then to the place's game. False if unwanted."""
        for slot in (event.user.id, None):
            session = self.find(event.chat.place, slot)
            if session and session.deliver(event):
                return True
        return False

    def move(self, move: Moved) -> None:
        """Follows a community to its new id."""
        for running in self._by_id.values():
            place, slot = running.location
            if (place.platform, place.community) == (move.platform, move.old):
                del self._by_location[running.location]
                running.location = _Location(replace(place, community=move.new), slot)
                self._by_location[running.location] = running

    async def ended(self, session: Session[Any]) -> None:
        """Returns once this session's task is done."""
        if running := self._by_id.get(session.id):
            await asyncio.wait([running.task])

    async def wait_for_endings(self, opener: User) -> None:
        """Returns once those of a person's sessions that are ending have stored their results."""
        for session in list(self._by_opener.get(opener.identity, ())):
            if session.ending:
                await self.ended(session)

    async def settled(self) -> None:
        """Returns once every session has dealt with its input and is waiting."""
        for running in list(self._by_id.values()):
            await running.session.idle.wait()

    async def close(self, outcome: Outcome, grace: float) -> None:
        """Asks every session to end, and cancels those that take longer than `grace` seconds."""
        tasks = [running.task for running in self._by_id.values()]
        for running in self._by_id.values():
            running.session.end(outcome)
        with suppress(TimeoutError):
            async with asyncio.timeout(grace):
                await asyncio.gather(*tasks, return_exceptions=True)
        await self.background.cancel()

    async def _run(self, session: S, script: Callable[[S], Awaitable[None]]) -> None:
        try:
            await self._run_guarded(session, script)
            # A cancelled session stays on record: its chat has had no last word, and gets one at
            # the next start.
            with suppress(sqlite3.Error):
                await store.forget_session(self._database, session.id)
        finally:
            self._unregister(session)
            session.idle.set()

    async def _run_guarded(self, session: S, script: Callable[[S], Awaitable[None]]) -> None:
        """Runs a script so that its failure ends only its own session."""
        try:
            await store.remember_session(self._database, session.id, session.chat)
            await script(session)
        except ChatError as error:
            log.info("Session %s lost its chat: %s", session.id, error)
        except Exception as error:
            log.exception("Session %s failed", session.id)
            with suppress(ChatError):
                await session.chat.send(apology(error))
        finally:
            session.end(Outcome.INTERRUPTED)

    def _unregister(self, session: Session[Any]) -> None:
        running = self._by_id.pop(session.id)
        self._by_location.pop(running.location, None)
        opener = session.opener.identity
        self._by_opener[opener].remove(session)
        if not self._by_opener[opener]:
            del self._by_opener[opener]
