"""A race's rules: its pace, who scores, who is out, when it is over and who has won."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from engine.blackjack.cards import Card
from engine.counting.system import System
from engine.drills.options import DrillOptions
from engine.players.drill_settings import SECONDS_A_FRAME, Display, FrameSize, Pace

MOST_RACERS = 50
ROUNDS_FOR_POINTS = 5
USUAL_PACE = Pace(2, SECONDS_A_FRAME)

_DECKS = 1  # each round is dealt from the top of a fresh deck
_CARDS_A_FRAME = 2
_SLOWEST_DELAY = 10
_MOST_KNOCKOUT_ROUNDS = 20
_KNOCKOUT_SPEED_UP = 0.8
_SILENT_ROUNDS_TO_END = 2


class Mode(StrEnum):
    POINTS = "points"
    KNOCKOUT = "knockout"


@dataclass(eq=False, slots=True)
class Racer:
    """One person in a race, who counts in their own system."""

    id: str
    name: str
    system: System
    points: int = 0
    tenths: int = 0  # of a second, spent on right answers
    is_out: bool = False
    has_answered: bool = False

    @property
    def starting_count(self) -> float:
        return self.system.initial_count(_DECKS)

    @property
    def is_rated(self) -> bool:
        """Whether they take part in the ratings: they answered, and with a built-in system.

        Beating someone who was never there proves nothing, and nor does winning with easy tags.
        """
        return self.has_answered and not self.system.is_own


@dataclass(frozen=True, slots=True)
class TimedAnswer:
    count: float
    seconds: float


@dataclass(frozen=True, slots=True)
class MarkedAnswer:
    racer: Racer
    expected: float
    given: float | None  # None if they were silent

    @property
    def correct(self) -> bool:
        return self.given == self.expected


class Placing(NamedTuple):
    place: int
    racer: Racer


def race_options(pace: Pace, show: Display) -> DrillOptions:
    """How a race's cards are shown. The pace is kept as a delay, so that knockouts can scale it."""
    delay = min(pace.delay(_CARDS_A_FRAME), _SLOWEST_DELAY)
    return DrillOptions(
        decks=_DECKS,
        cards=FrameSize(_CARDS_A_FRAME, _CARDS_A_FRAME),
        pace=Pace(delay, SECONDS_A_FRAME),
        show=show,
    )


@dataclass(slots=True)
class Race:
    """The score of one race."""

    mode: Mode
    options: DrillOptions  # of its first round
    racers: dict[str, Racer] = field(default_factory=dict)  # by id
    rounds_played: int = 0
    silent_rounds: int = 0  # the latest ones, in which nobody answered
    stopped_by: str | None = None  # a user's id

    @property
    def still_in(self) -> list[Racer]:
        return [racer for racer in self.racers.values() if not racer.is_out]

    @property
    def is_over(self) -> bool:
        most_rounds = ROUNDS_FOR_POINTS if self.mode is Mode.POINTS else _MOST_KNOCKOUT_ROUNDS
        return (
            self.rounds_played >= most_rounds
            or self.silent_rounds >= _SILENT_ROUNDS_TO_END
            or len(self.still_in) < 2
        )

    @property
    def is_rated(self) -> bool:
        """Whether it moves ratings. Stopping it can neither bank a lead nor dodge a loss."""
        leaders = [racer for place, racer in self.placings() if place == 1]
        someone_scored = any(racer.points for racer in leaders)
        a_leader_stopped_it = any(racer.id == self.stopped_by for racer in leaders)
        has_rivals = sum(racer.is_rated for racer in self.racers.values()) >= 2
        return someone_scored and has_rivals and not a_leader_stopped_it

    def options_of_next_round(self) -> DrillOptions:
        if self.mode is Mode.POINTS:
            return self.options
        pace = self.options.pace.scaled(_KNOCKOUT_SPEED_UP**self.rounds_played)
        return replace(self.options, pace=pace)

    def score_round(
        self, cards: Sequence[Card], answers: Mapping[str, TimedAnswer]
    ) -> list[MarkedAnswer]:
        """Scores a round from its cards, and the answers by racer's id."""
        marked = []
        for racer in self.still_in:
            expected = racer.starting_count + racer.system.count(cards)
            answer = answers.get(racer.id)
            marked.append(MarkedAnswer(racer, expected, answer.count if answer else None))
            if answer:
                racer.has_answered = True
                if answer.count == expected:
                    racer.points += 1
                    racer.tenths += round(10 * answer.seconds)

        # A round that everyone misses puts nobody out.
        if self.mode is Mode.KNOCKOUT and any(each.correct for each in marked):
            for each in marked:
                each.racer.is_out = not each.correct
        self.rounds_played += 1
        self.silent_rounds = 0 if answers else self.silent_rounds + 1
        return marked

    def placings(self) -> list[Placing]:
        """The racers from first to last: by points, then by time. Equals share a place."""

        def standing(racer: Racer) -> tuple[int, int]:
            return -racer.points, racer.tenths

        in_order = sorted(self.racers.values(), key=standing)
        standings = [standing(racer) for racer in in_order]
        return [Placing(standings.index(standing(racer)) + 1, racer) for racer in in_order]
