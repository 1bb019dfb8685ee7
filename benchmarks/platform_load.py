"""The real process and both real libraries, at each platform's whole allowance, on loopback.

The stand-ins delay every request and every reply, as `tests/support/network.py` says.
"""

import asyncio
import tempfile
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean

from benchmarks.timing import lateness, percentile, say, timed
from tests.support.counter import Counter, number_after
from tests.support.process import Platforms
from tests.support.tables import company
from tests.support.world import Person, Posted, World, now

_DELAY = 1.25
_SECONDS = 90
# With the tables, these fill the 18 and the 24 frames a second that the two platforms are given.
_DRILLS = {"telegram": 21, "discord": 28}
_TABLES = 2
_RANKED_PLAYERS = 24
_RANKED_RUNS_EACH = 6
_RANKED_SECONDS_A_DECK = 26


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


async def play_ranked(person: Person, random: Random) -> list[Posted]:
    """Counts without a slip through several ranked runs, and gives their summaries."""
    await asyncio.sleep(random.uniform(0, 10))
    summaries = []
    for _ in range(_RANKED_RUNS_EACH):
        await person.say(f"/drill mode=ranked show=emoji seconds={_RANKED_SECONDS_A_DECK}")
        summaries.append(await Counter(person).play())
    return summaries


def stretches_of_frames(writes: list[Posted]) -> list[list[Posted]]:
    by_message = defaultdict(list)
    for message in writes:
        if message.text.startswith("Frame"):
            by_message[message.id].append(message)
    return list(by_message.values())


def in_milliseconds(seconds: list[float], *shares: float) -> str:
    return ", ".join(f"{each:.0%} {1000 * percentile(seconds, each):.0f} ms" for each in shares)


def report_load(name: str, world: World, waits: list[float], since: float) -> None:
    writes = [each for each in world.history if not each.deleted and each.at > since]
    left_late_by = []
    times_on_screen = defaultdict(list)  # by chat
    for stretch in stretches_of_frames(writes):
        left_late_by += lateness([frame.sent_at for frame in stretch], _DELAY)
        for frame, following in pairwise(stretch):
            times_on_screen[frame.where].append(following.at - frame.at)
    paces = [mean(times) for times in times_on_screen.values()]
    shortest = min(map(min, times_on_screen.values()))
    longest = max(map(max, times_on_screen.values()))

    rate = len(writes) / (now() - since)
    say(f"{name}: {rate:.0f} writes a second, {len(world.breaches)} refused")
    say(
        f"  {len(paces)} live drills at {mean(paces):.3f} s a frame on screen, "
        f"each from {min(paces):.3f} to {max(paces):.3f}; "
        f"single frames from {shortest:.2f} to {longest:.2f} s"
    )
    on_time = in_milliseconds(left_late_by, 0.5, 0.9, 0.99)
    say(f"  {len(left_late_by):,} frames left on schedule to within: {on_time}")
    say(f"  {len(waits):,} presses acknowledged within: {in_milliseconds(waits, 0.5, 0.99, 1)}")


async def starts() -> None:
    seconds = []
    for _ in range(3):
        began = now()
        async with served_worlds():
            seconds.append(now() - began)
    say(f"ready on both platforms in at most {max(seconds):.1f} s")


async def full_load(worlds: dict[str, World]) -> None:
    random = Random(1)
    waits = defaultdict(list)
    tasks = [asyncio.create_task(simulate(worlds["telegram"].person()))]
    for name, world in worlds.items():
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
        report_load(name, world, waits[name], since)


async def ranked_runs(name: str, world: World) -> None:
    random = Random(1)
    players = (play_ranked(world.person(), random) for _ in range(_RANKED_PLAYERS))
    summaries = [each.text for played in await asyncio.gather(*players) for each in played]
    paces = [number_after("No error at", each) for each in summaries if "No error at" in each]
    say(
        f"{name}: {len(summaries) - len(paces)} of {len(summaries)} ranked runs did not stand; "
        f"the rest were ranked at {mean(paces):.1f} s a deck, from {min(paces)} to {max(paces)}"
    )


@asynccontextmanager
async def served_worlds() -> AsyncIterator[dict[str, World]]:
    """Runs the bot on a new database, and gives its stand-in platforms by name."""
    with tempfile.TemporaryDirectory() as folder:
        async with Platforms() as platforms, platforms.served(Path(folder)):
            platforms.telegram.patience = platforms.discord.patience = 600
            yield {"telegram": platforms.telegram, "discord": platforms.discord}


async def main() -> None:
    await starts()
    async with served_worlds() as worlds:
        await full_load(worlds)
    async with served_worlds() as worlds:
        await asyncio.gather(*(ranked_runs(name, world) for name, world in worlds.items()))


if __name__ == "__main__":
    asyncio.run(main())
