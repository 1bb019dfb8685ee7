"""Reads and writes indices as people type them: `insurance 3, 16 v T stand 0`."""

import re

from engine.blackjack.cards import letter
from engine.blackjack.hand import Action, legal_actions, total_of
from engine.blackjack.notation import read_matchup
from engine.blackjack.rules import Rules, Surrender
from engine.counting.notation import format_count, parse_count
from engine.errors import BadInput
from engine.strategy.chart import Kind, Row, row_of, total_row
from engine.strategy.indices import Index, Indices, Source
from engine.text import tidy

_ENTRY = re.compile(
    r"(?i)[ ,;]*+"
    # An action's letter case is ignored as in ASCII, where a Turkish İ is no I.
    r"(?:insur(?:e|ance)|(?P<matchup>[^;]+?) (?P<action>(?a:stand|double|split|surrender)))"
    r"(?: at)? ?"
    # `2,5` is a count only at the end of an entry. Elsewhere the 5 may begin the next hand.
    r"(?P<count>[+-]? ?\d+(?:\.\d+|,5(?= *(?:;|, |$)))?)"
    r"[ ,;]*"
)
_UNREADABLE = (
    "I can't read the index {}. Give none, published, generated, or a list such as: "
    "insurance 3, 16 v T stand 0, T,T v 5 split 5."
)
_LOWEST_HARD_STAND = 17
_LOWEST_SOFT_STAND = 18


def read_indices(text: str, source: Source = Source.OWN) -> Indices:
    """Reads a list of indices, separated by commas, semicolons or spaces."""
    text = tidy(text)
    plays: dict[tuple[Row, int, Action], Index] = {}  # by the decision that each settles
    insurance = None
    position = 0
    while position < len(text):
        entry = _ENTRY.match(text, position)
        count = parse_count(entry["count"]) if entry else None
        if entry is None or count is None:
            raise BadInput(_UNREADABLE, text[position:])
        if entry["matchup"]:
            index = _read_index(entry["matchup"], Action(entry["action"].lower()), count)
            decision = (index.row, index.up, index.decides)
            if decision in plays:
                raise BadInput("{} has two indices for one play.", entry["matchup"])
            plays[decision] = index
        else:
            insurance = count
        position = entry.end()
    return Indices(source, plays=tuple(plays.values()), insurance=insurance)


def write_indices(indices: Indices) -> str:
    """Writes indices as a list that `read_indices` reads."""
    entries = []
    if indices.insurance is not None:
        entries.append(f"insurance {format_count(indices.insurance)}")
    for index in indices.plays:
        matchup = f"{index.row} v {letter(index.up)}"
        entries.append(f"{matchup} {index.action} {format_count(index.count)}")
    return ", ".join(entries)


def _read_index(text: str, action: Action, count: float) -> Index:
    """Makes the index for a typed matchup, if the action could ever be legal there."""
    matchup = read_matchup(text)
    row = total_row(matchup.hand) if matchup.from_total else row_of(matchup.hand)
    allowed = legal_actions(matchup.hand, matchup.up, Rules(surrender=Surrender.LATE))
    splits_a_total = action is Action.SPLIT and row.kind is not Kind.PAIR
    if action not in allowed or splits_a_total:
        raise BadInput(f"You can't {action} {{}}.", text)
    below = _play_below(matchup.hand, action)
    return Index(row=row, up=matchup.up, action=action, count=count, below=below)


def _play_below(hand: tuple[int, ...], action: Action) -> Action:
    """Guesses the play below a typed index.

    It is only for display: below an index, the grader goes on to the next decision in order.
    """
    total = total_of(hand)
    lowest_stand = _LOWEST_SOFT_STAND if total.soft else _LOWEST_HARD_STAND
    if action is not Action.STAND and total.value >= lowest_stand:
        return Action.STAND
    return Action.HIT
