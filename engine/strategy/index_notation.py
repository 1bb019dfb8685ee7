"""Reads and writes lists of indices: `insurance 3, 16 v T stand 0`.

`index_grammar` says what an entry names. This fills in the rest as a counter would, and asks where
a counter could mean either of two things.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.blackjack.cards import ACE, TEN, letter
from engine.blackjack.hand import DEALER_STANDS, Action, Total, legal_actions, total_of
from engine.blackjack.notation import Matchup
from engine.blackjack.rules import Rules, Surrender
from engine.counting.notation import format_count
from engine.errors import BadInput, Reading
from engine.reading.bounds import Side
from engine.strategy.chart import Kind, Row, row_of, total_row
from engine.strategy.index_grammar import Entry, entries_in, unreadable
from engine.strategy.indices import Index, Indices, Source

_EVERY_PLAY_ALLOWED = Rules(surrender=Surrender.LATE)
_WEAK_UPCARDS = range(2, 7)
_STRONG_UPCARDS = (9, TEN, ACE)
_HIGHEST_HARD_DOUBLE = 11
_LOWEST_SOFT_STAND = 18
_OFTEN_SURRENDERED = range(14, 17 + 1)
# In the published lists, 15 and 16 stand from about here up, and are surrendered from lower counts.
_LOWEST_INDEX_TO_STAND = 4


@dataclass(frozen=True, slots=True)
class _Meanings:
    """The indices that one entry may stand for. If there are several, someone must choose."""

    likely: Sequence[Index]
    # The one that scripts have always had, unless that teaches a play that nobody means.
    usual: Index | None = None


def read_typed_indices(text: str) -> Indices:
    """Reads a list that has just been typed. Raises BadInput, or InDoubt."""
    entries = list(entries_in(text))
    if not entries:
        raise unreadable(text)
    _check_insurance_is_given_once(entries)
    return _indices_of(entries, Source.OWN, may_ask=True)


def read_indices(text: str, source: Source = Source.OWN) -> Indices:
    """Reads a list that was stored, or is in a file. Nobody can be asked what that means."""
    return _indices_of(list(entries_in(text)), source, may_ask=False)


def write_indices(indices: Indices) -> str:
    """Writes indices as a list that reads back the same."""
    entries = []
    if indices.insurance is not None:
        entries.append(f"insurance {format_count(indices.insurance)}")
    for index in indices.plays:
        short = f"{index.row} v {letter(index.up)} {index.action} {format_count(index.count)}"
        [entry] = entries_in(short)
        is_clear = list(_meanings_of(entry).likely) == [index]
        entries.append(short if is_clear else _in_full(index))
    return ", ".join(entries)


def _in_full(index: Index) -> str:
    plays = f"{index.action}/{index.below}"
    return f"{index.row} v {letter(index.up)} {plays} {format_count(index.count)}"


def _indices_of(entries: Sequence[Entry], source: Source, *, may_ask: bool) -> Indices:
    # A play that is right only between two counts has two indices: one for each of its ends.
    plays: dict[tuple[Row, int, Action, bool], Index] = {}
    insurance = None
    for entry in entries:
        if entry.matchup is None:
            insurance = entry.bound.first_high_count
            continue
        index = _index_of(entry, may_ask=may_ask)
        end = (index.row, index.up, index.decides, index.action is index.decides)
        if end in plays:
            raise BadInput("{} has two indices for one play.", f"{index.row} v {letter(index.up)}")
        plays[end] = index
    return Indices(source, plays=tuple(plays.values()), insurance=insurance)


def _index_of(entry: Entry, *, may_ask: bool) -> Index:
    meanings = _meanings_of(entry)
    first, *others = meanings.likely
    if not others:
        return first
    if not may_ask and meanings.usual:
        return meanings.usual
    if not may_ask and entry.action is Action.STAND:
        # To hit is what nobody meant, and any other play would be a guess. So it changes nothing.
        return replace(first, action=Action.STAND, count=entry.bound.count, below=Action.STAND)
    readings = [
        entry.passage.read_as(_in_full(index), _in_words(index), is_usual=index == meanings.usual)
        for index in meanings.likely
    ]
    raise entry.passage.in_doubt(*readings)


def _in_words(index: Index) -> str:
    return f"{index.action} from {format_count(index.count)}, and {index.below} below that"


def _check_insurance_is_given_once(entries: Sequence[Entry]) -> None:
    insurances = [entry for entry in entries if entry.matchup is None]
    counts = list(dict.fromkeys(entry.bound.first_high_count for entry in insurances))
    if len(counts) < 2:
        return
    plays = [str(entry.passage) for entry in entries if entry.matchup]
    last = insurances[-1]
    readings = [
        Reading(
            label=f"Insure from {format_count(count)}",
            meaning=f"insurance from {format_count(count)}",
            text="; ".join([f"insurance {format_count(count)}", *plays]),
            is_usual=count == last.bound.first_high_count,
        )
        for count in (counts[0], next(each for each in reversed(counts) if each != counts[0]))
    ]
    raise last.passage.in_doubt(*readings)


# What an entry leaves unsaid.


def _meanings_of(entry: Entry) -> _Meanings:
    matchup = entry.matchup
    assert matchup is not None
    row = total_row(matchup.hand) if matchup.from_total else row_of(matchup.hand)
    action = entry.action or _play_of_the_heading(entry, matchup)
    if row == Row(Kind.HARD, 2 * TEN) and action in (None, Action.SPLIT):
        row = Row(Kind.PAIR, TEN)  # as some lists write the splitting of tens
    other = entry.other_action
    for named in (action, other):
        _check_could_be_legal(named, matchup, row)
    bound = entry.bound
    if action is Action.HIT and bound.side is None:
        bound = replace(bound, side=Side.AT_MOST)  # as books give the hits that low counts call for

    def index(high: Action, low: Action) -> Index:
        return Index(row=row, up=matchup.up, action=high, count=bound.first_high_count, below=low)

    if action and other:
        return _Meanings(
            [index(other, action) if bound.is_for_low_counts else index(action, other)]
        )
    if action is None or (action is Action.HIT and bound.is_for_low_counts):
        highs = _plays_for_high_counts(matchup, row, bound.first_high_count)
        is_good_enough = not _is_often_hit(total_of(matchup.hand), matchup.up)
        if action is None and highs == [Action.STAND] and is_good_enough:
            raise _name_both_plays(entry)
        return _Meanings([index(high, action or _play_instead_of(high, matchup)) for high in highs])
    stands_at_low_counts = action is Action.STAND and bound.is_for_low_counts
    if stands_at_low_counts and not _is_often_hit(total_of(matchup.hand), matchup.up):
        return _Meanings([index(_rival_of_standing(row), Action.STAND)])
    if stands_at_low_counts or action is Action.HIT:
        raise _name_both_plays(entry)
    if bound.is_for_low_counts:
        instead = _play_instead_of(action, matchup)
        if matchup.hand == (8, 8) or (row == Row(Kind.HARD, DEALER_STANDS) and matchup.up == ACE):
            return _Meanings([index(instead, action)])  # these plays really are for low counts
        # Some charts write `0-` in a surrender's cell for where to stop surrendering.
        return _Meanings([index(action, instead), index(instead, action)])
    if action is Action.STAND:
        return _meanings_of_standing(index(Action.STAND, Action.HIT), matchup)
    return _Meanings([index(action, _play_instead_of(action, matchup))])


def _name_both_plays(entry: Entry) -> BadInput:
    return BadInput(
        "{} doesn't say what to do on both sides of its count. "
        "Name both plays, with the one for high counts first: 13 v 2 stand/hit 0.",
        str(entry.passage),
    )


def _play_of_the_heading(entry: Entry, matchup: Matchup) -> Action | None:
    """The play of an entry's heading. A hand that nobody plays so is refused."""
    total = total_of(matchup.hand)
    match entry.heading:
        case Action.SURRENDER:
            is_a_bad_hand = not total.soft and total.value not in (9, 10, 11, 18, 19, 20)
            suits = is_a_bad_hand and matchup.up not in _WEAK_UPCARDS
        case Action.DOUBLE:
            suits = total.soft or total.value <= _HIGHEST_HARD_DOUBLE
        case Action.STAND:
            suits = total.value > _HIGHEST_HARD_DOUBLE
        case _:
            suits = True
    if not suits:
        raise BadInput(
            f"{{}} comes under the heading {entry.heading}. Name its play, or give it a heading.",
            str(entry.passage),
        )
    return entry.heading


def _check_could_be_legal(action: Action | None, matchup: Matchup, row: Row) -> None:
    allowed = legal_actions(matchup.hand, matchup.up, _EVERY_PLAY_ALLOWED)
    splits_a_total = action is Action.SPLIT and row.kind is not Kind.PAIR
    if action and (action not in allowed or splits_a_total):
        raise BadInput(f"You can't {action} {{}}.", f"{row} v {letter(matchup.up)}")


def _plays_for_high_counts(matchup: Matchup, row: Row, count: float) -> list[Action]:
    """The plays that an index which names none may be for, as `12 v 2: +3` is for standing."""
    total = total_of(matchup.hand)
    may_be_surrender = (
        not total.soft and total.value in _OFTEN_SURRENDERED and matchup.up in (8, *_STRONG_UPCARDS)
    )
    if row.kind is Kind.PAIR and row.number != 5:
        return [Action.SPLIT, Action.SURRENDER] if may_be_surrender else [Action.SPLIT]
    if total.soft:
        is_ever_doubled = total.value < _LOWEST_SOFT_STAND or matchup.up in _WEAK_UPCARDS
        return [Action.DOUBLE if is_ever_doubled else Action.STAND]
    if total.value <= _HIGHEST_HARD_DOUBLE:
        return [Action.DOUBLE]
    is_a_published_stand = (total.value, matchup.up) == (16, TEN) or (
        total.value in (15, 16)
        and matchup.up in _STRONG_UPCARDS
        and count >= _LOWEST_INDEX_TO_STAND
    )
    if may_be_surrender and not is_a_published_stand:
        return [Action.STAND, Action.SURRENDER]
    return [Action.STAND]


def _play_instead_of(action: Action, matchup: Matchup) -> Action:
    """The play that most charts make of a hand, if not this one.

    It is only for display: where an index says no, the grader goes on to the next decision.
    """
    total = total_of(matchup.hand)
    if action is Action.STAND:
        return Action.HIT
    if action is Action.SURRENDER and matchup.hand in ((8, 8), (ACE, ACE)):
        return Action.SPLIT
    if total.soft:
        return Action.STAND if total.value >= _LOWEST_SOFT_STAND else Action.HIT
    waits_for_a_bust = total.value >= 13 and matchup.up in _WEAK_UPCARDS
    return Action.STAND if total.value >= DEALER_STANDS or waits_for_a_bust else Action.HIT


def _rival_of_standing(row: Row) -> Action:
    """The play, other than a hit, that a good hand may make in place of standing."""
    rivals = {Kind.PAIR: Action.SPLIT, Kind.SOFT: Action.DOUBLE, Kind.HARD: Action.SURRENDER}
    return rivals[row.kind]


def _meanings_of_standing(else_hit: Index, matchup: Matchup) -> _Meanings:
    """What `stand` from some count may mean. Nobody means by it to hit a good hand below that."""
    total = total_of(matchup.hand)
    else_rival = replace(else_hit, below=_rival_of_standing(else_hit.row))
    if matchup.hand == (8, 8):
        return _Meanings([else_rival, else_hit], usual=else_hit)
    if _is_often_hit(total, matchup.up):
        return _Meanings([else_hit])
    if total == Total(DEALER_STANDS, soft=False) and matchup.up == ACE and else_hit.count >= 0:
        return _Meanings([else_rival])
    rival_above = replace(
        else_rival, action=else_rival.below, count=else_hit.count + 1, below=Action.STAND
    )
    is_hit_at_very_low_counts = total.value <= (_LOWEST_SOFT_STAND if total.soft else DEALER_STANDS)
    if is_hit_at_very_low_counts and else_hit.count < 0:
        return _Meanings([else_hit, else_rival, rival_above], usual=else_hit)
    return _Meanings([rival_above, else_rival])


def _is_often_hit(total: Total, up: int) -> bool:
    if not total.soft:
        return total.value < DEALER_STANDS
    if total.value == _LOWEST_SOFT_STAND:
        return up in _STRONG_UPCARDS
    return total.value < _LOWEST_SOFT_STAND
