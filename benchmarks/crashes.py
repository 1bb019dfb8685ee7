"""Kills a busy server 200 times, and audits each restart. Run with `make soak`."""

import asyncio
import sys
import tempfile
from pathlib import Path
from random import Random

from benchmarks.timing import say
from tests.support.crashes import crash_and_audit
from tests.support.process import Platforms

_AT_ONCE = 4
_LONGEST_SECONDS = 14


async def server(seed: int, crashes: int) -> list[list[int]]:
    """One database takes all of its crashes."""
    random = Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        async with Platforms() as platforms:
            return [
                await crash_and_audit(platforms, Path(folder), random, _LONGEST_SECONDS)
                for _ in range(crashes)
            ]


async def main(crashes: int) -> None:
    servers = await asyncio.gather(*(server(n, crashes // _AT_ONCE) for n in range(_AT_ONCE)))
    found = [each for results in servers for each in results]
    stakes, cards, sessions = map(sum, zip(*found, strict=True))
    say(
        f"{len(found)} crashes, all recovered: {stakes} open stakes, {cards} card messages, "
        f"{sessions} sessions"
    )


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 200))
