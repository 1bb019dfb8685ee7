"""How a player likes their cards shown: the settings that every drill starts from."""

import re
from dataclasses import dataclass, field
from enum import StrEnum

from engine.blackjack.cards import DECK_SIZE
from engine.counting.catalog import HI_LO
from engine.counting.system import System

MAX_CARDS_A_FRAME = 8
MAX_CHECKS = 10
AUTO = "auto"  # typed for a pace or a size of frame, it leaves that to the drills


class Display(StrEnum):
    """How cards appear."""

    AUTO = "auto"  # images, or a clip where the pace is too fast for them
    EMOJI = "emoji"
    IMAGES = "images"
    CLIP = "clip"


class AceCount(StrEnum):
    """What a player does about a side count of aces."""

    ON = "on"  # keeps one, and is asked for it
    OFF = "off"
    BETS = "bets"  # keeps one, and bets by it too


@dataclass(frozen=True, slots=True)
class FrameSize:
    """How many cards are shown at once."""

    fewest: int
    most: int
    # If nobody asked for it, a frame may hold more cards where frames can come no faster.
    is_chosen: bool = field(default=True, compare=False)

    @classmethod
    def read(cls, text: str) -> "FrameSize":
        """Reads `2`, `1-3`, `1 to 3` or `auto`. Raises ValueError."""
        if text.casefold() == AUTO:
            return DEFAULT_FRAME_SIZE
        match = re.fullmatch(r"(?P<fewest>\d)(?: ?(?:-|to) ?(?P<most>\d))?", text)
        if not match:
            raise ValueError(text)
        fewest = int(match["fewest"])
        most = int(match["most"] or fewest)
        if not 1 <= fewest <= most <= MAX_CARDS_A_FRAME:
            raise ValueError(text)
        return cls(fewest, most)

    @property
    def mean(self) -> float:
        return (self.fewest + self.most) / 2

    def __str__(self) -> str:
        return str(self.most) if self.fewest == self.most else f"{self.fewest}-{self.most}"


DEFAULT_FRAME_SIZE = FrameSize(1, 1, is_chosen=False)


@dataclass(frozen=True, slots=True)
class PaceUnit:
    """A way to give a pace, with its limits. Its name is that of its option."""

    name: str
    fastest: float
    slowest: float
    decimals: int


SECONDS_A_DECK = PaceUnit("seconds", fastest=10, slowest=260, decimals=0)
SECONDS_A_FRAME = PaceUnit("delay", fastest=0.2, slowest=40, decimals=2)


@dataclass(frozen=True, slots=True)
class Pace:
    """How fast cards come. Its unit is the one that holds when the size of a frame changes."""

    value: float
    unit: PaceUnit
    is_chosen: bool = True  # if nobody asked for it, it is fitted to the player and the chat

    @classmethod
    def nearest(cls, value: float, unit: PaceUnit) -> "Pace":
        """The pace that is nearest to `value`, once rounded and kept within the unit's limits."""
        rounded = round(value, unit.decimals)
        return cls(min(max(rounded, unit.fastest), unit.slowest), unit)

    def scaled(self, factor: float) -> "Pace":
        """A pace that takes about `factor` times as long."""
        return Pace.nearest(self.value * factor, self.unit)

    def delay(self, cards_a_frame: float) -> float:
        """Seconds a frame, in the whole hundredths that a clip can hold."""
        if self.unit == SECONDS_A_FRAME:
            return round(self.value, 2)
        frames_a_deck = DECK_SIZE / cards_a_frame
        return round(self.value / frames_a_deck, 2)


DEFAULT_PACE = Pace(2, SECONDS_A_FRAME, is_chosen=False)


@dataclass(frozen=True, slots=True)
class DrillSettings:
    """The part of a drill's options that `/settings` saves."""

    decks: int = 1
    cards: FrameSize = DEFAULT_FRAME_SIZE
    pace: Pace = DEFAULT_PACE
    checks: float = 3  # questions a deck, on average
    system: System = HI_LO
    show: Display = Display.AUTO
    aces: AceCount | None = None  # None leaves it to the system

    @property
    def counts_aces(self) -> bool:
        return self.system.ace_side_count if self.aces is None else self.aces is not AceCount.OFF

    @property
    def bets_by_aces(self) -> bool:
        """Whether the side count of aces moves the count that the player's ramp goes by."""
        return self.aces is AceCount.BETS

    @property
    def aces_move_bets(self) -> bool:
        """Whether they bet by aces in a system where that changes a bet, which Hi-Lo is not."""
        return self.bets_by_aces and self.system.ace_weight > 0
