"""Owns every running session, and hands input to the right one."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from engine.chat.buttons import Key
from engine.chat.events import Moved, Press, Typed
from engine.chat.port import ChatError, Place, User
from engine.chat.tasks import Tasks
from engine.db.database import Database
from engine.drills.results import Outcome
from engine.drills.views import GAME_OVER, NOT_YOURS
from engine.errors import BadInput
from engine.runtime import live_sessions
from engine.runtime.session import Session
from engine.wording.problems import apology

log = logging.getLogger(__name__)

MOST_SESSIONS = 10_000

S = TypeVar("S", bound=Session[Any])
_Seat = tuple[Place, str | None]


@dataclass(slots=True)
class _Running:
    session: Session[Any]
    seat: _Seat
    task: asyncio.Task[None]


class Sessions:
    """A place has at most one session of its own, and one for each person in it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.chores = Tasks()
        self._by_id: dict[str, _Running] = {}
        self._by_seat: dict[_Seat, _Running] = {}
        self._by_owner: dict[tuple[str, str | None], set[Session[Any]]] = {}

    async def start(self, session: S, script: Callable[[S], Awaitable[None]]) -> bool:
        """False if its seat is taken."""
        seat = (session.chat.place, session.owner_id)
        if (running := self._by_seat.get(seat)) and running.session.ending:
            await asyncio.wait([running.task])
        if seat in self._by_seat:
            return False
        if len(self._by_id) >= MOST_SESSIONS:
            raise BadInput("I have too many games going just now. Please try again in a minute.")
        task = asyncio.create_task(self._run(session, script), name=f"session {session.id}")
        self._by_id[session.id] = self._by_seat[seat] = _Running(session, seat, task)
        self._by_owner.setdefault((seat[0].platform, seat[1]), set()).add(session)
        return True

    def find(self, place: Place, owner_id: str | None) -> Session[Any] | None:
        running = self._by_seat.get((place, owner_id))
        return running.session if running else None

    async def ended(self, session: Session[Any]) -> None:
        if running := self._by_id.get(session.id):
            await asyncio.wait([running.task])

    def owned_by(self, user: User) -> list[Session[Any]]:
        """In any place."""
        return list(self._by_owner.get((user.platform, user.id), ()))

    def of_kind(self, kind: type[S]) -> list[S]:
        return [each.session for each in self._by_id.values() if isinstance(each.session, kind)]

    def involve(self, user: User) -> bool:
        here = (it.session for it in self._by_id.values() if it.seat[0].platform == user.platform)
        return any(session.involves(user.id) for session in here)

    def press(self, event: Press, key: Key) -> None:
        running = self._by_id.get(key.prompt.session)
        if running is None:
            event.reply.give(GAME_OVER)
        elif not running.session.deliver(event, key):
            event.reply.give(NOT_YOURS)

    def type(self, event: Typed) -> bool:
        """False if no session here wants it. The sender's own comes first."""
        found = (self.find(event.chat.place, owner) for owner in (event.user.id, None))
        return any(session and session.deliver(event) for session in found)

    def move(self, move: Moved) -> None:
        for running in self._by_id.values():
            place, user_id = running.seat
            if (place.platform, place.community) == (move.platform, move.old):
                del self._by_seat[running.seat]
                running.seat = (replace(place, community=move.new), user_id)
                self._by_seat[running.seat] = running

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
        await self.chores.cancel()

    async def _run(self, session: S, script: Callable[[S], Awaitable[None]]) -> None:
        try:
            await self._guarded(session, script)
            # Not if it was cancelled: then its chat has had no last word, and gets one at restart.
            with suppress(sqlite3.Error):
                await live_sessions.forget(self._database, session.id)
        finally:
            place, owner_id = seat = self._by_id.pop(session.id).seat
            self._by_seat.pop(seat, None)
            self._by_owner[place.platform, owner_id].remove(session)
            if not self._by_owner[place.platform, owner_id]:
                del self._by_owner[place.platform, owner_id]
            session.idle.set()

    async def _guarded(self, session: S, script: Callable[[S], Awaitable[None]]) -> None:
        try:
            await live_sessions.note(self._database, session.id, session.chat)
            await script(session)
        except ChatError as error:
            log.info("Session %s lost its chat: %s", session.id, error)
        except Exception as error:
            log.exception("Session %s failed", session.id)
            with suppress(ChatError):
                await session.chat.send(apology(error))
        finally:
            session.end(Outcome.INTERRUPTED)
