"""Describes the pictures that a message can show.

An adapter draws a picture or, where it cannot, prints its `str`. That is empty for a picture that
would add nothing as text.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from engine.blackjack.cards import QUARTER_DECK, Card
from engine.blackjack.hand import Action
from engine.chat.daily_card import DailyCard
from engine.chat.felt import Felt, Podium, tray_blocks
from engine.chat.plots import Plot

COUNTDOWN_SECONDS = 3
# A device starts a clip only once it has fetched it, so a clip is left up this much longer.
CLIP_LOADING_SECONDS = 8
# Telegram loops a clip, so it ends on blanks for long enough to be deleted before it restarts.
BLANK_SECONDS = CLIP_LOADING_SECONDS + 7


@dataclass(frozen=True, slots=True)
class Cards:
    """One live frame of a drill: the cards that are on screen together."""

    cards: tuple[Card, ...]
    slots: int  # the most cards in any frame of the drill: the picture must not change size
    offbeat: bool = False  # every other frame is drawn shifted, so a repeated card visibly moves

    def __str__(self) -> str:
        return _in_a_line(self.cards)


@dataclass(frozen=True, slots=True)
class FaceDown:
    """Card backs, in a picture the size of the `Cards` frames that follow."""

    slots: int

    def __str__(self) -> str:
        return ""


@dataclass(frozen=True, slots=True)
class DealtHand:
    """One group of cards in a `Dealt` picture."""

    label: str  # the bot's own word for whose they are, or nothing
    cards: tuple[Card | None, ...]  # None is face down


@dataclass(frozen=True, slots=True)
class Dealt:
    """The cards of a question, hand beside hand. It has no text form: the question names them."""

    hands: tuple[DealtHand, ...]

    def __str__(self) -> str:
        return ""


@dataclass(frozen=True, slots=True)
class Clip:
    """An animation: a countdown, the frames, then blanks, each on screen for `delay` seconds."""

    frames: tuple[tuple[Card, ...], ...]
    slots: int  # as in `Cards`
    first_number: int  # each frame shows its number, counting on from this
    delay: float  # in whole hundredths, which is all that a GIF can hold

    @property
    def countdown_frames(self) -> int:
        """How many frames come before the first cards."""
        return math.ceil(COUNTDOWN_SECONDS / self.delay)

    @property
    def blank_frames(self) -> int:
        """How many frames come after the last cards."""
        return math.ceil(BLANK_SECONDS / self.delay)

    @property
    def seconds(self) -> float:
        """The time from its start until the last card has gone."""
        return (self.countdown_frames + len(self.frames)) * self.delay

    def __str__(self) -> str:
        return "\n".join(_in_a_line(frame) for frame in self.frames)


@dataclass(frozen=True, slots=True)
class GridCell:
    """The play for one hand against one upcard, in a `Grid`."""

    text: str
    action: Action  # gives the colour
    strength: float = 1  # of the colour, from 0 to 1
    marked: bool = False  # it has a box around it or, in text, an asterisk
    notes: tuple[str, ...] = ()  # short lines under its text


@dataclass(frozen=True, slots=True)
class GridSection:
    """The part of a `Grid` for one kind of hand: hard, soft or pairs."""

    name: str
    rows: tuple[tuple[str, tuple[GridCell, ...]], ...]  # each is a label, and a cell a column


@dataclass(frozen=True, slots=True)
class Grid:
    """A strategy chart."""

    title: str
    subtitle: str
    columns: tuple[str, ...]  # the upcards
    sections: tuple[GridSection, ...]
    legend: tuple[tuple[GridCell, str], ...]  # each is a sample cell, and what it means

    def __str__(self) -> str:
        lines = []
        for section in self.sections:
            lines.append(_grid_line(section.name, self.columns))
            for label, cells in section.rows:
                texts = [f"{cell.text}*" if cell.marked else cell.text for cell in cells]
                lines.append(_grid_line(label, texts))
            lines.append("")
        lines += [f"{cell.text:<2} {meaning}" for cell, meaning in self.legend]
        if notes := self._notes():
            lines += ["", self.title, *notes]
        return "\n".join(lines)

    def _notes(self) -> list[str]:
        """A line for each cell with notes, for which the text has no room in the cell itself."""
        return [
            f"{section.name} {label} v {upcard}: {', '.join(cell.notes)}"
            for section in self.sections
            for label, cells in section.rows
            for upcard, cell in zip(self.columns, cells, strict=True)
            if cell.notes
        ]


@dataclass(frozen=True, slots=True)
class HeatMap:
    """A strategy chart in shades. It has no text form, since that is sent beside it."""

    grid: Grid

    def __str__(self) -> str:
        return ""


@dataclass(frozen=True, slots=True, kw_only=True)
class StudyBet:
    """What to do at some counts, on a `StudyCard`."""

    when: str
    what: str  # a bet in money, or else a word such as "leave"
    units: str  # the same bet in units, or nothing if it is no bet


@dataclass(frozen=True, slots=True, kw_only=True)
class StudyCard:
    """A game's bets and chart, to be learned by heart. None of its words are a user's."""

    title: str
    subtitle: str
    bets_heading: str
    bets: tuple[StudyBet, ...]
    notes: tuple[str, ...]  # a line each, under the bets
    grid: Grid
    warning: str

    def __str__(self) -> str:
        bets = [f"{bet.when:<11} {bet.what}" for bet in self.bets]
        lines = [self.subtitle, "", self.bets_heading, *bets, *self.notes, "", str(self.grid)]
        return "\n".join(lines)


@dataclass(frozen=True, slots=True)
class Tray:
    """A discard tray alone, large enough to judge. As text, it lies on its side."""

    decks: int
    discarded: int  # cards

    def __str__(self) -> str:
        blocks = tray_blocks(self.decks, self.discarded, cards_a_block=QUARTER_DECK)
        return f"{blocks}\nEach ▰ is a quarter deck of discards."


@dataclass(frozen=True, slots=True)
class LaidOut:
    """Most of a deck, laid out in rows so that it is all in view."""

    cards: tuple[Card, ...]
    columns: int = 8

    def __str__(self) -> str:
        starts = range(0, len(self.cards), self.columns)
        return "\n".join(_in_a_line(self.cards[start : start + self.columns]) for start in starts)


Picture = (
    Cards
    | FaceDown
    | Dealt
    | Clip
    | Grid
    | HeatMap
    | Felt
    | Podium
    | Tray
    | LaidOut
    | Plot
    | DailyCard
    | StudyCard
)


def _in_a_line(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _grid_line(label: str, texts: Iterable[str]) -> str:
    cells = "".join(f"{text:<3}" for text in texts)
    return f"{label:<6}{cells.rstrip()}"
