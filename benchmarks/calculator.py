"""Times the exact calculator through the worker pool, once compiled. Run with `make bench`."""

import asyncio
from collections.abc import Awaitable
from contextlib import aclosing

from benchmarks.timing import say, timed
from bot.workers.pool import Workers
from engine.analysis.index_sets import indices_for
from engine.analysis.jobs import GameJob, HandJob
from engine.analysis.starting_hands import STARTS
from engine.blackjack.cards import UPCARDS
from engine.blackjack.composition import full_shoe, minus
from engine.blackjack.rules import Rules, Surrender
from engine.counting.catalog import HI_LO
from engine.counting.true_count import TrueCountMethod
from engine.strategy.indices import Source


async def seconds(work: Awaitable[object]) -> float:
    return (await timed(work))[1]


async def main() -> None:
    rules = Rules(resplit_aces=True, surrender=Surrender.LATE)
    async with aclosing(Workers(1)) as workers:
        await workers.run(GameJob(Rules(decks=1)))
        hands = [
            await seconds(workers.run(HandJob(rules, hand, up, minus(full_shoe(6), [*hand, up]))))
            for hand in STARTS
            for up in UPCARDS
        ]
        game = await seconds(workers.run(GameJob(rules)))
        indices = await seconds(
            indices_for(workers, Source.GENERATED, HI_LO, rules, TrueCountMethod())
        )
    say(
        f"one hand, mean of {len(hands)}  {1000 * sum(hands) / len(hands):6.1f} ms\n"
        f"one hand, slowest      {1000 * max(hands):6.1f} ms\n"
        f"a whole game           {game:6.2f} s\n"
        f"a set of indices       {indices:6.2f} s"
    )


if __name__ == "__main__":
    asyncio.run(main())
