"""Whether a run's stated error is true, and whether taking out the luck has moved its EV."""

import asyncio
import math
from contextlib import aclosing
from dataclasses import replace
from statistics import fmean, stdev

from benchmarks.timing import say, unwatched
from bot.workers.pool import Workers
from engine.analysis.simulation.jobs import Flaws, PlayError
from engine.analysis.simulation.run import BENCHMARK, Run, Scenario, simulate
from engine.analysis.simulation.tally import SURE, Tally, Yield
from engine.blackjack.cards import ACE, DECK, TEN
from engine.blackjack.hand import Action
from engine.blackjack.shorthand import parse_rules
from engine.counting.catalog import HI_LO, SYSTEMS
from engine.counting.ramp import default_ramp, hi_lo_ramp_to_suit
from engine.strategy.chart import Kind, Row
from engine.strategy.index_notation import read_indices
from engine.strategy.published import published_indices

_SEEDS = 200
_LENGTHS = (10_000, 1_000_000)
_HANDS_OF_A_PLAIN_RUN = 10**9

_FULL_RULES = parse_rules("6D S17 DAS LS RSA SP4")
_WITH_INDICES = replace(BENCHMARK, rules=_FULL_RULES, indices=published_indices(HI_LO, _FULL_RULES))
_ERRORS = Flaws(
    shifts=tuple(0.5 if card.rank.points == ACE else 0.0 for card in DECK),
    slips=(0.01, 0.02),
    plays=(
        PlayError(Row(Kind.HARD, 16), 7, Action.STAND, 0.5),
        PlayError(Row(Kind.HARD, 11), TEN, Action.HIT, 0.3),
        PlayError(Row(Kind.PAIR, TEN), 6, Action.SPLIT, 0.2),
    ),
    bets=(0.1, 0.1),
)
_SCENARIOS = {
    "the benchmark game": BENCHMARK,
    "resplits, surrender, indices": _WITH_INDICES,
    "one deck to its end, four seats": replace(
        BENCHMARK,
        rules=parse_rules("1D H17 ES10 100%"),
        indices=read_indices("insurance 2; 16 v T stand 0"),
        betting=hi_lo_ramp_to_suit(1),
        players=4,
    ),
    "KO, two decks, no hole card": replace(
        BENCHMARK,
        rules=parse_rules("2D H17 ENHC 65%"),
        system=SYSTEMS["ko"],
        indices=read_indices("insurance 3"),
        betting=default_ramp(SYSTEMS["ko"], 2),
    ),
    "a player with errors": replace(_WITH_INDICES, flaws=_ERRORS),
}


def with_luck_left_in(run: Run) -> Yield:
    """What a plain simulator would have made of the same rounds."""
    cells = {count: cell._replace(batches=None) for count, cell in run.tally.cells.items()}
    return replace(run, tally=Tally(cells)).result


async def check(workers: Workers, scenario: Scenario) -> None:
    long = replace(scenario, rounds=_HANDS_OF_A_PLAIN_RUN // scenario.players, seed=_SEEDS)
    long_run = await simulate(workers, long, unwatched)
    plain = with_luck_left_in(long_run)
    for rounds in _LENGTHS:
        scenarios = [replace(scenario, rounds=rounds, seed=seed) for seed in range(_SEEDS)]
        runs = await asyncio.gather(*(simulate(workers, each, unwatched) for each in scenarios))
        results = [run.result for run in runs]
        spread = stdev(result.ev for result in results)
        stated = math.sqrt(fmean(result.standard_error**2 for result in results))
        mean = fmean(result.ev for result in results)
        apart = (mean - plain.ev) / math.hypot(spread / math.sqrt(_SEEDS), plain.standard_error)
        covered = fmean(
            abs(result.ev - long_run.result.ev) < SURE * result.standard_error for result in results
        )
        say(
            f"  {rounds:>9,} rounds: the spread is {spread / stated:.2f} of the stated error, "
            f"{covered:.0%} are within two, and the mean is {apart:+.1f} errors from a plain run's"
        )


async def main() -> None:
    async with aclosing(Workers(2)) as workers:
        for name, scenario in _SCENARIOS.items():
            say(name)
            await check(workers, scenario)


if __name__ == "__main__":
    asyncio.run(main())
