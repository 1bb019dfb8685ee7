"""Times `truecount plan` for three games with indices, on two workers. Run with `make bench`.

Each turn is a whole command, from the start of its process, with the kernels compiled but no game
or index in the cache.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.timing import say

GAMES = "6D H17 LS 4.5/6 $25; 2D H17 62% $50; 8D S17 80% $15"
WAYS_TO_PLAY = {
    "alone, one hand": [],
    "alone, two hands and leaving": ["--hands", "2", "--leave=-2"],
    "four players, two hands and leaving": ["--hands", "2", "--leave=-2", "--players", "4"],
}


def plan(options: list[str]) -> tuple[dict[str, Any], float]:
    """Plans the three games from nothing, and returns the JSON with the seconds that it took."""
    command = [
        str(Path(sys.executable).with_name("truecount")),
        *("plan", "--games", GAMES, "--bankroll", "30000", "--spread", "1-12"),
        *("--indices", "generated", "--workers", "2", "--json"),
        *options,
    ]
    with TemporaryDirectory() as folder:
        settings = {"TRUECOUNT_DATABASE": f"{folder}/plans.sqlite3", "TRUECOUNT_CACHE": folder}
        started = time.perf_counter()
        output = subprocess.check_output(command, env=os.environ | settings)
        return json.loads(output), time.perf_counter() - started


def main() -> None:
    plan([])  # in case the kernels have yet to be compiled
    for name, options in WAYS_TO_PLAY.items():
        result, seconds = plan(options)
        errors = [game["standard_error"] / abs(game["win_per_hour"]) for game in result["games"]]
        say(f"{name:<36} {seconds:5.1f} s, each hourly win known to {max(errors):.1%}")


if __name__ == "__main__":
    main()
