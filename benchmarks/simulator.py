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
_PRECISION = 0.02
_GAMES = ("", "2D H17 LS RSA SP3 6:5", "1D ENHC H17 RSA", "8D ENHC LS D9 NDAS", "1D D10 SP2 1:1")


def peer_speed(program: str) -> float:
    """By its own clock, which leaves out starting Node."""
    report = subprocess.check_output(
        [program, *_PEER_OPTIONS.split()], env=os.environ | {"CORES": "1"}, text=True
    )
    return _PEER_ROUNDS / float(re.findall(r"Time Elapsed: +(\d+)", report)[0]) * 1000


async def speed(workers: Workers, seed: int) -> float:
    """The rounds that are really dealt and played in a second."""
    _, seconds = await timed(simulate(workers, replace(BENCHMARK, seed=seed), unwatched))
    return BENCHMARK.rounds / seconds


async def time_until_known(workers: Workers, seed: int) -> float:
    """The seconds that a run takes when it is given no length, which is to an error of 2%."""
    scenario = replace(BENCHMARK, seed=seed, stops_when_known=True)
    _, seconds = await timed(simulate(workers, scenario, unwatched))
    return seconds


async def speeds(program: str) -> None:
    """In turns, since a shared machine's speed drifts."""
    async with aclosing(Workers(1)) as one, aclosing(Workers(2)) as two:
        for workers in one, two:
            await speed(workers, 0)
        turns = [
            (
                peer_speed(program),
                await speed(one, seed),
                await speed(two, seed),
                await time_until_known(one, seed),
                await time_until_known(two, seed),
            )
            for seed in range(1, _TURNS + 1)
        ]
    peer, single, double, single_wait, double_wait = map(median, zip(*turns, strict=True))
    # The peer leaves the luck in, so it would need this many rounds. It is not waited for.
    game = reference("benchmark_game")["ramp_without_luck"]
    peer_wait = (game["sd"] / (_PRECISION * game["ev"])) ** 2 / peer
    say(f"{'':20} {'rounds played a second':>24} {'seconds to know the win to 2%':>31}")
    for name, rounds, seconds in (
        ("the peer, one core", peer, peer_wait),
        ("truecount, one core", single, single_wait),
        ("truecount, two cores", double, double_wait),
    ):
        say(f"{name:20} {rounds / 1e6:22.2f} M {seconds:31.2f}")


async def long_runs() -> None:
    for rounds in 10**7, 10**9:
        async with aclosing(Workers(2)) as workers:
            run = await simulate(workers, replace(BENCHMARK, rounds=rounds), unwatched)
        say(f"{rounds:,} rounds: peak memory here {peak_megabytes(resource.RUSAGE_SELF)} MB, "
            f"in a worker {peak_megabytes(resource.RUSAGE_CHILDREN)} MB")  # fmt: skip
    for bets, mine in {"flat": run.tally.price(FLAT), "ramp": run.result}.items():
        say(f"{bets}: {mine.ev:+.6f} ± {mine.standard_error:.6f}")
        for name in bets, f"{bets}_without_luck":
            theirs = reference("benchmark_game")[name]
            apart = (mine.ev - theirs["ev"]) / math.hypot(mine.standard_error, theirs["error"])
            say(f"  {apart:+.1f} errors from the reference's {name}")


async def first_rounds() -> None:
    async with aclosing(Workers(2)) as workers:
        for text in _GAMES:
            rules = shuffled_every_round(text)
            scenario = replace(BENCHMARK, rules=rules, betting=FLAT, rounds=10**8)
            mine = (await simulate(workers, scenario, unwatched)).result
            apart = (mine.ev - (await game_of(workers, rules)).ev_chart) / mine.standard_error
            say(
                f"first round, {text or 'default':22} {apart:+.1f} errors from the exact EV, "
                f"each of {mine.standard_error:.6f}"
            )


async def main(program: str) -> None:
    await long_runs()  # first, since peak memory is over all that has gone before
    await first_rounds()
    await speeds(program)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
