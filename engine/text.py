"""Text and numbers as people type them, with whatever their phones and keyboards do to them."""

import re
import unicodedata
from decimal import Decimal

# The most characters in a line of a file, and in all the options of one command. It is room for a
# list of every index that there can be.
LONGEST_LINE = 20_000

CURRENCY_SIGNS = "$€£¥₹₩₱₺₽₪฿₴₫₦"
CURRENCY_WORDS = {
    "$": ("usd", "dollar", "dollars", "bucks"),
    "€": ("eur", "euro", "euros"),
    "£": ("gbp", "pounds", "quid"),
}
LEAST_MONEY = 0.01
MOST_MONEY = 10**9

_SUBSTITUTES = str.maketrans(
    dict.fromkeys("−–—‐‑‒－➖", "-")
    | dict.fromkeys("＋➕", "+")
    | dict.fromkeys("“”„«»‘’", '"')
    # Emoji selectors, zero-width spaces and direction marks are dropped.
    | dict.fromkeys("\ufe0e\ufe0f\u200b\u200e\u200f\u2060\ufeff", None)
)
# Unicode's controls, format marks, surrogates, and line and paragraph separators.
_HIDDEN_CATEGORIES = ("Cc", "Cf", "Cs", "Zl", "Zp")
_EMOJI_JOINER = "\u200d"

_THOUSANDS_WITH_COMMAS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?[kmb]?")
_NUMBER = re.compile(r"(?P<digits>[+-]?\d{0,18}[.,]?\d{1,18}(?:e[+-]?\d\d?)?)(?P<suffix>[kmb]?)")
_SCALES_READ = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9}
_SCALES_WRITTEN = {"B": 10**9, "M": 10**6, "k": 10**3}
_SMALLEST_SHORTENED = 100_000


def plain_signs(text: str) -> str:
    """Replaces typographic dashes, pluses and quotes with a keyboard's, and drops unseen marks."""
    return text.translate(_SUBSTITUTES)


def visible(text: str) -> str:
    """Drops control characters, and marks that could turn the text around them backwards."""
    if text.isprintable():
        return text
    return "".join(
        character
        for character in text
        if character == _EMOJI_JOINER or unicodedata.category(character) not in _HIDDEN_CATEGORIES
    )


def inert(text: str) -> str:
    """Makes someone's text safe to show inside ours: all visible, and on one line."""
    one_line = _single_spaced(text)  # first, so that a line break leaves a space behind
    return _single_spaced(visible(one_line))


def tidy(text: str) -> str:
    """Prepares typed text for a parser, with plain signs and single spaces."""
    return _single_spaced(plain_signs(text))


def tidy_lines(text: str) -> str:
    """Tidies each line of a text, and keeps each line break, with a space on either side."""
    return " \n ".join(line for line in map(tidy, text.splitlines()) if line)


def squash(name: str) -> str:
    """Keeps only a name's letters and digits, so that `Hi-Lo`, `hi lo` and `HILO` are equal."""
    return re.sub(r"[\W_]", "", name.casefold())


def read_number(text: str) -> float:
    """Reads `10,000,000`, `10M`, `1e7`, `500k`, `0,5` or `$25`, or else raises ValueError."""
    text = tidy(text).casefold().replace(" ", "").replace("_", "").strip(CURRENCY_SIGNS)
    if _THOUSANDS_WITH_COMMAS.fullmatch(text):
        text = text.replace(",", "")
    parts = _NUMBER.fullmatch(text)
    if not parts:
        raise ValueError(text)
    number = Decimal(parts["digits"].replace(",", "."))
    return float(number * _SCALES_READ[parts["suffix"]])


def read_money(text: str) -> float:
    """Reads an amount, or raises ValueError. No money has three decimals, so `10.000` is 10,000."""
    if re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+", text):
        text = text.replace(".", "")
    money = read_number(text)
    if not LEAST_MONEY <= money <= MOST_MONEY:
        raise ValueError(text)
    return money


def large(number: int) -> str:
    """Writes a number, shortened where that loses nothing: `10M`, `2.5B`, `200k`, `1,234`."""
    for suffix, scale in _SCALES_WRITTEN.items():
        one_decimal_is_exact = number % (scale // 10) == 0
        if number >= max(scale, _SMALLEST_SHORTENED) and one_decimal_is_exact:
            return f"{number / scale:.12g}{suffix}"
    return f"{number:,}"


def amount(value: float) -> str:
    """Writes a sum that someone gave, as in `1,000` or `7.50`."""
    return f"{value:,.2f}".removesuffix(".00")


def _single_spaced(text: str) -> str:
    return " ".join(text.split())
