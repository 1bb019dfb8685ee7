"""Finds a number that can only be told to be too low or not, by halving a range."""

from collections.abc import Callable


def narrow_down(
    is_too_low: Callable[[float], bool], *, high: float, halvings: int
) -> tuple[float, float]:
    """Returns the two ends of a small range that holds the number, which is from 0 to `high`."""
    low = 0.0
    for _ in range(halvings):
        middle = (low + high) / 2
        if is_too_low(middle):
            low = middle
        else:
            high = middle
    return low, high
