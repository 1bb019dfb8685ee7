"""Reads tags that are typed in one line: `2-6:+1 7-9:0 T-A:-1`, or a bare list of 10 or 13."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from engine.blackjack.cards import Rank
from engine.counting.catalog import SYSTEMS
from engine.counting.notation import format_count
from engine.counting.system import OWN, Start, System
from engine.errors import BadInput, InDoubt, Reading
from engine.files.checks import check_count, check_tag, read_value
from engine.files.tag_grammar import (
    ACE_FIRST,
    ACE_LAST,
    HOW,
    TAG_WORDS,
    Cards,
    entries_in,
    take_tags,
)
from engine.text import tidy

PICTURES = (Rank.JACK, Rank.QUEEN, Rank.KING)
_LONG_LIST = len(Rank)
_SHORT_LIST = len(Rank) - len(PICTURES)
_MOST_NUMBERS_IN_A_NAME = 4
_MOST_IMBALANCE = 2  # over the 13 ranks, in any published count
_MOST_WORDS = 200

_START = re.compile(
    r"(?:(?P<base>[+-]?[\d.,½]+)(?=[+-]|$))?"
    r"(?:(?P<per_deck>[+-]?[\d.,½]+)[x×*]?d(?:ecks?)?)?"
)

Tags = Mapping[Rank, float]


def looks_like_tags(text: str) -> bool:
    """Says whether text is meant as tags, and not as a system's name."""
    if re.search(r"(?i)\b(?:10|[2-9ATJQK]|ace)s? ?[:=]", text):
        return True
    return len(re.findall(r"\d+", text)) > _MOST_NUMBERS_IN_A_NAME


def read_tags(text: str, name: str) -> System:
    """Reads a line of tags into a system with the given name. A balanced one starts at 0.

    Raises BadInput, or InDoubt for a list whose ace may be first or last.
    """
    words = TAG_WORDS.words_in(text)
    if len(words) > _MOST_WORDS:
        raise BadInput(f"That is too long for a line of tags. {HOW}")
    listed = take_tags(words)
    if not words:
        system = System(key=OWN, name=name, tags=_from_a_list(listed, typed=words.text))
    elif len(listed) > _SHORT_LIST // 2 and not _names_a_card(text):
        raise BadInput(f"{{}} is no tag. {HOW}", words.typed_word)
    else:
        words.position = 0
        system = _from_entries(entries_in(words), name)
    if system.balanced:
        return replace(system, start=Start(base=0, per_deck=0))
    return system


def read_start(text: str) -> Start:
    """Reads `-20`, or `4-4d` for 4 - 4 × decks. It raises ValueError for other text."""
    text = tidy(text).casefold().replace(" ", "")
    parts = _START.fullmatch(text)
    if not parts:
        raise ValueError(text)
    base = read_value(parts["base"] or "0")
    per_deck = read_value(parts["per_deck"] or "0")
    if base is None or per_deck is None:
        raise ValueError(text)
    return Start(
        base=check_count(base, "start"),
        per_deck=check_count(per_deck, "start for each deck"),
    )


def rank_named(text: str) -> Rank:
    """Reads one rank, such as `a`, `T` or `10`. It raises ValueError for other text."""
    return Rank.TEN if text == "10" else Rank(text.upper())


def completed(tags: Mapping[Rank, float]) -> dict[Rank, float]:
    """Returns a tag for every rank. Only pictures may be left out, and count as the ten does."""
    missing = [rank.label for rank in Rank if rank not in tags and rank not in PICTURES]
    if missing:
        raise BadInput(f"No tag is given for {', '.join(missing)}. Give 0 if it is not counted.")
    return {rank: tags.get(rank, tags[Rank.TEN]) for rank in Rank}


def _names_a_card(text: str) -> bool:
    words = TAG_WORDS.words_in(text)
    return any(meaning in words for meaning in ("a", "t", ":", "for"))


def _from_entries(entries: Iterable[tuple[Cards, float]], name: str) -> System:
    tags: dict[Rank, float] = {}
    red_tags: dict[Rank, float] = {}
    only_black: dict[Rank, float] = {}
    for_the_others = None
    for cards, tag in entries:
        if cards.rank is None:
            if for_the_others is not None:
                raise BadInput("The tag for the other cards is given twice.")
            for_the_others = check_tag(tag, "the other cards")
            continue
        tags_of_colour = red_tags if cards.colour == "red" else tags
        if cards.rank in tags_of_colour:
            raise BadInput(f"The tag for {cards.rank.label} is given twice.")
        tags_of_colour[cards.rank] = check_tag(tag, cards.rank.label)
        if cards.colour == "black":
            only_black[cards.rank] = tag
    # Books often name only the cards that count. But a list that has a 0 is meant to be whole.
    lacks_only_the_ten = Rank.TEN not in tags and Rank.KING in tags
    names_only_what_counts = 0 not in tags.values() and min(tags.values(), default=0) < 0
    if for_the_others is None and names_only_what_counts and not lacks_only_the_ten:
        for_the_others = 0.0
    for rank in red_tags:
        tags.setdefault(rank, 0.0)  # where only one colour is named, the other counts 0
    for rank, tag in only_black.items():
        if tag:
            red_tags.setdefault(rank, 0.0)
    if for_the_others is not None:
        tags = {rank: for_the_others for rank in Rank if rank not in PICTURES} | tags
    return System(key=OWN, name=name, tags=completed(tags), red_tags=red_tags)


def _from_a_list(values: Sequence[float], *, typed: str) -> Tags:
    """Reads a bare list of tags, from the 2 up to the ace.

    Some books put the ace first. That order is taken where it gives more of a real count.
    """
    if len(values) not in (_SHORT_LIST, _LONG_LIST):
        raise BadInput(f"That is {len(values)} tags. {HOW}")
    ace_last = _in_order(values, ACE_LAST)
    ace_first = _in_order(values, ACE_FIRST)
    could_be_meant = _is_near_balance(ace_first) or ace_last[Rank.TWO] < 0
    is_likelier = _likeness(ace_first) > max(_likeness(ace_last), 0)
    likeliest = ace_first if could_be_meant and is_likelier else ace_last
    for rank, tag in likeliest.items():
        check_tag(tag, rank.label)
    if _is_like_a_published_count(ace_last) and _is_like_a_published_count(ace_first):
        readings = [
            _reading("Ace last", ace_last, is_usual=likeliest is ace_last),
            _reading("Ace first", ace_first, is_usual=likeliest is ace_first),
        ]
        sentence = "Is the ace's tag first or last in {}? Either makes a real count."
        raise InDoubt(sentence, typed, typed=typed, readings=readings)
    return likeliest


def _in_order(values: Sequence[float], order: Sequence[Rank]) -> Tags:
    """Gives each rank its value from a list. A short list has none for the pictures."""
    if len(values) == _SHORT_LIST:
        order = [rank for rank in order if rank not in PICTURES]
    return completed(dict(zip(order, values, strict=True)))


def _likeness(tags: Tags) -> float:
    """Scores how like Wong's Halves these tags are, since it follows what each card is worth."""
    halves = SYSTEMS["wong-halves"].tags
    return sum(tags[rank] * halves[rank] for rank in Rank)


def _is_near_balance(tags: Tags) -> bool:
    return abs(sum(tags.values())) <= _MOST_IMBALANCE


def _is_like_a_published_count(tags: Tags) -> bool:
    """Whether tags have the shape that all published counts share."""
    return (
        _is_near_balance(tags)
        and all(tags[picture] == tags[Rank.TEN] < 0 for picture in PICTURES)
        and tags[Rank.ACE] <= 0 <= tags[Rank.TWO]
        and tags[Rank.THREE] > max(tags[Rank.EIGHT], 0)
    )


def _reading(label: str, tags: Tags, *, is_usual: bool) -> Reading:
    """One order of a list, respelled with its cards named, as in `2-6:+1 7-9:0 10-A:-1`."""
    groups = []
    for tag, neighbours in groupby(ACE_LAST, key=lambda rank: tags[rank]):
        first, *others = neighbours
        cards = f"{first.label}-{others[-1].label}" if others else first.label
        groups.append((cards, tag))
    text = " ".join(f"{cards}:{format_count(tag)}" for cards, tag in groups)
    counted = ", ".join(f"{cards} count {format_count(tag)}" for cards, tag in groups if tag)
    return Reading(
        label=label, meaning=f"the {label.lower()}, where {counted}", text=text, is_usual=is_usual
    )
