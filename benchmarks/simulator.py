"""The simulator's speed beside the npm peer's, its memory, and its accuracy over long runs."""

import asyncio
import math
import os
import re
import resource
import subprocess
import sys
from contextlib import aclosing
from dataclasses import replace
from statistics import median

from benchmarks.timing import peak_megabytes, say, timed, unwatched
from bot.workers.pool import Workers
from engine.analysis.jobs import game_of
from engine.analysis.simulation.run import BENCHMARK, simulate
from engine.counting.ramp import FLAT
from tests.support.blackjack import reference, shuffled_every_round

_PEER_OPTIONS = """simulate --hands 5000000 --deck-count 6 --penetration 0.75 --hit-soft17 false
    --allow-double-after-split true --allow-late-surrender false --max-hands-allowed 2
    --player-strategy basic-strategy --raw true
    --player-bet-spread 1000,1000,2000,4000,6000,8000,10000,12000"""
_PEER_ROUNDS = 4_878_000  # it counts each hand of a split
_TURNS = 3
_GAMES = ("", "2D H17 LS RSA SP3 6:5", "1D ENHC H17 RSA", "8D ENHC LS D9 NDAS", "1D D10 SP2 1:1")


def peer_speed(program: str) -> float:
    """By its own clock, which leaves out starting Node."""
    report = subprocess.check_output(
        [program, *_PEER_OPTIONS.split()], env=os.environ | {"CORES": "1"}, text=True
    )
    return _PEER_ROUNDS / float(re.findall(r"Time Elapsed: +(\d+)", report)[0]) * 1000


async def speed(workers: Workers, seed: int) -> float:
    _, seconds = await timed(simulate(workers, replace(BENCHMARK, seed=seed), unwatched))
    return BENCHMARK.rounds / seconds


async def speeds(program: str) -> None:
    """In turns, since a shared machine's speed drifts."""
    async with aclosing(Workers(1)) as one, aclosing(Workers(2)) as two:
        for workers in one, two:
            await speed(workers, 0)
        turns = [
            (peer_speed(program), await speed(one, seed), await speed(two, seed))
            for seed in range(1, _TURNS + 1)
        ]
    peer, single, double = map(median, zip(*turns, strict=True))
    say(f"the peer, one core   {peer / 1e6:6.2f} M rounds a second")
    say(f"truecount, one core  {single / 1e6:6.2f} M, {single / peer:.0f} times the peer")
    say(f"truecount, two cores {double / 1e6:6.2f} M, {double / single:.2f} times one core")


async def long_runs() -> None:
    for rounds in 10**7, 10**9:
        async with aclosing(Workers(2)) as workers:
            run = await simulate(workers, replace(BENCHMARK, rounds=rounds), unwatched)
        say(f"{rounds:,} rounds: peak memory here {peak_megabytes(resource.RUSAGE_SELF)} MB, "
            f"in a worker {peak_megabytes(resource.RUSAGE_CHILDREN)} MB")  # fmt: skip
    for name, mine in {"flat": run.tally.price(FLAT), "ramp": run.result}.items():
        theirs = reference("benchmark_game")[name]
        apart = (mine.ev - theirs["ev"]) / math.hypot(mine.standard_error, theirs["error"])
        say(f"{name}: {mine.ev:+.5f} ± {mine.standard_error:.5f}, {apart:+.1f} errors from theirs")


async def first_rounds() -> None:
    async with aclosing(Workers(2)) as workers:
        for text in _GAMES:
            rules = shuffled_every_round(text)
            scenario = replace(BENCHMARK, rules=rules, betting=FLAT, rounds=3 * 10**8)
            mine = (await simulate(workers, scenario, unwatched)).result
            apart = (mine.ev - (await game_of(workers, rules)).ev_chart) / mine.standard_error
            say(f"first round, {text or 'default':22} {apart:+.1f} errors from the exact EV")


async def main(program: str) -> None:
    await long_runs()  # first, since peak memory is over all that has gone before
    await first_rounds()
    await speeds(program)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
