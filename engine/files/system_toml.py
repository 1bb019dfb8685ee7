"""Reads and writes our own file format for a counting system, which is TOML."""

import json
from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import partial

from engine.blackjack.cards import DECK_SIZE, Rank
from engine.blackjack.shoe import MAX_DECKS
from engine.counting.gauge import Conditions, Report, Threshold
from engine.counting.notation import plain
from engine.counting.ramp import Ramp, check_leaving
from engine.counting.ramp_notation import read_ramp
from engine.counting.system import OWN, Start, System
from engine.errors import BadInput
from engine.files import checks
from engine.files.toml_table import Table
from engine.files.typed_tags import PICTURES, completed, rank_named
from engine.strategy.index_notation import read_indices, write_indices

FORMAT = 1
_MOST_INDICES = 400
_LONGEST_INDICES = 40 * _MOST_INDICES  # in characters, since one entry may hold many indices
_TOP_KEYS = (
    "format",
    "name",
    "tags",
    "red_tags",
    "start",
    "key_counts",
    "insure_at",
    "ace_side_count",
    "ramp",
    "indices",
    "conditions",
    "report",
)
_CONDITION_KEYS = (
    "very_rich",
    "rich",
    "poor",
    "very_poor",
    "normal",
    "unit_size",
    "unit_adjustment",
)


def read_toml(text: str, name: str) -> System:
    """Reads a system. It takes `name` only if the file gives none."""
    file = Table.parse(text)
    if file.number("format", check=float, default=FORMAT) != FORMAT:
        file.refuse("format", f"This truecount reads {{}} {FORMAT} only. It may need upgrading.")
    file.allow_only(_TOP_KEYS)
    name = _label(file, "name", default=name, longest=checks.LONGEST_NAME)
    tags = _tags(file.table("tags"))
    with file.at("tags"):
        tags = completed(tags)
    red_tags = _tags(file.table("red_tags")) if "red_tags" in file else {}
    system = System(key=OWN, name=name, tags=tags, red_tags=red_tags)
    return replace(
        system,
        start=_start(file, is_balanced=system.balanced),
        key_counts=_key_counts(file.table("key_counts")) if "key_counts" in file else {},
        insure_at=_count(file, "insure_at") if "insure_at" in file else None,
        ace_side_count=file.get("ace_side_count", bool) if "ace_side_count" in file else False,
        own_ramp=_ramp(file, system) if "ramp" in file else "",
        own_indices=_indices(file),
        conditions=_conditions(file.table("conditions")) if "conditions" in file else None,
        report=_report(file.table("report")) if "report" in file else None,
    )


def _label(
    table: Table, key: str, *, default: str | None = None, longest: int = checks.LONGEST_LABEL
) -> str:
    if key not in table and default is not None:
        return default
    text = table.get(key, str)
    with table.at(key):
        return checks.check_label(text, key, longest)


def _number(table: Table, key: str, check: checks.Check, *, default: float | None = None) -> float:
    """Reads a number, with a check that names it by its key."""
    return table.number(key, check=lambda value: check(value, key), default=default)


def _count(table: Table, key: str, *, default: float | None = None) -> float:
    return _number(table, key, checks.check_count, default=default)


def _tags(table: Table) -> dict[Rank, float]:
    tags = {}
    for key in table:
        try:
            rank = rank_named(key)
        except ValueError:
            if key in _TOP_KEYS:
                table.refuse(key, "{} belongs at the top of the file, above any [table].")
            table.refuse(key, "{} is no rank. Ranks are A, 2 to 9, T or 10, J, Q and K.")
        if rank in tags:
            table.refuse(key, "{} is given twice, as T and as 10.")
        tags[rank] = table.number(key, check=partial(checks.check_tag, rank_label=rank.label))
    return tags


def _start(file: Table, *, is_balanced: bool) -> Start | None:
    """Reads the start, which is a table or one number. A balanced count without one starts at 0."""
    if "start" not in file:
        return Start(base=0, per_deck=0) if is_balanced else None
    if not isinstance(file.get("start", object), dict):
        return Start(base=_count(file, "start"), per_deck=0)
    table = file.table("start")
    table.allow_only(("base", "per_deck"))
    return Start(
        base=_count(table, "base", default=0),
        per_deck=_count(table, "per_deck", default=0),
    )


def _key_counts(table: Table) -> dict[int, float]:
    table.allow_only([str(decks) for decks in range(1, MAX_DECKS + 1)])
    check = partial(checks.check_count, what="key count")
    return {int(decks): table.number(decks, check=check) for decks in table}


def _ramp(file: Table, system: System) -> str:
    text = file.get("ramp", str)
    with file.at("ramp"):
        ramp = read_ramp(text)
        if not isinstance(ramp, Ramp):
            raise BadInput("The ramp must be flat, or count:units pairs such as 1:1 2:2 3:4.")
        if system.balanced:  # its true count starts at 0, however many decks there are
            check_leaving(ramp.leave_at, system, decks=1)
    return str(ramp)


def _indices(file: Table) -> str:
    entries = file.texts("indices", most=_MOST_INDICES)
    length = sum(len(entry.text) for entry in entries)
    if length > _LONGEST_INDICES:
        file.refuse("indices", f"There can be up to {_MOST_INDICES} {{}}.")
    # Each is read alone first, so that a complaint about it names its own line.
    for entry in entries:
        with checks.at_line(entry.line):
            read_indices(entry.text)
    together = "; ".join(entry.text for entry in entries if entry.text.strip())
    with file.at("indices"):
        return write_indices(read_indices(together))


def _conditions(table: Table) -> Conditions:
    table.allow_only(_CONDITION_KEYS)
    very_rich = _threshold(table.table("very_rich"))
    rich = _threshold(table.table("rich"))
    poor = _threshold(table.table("poor"))
    very_poor = _threshold(table.table("very_poor"))
    size = _number(table, "unit_size", checks.check_size, default=DECK_SIZE)
    adjustment = _number(table, "unit_adjustment", checks.check_adjustment, default=size / 2)
    return Conditions(
        very_rich=very_rich,
        rich=rich,
        normal=_label(table, "normal"),
        poor=poor,
        very_poor=very_poor,
        unit_size=size,
        unit_adjustment=adjustment,
    )


def _threshold(table: Table) -> Threshold:
    table.allow_only(("label", "count", "per_unit"))
    return Threshold(
        count=_number(table, "count", checks.check_threshold),
        per_unit=_number(table, "per_unit", checks.check_threshold, default=0),
        label=_label(table, "label"),
    )


def _report(table: Table) -> Report:
    table.allow_only(("heading", "divisor", "ace_adjustment"))
    usual = Report()
    return Report(
        heading=_label(table, "heading", default=usual.heading),
        divisor=_number(table, "divisor", checks.check_size, default=usual.divisor),
        ace_adjustment=_number(
            table, "ace_adjustment", checks.check_adjustment, default=usual.ace_adjustment
        ),
    )


def write_toml(system: System) -> str:
    """Writes a system as a file that a person can edit, and that `read_toml` reads back."""
    lines = _top_lines(system)
    lines += ["", "[tags]  # J, Q and K count as T, unless they are listed"]
    lines += _pairs(_tags_to_list(system))
    if system.red_tags:
        lines += ["", "[red_tags]"]
        lines += _pairs({rank.value: tag for rank, tag in system.red_tags.items()})
    if system.start:
        lines += ["", "[start]  # the first count is base + per_deck * decks"]
        lines += _pairs(asdict(system.start))
    if system.key_counts:
        lines += ["", "[key_counts]  # by decks: where to start raising"]
        lines += _pairs({str(decks): count for decks, count in system.key_counts.items()})
    if system.conditions:
        lines += ["", "[conditions]  # a threshold is count + per_unit * (units left - 1)"]
        lines += _condition_lines(system.conditions)
    if system.report:
        lines += ["", "[report]"]
        lines += _pairs(asdict(system.report))
    return "\n".join(lines) + "\n"


def _top_lines(system: System) -> list[str]:
    """Writes the keys that stand above the first table."""
    lines = [
        "# A counting system for truecount. Edit it, and send it back with /system.",
        _pair("format", FORMAT),
        _pair("name", system.name),
        _pair("ace_side_count", system.ace_side_count),
    ]
    if system.insure_at is not None:
        lines.append(_pair("insure_at", system.insure_at))
    if system.own_ramp:
        lines.append(_pair("ramp", system.own_ramp))
    if system.own_indices:
        lines.append("indices = [")
        lines += [f'    "{index}",' for index in system.own_indices.split(", ")]
        lines.append("]")
    return lines


def _tags_to_list(system: System) -> dict[str, float]:
    """Returns the tags by rank, leaving out pictures that count as the ten does."""
    return {
        rank.value: tag
        for rank, tag in system.tags.items()
        if rank not in PICTURES or tag != system.tags[Rank.TEN]
    }


def _condition_lines(conditions: Conditions) -> list[str]:
    return [
        _threshold_line("very_rich", conditions.very_rich),
        _threshold_line("rich", conditions.rich),
        _threshold_line("poor", conditions.poor),
        _threshold_line("very_poor", conditions.very_poor),
        _pair("normal", conditions.normal),
        _pair("unit_size", conditions.unit_size),
        _pair("unit_adjustment", conditions.unit_adjustment),
    ]


def _threshold_line(key: str, threshold: Threshold) -> str:
    pairs = ", ".join(_pairs(asdict(threshold)))
    return f"{key} = {{ {pairs} }}"


def _pairs(values: Mapping[str, str | float]) -> list[str]:
    return [_pair(key, value) for key, value in values.items()]


def _pair(key: str, value: str | float) -> str:
    """Writes `key = value`. TOML writes text, numbers and truth values as JSON does."""
    if isinstance(value, float):
        value = plain(value)
    return f"{key} = {json.dumps(value, ensure_ascii=False)}"
