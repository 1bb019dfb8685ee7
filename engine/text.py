"""Text and numbers as people type them, with whatever their phones and keyboards do to them."""

import re
import unicodedata
from decimal import Decimal

_SUBSTITUTES = str.maketrans(
    dict.fromkeys("−–—‐‑‒－➖", "-")
    | dict.fromkeys("＋➕", "+")
    | dict.fromkeys("“”„«»‘’", '"')
    | dict.fromkeys("\ufe0e\ufe0f\u200b\u200e\u200f\u2060\ufeff")
)
_EMOJI_JOINER = "\u200d"
_SCALES = {"k": 10**3, "m": 10**6, "b": 10**9}


def plain_signs(text: str) -> str:
    return text.translate(_SUBSTITUTES)


def visible(text: str) -> str:
    """Without control characters, or marks that could turn the text around them backwards."""
    hidden = ("Cc", "Cf", "Cs", "Zl", "Zp")
    return "".join(c for c in text if c == _EMOJI_JOINER or unicodedata.category(c) not in hidden)


def inert(text: str) -> str:
    """Visible, and on one line."""
    return " ".join(visible(" ".join(text.split())).split())


def tidy(text: str) -> str:
    """Plain dashes and quotes, single spaces, and no invisible marks."""
    return " ".join(plain_signs(text).split())


def squash(name: str) -> str:
    """The letters and digits of a name, so that `Hi-Lo`, `hi lo` and `HILO` are equal."""
    return re.sub(r"[\W_]", "", name.casefold())


def read_number(text: str) -> float:
    """`10,000,000`, `10M`, `1e7`, `500k`, `0,5` or `$25`. Raises ValueError."""
    text = tidy(text).casefold().replace(" ", "").replace("_", "").strip("$€£")
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?[kmb]?", text):
        text = text.replace(",", "")
    found = re.fullmatch(r"([+-]?\d{0,18}[.,]?\d{1,18}(?:e[+-]?\d\d?)?)([kmb]?)", text)
    if not found:
        raise ValueError(text)
    return float(Decimal(found[1].replace(",", ".")) * _SCALES.get(found[2], 1))


def large(number: int) -> str:
    """Short where that loses nothing: `10M`, `2.5B`, `200k`, `1,234`."""
    for letter, scale in reversed(_SCALES.items()):
        if number >= max(scale, 100_000) and not number % (scale // 10):
            return f"{number / scale:.12g}{letter if letter == 'k' else letter.upper()}"
    return f"{number:,}"
