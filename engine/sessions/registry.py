"""Owns every running session, and hands input to the right one."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from engine.chat.buttons import Key
from engine.chat.events import Moved, Press, Typed
from engine.chat.port import Chat, ChatError, Place, User
from engine.chat.tasks import Tasks
from engine.sessions.session import Session
from engine.training.results import Outcome
from engine.views.drill import DRILL_OVER, NOT_YOURS
from engine.views.problems import APOLOGY

log = logging.getLogger(__name__)

Script = Callable[[Session], Awaitable[None]]
_Seat = tuple[Place, str]


@dataclass(slots=True)
class _Running:
    session: Session
    seat: _Seat
    task: asyncio.Task[None]


class Sessions:
    """A person has at most one session in a place."""

    def __init__(self) -> None:
        self._by_id: dict[str, _Running] = {}
        self._by_seat: dict[_Seat, _Running] = {}
        self._chores = Tasks()

    async def start(self, chat: Chat, user: User, script: Script) -> bool:
        """False if they already have one here."""
        seat = (chat.place, user.id)
        if (running := self._by_seat.get(seat)) and running.session.ending:
            await asyncio.wait([running.task])
        if seat in self._by_seat:
            return False
        session = Session(chat, user, self._chores)
        task = asyncio.create_task(self._run(session, script), name=f"session {session.id}")
        self._by_id[session.id] = self._by_seat[seat] = _Running(session, seat, task)
        return True

    def stop(self, chat: Chat, user: User) -> bool:
        """False if they have none here."""
        if running := self._by_seat.get((chat.place, user.id)):
            running.session.chat = chat
            running.session.end(Outcome.STOPPED)
        return running is not None

    def press(self, event: Press, key: Key) -> None:
        running = self._by_id.get(key.prompt.session)
        if running is None:
            event.reply.give(DRILL_OVER)
        elif running.session.user.id != event.user.id:
            event.reply.give(NOT_YOURS)
        else:
            running.session.deliver(event, key)

    def type(self, event: Typed) -> bool:
        """False if its sender has no session here."""
        if running := self._by_seat.get((event.chat.place, event.user.id)):
            running.session.deliver(event)
        return running is not None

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
        await self._chores.cancel()

    async def _run(self, session: Session, script: Script) -> None:
        try:
            await script(session)
        except ChatError as error:
            log.info("Session %s lost its chat: %s", session.id, error)
        except Exception:
            log.exception("Session %s failed", session.id)
            with suppress(ChatError):
                await session.chat.send(APOLOGY)
        finally:
            self._by_seat.pop(self._by_id.pop(session.id).seat, None)
            session.idle.set()
