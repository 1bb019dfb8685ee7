"""Describes a reel: a stretch of frames that the player's own device shows, and times.

Only a chat that `is_a_screen` is sent one. The device answers it with a `Press` of one of its two
keys, so the reel needs no buttons for them.
"""

from dataclasses import dataclass

from engine.chat.felt import Felt
from engine.chat.pictures import Cards


@dataclass(frozen=True, slots=True, kw_only=True)
class Reel:
    """Frames to show one after another, each for `delay` seconds, after a countdown."""

    frames: tuple[Cards | Felt, ...]
    delay: float
    countdown: float  # seconds, in which there is time to read what was last said
    when_seen: str  # the data of the Press that says that the last frame has gone
    # The data of the Press that says that it was stopped, or went out of sight. The Press's text
    # is the number of frames that were shown, if that is known. It is None for a reel that others
    # are watching too, which cannot be paused.
    when_paused: str | None

    @property
    def seconds(self) -> float:
        """The time from its start until the last frame has gone."""
        return self.countdown + len(self.frames) * self.delay
