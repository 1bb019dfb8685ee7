"""A race's score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from engine.blackjack.cards import Card
from engine.counting.system import System
from engine.drills.options import DrillOptions
from engine.players.drill_settings import SECONDS_A_FRAME, FrameSize, Pace

MOST_RACERS = 50
ROUNDS = 5
_MOST_KNOCKOUT_ROUNDS = 20
_SILENT_ROUNDS_TO_END = 2
_SPEED_UP = 0.8
OPTIONS = DrillOptions(cards=FrameSize(2, 2), pace=Pace(2, SECONDS_A_FRAME))


class Mode(StrEnum):
    POINTS = "points"
    KNOCKOUT = "knockout"


@dataclass(eq=False, slots=True)
class Racer:
    id: str
    name: str
    system: System
    points: int = 0
    tenths: int = 0  # of a second, spent on right answers
    out: bool = False
    took_part: bool = False

    @property
    def is_rated(self) -> bool:
        """Beating someone who was never there proves nothing."""
        return self.took_part and not self.system.is_own


@dataclass(frozen=True, slots=True)
class Marked:
    racer: Racer
    expected: float
    given: float | None

    @property
    def correct(self) -> bool:
        return self.given == self.expected


@dataclass(slots=True)
class Race:
    mode: Mode
    options: DrillOptions
    racers: dict[str, Racer] = field(default_factory=dict)
    rounds: int = 0
    silent_rounds: int = 0
    stopped_by: str | None = None

    @property
    def is_rated(self) -> bool:
        """Stopping can neither bank a lead nor dodge a loss."""
        leaders = [racer for place, racer in self.places() if place == 1]
        return any(it.points for it in leaders) and all(it.id != self.stopped_by for it in leaders)

    @property
    def running(self) -> list[Racer]:
        return [racer for racer in self.racers.values() if not racer.out]

    @property
    def is_over(self) -> bool:
        most = ROUNDS if self.mode is Mode.POINTS else _MOST_KNOCKOUT_ROUNDS
        deserted = self.silent_rounds >= _SILENT_ROUNDS_TO_END
        return self.rounds >= most or deserted or len(self.running) < 2

    @property
    def pace(self) -> Pace:
        return self.options.pace.scaled(_SPEED_UP**self.rounds if self.mode is Mode.KNOCKOUT else 1)

    def mark(
        self, cards: Sequence[Card], answers: Mapping[str, tuple[float, float]]
    ) -> list[Marked]:
        """`answers` are counts and seconds, by racer. Each round is from the top of one deck."""
        marked = []
        for racer in self.running:
            given, seconds = answers.get(racer.id, (None, 0))
            it = Marked(racer, racer.system.initial_count(1) + racer.system.count(cards), given)
            racer.took_part |= given is not None
            racer.points += it.correct
            racer.tenths += round(10 * seconds) * it.correct
            marked.append(it)
        if self.mode is Mode.KNOCKOUT and any(it.correct for it in marked):
            for it in marked:
                it.racer.out = not it.correct
        self.rounds += 1
        self.silent_rounds = 0 if answers else self.silent_rounds + 1
        return marked

    def places(self) -> list[tuple[int, Racer]]:
        """Best first. Equals share a place."""
        results = {racer: (-racer.points, racer.tenths) for racer in self.racers.values()}
        in_order = sorted(results.values())
        places = ((in_order.index(result) + 1, racer) for racer, result in results.items())
        return sorted(places, key=lambda each: each[0])
