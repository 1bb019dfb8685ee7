"""The keypad for a count. It never changes, so it hints at nothing and costs no edit.

Negative digits have keys of their own, so the usual answer is two taps: the digit, then OK.
"""

DIGIT_ROWS = (
    ("-1", "-2", "-3", "-4", "-5"),
    ("-6", "-7", "-8", "-9"),
    ("1", "2", "3", "4", "5"),
    ("6", "7", "8", "9", "0"),
)
HALF = "½"
MINUS_HALF = "-½"
ERASE = "⌫"
ENTER = "OK"
_ENTRY_KEYS = {HALF, MINUS_HALF, *(key for row in DIGIT_ROWS for key in row)}
_MOST_DIGITS = 3


def after_key(entry: str, key: str) -> str:
    """What the display reads after `key`. A key that cannot continue the entry starts a new one."""
    if key == ERASE:
        return entry[:-1].rstrip("-")
    if key not in _ENTRY_KEYS:
        return entry
    full = key != HALF and len(entry.lstrip("-")) == _MOST_DIGITS
    if key.startswith("-") or entry == "0" or entry.endswith(HALF) or full:
        return key
    return entry + key
