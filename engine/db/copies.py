"""Systems and indices as JSON values, for the copy that a result keeps of what it was made with."""

from dataclasses import asdict
from typing import Any

from engine.blackjack.cards import Rank
from engine.blackjack.hand import Action
from engine.counting.gauge import Conditions, Report, Threshold
from engine.counting.system import Start, System
from engine.strategy.chart import Kind, Row
from engine.strategy.indices import Index, Indices, Source


def system_copy(system: System) -> dict[str, Any]:
    return asdict(system)


def system_from(copy: dict[str, Any]) -> System:
    return System(
        copy["key"],
        copy["name"],
        {Rank(rank): tag for rank, tag in copy["tags"].items()},
        {Rank(rank): tag for rank, tag in copy["red_tags"].items()},
        copy["start"] and Start(**copy["start"]),
        {int(decks): count for decks, count in copy["key_counts"].items()},
        copy["insure_at"],
        copy.get("ace_side_count", False),
        copy.get("own_ramp", ""),
        copy.get("own_indices", ""),
        _conditions(copy["conditions"]) if copy.get("conditions") else None,
        Report(**copy["report"]) if copy.get("report") else None,
    )


def indices_copy(indices: Indices) -> dict[str, Any]:
    plays = [[*i.row, i.up, i.action, i.count, i.below] for i in indices.plays]
    return {"source": indices.source, "plays": plays, "insurance": indices.insurance}


def indices_from(copy: dict[str, Any]) -> Indices:
    plays = (
        Index(Row(Kind(kind), number), up, Action(action), count, Action(below))
        for kind, number, up, action, count, below in copy["plays"]
    )
    return Indices(Source(copy["source"]), tuple(plays), copy["insurance"])


def _conditions(copy: dict[str, Any]) -> Conditions:
    fields: dict[str, Any] = {
        k: Threshold(**v) if isinstance(v, dict) else v for k, v in copy.items()
    }
    return Conditions(**fields)
