"""What one player's ten years of play cost everyone else, and how large they make the database."""

import asyncio
import multiprocessing
import tempfile
import time
from pathlib import Path

from benchmarks.timing import peak_megabytes, percentile, say
from bot.app import open_services, shorten_collections
from bot.router import Router
from bot.settings import Settings
from engine.chat.events import Invoked, Press
from engine.chat.message import Message
from engine.chat.port import Handle, Place, User, WriteCapacity
from engine.db.database import Database
from engine.runtime.outcome import Outcome
from engine.table.store import wallets
from tests.support.history import ROUNDS_A_DRILL, write_history

_VETERAN = User("bench", "1", "Ann")
_NEIGHBOUR = User("bench", "2", "Bob")
_DRILLS = 36_500
_SECONDS_BETWEEN_WRITES = 0.02


class PrivateChat:
    """The veteran's chat, which keeps the text of each message and the size of each file."""

    shared = in_group = False
    place = Place(_VETERAN.platform, _VETERAN.id)

    def __init__(self) -> None:
        self.texts: list[str] = []
        self.file_sizes: list[int] = []

    async def send(self, message: Message) -> Handle:
        self.texts.append(message.text)
        if message.file:
            self.file_sizes.append(len(message.file.data))
        return "1"

    async def edit(self, handle: Handle, message: Message) -> None:
        await self.send(message)

    async def delete(self, handle: Handle) -> None:
        pass

    def is_buried(self, handle: Handle) -> bool:
        return False

    def for_only(self, user: User) -> "PrivateChat":
        return self

    def capacity(self) -> WriteCapacity:
        return WriteCapacity(stays_open=False)


async def keep_writing(database: Database, waits: list[float]) -> None:
    """Has another player bet again and again, and notes how long after it was due each was safe."""
    while True:
        due = time.perf_counter() + _SECONDS_BETWEEN_WRITES
        await asyncio.sleep(_SECONDS_BETWEEN_WRITES)
        await wallets.stake(database, _NEIGHBOUR, "round", "bet", amount=10 + len(waits) % 2)
        waits.append(time.perf_counter() - due)


async def measure(path: Path) -> None:
    chat = PrivateChat()
    confirmation = Press(chat, _VETERAN, data=f"/erase yes person={_VETERAN.id}", message="1")
    # Each command, with words of the answer that shows that it worked.
    commands = [
        ("/stats", Invoked(chat, _VETERAN, "stats", ""), f"{_DRILLS} drills"),
        ("/mistakes", Invoked(chat, _VETERAN, "mistakes", ""), "hit, not stand"),
        ("/export", Invoked(chat, _VETERAN, "export", ""), "as CSV files"),
        ("/forget", confirmation, "is deleted"),
    ]
    async with open_services(path, Settings()) as services:
        router = Router(services)
        shorten_collections()
        for name, event, answer in commands:
            waits: list[float] = []
            writing = asyncio.create_task(keep_writing(services.database, waits))
            started = time.perf_counter()
            router.dispatch(event)
            await router.settled()
            await services.sessions.background.join()
            seconds = time.perf_counter() - started
            await asyncio.sleep(0.5)  # for a write that was held up to the end
            writing.cancel()
            assert answer in chat.texts[-1], chat.texts[-1]
            say(
                f"{name} in {seconds:.1f} s: another player's {len(waits):,} writes waited "
                f"{1000 * max(waits):.0f} ms at worst, and 99% of them "
                f"{1000 * percentile(waits, 0.99):.0f} ms; peak memory {peak_megabytes()} MB"
            )
        await router.close(Outcome.INTERRUPTED)
    say(f"the export: {len(chat.file_sizes)} zips of up to {max(chat.file_sizes) / 1e6:.1f} MB")


def fill(path: Path, rounds_a_drill: int) -> int:
    """Writes the veteran's history, and returns the size of the file."""
    asyncio.run(write_history(path, _VETERAN, drills=_DRILLS, rounds_a_drill=rounds_a_drill))
    return path.stat().st_size


def main(folder: Path) -> None:
    path = folder / "history.sqlite3"
    # In another process, so that it adds nothing to this one's peak memory.
    with multiprocessing.Pool(1) as pool:
        of_drills = pool.apply(fill, (folder / "drills.sqlite3", 0))
        in_all = pool.apply(fill, (path, ROUNDS_A_DRILL))
    rounds = _DRILLS * ROUNDS_A_DRILL
    say(
        f"{_DRILLS:,} drills and {rounds:,} rounds: {in_all / 1e6:.0f} MB, which is "
        f"{of_drills / _DRILLS:.0f} bytes a drill and {(in_all - of_drills) / rounds:.0f} a round"
    )
    asyncio.run(measure(path))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
