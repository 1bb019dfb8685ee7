"""Reads tags that are typed in one line: `2-6:+1 7-9:0 T-A:-1`, or a bare list of 10 or 13."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from engine.blackjack.cards import Rank
from engine.counting.catalog import SYSTEMS
from engine.counting.system import OWN, Start, System
from engine.errors import BadInput
from engine.files.checks import check_count, check_tag, read_value
from engine.text import tidy

PICTURES = (Rank.JACK, Rank.QUEEN, Rank.KING)
_ACE_FIRST = tuple(Rank)
_ACE_LAST = (*_ACE_FIRST[1:], Rank.ACE)
_LONG_LIST = len(Rank)
_SHORT_LIST = len(Rank) - len(PICTURES)
_MOST_NUMBERS_IN_A_NAME = 4
_MOST_IMBALANCE = 2  # over the 13 ranks, in any published count

_RANK = r"(?:10|[2-9ATJQK])"
_TAG = r"[+-]?(?:\d+(?:\.\d+|,5(?![\d:=,-]))?½?|\.5|½)"
_ENTRY = re.compile(
    r"(?:(?P<colour>RED|BLACK) ?)?"
    rf"(?P<ranks>{_RANK}(?:[-,/ ]{{1,2}}{_RANK})*)"
    r" ?[:=] ?"
    rf"(?P<tag>{_TAG})(?:[ ,;]+|$)"
)
_ENTRY_WITHOUT_COLON = re.compile(rf"(?P<rank>{_RANK}) (?P<tag>{_TAG})(?=[ ,;]|$)(?! ?[:=])")
_START = re.compile(
    r"(?:(?P<base>[+-]?[\d.,½]+)(?=[+-]|$))?"
    r"(?:(?P<per_deck>[+-]?[\d.,½]+)[x×*]?d(?:ecks?)?)?"
)
_HOW = "Give 10 tags, for 2 to 10 and then A, or pairs such as 2-6:1 7-9:0 T-A:-1."


def looks_like_tags(text: str) -> bool:
    """Says whether text is meant as tags, and not as a system's name."""
    if re.search(rf"(?i)\b{_RANK} ?[:=]", text):
        return True
    return len(re.findall(r"\d+", text)) > _MOST_NUMBERS_IN_A_NAME


def read_tags(text: str, name: str) -> System:
    """Reads a line of tags into a system with the given name. A balanced one starts at 0."""
    text = re.sub(r"(?<!\d)1/2", "½", tidy(text).upper()).strip("[]() ")
    if re.match(rf"{_RANK}-{_RANK} ", text):  # as in `2-6 +1 7-9 0`
        text = _ENTRY_WITHOUT_COLON.sub(r"\g<rank>:\g<tag>", text)
    if ":" in text or "=" in text:
        system = _read_entries(text, name)
    else:
        system = System(key=OWN, name=name, tags=_read_list(text))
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


def _read_entries(text: str, name: str) -> System:
    """Reads entries that name their ranks, such as `2-6:1 RED 7:1`."""
    tags: dict[Rank, float] = {}
    red_tags: dict[Rank, float] = {}
    rest = text
    while rest:
        entry = _ENTRY.match(rest)
        if not entry:
            raise BadInput(f"I can't read the tags from {{}} on. {_HOW}", rest)
        tags_of_colour = red_tags if entry["colour"] == "RED" else tags
        for rank in _read_ranks(entry["ranks"]):
            if rank in tags_of_colour:
                raise BadInput(f"The tag for {rank.label} is given twice.")
            tags_of_colour[rank] = check_tag(read_value(entry["tag"]) or 0, rank.label)
        rest = rest[entry.end() :]
    for rank in red_tags:
        tags.setdefault(rank, 0.0)  # where only the red cards are named, the black count 0
    return System(key=OWN, name=name, tags=completed(tags), red_tags=red_tags)


def _read_ranks(text: str) -> Iterator[Rank]:
    """Reads ranks and ranges, such as `2-6,9`. Three or more joined by dashes are only a list."""
    text = re.sub(r" ?- ?", "-", text)
    for part in re.split(r"[,/ ]+", text):
        named = [rank_named(word) for word in part.split("-") if word]
        if not named:
            continue
        first = named[0]
        last = named[-1]
        order = _ACE_FIRST if first is Rank.ACE else _ACE_LAST
        if order.index(last) < order.index(first):
            raise BadInput("A range of ranks runs upward, unlike {}.", part)
        if len(named) > 2:
            yield from named
        else:
            yield from order[order.index(first) : order.index(last) + 1]


def _read_list(text: str) -> dict[Rank, float]:
    """Reads a bare list of tags, from the 2 up to the ace.

    Some books put the ace first. That order is taken only where it gives more of a real count.
    """
    values = _read_values(text)
    if len(values) not in (_SHORT_LIST, _LONG_LIST):
        raise BadInput(f"That is {len(values)} tags. {_HOW}")
    ace_last = _in_order(values, _ACE_LAST)
    ace_first = _in_order(values, _ACE_FIRST)
    is_near_balance = abs(sum(ace_first.values())) <= _MOST_IMBALANCE
    is_likelier = _likeness(ace_first) > max(_likeness(ace_last), 0)
    tags = ace_first if is_near_balance and is_likelier else ace_last
    return {rank: check_tag(tag, rank.label) for rank, tag in tags.items()}


def _read_values(text: str) -> list[float]:
    """Reads a list's numbers. A comma inside a word is a decimal one, if that leaves enough."""
    words = re.findall(r"[^ ;|/]+", re.sub(r", |,$", " ", text))
    if len(words) < _SHORT_LIST:
        words = re.findall(r"[^ ,;|/]+", text)
    values = []
    for word in words:
        value = read_value(word)
        if value is None:
            raise BadInput(f"{{}} is no tag. {_HOW}", word)
        values.append(value)
    return values


def _in_order(values: Sequence[float], order: Sequence[Rank]) -> dict[Rank, float]:
    """Gives each rank its value from a list. A short list has none for the pictures."""
    if len(values) == _SHORT_LIST:
        order = [rank for rank in order if rank not in PICTURES]
    return completed(dict(zip(order, values, strict=True)))


def _likeness(tags: Mapping[Rank, float]) -> float:
    """Scores how like Wong's Halves these tags are, since it follows what each card is worth."""
    halves = SYSTEMS["wong-halves"].tags
    return sum(tags[rank] * halves[rank] for rank in Rank)
