"""A list of indices."""

import math
from collections.abc import Sequence

from engine.blackjack.cards import printed
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import packed
from engine.chat.buttons import command_button
from engine.chat.message import Message, block, bold, message
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.lookups.views.game import row_label
from engine.lookups.views.systems import landmarks
from engine.strategy.chart import Kind, Row
from engine.strategy.indices import Index, Indices, Source
from engine.wording.buttons import lookup_button
from engine.wording.phrases import count_name, plural, rules_line, system_title

PAGE_LENGTH = 22
SURRENDER_FIRST = "Surrender comes first, by index or chart. Other plays are for when you don't."
SOURCES = {
    Source.PUBLISHED: "Published indices",
    Source.GENERATED: "Generated indices",
    Source.OWN: "Your own indices",
}


def pages(indices: Indices) -> int:
    return max(math.ceil(len(indices.plays) / PAGE_LENGTH), 1)


def listing(
    indices: Indices, system: System, rules: Rules, page: int, *, graded_by: Source | None
) -> Message:
    """`graded_by` is what the player uses now; None if this is not their system and game."""
    source, first, last = indices.source, page == 1, page == pages(indices)
    shown = indices.plays[(page - 1) * PAGE_LENGTH : page * PAGE_LENGTH]
    lines = index_lines(shown, indices.insurance if first else None)
    more = command_button("More ›", f"more {packed(rules)} s={system.key} i={source} p={page + 1}")
    adopt = command_button("Grade me by these", f"settings indices={source}")
    return message(
        (bold(f"{SOURCES[source]} · "), system_title(system)),
        _origin(indices, system, rules) if first else None,
        f"At that {count_name(system)} or above make the first play, and below it the second.",
        SURRENDER_FIRST if rules.surrender else None,
        block(lines),
        "No insurance index, so never insure." if first and indices.insurance is None else None,
        landmarks(system, rules.decks) if first else None,
        f"Page {page} of {pages(indices)}." if pages(indices) > 1 else None,
        "You are graded by the chart alone for now."
        if first and graded_by is Source.NONE
        else None,
        rules_line(rules),
        buttons=[
            [*[more] * (not last), lookup_button("Chart", "chart", rules)],
            [adopt] * (graded_by not in (None, source)),
        ],
    )


def index_lines(plays: Sequence[Index], insurance: float | None) -> list[str]:
    first = [] if insurance is None else [f"{'Insurance':<12} {format_count(insurance):>3} insure"]
    return [*first, *map(_line, plays)]


def index_sentence(indices: Sequence[Index]) -> str:
    """`surrender from 0, or else stand from +4`."""
    return ", or else ".join(
        f"{i.decides} {'from' if i.action is i.decides else 'below'} {format_count(i.count)}"
        for i in indices
    )


def _origin(indices: Indices, system: System, rules: Rules) -> str | None:
    if indices.source is Source.PUBLISHED:
        return f"From Schlesinger's Illustrious 18{' and Fab 4' * rules.surrender}."
    if indices.source is Source.GENERATED:
        half = f"with {plural(rules.decks / 2, 'deck')} left"
        depth = half if system.balanced else "as an average over the first 75% of the shoe"
        return f"Worked out for this game {depth}. The most valuable plays come first."
    return None


def _line(index: Index) -> str:
    matchup = f"{_row(index.row)} v {printed(index.up)}"
    return f"{matchup:<12} {format_count(index.count):>3} {index.action}/{index.below}"


def _row(row: Row) -> str:
    return row_label(row) if row.kind is Kind.PAIR else str(row)
