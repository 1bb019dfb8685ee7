"""Cuts a question about a hand into words, and knows which words are cards."""

import re
from collections.abc import Iterator

from engine.blackjack.hand import BEST_TOTAL
from engine.blackjack.notation import read_cards
from engine.errors import BadInput

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "T", "J", "Q", "K")

_SPELLED_NUMBERS = (
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_NAMES = {word: str(number) for number, word in enumerate(_SPELLED_NUMBERS.split(), start=2)} | {
    "ace": "A",
    "deuce": "2",
    "jack": "J",
    "queen": "Q",
    "king": "K",
    "face": "K",
    "picture": "K",
}
_SPELLED_LIKE_CARDS = ("as", "at", "ah", "ad")

_WORD = re.compile(r"\d+:\d+|\d+%|[\w'♠♥♦♣]+|[^\w ]")
_RUN_TOGETHER = re.compile(r"(?i)(soft|hard|dealer)(\d+)|([\dakqjt]+)(vs?)([\dakqjt]*)|(vs?)(\d+)")
_CARD_OF_ANOTHER_SUIT = re.compile(r"(?i)\b(?:10|[2-9kqj])(?:[hdc]\b|[♠♥♦♣])")

_NUMBER = rf"(?:\d+|{_SPELLED_NUMBERS.replace(' ', '|')})\b"
_CARD = rf"(?:{_NUMBER}|(?:ace|jack|queen|king)\b)"
_AMOUNT = rf"(?:\d+(?:\.\d\d|,000)\b|{_NUMBER})"
_VERSUS = r"(?:vs?|versus|against)\b"
# Each pattern is replaced, in this order, before the text is cut into words.
_REWORDINGS = {
    r"\btwenty[ -]?one\b": str(BEST_TOTAL),
    r"\b(face|picture) cards\b": r"\1s",
    r" of (?:spades|hearts|diamonds|clubs)\b": "",
    rf"\b([234]|two|three|four|pair of) as(?= {_VERSUS})": r"\1 aces",
    r"\b(?:my |the )?(?:second|other|third) (?:card |one )?(?:is|was)\b": "and",
    r"\bnot soft\b": "hard",
    # How many there are of a card.
    rf"\b(two|three|four) (10|[2-9])(?=,? (?:{_VERSUS}|dealer))": r"\1 \2's",
    rf"\b({_CARD}) twice\b": r"\1 \1",
    rf"\b(?:have|got) double (?={_CARD})": "have a pair of ",
    rf"\bone (?={_CARD})": "an ",
    r"\b(and|a) one\b": r"\1 1",
    # S17 and H17 are rules too, unless they open the question.
    rf"\bs(?!17)(1\d|2[01])\b|^s(17)(?= {_VERSUS})": r"soft \1\2",
    rf"\bh(?!17)(1?\d|2[01])\b|^h(17)(?= {_VERSUS})": r"hard \1\2",
    # Money and the number of a hand say nothing of the cards.
    rf"[$€£] ?{_AMOUNT}|\b{_AMOUNT} ?(?:[$€£]|(?:chip|dollar|buck|euro|pound|unit)s?\b)": ";",
    rf"(?<!double my )(?<!double the )\b(?:bet|betting)(?: is| of| was)? {_AMOUNT}": ";",
    rf"(?<!my )\b(?:hand|round|spot|seat) #?{_NUMBER} ?:": ";",
    # Brackets set a total apart from the cards beside it.
    rf"\btotal(?:l?ing| of| is)? ({_NUMBER})": r"(\1)",
    rf"\b({_NUMBER}) (?:total|in total|in all|points|altogether)\b": r"(\1)",
}


def words_of(text: str) -> Iterator[str]:
    """Yields words and punctuation, with `soft18` and `16v10` taken apart."""
    if text.isupper():
        text = text.casefold()  # capitals then tell nothing about an A
    for pattern, replacement in _REWORDINGS.items():
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    for word in _WORD.findall(text):
        if parts := _RUN_TOGETHER.fullmatch(word):
            yield from (part for part in parts.groups() if part)
        else:
            yield word.strip("'")


def gives_suits(text: str) -> bool:
    """Whether some card in a text has a suit, so that `8s` is a spade and not two eights."""
    return bool(_CARD_OF_ANOTHER_SUIT.search(text))


def rank_in_plural(word: str, *, among_suits: bool) -> str | None:
    """The rank in a word such as `eights`, `sixes` or `8's`."""
    if not word.endswith("s") or word in _SPELLED_LIKE_CARDS or (among_suits and _is_cards(word)):
        return None
    singular = "six" if word == "sixes" else word.removesuffix("s").removesuffix("'")
    rank = _NAMES.get(singular, singular.upper())
    return rank if rank in RANKS else None


def card_or_total(word: str) -> str | None:
    """The notation for a word such as `king`, `sixteen`, `16`, `K♠` or `a7`."""
    if word in _NAMES:
        return _NAMES[word]
    if re.fullmatch("[0-9]+", word) or (word not in _SPELLED_LIKE_CARDS and _is_cards(word)):
        return word.upper()
    return None


def _is_cards(word: str) -> bool:
    """Whether a word is cards. In letters alone, all or none have suits, unlike in "that"."""
    try:
        cards = read_cards(word)
    except BadInput:
        return False
    with_suits = sum(card.suit is not None for card in cards)
    return bool(cards) and (not word.isalpha() or with_suits in (0, len(cards)))
