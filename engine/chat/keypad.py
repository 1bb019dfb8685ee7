"""The keypad for a count. It never changes, so it hints at nothing and costs no edit.

Negative digits have keys of their own, so the usual answer is two taps: the digit, then OK.
"""

HALF = "½"
MINUS_HALF = "-½"
ERASE = "⌫"
ENTER = "OK"

_MOST_DIGITS = 3


def layout(*, halves: bool) -> list[list[str]]:
    """The keys, row by row."""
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
