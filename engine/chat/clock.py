"""The one clock by which the engine sets its deadlines, and the adapters time their writes."""

import asyncio

_TOLERANCE = 0.001  # the event loop may fire a timer this much early


def now() -> float:
    """The event loop's time, in seconds."""
    return asyncio.get_running_loop().time()


def has_passed(deadline: float) -> bool:
    return now() >= deadline - _TOLERANCE
