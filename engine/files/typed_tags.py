"""Tags in one line: `2-6:+1 7-9:0 T-A:-1`, or a bare list of 10 or 13."""

import re
from collections.abc import Iterable, Mapping

from engine.blackjack.cards import TEN, Rank
from engine.counting.catalog import SYSTEMS
from engine.counting.system import OWN, Start, System
from engine.errors import BadInput
from engine.files.checks import check_count, check_tag, read_value
from engine.text import tidy

_ACE_FIRST = tuple(Rank)
_ACE_LAST = (*_ACE_FIRST[1:], Rank.ACE)
_FACES = (Rank.JACK, Rank.QUEEN, Rank.KING)
_MOST_IMBALANCE = 2  # over the 13 ranks, in any published count
_RANK = r"(?:10|[2-9ATJQK])"
_VALUE = r"[+-]?(?:\d+(?:\.\d+|,5(?![\d:=,-]))?½?|\.5|½)"
_ENTRY = re.compile(
    rf"(?:(RED|BLACK) ?)?({_RANK}(?:[-,/ ]{{1,2}}{_RANK})*) ?[:=] ?({_VALUE})(?:[ ,;]+|$)"
)
_HOW = "Give 10 tags, for 2 to 10 and then A, or pairs such as 2-6:1 7-9:0 T-A:-1."


def looks_like_tags(text: str) -> bool:
    return bool(re.search(rf"(?i)\b{_RANK} ?[:=]", text)) or len(re.findall(r"\d+", text)) > 4


def read_tags(text: str, name: str) -> System:
    text = re.sub(r"(?<!\d)1/2", "½", tidy(text).upper()).strip("[]() ")
    if re.match(rf"{_RANK}-{_RANK} ", text):  # `2-6 +1 7-9 0`
        text = re.sub(rf"({_RANK}) ({_VALUE})(?=[ ,;]|$)(?! ?[:=])", r"\1:\2", text)
    tags, red_tags = _by_rank(text) if re.search("[:=]", text) else (_in_order(text), {})
    system = System(OWN, name, tags, red_tags)
    return System(OWN, name, tags, red_tags, Start(0, 0)) if system.balanced else system


def read_start(text: str) -> Start:
    """`-20`, or `4-4d` for 4 - 4 × decks."""
    text = tidy(text).casefold().replace(" ", "")
    found = re.fullmatch(
        r"(?:([+-]?[\d.,½]+)(?=[+-]|$))?(?:([+-]?[\d.,½]+)[x×*]?d(?:ecks?)?)?", text
    )
    base, per_deck = (read_value(each or "0") for each in found.groups()) if found else (None, None)
    if base is None or per_deck is None:
        raise ValueError(text)
    return Start(check_count(base, "start"), check_count(per_deck, "start for each deck"))


def rank_named(text: str) -> Rank:
    """Raises ValueError."""
    return Rank.TEN if text == "10" else Rank(text.upper())


def completed(tags: Mapping[Rank, float]) -> dict[Rank, float]:
    """Pictures count as the ten does, unless they have tags of their own."""
    if missing := [r.label for r in Rank if r not in tags and r not in _FACES]:
        raise BadInput(f"No tag is given for {', '.join(missing)}. Give 0 if it is not counted.")
    return {rank: tags.get(rank, tags[Rank.TEN]) for rank in Rank}


def _by_rank(text: str) -> tuple[dict[Rank, float], dict[Rank, float]]:
    tags: dict[Rank, float] = {}
    red_tags: dict[Rank, float] = {}
    while text:
        if not (found := _ENTRY.match(text)):
            raise BadInput(f"I can't read the tags from {{}} on. {_HOW}", text)
        into = red_tags if found[1] == "RED" else tags
        for rank in _ranks(found[2]):
            if rank in into:
                raise BadInput(f"The tag for {rank.label} is given twice.")
            into[rank] = check_tag(read_value(found[3]) or 0, rank.label)
        text = text[found.end() :]
    return completed(dict.fromkeys(red_tags, 0.0) | tags), red_tags


def _ranks(text: str) -> Iterable[Rank]:
    for part in re.split(r"[,/ ]+", re.sub(r" ?- ?", "-", text)):
        ends = [rank_named(each) for each in part.split("-") if each]
        if not ends:
            continue
        order = _ACE_FIRST if ends[0] is Rank.ACE else _ACE_LAST
        if not (run := order[order.index(ends[0]) : order.index(ends[-1]) + 1]):
            raise BadInput("A range of ranks runs upward, unlike {}.", part)
        yield from run if len(ends) <= 2 else ends


def _in_order(text: str) -> dict[Rank, float]:
    """Some books put the ace first. That is taken only where it gives more of a real count."""
    words = re.findall(r"[^ ;|/]+", re.sub(r", |,$", " ", text))
    if len(words) < TEN:
        words = re.findall(r"[^ ,;|/]+", text)
    values = []
    for word in words:
        if (value := read_value(word)) is None:
            raise BadInput(f"{{}} is no tag. {_HOW}", word)
        values.append(value)
    if len(values) not in (TEN, len(Rank)):
        raise BadInput(f"That is {len(values)} tags. {_HOW}")
    orders = [
        [r for r in it if len(values) > TEN or r not in _FACES] for it in (_ACE_LAST, _ACE_FIRST)
    ]
    tags, ace_first = (completed(dict(zip(order, values, strict=True))) for order in orders)
    if abs(sum(ace_first.values())) <= _MOST_IMBALANCE and _likeness(ace_first) > max(
        _likeness(tags), 0
    ):
        tags = ace_first
    return {rank: check_tag(tag, rank.label) for rank, tag in tags.items()}


def _likeness(tags: Mapping[Rank, float]) -> float:
    """To Wong's Halves, which follows what each card is worth."""
    return sum(tags[rank] * SYSTEMS["wong-halves"].tags[rank] for rank in Rank)
