"""The real process and both real libraries, at each platform's whole allowance, on loopback."""

import asyncio
import tempfile
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random

from benchmarks.timing import lateness, percentile, say, timed
from tests.support.process import Platforms
from tests.support.tables import company
from tests.support.world import Person, World, now

_DELAY = 1.25
_SECONDS = 90
# With the tables, these fill the 18 and the 24 frames a second that the two platforms are given.
_DRILLS = {"telegram": 21, "discord": 28}
_TABLES = 2


async def tap(person: Person, message: object, label: str, waits: list[float]) -> None:
    waits.append((await timed(person.tap(message, label)))[1])


async def drill(person: Person, random: Random, waits: list[float]) -> None:
    await asyncio.sleep(random.uniform(0, 10))
    await person.say(f"/drill decks=8 cards=1-3 delay={_DELAY} checks=1 show=images")
    while True:
        question = await person.expect("running count?")
        if "tap OK to send" not in question.text:
            for key in ("1", "OK"):
                await asyncio.sleep(0.5)
                await tap(person, question, key, waits)


async def play(person: Person, waits: list[float]) -> None:
    await person.say("/table bots=4 checks=0")
    answered = set()
    while True:
        message = await person.next()
        prompt = next(iter(message.buttons.values()), None)
        for label in ("10", "Stand", "No"):
            if label in message.buttons and prompt not in answered:
                answered.add(prompt)
                await asyncio.sleep(1)
                await tap(person, message, label, waits)


async def simulate(person: Person) -> None:
    while True:
        await person.say("/simulate rounds=1B")
        await person.expect("EV a round")


def report(name: str, world: World, waits: list[float], since: float) -> None:
    frames = defaultdict(list)
    writes = [each for each in world.history if not each.deleted and each.at > since]
    for message in writes:
        if message.text.startswith("Frame"):
            frames[message.id].append(message.at)
    late = [each for times in frames.values() for each in lateness(times, _DELAY)]
    say(
        f"{name}: {len(writes) / (now() - since):.0f} writes a second, "
        f"{len(world.breaches)} refused; "
        f"99% of {len(late):,} frames within {1000 * percentile(late, 0.99):.0f} ms; "
        f"99% of {len(waits):,} presses acknowledged within {1000 * percentile(waits, 0.99):.0f} ms"
    )


async def main(folder: Path) -> None:
    random, waits = Random(1), defaultdict(list)
    async with Platforms() as platforms:
        worlds = {"telegram": platforms.telegram, "discord": platforms.discord}
        starts = []
        for _ in range(3):
            began = now()
            async with platforms.served(folder):
                starts.append(now() - began)
        say(f"ready on both platforms in at most {max(starts):.1f} s")
        async with platforms.served(folder):
            tasks = [asyncio.create_task(simulate(platforms.telegram.person()))]
            for name, world in worlds.items():
                world.patience = 600
                seats = [company(world, "Ann", number=n)[0] for n in range(_TABLES)]
                tasks += [asyncio.create_task(play(each, waits[name])) for each in seats]
                drills = (drill(world.person(), random, waits[name]) for _ in range(_DRILLS[name]))
                tasks += map(asyncio.create_task, drills)
            since = now()
            await asyncio.sleep(_SECONDS)
            for task in tasks:
                task.cancel()
                with suppress(asyncio.CancelledError):
                    await task
            for name, world in worlds.items():
                report(name, world, waits[name], since)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
