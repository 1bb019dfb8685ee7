"""Describes one counting system, or all the built-in ones side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.analysis.ratings import Ratings
from engine.blackjack.cards import DECK_SIZE
from engine.chat.buttons import command_button
from engine.chat.message import Button, Message, Span, Text, block, bold, message, quoted, to_type
from engine.counting.catalog import HI_LO
from engine.counting.gauge import Conditions, Threshold
from engine.counting.notation import format_count
from engine.counting.ramp import Ramp
from engine.counting.system import System
from engine.wording.buttons import GLOSSARY, HOME, MY_SYSTEMS
from engine.wording.phrases import count_name, plural, system_title
from engine.wording.ramps import ramp_lines
from engine.wording.tags import start_of, tag_table


@dataclass(frozen=True, slots=True, kw_only=True)
class PointInShoe:
    """A moment in a shoe, for which someone wants to know the shoe's condition."""

    running_count: float
    cards_left: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SystemSheet:
    """The facts about a system, for one size of shoe."""

    system: System
    decks: int
    ratings: Ratings
    hi_lo_ratings: Ratings  # to compare with
    ramp: Ramp
    is_own_ramp: bool
    asked_about: PointInShoe | None = None

    @property
    def condition(self) -> str | None:
        """The system's word for the point that was asked about, if it names conditions."""
        point = self.asked_about
        if point is None or self.system.conditions is None:
            return None
        return self.system.conditions.label(point.running_count, point.cards_left)


@dataclass(frozen=True, slots=True, kw_only=True)
class SystemStatus:
    """What a system is to the person who is looking at it."""

    is_just_saved: bool = False
    is_in_use: bool = False
    is_theirs: bool = False
    is_shared: bool | None = None  # None outside a group


def one_system(sheet: SystemSheet, status: SystemStatus) -> Message:
    """Shows a system's tags, ratings and ramp, with a button for each thing to do with it."""
    system = sheet.system
    kind = "balanced" if system.balanced else "unbalanced"
    lines: list[Text | None] = []
    if status.is_just_saved:
        lines.append("Saved, and it's your system now. Here is how I read it:")
    lines += [
        (system_title(system), f" · {kind} · {plural(sheet.decks, 'deck')}"),
        tag_table(system),
        start_of(system, sheet.decks),
        landmarks(system, sheet.decks),
        _rating_table(sheet),
    ]
    if sheet.ratings.betting < 0:
        lines.append(
            "⚠️ This count falls as the shoe gets better. Are its signs the right way round?"
        )
    lines += _extras(sheet)
    whose = "Your" if sheet.is_own_ramp else "A sensible"
    lines += [f"{whose} bet ramp, by {count_name(system)}:", ramp_lines(sheet.ramp)]
    return message(*lines, buttons=_buttons(system, sheet.decks, status))


def _rating_table(sheet: SystemSheet) -> Span:
    hi_lo = _by_name(sheet.hi_lo_ratings)
    lines = []
    for name, rating in _by_name(sheet.ratings).items():
        line = f"{_rating(rating)} {name}"
        if sheet.system != HI_LO:
            line += f" (Hi-Lo {_rating(hi_lo[name])})"
        lines.append(line)
    return block(lines)


def _by_name(ratings: Ratings) -> dict[str, float]:
    return {
        "betting correlation": ratings.betting,
        "playing efficiency": ratings.playing,
        "insurance correlation": ratings.insurance,
    }


def _rating(value: float) -> str:
    """Returns a rating to two decimals, and never as `-0.00`."""
    return f"{value:z.2f}"


def _extras(sheet: SystemSheet) -> list[Text]:
    """Returns lines on what only a person's own system has, and on any point asked about."""
    system = sheet.system
    lines: list[Text] = []
    if system.ace_side_count:
        lines.append("With a side count of aces.")
    if system.own_indices:
        plays = system.own_indices.split(", ")
        lines.append(f"With {plural(len(plays), 'index play')} of its own.")
    if system.conditions:
        lines.append("The shoe's condition off the top, and with one unit left:")
        lines.append(_condition_table(system.conditions, sheet.decks))
    if point := sheet.asked_about:
        count = format_count(point.running_count)
        cards = plural(point.cards_left, "card")
        condition: Text = "this system names no conditions"
        if sheet.condition is not None:
            condition = quoted(sheet.condition)
        lines.append((f"At {count} with {cards} left: ", condition, "."))
    return lines


def _condition_table(conditions: Conditions, decks: int) -> Span:
    units_in_shoe = conditions.units(decks * DECK_SIZE)

    def line(threshold: Threshold, sign: str) -> str:
        off_the_top = format_count(threshold.at(units_in_shoe))
        with_one_unit = format_count(threshold.at(1))
        return f"{threshold.label:<6} {sign} {off_the_top:>4} {with_one_unit:>4}"

    return block(
        [
            line(conditions.very_rich, "≥"),
            line(conditions.rich, "≥"),
            conditions.normal,
            line(conditions.poor, "≤"),
            line(conditions.very_poor, "≤"),
        ]
    )


def _buttons(system: System, decks: int, status: SystemStatus) -> list[list[Button]]:
    key = system.key
    to_try_it = [
        command_button("▶️ Drill it", f"drill system={key}"),
        command_button("Indices", f"indices {decks}D system={key}"),
        command_button("Simulate", f"simulate system={key}"),
    ]
    to_choose = [command_button("All systems", "system")]
    if not status.is_in_use:
        to_choose.insert(0, command_button("Make it mine", f"settings system={key}"))
    to_manage = [command_button("Export", f"system {key} action=export")]
    if status.is_theirs:
        if status.is_shared:
            to_manage.append(command_button("Unshare", f"system {key} action=unshare"))
        elif status.is_shared is not None:
            to_manage.append(command_button("Share", f"system {key} action=share"))
        to_manage.append(command_button("Delete", f"system {key} action=delete"))
    return [to_try_it, to_choose, to_manage, [GLOSSARY, HOME]]


def all_systems(rated: Sequence[tuple[System, Ratings]], in_use: System) -> Message:
    """Shows a table of systems and their ratings."""
    width = max(len(system.name) for system, _ in rated)
    table = [" " * width + "  BC  PE  IC"]
    for system, ratings in rated:
        name = system.name if system.balanced else f"{system.name}*"
        figures = [_rating(rating).removeprefix("0") for rating in _by_name(ratings).values()]
        table.append(" ".join([name.ljust(width), *figures]))
    return message(
        bold("Counting systems"),
        block(table),
        "How well each one guides bets (BC), plays (PE) and insurance (IC). Higher is better.",
        "* Unbalanced: needs no true count.",
        ("For one system's tags: ", to_type("/system name=zen")),
        buttons=[
            [command_button(f"About {in_use.name}", f"system {in_use.key}"), MY_SYSTEMS],
            [GLOSSARY, HOME],
        ],
    )


def landmarks(system: System, decks: int) -> str | None:
    """Names the running counts that an unbalanced system is played by. A balanced one has none."""
    if system.balanced:
        return None
    pivot = f"pivot {format_count(system.final_count(decks))}"
    insurance = None
    if system.insure_at is not None:
        insurance = f"insure from {format_count(system.insure_at)}"
    if decks in system.key_counts:
        key_count = f"key count {format_count(system.key_counts[decks])} (start raising)"
        clauses = [key_count, insurance, pivot]
    elif system.key_counts:
        missing = "key count" if system.is_own else "published key count"
        clauses = [pivot, insurance, f"I know of no {missing} for {plural(decks, 'deck')}"]
    else:
        clauses = [insurance, pivot]
    text = "; ".join(clause for clause in clauses if clause)
    if system.key_counts and not system.is_own:
        return f"As published: {text}."
    return f"{text[0].upper()}{text[1:]}."
