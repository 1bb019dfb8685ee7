"""Turns the results that are kept on disk into JSON's values, and back again exactly.

A mapping whose keys are not text becomes a list, in its own order. Numbers are left as they are, so
a whole count stays an `int`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Generic, TypeVar

from engine.analysis.jobs import (
    Game,
    GameJob,
    IndexJob,
    Removal,
    RemovalEffects,
    RemovalJob,
    ValuedIndex,
)
from engine.blackjack.hand import Action
from engine.strategy.chart import Chart, Kind, Row
from engine.strategy.indices import Index

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Format(Generic[T]):
    """How one kind of result is written and read."""

    to_json: Callable[[T], Any]
    from_json: Callable[[Any], T]


def _game_to_json(game: Game) -> Any:
    return {
        "ev": game.ev,
        "ev_chart": game.ev_chart,
        "chart": list(game.chart.cells.items()),
        "evs": list(game.evs.items()),
    }


def _game_from_json(stored: Any) -> Game:
    cells = {
        (_row_from_json(row), up): tuple(Action(name) for name in cell)
        for (row, up), cell in stored["chart"]
    }
    evs = {
        (tuple(cards), up): {Action(name): ev for name, ev in by_action.items()}
        for (cards, up), by_action in stored["evs"]
    }
    return Game(ev=stored["ev"], ev_chart=stored["ev_chart"], chart=Chart(cells), evs=evs)


def _indices_to_json(indices: Sequence[ValuedIndex]) -> Any:
    return [(gain, asdict(play)) for gain, play in indices]


def _indices_from_json(stored: Any) -> Sequence[ValuedIndex]:
    return [ValuedIndex(gain, _index_from_json(play)) for gain, play in stored]


def _index_from_json(stored: Any) -> Index:
    return Index(
        row=_row_from_json(stored["row"]),
        up=stored["up"],
        action=Action(stored["action"]),
        count=stored["count"],
        below=Action(stored["below"]),
        share=stored["share"],
    )


def _row_from_json(stored: Any) -> Row:
    kind, number = stored
    return Row(Kind(kind), number)


def _effects_from_json(stored: Any) -> RemovalEffects:
    return RemovalEffects(
        betting=_removal_from_json(stored["betting"]),
        insurance=_removal_from_json(stored["insurance"]),
        plays=[_removal_from_json(play) for play in stored["plays"]],
    )


def _removal_from_json(stored: Any) -> Removal:
    return Removal(
        value=stored["value"], effects=tuple(stored["effects"]), frequency=stored["frequency"]
    )


# The kinds of job whose results are kept on disk. A job's `repr` is its key there, so that must
# show all its fields, and be the same in every process.
FORMATS: Mapping[type, Format[Any]] = {
    GameJob: Format(_game_to_json, _game_from_json),
    IndexJob: Format(_indices_to_json, _indices_from_json),
    RemovalJob: Format(asdict, _effects_from_json),
}
