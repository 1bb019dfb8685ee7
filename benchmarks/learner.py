"""How close the learner comes, and how soon."""

import asyncio
from contextlib import aclosing

from benchmarks.timing import say, timed, unwatched
from bot.workers.pool import Workers
from engine.analysis.learning import Study, Variant, learn
from engine.blackjack.rules import Rules

_STUDIES = (
    (Variant.HIT_STAND, Rules(decks=1), 200_000, 20),
    (Variant.HIT_STAND, Rules(decks=1), 50_000_000, 3),
    (Variant.CASINO, Rules(), 200_000_000, 3),
)


async def main() -> None:
    async with aclosing(Workers(1)) as workers:
        for variant, rules, episodes, seeds in _STUDIES:
            studies = (Study(variant, rules, episodes, 0.1, seed) for seed in range(seeds))
            results = [await timed(learn(workers, study, unwatched)) for study in studies]
            agreements = [it.agreement for it, _ in results]
            say(
                f"{variant}, {episodes:,} episodes, {seeds} seeds: "
                f"agreement {min(agreements):.1%} to {max(agreements):.1%}, "
                f"at most {max(100 * (it.ev_chart - it.ev) for it, _ in results):.4f} points "
                f"below the chart, at most {max(seconds for _, seconds in results):.1f} s"
            )


if __name__ == "__main__":
    asyncio.run(main())
