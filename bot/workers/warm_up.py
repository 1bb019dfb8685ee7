"""Gets the workers ready while a server is new, so that its first player does not wait for them.

One worker compiles the kernels, by doing a small job of each kind. numba keeps that machine code on
disk, and only then do the other workers start and load it.
"""

import asyncio
import logging
from dataclasses import dataclass
from typing import Any

from engine.analysis.jobs import Compute, HandJob, Job, game_of
from engine.analysis.learning import EpisodesJob, Study, Variant
from engine.analysis.simulation.jobs import ShoesJob, Tactics
from engine.blackjack.cards import UPCARDS
from engine.blackjack.composition import full_shoe, minus
from engine.blackjack.hand import Action
from engine.blackjack.rules import Rules
from engine.counting.catalog import HI_LO
from engine.counting.true_count import TrueCountMethod
from engine.strategy.chart import ROWS, Chart
from engine.strategy.indices import NO_INDICES

log = logging.getLogger(__name__)

_SECONDS_BEFORE_WARMING_UP = 2  # in which the server has the processor for connecting
_SECONDS_BETWEEN_ROLL_CALLS = 0.5
_MOST_ROLL_CALLS = 60

_RULES = Rules()
_ROUNDS = 100
# The compiled code is the same for every chart, and this one takes no working out.
_ALWAYS_STAND = Chart({(row, up): (Action.STAND,) for row in ROWS for up in UPCARDS})

# Between them, these jobs run every compiled function. None is of a kind that the disk cache could
# answer. The calculator comes first, since most commands need it.
SAMPLES: tuple[Job[Any], ...] = (
    HandJob(_RULES, hand=(8, 8), up=10, unseen=minus(full_shoe(_RULES.decks), [8, 8, 10])),
    ShoesJob(
        rules=_RULES,
        chart=_ALWAYS_STAND,
        tactics=Tactics.of(HI_LO, _RULES.decks, TrueCountMethod(), NO_INDICES),
        players=1,
        rounds=_ROUNDS,
        seed=(0,),
    ),
    EpisodesJob(
        study=Study(Variant.CASINO, _RULES, episodes=_ROUNDS, epsilon=0.1, seed=0),
        experience={},
        episodes=_ROUNDS,
        seed=(0,),
    ),
)


@dataclass(frozen=True, eq=False)
class LoadJob(Job[int]):
    """Has a worker load the kernels and matplotlib, unless it has. It gives the worker's pid."""

    kept = False


async def warm_up(compute: Compute, *, workers: int) -> None:
    """Compiles the kernels, and has this many workers load them. A failure is only logged."""
    await asyncio.sleep(_SECONDS_BEFORE_WARMING_UP)
    try:
        for job in SAMPLES:
            await compute.run(job)
        await game_of(compute, _RULES)  # nearly every first command needs the default game's chart
        loaded = await _load(compute, workers)
    except Exception:
        log.exception("Could not warm up the workers, so the first answers may be slow")
    else:
        log.info("The kernels are compiled, and loaded in %d of %d workers", loaded, workers)


async def _load(compute: Compute, workers: int) -> int:
    """Sends out a job for each worker until all have answered, and returns how many did.

    A job cannot be addressed to a worker, and one that is quick may take those meant for others.
    """
    loaded: set[int] = set()
    for _ in range(_MOST_ROLL_CALLS):
        loaded.update(await compute.run_all(LoadJob() for _ in range(workers)))
        if len(loaded) >= workers:
            return workers
        await asyncio.sleep(_SECONDS_BETWEEN_ROLL_CALLS)
    return len(loaded)
