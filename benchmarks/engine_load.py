"""The engine and a real database under load, with chats that take any pace.

Each write takes an ordinary round trip. No reply is late, so any lateness is the engine's own.
"""

import asyncio
import gc
import tempfile
from contextlib import AbstractContextManager, nullcontext
from itertools import count
from pathlib import Path
from random import Random

from benchmarks.timing import lateness, percentile, resident_megabytes, say
from bot.app import open_services, shorten_collections
from bot.router import Router
from bot.settings import Settings
from engine.chat.clock import now
from engine.chat.events import Invoked, Typed
from engine.chat.message import Message
from engine.chat.port import Arrival, Handle, Place, Typing, User, WriteCapacity
from engine.runtime.outcome import Outcome
from tests.support.network import ROUND_TRIP

_DRILLS = 2000
_DELAY = 1.25
_SECONDS = 60
_SESSIONS = 100_000
_SESSIONS_AT_ONCE = 500
_random = Random(1)
_handles = map(str, count())


class Player:
    """A chat, and the person in it, who answers each question after a moment's thought."""

    shared = in_group = False
    address = ""
    typing = Typing.IN_THE_CHAT
    listening_since = 0.0

    def __init__(self, router: Router, number: int, late: list[float]) -> None:
        self.place, self.user = Place("bench", str(number)), User("bench", str(number), "Ann")
        self.finished = asyncio.Event()
        self._router, self._late, self._frames = router, late, list[float]()

    def type(self, command: str, options: str = "") -> None:
        self._router.dispatch(Invoked(self, self.user, command, options))

    async def send(self, message: Message) -> Handle:
        await _round_trip()
        if "running count?" in message.text:
            answer = Typed(self, self.user, "1")
            asyncio.get_running_loop().call_later(
                _random.uniform(1, 3), self._router.dispatch, answer
            )
        elif "Again" in str(message.buttons[:1]):
            self.finished.set()
        return next(_handles)

    async def edit(self, handle: Handle, message: Message) -> Arrival:
        sent_at = now()
        self._frames.append(sent_at)
        await _round_trip()
        return Arrival(sent_at=sent_at, latest=now())

    async def delete(self, handle: Handle) -> None:
        self._late += lateness(self._frames, _DELAY)
        self._frames.clear()
        await _round_trip()

    def is_buried(self, handle: Handle) -> bool:
        return False

    def capacity(self) -> WriteCapacity:
        return WriteCapacity(stays_open=False)

    def reserve(self, delay: float, *, is_strict: bool = False) -> AbstractContextManager[None]:
        return nullcontext()

    def seconds_until_room(self, frames: int, delay: float) -> float:
        return 0


async def _round_trip() -> None:
    await asyncio.sleep(_random.uniform(*ROUND_TRIP))


async def many_drills(router: Router) -> None:
    late: list[float] = []
    players = [Player(router, number, late) for number in range(_DRILLS)]
    before = resident_megabytes()
    for player in players:
        player.type("drill", f"decks=6 delay={_DELAY}")
        await asyncio.sleep(0.005)
    await asyncio.sleep(_SECONDS)
    each = 1000 * (resident_megabytes() - before) / _DRILLS
    assert not any(player.finished.is_set() for player in players)
    for player in players:
        player.type("stop")
    await asyncio.gather(*(player.finished.wait() for player in players))
    say(
        f"{_DRILLS:,} six-deck drills at once: 99% of {len(late):,} frames within "
        f"{1000 * percentile(late, 0.99):.0f} ms of their time, the worst "
        f"{1000 * max(late):.0f} ms; "
        f"{each:.0f} kB a drill"
    )


async def many_sessions(router: Router) -> None:
    async def one(number: int) -> None:
        player = Player(router, number, [])
        player.type("drill")
        player.type("stop")
        await player.finished.wait()

    sizes = []
    for first in range(_DRILLS, _DRILLS + _SESSIONS, _SESSIONS_AT_ONCE):  # each by someone new
        await asyncio.gather(*map(one, range(first, first + _SESSIONS_AT_ONCE)))
        if (first - _DRILLS + _SESSIONS_AT_ONCE) % (_SESSIONS // 5) == 0:
            gc.collect()
            sizes.append(f"{resident_megabytes():.0f}")
    say(f"memory after each {_SESSIONS // 5:,} finished sessions: {', '.join(sizes)} MB")


async def main() -> None:
    shorten_collections()
    for load in many_drills, many_sessions:
        with tempfile.TemporaryDirectory() as folder:
            async with open_services(Path(folder) / "load.sqlite3", Settings()) as services:
                await load(router := Router(services))
                await router.close(Outcome.INTERRUPTED)


if __name__ == "__main__":
    asyncio.run(main())
