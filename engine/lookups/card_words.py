"""Cuts a question about a hand into words, and knows which words are cards."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from engine.blackjack.hand import BEST_TOTAL
from engine.blackjack.notation import RANK_NAMES, plural_of, read_cards
from engine.errors import BadInput
from engine.reading.vocabulary import Vocabulary
from engine.reading.words import Words

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "T", "J", "Q", "K")

_TOTALS = "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
_NAMES = {
    **{name: rank.upper() for rank, names in RANK_NAMES.items() for name in names},
    **{name: str(total) for total, name in enumerate(_TOTALS.split(), start=11)},
    "face": "K",
    "picture": "K",
}
_RANK_IN_PLURAL = {plural_of(name): rank for name, rank in _NAMES.items()}
_SPELLED_LIKE_CARDS = ("as", "at", "ah", "ad")
_VERSUS = ("v", "vs", "versus", "against")
_A_FEW = ("two", "three", "four")
_BREAK = ";"  # takes the place of words that say nothing of the cards

_ANOTHER_CARD_IS = product(
    ("my", "the", ""), ("second", "other", "third"), ("card", "one", ""), ("is", "was")
)
_SENTENCE_WORDS = Vocabulary(
    synonyms={
        str(BEST_TOTAL): "twenty one | twenty-one | twentyone",
        "faces": "face cards | picture cards",
        "hard": "not soft",
        "and": "|".join(" ".join(words) for words in _ANOTHER_CARD_IS),
        "total": "total of | total is | totaling | totalling",
        "in-all": "in total | in all | points | altogether",
        "bet": "betting | bet is | bet of | bet was | betting is",
        "double": "double my bet | double the bet",
        "$": "€ | £",
        "money": (
            "chip | chips | dollar | dollars | buck | bucks | euro | euros | pound | pounds"
            " | unit | units"
        ),
    },
    filler="of spades | of hearts | of diamonds | of clubs",
)

_RUN_TOGETHER = re.compile(r"(?i)(soft|hard|dealer)(\d+)|([\dakqjt]+)(vs?)([\dakqjt]*)|(vs?)(\d+)")
_SOFT_OR_HARD = re.compile(r"s(?P<soft>1\d|2[01])|h(?P<hard>1?\d|2[01])")
_CARD_OF_ANOTHER_SUIT = re.compile(r"(?i)\b(?:10|[2-9kqj])(?:[hdc]\b|[♠♥♦♣])")


def words_of(text: str) -> list[str]:
    """Lists words and punctuation, with each way of saying a thing brought to one."""
    if text.isupper():
        text = text.casefold()  # capitals then tell nothing about an A
    typed = list(_whole_words(_SENTENCE_WORDS.words_in(text)))
    lowered = [word.casefold() for word in typed]
    said: list[str] = []
    position = 0
    while position < len(typed):
        before = lowered[position - 1] if position else ""
        ahead = [*lowered[position : position + 4], "", "", ""]
        reworded = _aside(before, ahead) or _total(before, ahead) or _so_many(before, ahead)
        taken, words = reworded or (1, [typed[position]])
        said += words
        position += taken
    return said


def _whole_words(words: Words) -> Iterator[str]:
    """Yields words as they were typed, such as `K♠`, `8's` and `6:5`, but `16v10` in its parts."""
    while words:
        start = words.position
        meaning = words.take_any()
        is_one_word = True
        while _is_part_of_a_word(meaning) and _goes_on(words):
            words.take_any()
            is_one_word = False
        typed = str(words.taken_since(start))
        if is_one_word and typed.casefold() != meaning:
            yield meaning  # it was a synonym
        elif parts := _RUN_TOGETHER.fullmatch(typed):
            yield from (part for part in parts.groups() if part)
        else:
            yield typed


def _is_part_of_a_word(meaning: str) -> bool:
    return meaning[:1].isalnum() or meaning in "♠♥♦♣"


def _goes_on(words: Words) -> bool:
    if not words or words.gap() not in ("", "'") or words.peek() == "money":
        return False
    if words.peek() == ":":
        return words.is_number(1) and words.is_joined(1) and words.is_number(-1)
    is_thousands = (words.peek(), words.peek(1)) == (",", "000")
    return is_thousands or words.peek() == "%" or _is_part_of_a_word(words.peek())


# Each of these looks at the words ahead. It gives how many to take, and what takes their place.
_Reworded = tuple[int, list[str]] | None


def _aside(before: str, ahead: Sequence[str]) -> _Reworded:
    """Passes over money, and the number of a hand, which say nothing of the cards."""
    first, second, third, fourth, *_ = ahead
    if first in ("$", "bet") and _is_an_amount(second):
        return (3 if third == "money" else 2), [_BREAK]
    if _is_an_amount(first) and (second == "money" or (second == "$" and not _is_an_amount(third))):
        return 2, [_BREAK]
    if first in ("hand", "round", "spot", "seat") and before != "my":
        if _is_a_number(second) and third == ":":
            return 3, [_BREAK]
        if second == "#" and _is_a_number(third) and fourth == ":":
            return 4, [_BREAK]
    return None


def _total(before: str, ahead: Sequence[str]) -> _Reworded:
    """Puts brackets round a total, which set it apart from the cards beside it, or spells `s18`."""
    first, second, third, *_ = ahead
    if first == "total" and _is_a_number(second):
        return 2, ["(", second, ")"]
    if _is_a_number(first) and (
        second == "in-all" or (second == "total" and not _is_a_number(third))
    ):
        return 2, ["(", first, ")"]
    is_a_rule = first in ("s17", "h17") and (before or second not in _VERSUS)
    if (parts := _SOFT_OR_HARD.fullmatch(first)) and not is_a_rule:
        return 1, ["soft", parts["soft"]] if parts["soft"] else ["hard", parts["hard"]]
    return None


def _so_many(before: str, ahead: Sequence[str]) -> _Reworded:
    """Reads the ways of saying how many there are of a card, and which cards a blackjack is."""
    first, second, third, *_ = ahead
    following = third if second == "," else second
    ends_the_hand = following in _VERSUS or following.startswith("dealer")
    if first == "as" and before in (*_A_FEW, "2", "3", "4", "of") and second in _VERSUS:
        return 1, ["aces"]
    if before in _A_FEW and first.isdecimal() and first in RANKS and ends_the_hand:
        return 1, [f"{first}'s"]
    if first in ("blackjack", "bj") and second in _VERSUS:
        return 1, ["ace", "10"]
    if _is_a_card(first) and second == "twice":
        return 2, [first, first]
    if first == "double" and before in ("have", "got") and _is_a_card(second):
        return 1, ["pair", "of"]
    if first == "one" and _is_a_card(second):
        return 1, ["an"]
    if first == "one" and before in ("and", "a"):
        return 1, ["1"]
    return None


def _is_a_number(word: str) -> bool:
    return _NAMES.get(word, word).isdecimal()


def _is_an_amount(word: str) -> bool:
    return _is_a_number(word) or bool(re.fullmatch(r"\d+(?:\.\d\d|,000)", word))


def _is_a_card(word: str) -> bool:
    return word.isdecimal() or word in _NAMES


def gives_suits(text: str) -> bool:
    """Whether some card in a text has a suit, so that `8s` is a spade and not two eights."""
    return bool(_CARD_OF_ANOTHER_SUIT.search(text))


def rank_in_plural(word: str, *, among_suits: bool) -> str | None:
    """The rank in a word such as `eights`, `sixes` or `8's`."""
    if not word.endswith("s") or word in _SPELLED_LIKE_CARDS or (among_suits and _is_cards(word)):
        return None
    singular = word.removesuffix("s").removesuffix("'")
    rank = _RANK_IN_PLURAL.get(word) or _NAMES.get(singular, singular.upper())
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
