"""How often the diagnosis is right, with simulated learners."""

from random import Random

from benchmarks.timing import say
from tests.support.miscounters import SLIPS, falsely_diagnosed, named_rightly

_SEEDS = range(1000, 2000)  # none that the tests use

if __name__ == "__main__":
    for rate in 0, 0.15, 0.3:
        named = sum(named_rightly(Random(seed), rate) for seed in _SEEDS) / len(_SEEDS)
        say(f"a habit, with slips on {rate:.0%} of questions: named for {named:.1%}")
    for slips in SLIPS:
        wrong = sum(falsely_diagnosed(Random(seed), slips) for seed in _SEEDS[:400]) / 400
        say(f"slips alone, {slips}: diagnosed at some point for {wrong:.1%}")
