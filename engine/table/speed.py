"""How fast a table deals, where it can deal card by card."""

from engine.text import read_number

# Seconds a card. A casino's dealers are taken to lie between `normal` and `fast`.
SPEEDS = {"slow": 1.2, "normal": 0.7, "fast": 0.4, "blitz": 0.15}
FASTEST = 0.1
SLOWEST = 3


def read_speed(text: str) -> float:
    """Reads a speed's name, or seconds a card, as in `0.5` or `0.5 s`. Raises ValueError."""
    text = text.casefold()
    if text in SPEEDS:
        return SPEEDS[text]
    seconds = read_number(text.removesuffix("s"))
    if not FASTEST <= seconds <= SLOWEST:
        raise ValueError(text)
    return round(seconds, 2)
