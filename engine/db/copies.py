"""Turns systems and indices into JSON values, and back.

A result keeps a copy of what it was made with, so that it outlasts any change to the original.
"""

from dataclasses import asdict
from typing import Any

from engine.blackjack.cards import Rank
from engine.blackjack.hand import Action
from engine.counting.gauge import Conditions, Report, Threshold
from engine.counting.system import Start, System
from engine.strategy.chart import Kind, Row
from engine.strategy.indices import Index, Indices, Source


def system_copy(system: System) -> dict[str, Any]:
    """Copies a system. The keys are its fields' names, so renaming one changes what is stored."""
    return asdict(system)


def system_from(copy: dict[str, Any]) -> System:
    """Reads a system's copy. Older copies lack the parts that only a person's own system has."""
    start = copy["start"]
    conditions = copy.get("conditions")
    report = copy.get("report")
    return System(
        key=copy["key"],
        name=copy["name"],
        tags=_tags_from(copy["tags"]),
        red_tags=_tags_from(copy["red_tags"]),
        start=Start(**start) if start else None,
        key_counts={int(decks): count for decks, count in copy["key_counts"].items()},
        insure_at=copy["insure_at"],
        ace_side_count=copy.get("ace_side_count", False),
        own_ramp=copy.get("own_ramp", ""),
        own_indices=copy.get("own_indices", ""),
        conditions=_conditions_from(conditions) if conditions else None,
        report=Report(**report) if report else None,
    )


def indices_copy(indices: Indices) -> dict[str, Any]:
    """Copies a set of indices, with each play as a list."""
    plays = [
        [index.row.kind, index.row.number, index.up, index.action, index.count, index.below]
        for index in indices.plays
    ]
    return {
        "source": indices.source,
        "plays": plays,
        "insurance": indices.insurance,
        "top": indices.top,
    }


def indices_from(copy: dict[str, Any]) -> Indices:
    """Reads what `indices_copy` made."""
    plays = tuple(
        Index(
            row=Row(Kind(kind), number),
            up=upcard,
            action=Action(action),
            count=count,
            below=Action(below),
        )
        for kind, number, upcard, action, count, below in copy["plays"]
    )
    return Indices(
        source=Source(copy["source"]), plays=plays, insurance=copy["insurance"], top=copy.get("top")
    )


def _tags_from(copy: dict[str, float]) -> dict[Rank, float]:
    return {Rank(rank): tag for rank, tag in copy.items()}


def _conditions_from(copy: dict[str, Any]) -> Conditions:
    return Conditions(
        very_rich=Threshold(**copy["very_rich"]),
        rich=Threshold(**copy["rich"]),
        normal=copy["normal"],
        poor=Threshold(**copy["poor"]),
        very_poor=Threshold(**copy["very_poor"]),
        unit_size=copy["unit_size"],
        unit_adjustment=copy["unit_adjustment"],
    )
