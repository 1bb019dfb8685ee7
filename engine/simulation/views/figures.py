"""Writes measured numbers with no more digits than their error supports."""

import math

_MOST_PLACES = 6

# The chances at which a percentage would round to 0.0%, to 10.0% and to 100%.
_ROUNDS_TO_NOTHING = 0.0005
_ROUNDS_TO_TEN_PERCENT = 0.0995
_ROUNDS_TO_CERTAIN = 0.995


def known(value: float, error: float, *, sign: str = "", places: int = _MOST_PLACES) -> str:
    """Writes a value rounded at its error's first digit, or at `places` decimals if that is sooner.

    With a `sign` of "+", a positive value has a plus. Zero never has a sign.
    """
    if error > 0:
        error_to_one_digit = float(f"{error:.1g}")
        places = min(-math.floor(math.log10(error_to_one_digit)), places)
    rounded = round(value, places)  # to tens or hundreds, if `places` is negative
    decimals = max(places, 0)
    if rounded == 0:
        return f"{0:.{decimals}f}"
    return f"{rounded:{sign},.{decimals}f}"


def roughly(value: float) -> str:
    """Writes two or three digits, for what a formula makes of numbers that are themselves rough."""
    if value == 0:
        return "0"
    return known(value, error=abs(value) / 100, places=2)


def chance(share: float) -> str:
    """Writes a chance as a percentage. Only a certainty reads 100%, and nothing reads 0%."""
    if share < _ROUNDS_TO_NOTHING:
        return "under 0.1%"
    if share < _ROUNDS_TO_TEN_PERCENT:
        return f"{share:.1%}"
    if share < _ROUNDS_TO_CERTAIN:
        return f"{share:.0%}"
    return "100%" if share == 1 else "over 99%"
