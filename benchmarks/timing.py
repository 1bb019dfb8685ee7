"""What the benchmarks share."""

import math
import os
import resource
import subprocess
import sys
import time
from collections.abc import Awaitable, Sequence
from typing import TypeVar

T = TypeVar("T")


async def timed(work: Awaitable[T]) -> tuple[T, float]:
    started = time.perf_counter()
    return await work, time.perf_counter() - started


def say(line: str) -> None:
    sys.stdout.write(f"{line}\n")
    sys.stdout.flush()


def unwatched(_: float) -> None:
    """For work that reports its progress."""


def lateness(times: Sequence[float], delay: float) -> list[float]:
    """How far each frame of a stretch was from its time, which the first of them sets."""
    return [abs(at - times[0] - number * delay) for number, at in enumerate(times)][1:]


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def resident_megabytes() -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) * 1024 / 1e6


def peak_megabytes(who: int = resource.RUSAGE_SELF) -> int:
    return resource.getrusage(who).ru_maxrss // (2**20 if sys.platform == "darwin" else 2**10)
