"""Indices as people type them: `insurance 3, 16 v T stand 0, T,T v 5 split 5`."""

import re

from engine.blackjack.cards import letter
from engine.blackjack.hand import Action, legal_actions
from engine.blackjack.notation import read_matchup
from engine.blackjack.rules import Rules
from engine.counting.notation import format_count, parse_count
from engine.errors import BadInput
from engine.strategy.chart import Kind, row_of, total_row
from engine.strategy.indices import Index, Indices, Source
from engine.text import tidy

_ENTRY = re.compile(
    r"(?i)[ ,;]*(?:insur(?:e|ance)|(?P<matchup>[^;]+?) (?P<action>stand|double|split|surrender))"
    r"(?: at)? ?(?P<count>[+-]? ?\d+(?:\.\d+|,5(?= *(?:;|, |$)))?)[ ,;]*"
)


def read_indices(text: str, source: Source = Source.OWN) -> Indices:
    text = tidy(text)
    plays: list[Index] = []
    insurance = None
    while text:
        found = _ENTRY.match(text)
        if not found or (count := parse_count(found["count"])) is None:
            raise BadInput(
                "I can't read the index {}. Give none, published, generated, or a list such as: "
                "insurance 3, 16 v T stand 0, T,T v 5 split 5.",
                text,
            )
        if found["matchup"]:
            index = _index(found["matchup"], Action(found["action"].lower()), count)
            if Indices(source, tuple(plays)).find(index.row, index.up, index.decides, count):
                raise BadInput("{} has two indices for one play.", found["matchup"])
            plays.append(index)
        else:
            insurance = count
        text = text[found.end() :]
    return Indices(source, tuple(plays), insurance)


def write_indices(indices: Indices) -> str:
    entries = [
        f"{i.row} v {letter(i.up)} {i.action} {format_count(i.count)}" for i in indices.plays
    ]
    if indices.insurance is not None:
        entries.insert(0, f"insurance {format_count(indices.insurance)}")
    return ", ".join(entries)


def _index(text: str, action: Action, count: float) -> Index:
    matchup = read_matchup(text)
    row = total_row(matchup.hand) if matchup.from_total else row_of(matchup.hand)
    allowed = legal_actions(matchup.hand, Rules(surrender=True))
    if action not in allowed or (action is Action.SPLIT and row.kind is not Kind.PAIR):
        raise BadInput(f"You can't {action} {{}}.", text)
    return Index(row, matchup.up, action, count, _otherwise(matchup.hand, action))


def _otherwise(hand: tuple[int, ...], action: Action) -> Action:
    """For display only: below an index, the next decision in order is what counts."""
    total = total_row(hand)
    pat = total.number >= (18 if total.kind is Kind.SOFT else 17)
    return Action.STAND if pat and action is not Action.STAND else Action.HIT
