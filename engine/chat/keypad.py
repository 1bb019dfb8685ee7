"""The two ways to tap in a count: a grid of whole answers, and a keypad for any other.

Neither depends on the answer, so neither hints at it. The grid is centred on a count that the
player has been told. The keypad never changes, and its negative digits have keys of their own.
"""

HALF = "½"
MINUS_HALF = "-½"
ERASE = "⌫"
ENTER = "OK"
OTHER_LABEL = "Other…"  # the grid's way to the keypad

_MOST_DIGITS = 3
_GRID_ROWS = 3
_GRID_COLUMNS = 5
EITHER_SIDE_OF_THE_CENTRE = _GRID_ROWS * _GRID_COLUMNS // 2  # numbers in the grid


def grid(centre: float, *, halves: bool) -> list[list[float]]:
    """The grid's numbers, row by row, rising by whole points or by half points."""
    step = 0.5 if halves else 1
    lowest = centre - EITHER_SIDE_OF_THE_CENTRE * step
    return [
        [lowest + (row * _GRID_COLUMNS + column) * step for column in range(_GRID_COLUMNS)]
        for row in range(_GRID_ROWS)
    ]


def layout(*, halves: bool) -> list[list[str]]:
    """The keypad's keys, row by row."""
    large_negatives = ["-6", "-7", "-8", "-9"]
    controls = [ERASE, ENTER]
    if halves:
        large_negatives.append(MINUS_HALF)
        controls.insert(0, HALF)
    return [
        ["-1", "-2", "-3", "-4", "-5"],
        large_negatives,
        ["1", "2", "3", "4", "5"],
        ["6", "7", "8", "9", "0"],
        controls,
    ]


_NUMBER_KEYS = {key for row in layout(halves=True) for key in row} - {ERASE, ENTER}


def after_key(entry: str, key: str) -> str:
    """What the display reads after `key`. A key that cannot continue the entry starts a new one."""
    if key == ERASE:
        return entry[:-1].rstrip("-")
    if key not in _NUMBER_KEYS:
        return entry
    is_too_long = key != HALF and len(entry.lstrip("-")) == _MOST_DIGITS
    if key.startswith("-") or entry == "0" or entry.endswith(HALF) or is_too_long:
        return key
    return entry + key
