"""Undoes what phones and keyboards do to typed text."""

import re

_SUBSTITUTES = str.maketrans(
    dict.fromkeys("−–—‐‑‒－➖", "-")
    | dict.fromkeys("＋➕", "+")
    | dict.fromkeys("“”„«»‘’", '"')
    | dict.fromkeys("\ufe0e\ufe0f\u200b\u200e\u200f\u2060\ufeff")
)


def tidy(text: str) -> str:
    """Plain dashes and quotes, single spaces, and no invisible marks."""
    return " ".join(text.translate(_SUBSTITUTES).split())


def squash(name: str) -> str:
    """The letters and digits of a name, so that `Hi-Lo`, `hi lo` and `HILO` are equal."""
    return re.sub(r"[\W_]", "", name.casefold())
