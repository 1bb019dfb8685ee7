"""Words indices, as a list in pages or as a sentence about one hand."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from engine.analysis.index_sets import IndexChoice, Top, is_chart_alone, name_of
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import packed
from engine.chat.buttons import command_button
from engine.chat.message import Button, Message, Text, block, bold, message
from engine.counting.catalog import shortest_name
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.counting.true_count import Rounding
from engine.lookups.views.systems import landmarks
from engine.strategy.indices import Index, Indices, Source
from engine.wording.buttons import HOME, explain_rules_button, lookup_button
from engine.wording.phrases import HOW_ROUNDED, count_name, plural, rules_line, system_title
from engine.wording.understood import index_lines

SURRENDER_FIRST = "Surrender comes first, by index or chart. Other plays are for when you don't."
_TITLES = {
    Source.NONE: "No indices",
    Source.PUBLISHED: "Published indices",
    Source.GENERATED: "Generated indices",
    Source.I18: "The Illustrious 18's plays",
    Source.OWN: "Your own indices",
}
_PLAYS_A_PAGE = 22
_SETS_TO_LEARN: dict[str, Source | Top] = {"Top 20": Top(20), "Illustrious 18": Source.I18}


@dataclass(frozen=True, slots=True, kw_only=True)
class IndexSheet:
    """A set of indices, with all that it was worked out for."""

    indices: Indices
    system: System
    rules: Rules
    rounding: Rounding
    # Whether its name finds it again. A list that was only typed is too long for a button.
    has_a_name: bool

    @property
    def pages(self) -> int:
        return max(math.ceil(len(self.indices.plays) / _PLAYS_A_PAGE), 1)


def title_of(indices: Indices) -> str:
    return f"The top {indices.top} indices" if indices.top else _TITLES[indices.source]


def listing(sheet: IndexSheet, *, page: int, graded_by: IndexChoice | None) -> Message:
    """Shows one page of a list of indices.

    `graded_by` is what the player uses at present, or None if they cannot switch to this list.
    """
    indices = sheet.indices
    system = sheet.system
    rules = sheet.rules
    is_first_page = page == 1
    lines: list[Text | None] = [
        (bold(f"{title_of(indices)} · "), system_title(system)),
        _origin(sheet) if is_first_page else None,
        f"At that {count_name(system)} or above make the first play, and below it the second.",
        SURRENDER_FIRST if rules.has_surrender else None,
        *_page_of_lines(indices, page),
    ]
    if is_first_page:
        if indices.insurance is None:
            lines.append("No insurance index, so never insure.")
        lines.append(landmarks(system, rules.decks))
    if sheet.pages > 1:
        how_to_turn = "" if sheet.has_a_name else " For another, add its page."
        lines.append(f"Page {page} of {sheet.pages}.{how_to_turn}")
    if is_first_page and is_chart_alone(graded_by):
        lines.append("You are graded by the chart alone for now.")
    lines.append(rules_line(rules))
    return message(*lines, buttons=_buttons(sheet, page, graded_by))


def _page_of_lines(indices: Indices, page: int) -> list[Text]:
    """The indices on one page. Generated ones have their shares, and what those come to so far."""
    plays_so_far = indices.plays[: page * _PLAYS_A_PAGE]
    plays = plays_so_far[(page - 1) * _PLAYS_A_PAGE :]
    insurance = indices.insurance if page == 1 else None
    shares = [index.share for index in plays if index.share is not None]
    if insurance is not None and indices.insurance_share is not None:
        shares.insert(0, indices.insurance_share)
    lines: list[Text] = [block(index_lines(plays, insurance, shares=shares))]
    if shares:
        so_far = (indices.insurance_share or 0) + sum(index.share or 0 for index in plays_so_far)
        which = "These" if page == 1 else "With the earlier pages, these"
        lines.append(
            "Each line ends with its share of all that indices can gain. "
            f"{which} make {so_far:.0%}."
        )
    return lines


def _buttons(sheet: IndexSheet, page: int, graded_by: IndexChoice | None) -> list[list[Button]]:
    name = name_of(sheet.indices)
    to_read = [lookup_button("Chart", "chart", sheet.rules)]
    if sheet.has_a_name:
        to_read.insert(0, command_button("On the chart", f"onto {_briefly(sheet, name)}"))
        if page < sheet.pages:
            to_read.insert(
                0, command_button("More ›", f"more {_briefly(sheet, name)} p={page + 1}")
            )
    other_sets = [
        command_button(label, f"more {_briefly(sheet, other)}")
        for label, other in _SETS_TO_LEARN.items()
        if other != name and not (name is Source.PUBLISHED and other is Source.I18)
    ]
    to_adopt = []
    if graded_by not in (None, name):
        to_adopt.append(command_button("Grade me by these", f"settings indices={name}"))
    return [
        to_read,
        other_sets,
        to_adopt,
        [command_button("What's an index?", "glossary term=index")],
        [explain_rules_button(sheet.rules), HOME],
    ]


def _briefly(sheet: IndexSheet, name: Source | Top) -> str:
    """The options of a button for this game, system and rounding."""
    system = shortest_name(sheet.system)
    return f"{packed(sheet.rules)} s={system} i={name} o={sheet.rounding[0]}"


def _origin(sheet: IndexSheet) -> str | None:
    """Says where a list comes from, unless it is the player's own."""
    source = sheet.indices.source
    books = "Illustrious 18 and Fab 4" if sheet.rules.has_surrender else "Illustrious 18"
    if source is Source.PUBLISHED:
        return f"From Schlesinger's {books}."
    if source is Source.OWN:
        return None
    if sheet.system.balanced:
        decks = plural(sheet.rules.decks / 2, "deck")
        basis = f"with {decks} left, and a {HOW_ROUNDED[sheet.rounding]} true count"
    else:
        basis = "as an average over the first 75% of the shoe"
    what = f"Schlesinger's {books}, worked out" if source is Source.I18 else "Worked out"
    return f"{what} for this game {basis}. The most valuable plays come first."


def index_sentence(indices: Sequence[Index]) -> str:
    """Words the indices for one hand, as in `surrender from 0, or else stand from +4`."""
    clauses = []
    for index in indices:
        side = "from" if index.action is index.decides else "below"
        clauses.append(f"{index.decides} {side} {format_count(index.count)}")
    return ", or else ".join(clauses)
