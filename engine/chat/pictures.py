"""Descriptions of what a message can show. Adapters draw them, or print their text form."""

import math
from dataclasses import dataclass

from engine.blackjack.cards import Card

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


Picture = Cards | FaceDown | Clip
