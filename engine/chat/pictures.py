"""Descriptions of what a message can show. Adapters draw them, or print their text form."""

import math
from dataclasses import dataclass

from engine.blackjack.cards import DECK_SIZE, Card
from engine.blackjack.hand import Action
from engine.chat.plots import Plot

COUNTDOWN_SECONDS = 3
# Telegram loops a clip, so it ends on blanks for long enough to be deleted before it restarts.
BLANK_SECONDS = 10


@dataclass(frozen=True, slots=True)
class Cards:
    """One live frame."""

    cards: tuple[Card, ...]
    slots: int  # the most cards in any frame of the drill: the picture must not change size
    offbeat: bool = False  # every other frame is drawn shifted, so a repeated card visibly moves

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))


@dataclass(frozen=True, slots=True)
class FaceDown:
    """Card backs, the size of the `Cards` frames that follow."""

    slots: int

    def __str__(self) -> str:
        return ""


@dataclass(frozen=True, slots=True)
class Clip:
    """An animation: a countdown, the frames, then blanks, each on screen for `delay` seconds."""

    frames: tuple[tuple[Card, ...], ...]
    slots: int
    first_number: int
    delay: float  # whole hundredths, which is all that a GIF can hold

    @property
    def countdown_frames(self) -> int:
        return math.ceil(COUNTDOWN_SECONDS / self.delay)

    @property
    def blank_frames(self) -> int:
        return math.ceil(BLANK_SECONDS / self.delay)

    @property
    def seconds(self) -> float:
        """From the start until the last card has gone."""
        return (self.countdown_frames + len(self.frames)) * self.delay

    def __str__(self) -> str:
        return "\n".join(str(Cards(frame, self.slots)) for frame in self.frames)


@dataclass(frozen=True, slots=True)
class GridCell:
    text: str
    action: Action  # gives the colour
    strength: float = 1  # of the colour
    marked: bool = False


@dataclass(frozen=True, slots=True)
class GridSection:
    name: str
    rows: tuple[tuple[str, tuple[GridCell, ...]], ...]


@dataclass(frozen=True, slots=True)
class Grid:
    """A strategy chart."""

    title: str
    subtitle: str
    columns: tuple[str, ...]
    sections: tuple[GridSection, ...]
    legend: tuple[tuple[GridCell, str], ...]

    def __str__(self) -> str:
        lines = []
        for section in self.sections:
            rows = [
                (label, [c.text + "*" * c.marked for c in cells]) for label, cells in section.rows
            ]
            for label, texts in [(section.name, list(self.columns)), *rows]:
                lines.append(f"{label:<6}" + "".join(f"{text:<3}" for text in texts).rstrip())
            lines.append("")
        return "\n".join([*lines, *(f"{cell.text:<2} {meaning}" for cell, meaning in self.legend)])


@dataclass(frozen=True, slots=True)
class HeatMap:
    """A chart in shades, for a message that has its text form beside it."""

    grid: Grid

    def __str__(self) -> str:
        return ""


@dataclass(frozen=True, slots=True)
class Spot:
    """One hand on a table."""

    label: str  # ASCII, and never a user's words
    cards: tuple[Card | None, ...]  # None is face down
    note: str = ""
    active: bool = False

    def __str__(self) -> str:
        cards = " ".join(str(card) if card else "🂠" for card in self.cards)
        return " ".join(filter(None, (cards, self.note)))


@dataclass(frozen=True, slots=True)
class Felt:
    """A table, with its discard tray."""

    dealer: Spot
    spots: tuple[Spot, ...]
    decks: int
    discarded: int

    @property
    def tray(self) -> str:
        """A block for each half deck; for each quarter, in a small shoe."""
        step = 26 if self.decks > 2 else 13
        full = round(self.discarded / step)
        return "Discards: " + "▰" * full + "▱" * (self.decks * DECK_SIZE // step - full)

    def __str__(self) -> str:
        hands = (spot for spot in (self.dealer, *self.spots) if spot.cards)
        return "\n".join([*(f"{'>' * s.active}{s.label}: {s}" for s in hands), self.tray])


@dataclass(frozen=True, slots=True)
class Tray:
    """A discard tray alone, large enough to judge."""

    decks: int
    discarded: int

    def __str__(self) -> str:
        """On its side, with a block for each quarter deck."""
        full = round(self.discarded / 13)
        return (
            "▰" * full + "▱" * (4 * self.decks - full) + "\nEach ▰ is a quarter deck of discards."
        )


@dataclass(frozen=True, slots=True)
class LaidOut:
    """Most of a deck, all in view."""

    cards: tuple[Card, ...]
    columns: int = 8

    def __str__(self) -> str:
        starts = range(0, len(self.cards), self.columns)
        return "\n".join(" ".join(map(str, self.cards[n : n + self.columns])) for n in starts)


Picture = Cards | FaceDown | Clip | Grid | HeatMap | Felt | Tray | LaidOut | Plot
