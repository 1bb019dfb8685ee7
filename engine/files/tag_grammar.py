"""The grammar of tags that name their cards, in any of three layouts:

cards, then their tag     2-6:1 7-9:0 T-A:-1    10, Jack, Queen, King = -2; Red 7 +1
a tag, then its cards     +1 for 2, 3, 4, 5, 6, red 7
a table of two rows       2 3 4 5 6 7 8 9 10 A  +1 +1 +1 +1 +1 0 0 0 -1 -1
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.blackjack.cards import Rank
from engine.blackjack.notation import RANK_NAMES, plural_of, rank_ahead, take_rank
from engine.errors import BadInput
from engine.reading.vocabulary import Vocabulary
from engine.reading.words import Words

ACE_FIRST = tuple(Rank)
ACE_LAST = (*ACE_FIRST[1:], Rank.ACE)
HOW = "Give 10 tags, for 2 to 10 and then A, or pairs such as 2-6:1 7-9:0 T-A:-1."
SEPARATORS = (",", "/", "|")

_NAMES = {rank: [*names, *map(plural_of, names)] for rank, names in RANK_NAMES.items()}
# These may stand before an equals sign.
OWN_NAMES = {"faces", "cards", "pictures", "others", "rest"}.union(*_NAMES.values())

TAG_WORDS = Vocabulary(
    synonyms={
        **{rank: "|".join(names) for rank, names in _NAMES.items()},
        "t": "x",
        "j , q , k": "faces | face cards | pictures | picture cards | court cards",
        "½": "1/2",
        "0": "zero | neutral",
        "1": "one",
        "+": "plus",
        "-": "minus",
        ":": "= | -> | → | are | is | count as | counts as | are worth | is worth",
        ",": "; | . | and | &",
        "to": "through | thru",
        "others": "other | rest | everything else",
    },
    filler="( | ) | [ | ] | { | } | s | the | all | card | cards | value | values | valued | -value"
    " | -valued | tag | tags | count | each | point | points | only",
    run_together=(*"atjqk",),
)


@dataclass(frozen=True, slots=True)
class Cards:
    """The cards of one rank, or only its red or its black ones. No rank is all those not named."""

    rank: Rank | None
    colour: str | None = None


def entries_in(words: Words) -> Iterator[tuple[Cards, float]]:
    """Yields each kind of card with its tag. Raises BadInput where it can read no further."""
    words.skip(*SEPARATORS)
    has_tags_first = _is_a_tag(words) or words.peek(1) == "for"
    while words:
        start = words.position
        entries = _take_tag_then_cards(words) if has_tags_first else _take_cards_then_tag(words)
        if not entries:
            raise BadInput(f"I can't read the tags from {{}} on. {HOW}", words.typed_from(start))
        yield from entries
        words.skip(*SEPARATORS)


def take_tags(words: Words) -> list[float]:
    """Takes as many tags as stand in a row. A dash that joins two numbers makes a range of them."""
    tags: list[float] = []
    while not (tags and words.peek() == "-" and words.is_joined()):
        words.skip(*SEPARATORS)
        tag = words.take_signed_number()
        if tag is None:
            break
        tags.append(tag)
    return tags


def _is_a_tag(words: Words) -> bool:
    """Whether a number comes next that can be no card."""
    is_signed = words.peek() in ("+", "-") and words.is_number(1)
    return is_signed or (words.is_number() and rank_ahead(words) is None)


def _take_tag_then_cards(words: Words) -> list[tuple[Cards, float]]:
    tag = words.take_signed_number()
    if tag is None:
        return []
    words.take(":", "for")
    return [(cards, tag) for cards in _take_cards(words, is_before_its_tag=False)]


def _take_cards_then_tag(words: Words) -> list[tuple[Cards, float]]:
    named = _take_cards(words, is_before_its_tag=True)
    words.take(":")
    start = words.position
    row = take_tags(words)
    if len(row) == len(named) > len(ACE_LAST) // 2 and not words:
        return list(zip(named, row, strict=True))
    words.position = start
    tag = words.take_signed_number()
    if tag is None:
        return []
    if words.take("½"):  # as in `+1 1/2`
        tag += math.copysign(0.5, tag)
    ends_the_entry = rank_ahead(words, 1) is None or words.opens_a_line(1)
    if ends_the_entry and (colour := words.take("red", "black")):  # as in `7 +1 (red)`
        named = [Cards(cards.rank, colour) for cards in named]
    return [(cards, tag) for cards in named]


def _take_cards(words: Words, *, is_before_its_tag: bool) -> list[Cards]:
    """Takes ranks and ranges. A colour that opens a list before its tag holds while they rise."""
    if words.take("others"):
        return [Cards(rank=None)]
    colour_of_all = words.take("red", "black") if is_before_its_tag else None
    named: list[Cards] = []
    while True:
        after_the_last = words.position
        has_a_separator = words.take(*SEPARATORS) is not None
        colour = words.take("red", "black")
        if is_before_its_tag:
            is_a_tag = not has_a_separator and not colour and _is_a_falling_number(words, named)
        else:
            is_a_tag = words.peek(1) in (":", "for")
        ranks = [] if is_a_tag else _take_range(words)
        if not ranks:
            words.position = after_the_last
            return named
        if named and named[-1].rank and ACE_LAST.index(ranks[0]) < ACE_LAST.index(named[-1].rank):
            colour_of_all = None  # as in `red 7, 2-6`
        if rank_ahead(words, 1) is None:
            colour = colour or words.take("red", "black")  # as in `7 red`
        named += [Cards(rank, colour or colour_of_all) for rank in ranks]


def _is_a_falling_number(words: Words, named: Sequence[Cards]) -> bool:
    """Whether the next number is a tag with neither sign nor colon, as the 2 is in `4-6 2`."""
    rank = rank_ahead(words)
    last = named[-1].rank if named else None
    if rank is None or last is None or not words.is_number() or ":" in words:
        return False
    opens_a_row_with_the_ace = len(named) == 1 and last is Rank.ACE and words.peek(1) == "3"
    return ACE_LAST.index(rank) <= ACE_LAST.index(last) and not opens_a_row_with_the_ace


def _take_range(words: Words) -> Sequence[Rank]:
    """Takes a rank, or a range such as `2-6`. Three or more joined by dashes are only a list."""
    start = words.position
    first = take_rank(words)
    if first is None:
        return []
    joined = [first]
    while _goes_on_to_a_rank(words, after=joined[-1]):
        words.take_any()
        joined.append(take_rank(words) or first)
    last = joined[-1]
    if len(joined) > 2:
        return joined
    if first is Rank.ACE and last.points == Rank.TEN.points:
        return ACE_LAST[ACE_LAST.index(Rank.TEN) :]  # `A-10` is the high cards, counted down
    order = ACE_FIRST if first is Rank.ACE else ACE_LAST
    if order.index(last) < order.index(first):
        raise BadInput("A range of ranks runs upward, unlike {}.", str(words.taken_since(start)))
    return order[order.index(first) : order.index(last) + 1]


def _goes_on_to_a_rank(words: Words, *, after: Rank) -> bool:
    """Whether a dash joins another rank on, as in `2-6`, and is no minus, as in `10 -2`."""
    rank = rank_ahead(words, 1)
    if rank is None or words.peek() not in ("-", "to"):
        return False
    if words.peek() == "to" or not words.is_number(1) or words.peek(2) == ":":
        return True
    looks_like_a_minus = not words.is_joined() and words.is_joined(1)
    is_rising = after is Rank.ACE or ACE_LAST.index(rank) > ACE_LAST.index(after)
    return is_rising and not looks_like_a_minus
