"""The options that say how cards are shown, which `/drill`, `/settings` and `/race` share."""

from dataclasses import dataclass, replace
from typing import TypeVar

from bot.options import ACES, DECKS, SYSTEM
from engine.chat.options import (
    Choice,
    Notation,
    Number,
    Option,
    Options,
    option,
    shared_option,
)
from engine.counting.system import System
from engine.errors import BadInput
from engine.players.drill_settings import (
    AUTO,
    MAX_CARDS_A_FRAME,
    MAX_CHECKS,
    SECONDS_A_DECK,
    SECONDS_A_FRAME,
    AceCount,
    Display,
    DrillSettings,
    FrameSize,
    Pace,
)

Settings = TypeVar("Settings", bound=DrillSettings)

SECONDS = Option(
    SECONDS_A_DECK.name,
    "Pace, in seconds a deck",
    Number(SECONDS_A_DECK.fastest, SECONDS_A_DECK.slowest),
    example="30",
)
DELAY = Option(
    SECONDS_A_FRAME.name,
    "Pace, in seconds a frame",
    Number(SECONDS_A_FRAME.fastest, SECONDS_A_FRAME.slowest),
    example="1.5",
)
SHOW = Option("show", "How cards appear", Choice.of(Display), example="emoji")
_FRAME_SIZE = Notation(
    f"a number from 1 to {MAX_CARDS_A_FRAME}, a range such as 1-3, or {AUTO}", FrameSize.read
)


def chosen_pace(*, seconds: float | None, delay: float | None) -> Pace | None:
    """The pace that one of the two options gives, or None if neither was given."""
    if seconds is not None and delay is not None:
        raise BadInput("Give the pace once: seconds a deck, or delay a frame.")
    if seconds is not None:
        return Pace(seconds, SECONDS_A_DECK)
    if delay is not None:
        return Pace(delay, SECONDS_A_FRAME)
    return None


@dataclass(frozen=True, slots=True)
class DrillSettingOptions(Options):
    """Changes to a player's drill settings. What is None stays as it was."""

    decks: int | None = shared_option(DECKS)
    cards: FrameSize | None = option("Cards a frame", _FRAME_SIZE, example="1-3")
    seconds: float | None = shared_option(SECONDS)
    delay: float | None = shared_option(DELAY)
    checks: float | None = option(
        "Questions a deck; 0 asks only at the end", Number(0, MAX_CHECKS), example="2"
    )
    system: System | None = shared_option(SYSTEM)
    show: Display | None = shared_option(SHOW)
    aces: AceCount | None = shared_option(ACES)

    def applied_to(self, settings: Settings) -> Settings:
        return replace(
            settings,
            decks=self.decks or settings.decks,
            cards=self.cards or settings.cards,
            pace=chosen_pace(seconds=self.seconds, delay=self.delay) or settings.pace,
            checks=settings.checks if self.checks is None else self.checks,
            system=self.system or settings.system,
            show=self.show or settings.show,
            aces=settings.aces if self.aces is None else self.aces,
        )
