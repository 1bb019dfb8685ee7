"""Our own format for a counting system, read and written."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from engine.blackjack.cards import Rank
from engine.blackjack.shoe import MAX_DECKS
from engine.counting.gauge import Conditions, Report, Threshold
from engine.counting.notation import plain
from engine.counting.ramp import Ramp, read_ramp
from engine.counting.system import OWN, Start, System
from engine.errors import BadInput
from engine.files import checks
from engine.files.toml_table import Table
from engine.files.typed_tags import completed, rank_named
from engine.strategy.index_notation import read_indices, write_indices

FORMAT = 1
_MOST_INDICES = 400
_THRESHOLDS = ("very_rich", "rich", "poor", "very_poor")
_KEYS = (
    *("format", "name", "tags", "red_tags", "start", "key_counts", "insure_at", "ace_side_count"),
    *("ramp", "indices", "conditions", "report"),
)


def read_toml(text: str, name: str) -> System:
    """`name` serves if the file gives none."""
    file = Table.parse(text)
    if file.number("format", float, FORMAT) != FORMAT:
        file.refuse("format", f"This truecount reads {{}} {FORMAT} only. It may need upgrading.")
    file.only(_KEYS)
    name, tags = _label(file, "name", name, checks.LONGEST_NAME), _tags(file.table("tags"))
    with file.at("tags"):
        system = System(OWN, name, completed(tags))
    if "red_tags" in file:
        system = replace(system, red_tags=_tags(file.table("red_tags")))
    return replace(
        system,
        start=_start(file) if "start" in file else Start(0, 0) if system.balanced else None,
        key_counts=_key_counts(file.table("key_counts")) if "key_counts" in file else {},
        insure_at=_count(file, "insure_at") if "insure_at" in file else None,
        ace_side_count="ace_side_count" in file and file.get("ace_side_count", bool),
        own_ramp=_ramp(file) if "ramp" in file else "",
        own_indices=_indices(file),
        conditions=_conditions(file.table("conditions")) if "conditions" in file else None,
        report=_report(file.table("report")) if "report" in file else None,
    )


def write_toml(system: System) -> str:
    return "".join(f"{line}\n" for line in _lines(system))


def _label(
    table: Table, key: str, default: str | None = None, longest: int = checks.LONGEST_LABEL
) -> str:
    if key not in table and default:
        return default
    text = table.get(key, str)
    with table.at(key):
        return checks.check_label(text, key, longest)


def _count(table: Table, key: str, default: float | None = None, *, halves: bool = True) -> float:
    return table.number(key, partial(checks.check_count, what=key, halves=halves), default)


def _size(table: Table, key: str, default: float, least: float) -> float:
    return table.number(key, partial(checks.check_size, what=key, least=least), default)


def _tags(table: Table) -> dict[Rank, float]:
    tags = {}
    for key in table:
        try:
            rank = rank_named(key)
        except ValueError:
            if key in _KEYS:
                table.refuse(key, "{} belongs at the top of the file, above any [table].")
            table.refuse(key, "{} is no rank. Ranks are A, 2 to 9, T or 10, J, Q and K.")
        if rank in tags:
            table.refuse(key, "{} is given twice, as T and as 10.")
        tags[rank] = table.number(key, partial(checks.check_tag, of=rank.label))
    return tags


def _start(file: Table) -> Start:
    if not isinstance(file.get("start", object), dict):
        return Start(_count(file, "start"), 0)
    table = file.table("start").only(("base", "per_deck"))
    return Start(_count(table, "base", 0), _count(table, "per_deck", 0))


def _key_counts(table: Table) -> dict[int, float]:
    table.only([str(decks) for decks in range(1, MAX_DECKS + 1)])
    check = partial(checks.check_count, what="key count")
    return {int(decks): table.number(decks, check) for decks in table}


def _ramp(file: Table) -> str:
    text = file.get("ramp", str)
    with file.at("ramp"):
        if not isinstance(ramp := read_ramp(text), Ramp):
            raise BadInput("The ramp must be flat, or count:units pairs such as 1:1 2:2 3:4.")
    return str(ramp)


def _indices(file: Table) -> str:
    entries = file.texts("indices")
    if len(entries) > _MOST_INDICES or sum(len(text) for _, text in entries) > 40 * _MOST_INDICES:
        file.refuse("indices", f"There can be up to {_MOST_INDICES} {{}}.")
    for line, text in entries:
        with checks.at_line(line):
            read_indices(text)
    with file.at("indices"):
        return write_indices(read_indices("; ".join(text for _, text in entries if text.strip())))


def _conditions(table: Table) -> Conditions:
    def threshold(key: str) -> Threshold:
        it = table.table(key).only(("label", "count", "per_unit"))
        numbers = _count(it, "count", halves=False), _count(it, "per_unit", 0, halves=False)
        return Threshold(_label(it, "label"), *numbers)

    table.only((*_THRESHOLDS, "normal", "unit_size", "unit_adjustment"))
    very_rich, rich, poor, very_poor = map(threshold, _THRESHOLDS)
    size = _size(table, "unit_size", 52, least=1)
    adjustment = _size(table, "unit_adjustment", size / 2, least=0)
    return Conditions(very_rich, rich, _label(table, "normal"), poor, very_poor, size, adjustment)


def _report(table: Table) -> Report:
    usual = Report()
    table.only(("heading", "divisor", "ace_adjustment"))
    return Report(
        _label(table, "heading", usual.heading),
        _size(table, "divisor", usual.divisor, least=1),
        _size(table, "ace_adjustment", usual.ace_adjustment, least=0),
    )


def _lines(it: System) -> Iterator[str]:
    yield "# A counting system for truecount. Edit it, and send it back with /system."
    yield from _pairs({"format": FORMAT, "name": it.name, "ace_side_count": it.ace_side_count})
    yield from _pairs({"insure_at": it.insure_at, "ramp": it.own_ramp or None})
    if it.own_indices:
        yield from ("indices = [", *(f'    "{each}",' for each in it.own_indices.split(", ")), "]")
    ten = it.tags[Rank.TEN]
    tags = {r.value: tag for r, tag in it.tags.items() if r.value not in "JQK" or tag != ten}
    yield from ("", "[tags]  # J, Q and K count as T, unless they are listed", *_pairs(tags))
    if it.red_tags:
        yield from ("", "[red_tags]", *_pairs({r.value: tag for r, tag in it.red_tags.items()}))
    if it.start:
        yield "\n[start]  # the first count is base + per_deck * decks"
        yield from _pairs({"base": it.start.base, "per_deck": it.start.per_deck})
    if it.key_counts:
        yield "\n[key_counts]  # by decks: where to start raising"
        yield from _pairs({str(decks): count for decks, count in it.key_counts.items()})
    if conditions := it.conditions:
        yield "\n[conditions]  # a threshold is count + per_unit * (units left - 1)"
        for key in _THRESHOLDS:
            each = getattr(conditions, key)
            fields = _pairs({"label": each.label, "count": each.count, "per_unit": each.per_unit})
            yield f"{key} = {{ {', '.join(fields)} }}"
        sizes = {"unit_size": conditions.unit_size, "unit_adjustment": conditions.unit_adjustment}
        yield from _pairs({"normal": conditions.normal, **sizes})
    if report := it.report:
        yield from ("", "[report]", *_pairs({"heading": report.heading, "divisor": report.divisor}))
        yield from _pairs({"ace_adjustment": report.ace_adjustment})


def _pairs(values: Mapping[str, str | float | None]) -> Iterator[str]:
    """TOML writes these few kinds of value as JSON does."""
    for key, value in values.items():
        if value is not None:
            written = plain(value) if isinstance(value, float) else value
            yield f"{key} = {json.dumps(written, ensure_ascii=False)}"
