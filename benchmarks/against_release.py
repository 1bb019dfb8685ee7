"""The CPU time of simulations and of indices on one core, in this checkout and in the release.

The one argument is the folder that holds the release's source.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import fmean, median
from typing import Any

from benchmarks.timing import say

_CHECKOUT = Path(__file__).parents[1]
_TURNS = 3


def measure(source: Path, seed: int) -> dict[str, Any]:
    report = subprocess.check_output(
        [sys.executable, _CHECKOUT / "benchmarks" / "cpu_time.py", str(seed)],
        env=os.environ | {"PYTHONPATH": str(source.resolve())},
    )
    return json.loads(report)


def seconds_and_variance(turns: list[dict[str, Any]], name: str) -> tuple[float, float]:
    runs = [turn["simulations"][name] for turn in turns]
    return median(run["seconds"] for run in runs), fmean(run["error"] ** 2 for run in runs)


def main(release: Path) -> None:
    """The two versions take turns, since a shared machine's speed drifts."""
    old_turns = []
    new_turns = []
    for seed in range(_TURNS):
        old_turns.append(measure(release, seed))
        new_turns.append(measure(_CHECKOUT, seed))

    for name in new_turns[0]["simulations"]:
        old_seconds, old_variance = seconds_and_variance(old_turns, name)
        new_seconds, new_variance = seconds_and_variance(new_turns, name)
        slower = new_seconds / old_seconds
        less_variance = old_variance / new_variance
        say(
            f"{name}: a round takes {slower:.2f} times as long, and has {less_variance:.0f} times "
            f"less variance, so the same error takes {less_variance / slower:.0f} times less CPU"
        )
    for game in new_turns[0]["indices"]:
        old = median(turn["indices"][game] for turn in old_turns)
        new = median(turn["indices"][game] for turn in new_turns)
        say(f"indices for {game}: {new:.2f} s against {old:.2f} s, {old / new:.1f} times less CPU")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
