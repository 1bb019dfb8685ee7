"""Words indices, as a list in pages or as a sentence about one hand."""

import math
from collections.abc import Sequence

from engine.blackjack.cards import printed
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import packed
from engine.chat.buttons import command_button
from engine.chat.message import Button, Message, Text, block, bold, message
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.lookups.views.game import row_label
from engine.lookups.views.systems import landmarks
from engine.strategy.chart import Kind
from engine.strategy.indices import Index, Indices, Source
from engine.wording.buttons import HOME, explain_rules_button, lookup_button
from engine.wording.phrases import count_name, plural, rules_line, system_title

SURRENDER_FIRST = "Surrender comes first, by index or chart. Other plays are for when you don't."
SOURCE_TITLES = {
    Source.PUBLISHED: "Published indices",
    Source.GENERATED: "Generated indices",
    Source.OWN: "Your own indices",
}
_PLAYS_A_PAGE = 22


def page_count(indices: Indices) -> int:
    return max(math.ceil(len(indices.plays) / _PLAYS_A_PAGE), 1)


def listing(
    indices: Indices, system: System, rules: Rules, *, page: int, graded_by: Source | None
) -> Message:
    """Shows one page of a list of indices.

    `graded_by` is what the player uses at present, or None if they cannot switch to this list.
    """
    is_first_page = page == 1
    pages = page_count(indices)
    plays = indices.plays[(page - 1) * _PLAYS_A_PAGE : page * _PLAYS_A_PAGE]

    lines: list[Text | None] = [(bold(f"{SOURCE_TITLES[indices.source]} · "), system_title(system))]
    if is_first_page:
        lines.append(_origin(indices.source, system, rules))
    lines.append(
        f"At that {count_name(system)} or above make the first play, and below it the second."
    )
    if rules.has_surrender:
        lines.append(SURRENDER_FIRST)
    lines.append(block(index_lines(plays, indices.insurance if is_first_page else None)))
    if is_first_page:
        if indices.insurance is None:
            lines.append("No insurance index, so never insure.")
        lines.append(landmarks(system, rules.decks))
    if pages > 1:
        lines.append(f"Page {page} of {pages}.")
    if is_first_page and graded_by is Source.NONE:
        lines.append("You are graded by the chart alone for now.")
    lines.append(rules_line(rules))

    first_row = [
        lookup_button("Chart", "chart", rules),
        command_button("What's an index?", "glossary term=index"),
    ]
    if page < pages:
        first_row.insert(0, _page_button(indices.source, system, rules, page + 1))
    buttons = [first_row]
    if graded_by is not None and graded_by is not indices.source:
        buttons.append([command_button("Grade me by these", f"settings indices={indices.source}")])
    return message(*lines, buttons=[*buttons, [explain_rules_button(rules), HOME]])


def _page_button(source: Source, system: System, rules: Rules, page: int) -> Button:
    return command_button("More ›", f"more {packed(rules)} s={system.key} i={source} p={page}")


def _origin(source: Source, system: System, rules: Rules) -> str | None:
    """Says where a list comes from, unless it is the player's own."""
    if source is Source.PUBLISHED:
        if rules.has_surrender:
            return "From Schlesinger's Illustrious 18 and Fab 4."
        return "From Schlesinger's Illustrious 18."
    if source is Source.GENERATED:
        if system.balanced:
            depth = f"with {plural(rules.decks / 2, 'deck')} left"
        else:
            depth = "as an average over the first 75% of the shoe"
        return f"Worked out for this game {depth}. The most valuable plays come first."
    return None


def index_lines(plays: Sequence[Index], insurance: float | None) -> list[str]:
    """Returns an aligned line for each index, with any index for insurance first."""
    lines = []
    if insurance is not None:
        lines.append(_aligned("Insurance", insurance, "insure"))
    for index in plays:
        hand = row_label(index.row) if index.row.kind is Kind.PAIR else str(index.row)
        matchup = f"{hand} v {printed(index.up)}"
        lines.append(_aligned(matchup, index.count, f"{index.action}/{index.below}"))
    return lines


def _aligned(situation: str, count: float, plays: str) -> str:
    return f"{situation:<12} {format_count(count):>3} {plays}"


def index_sentence(indices: Sequence[Index]) -> str:
    """Words the indices for one hand, as in `surrender from 0, or else stand from +4`."""
    clauses = []
    for index in indices:
        side = "from" if index.action is index.decides else "below"
        clauses.append(f"{index.decides} {side} {format_count(index.count)}")
    return ", or else ".join(clauses)
