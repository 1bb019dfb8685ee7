"""Measured numbers, with no more digits than their error supports."""

import math

_MOST_PLACES = 6


def known(value: float, error: float, *, sign: str = "", places: int = _MOST_PLACES) -> str:
    """Rounded at the error's first digit, and at `places` decimals if that is sooner."""
    if error > 0:
        places = min(-math.floor(math.log10(float(f"{error:.1g}"))), places)
    rounded = round(value, places)
    return f"{rounded or 0:{sign if rounded else ''},.{max(places, 0)}f}"


def roughly(value: float) -> str:
    """To two or three digits, for what a formula gives of numbers that are themselves rough."""
    return known(value, abs(value) / 100, places=2 * bool(value))


def amount(value: float) -> str:
    """As it was given."""
    return f"{value:,.2f}".removesuffix(".00")


def chance(share: float) -> str:
    if 0.0005 <= share < 0.995:
        return f"{share:.0%}" if share >= 0.0995 else f"{share:.1%}"
    return "under 0.1%" if share < 0.5 else "100%" if share == 1 else "over 99%"
