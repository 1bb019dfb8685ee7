"""Fits the pace that a player wants to what their chat can hold."""

from dataclasses import dataclass

from engine.drills.options import DrillOptions, Layout
from engine.players.drill_settings import Display

# Slower than this, a clip at the wanted pace is closer to what was asked for.
SLOWEST_ADJUSTED_DELAY = 10
_SECONDS_A_QUESTION = 4
_WRITES_A_CLIP = 3  # with its question and verdict
_SECONDS_AROUND_A_CLIP = 15  # countdown, loading, answering and reading


@dataclass(frozen=True, slots=True)
class Pacing:
    display: Display  # never AUTO
    delay: float
    seconds_a_write: float

    @property
    def live(self) -> bool:
        return self.display is not Display.CLIP


def fit_pace(options: DrillOptions, shortest_delay: float, plays_clips: bool) -> Pacing:
    if options.is_quiz:
        return Pacing(Display.EMOJI, options.delay, _SECONDS_A_QUESTION)
    plays_clips &= options.layout is Layout.CARDS
    too_fast = options.delay < shortest_delay
    match options.show:
        case Display.CLIP:
            clip = True
        case Display.AUTO:
            clip = too_fast
        case Display.EMOJI | Display.IMAGES:
            clip = too_fast and shortest_delay > SLOWEST_ADJUSTED_DELAY
    if clip and plays_clips:
        decks = 1 / options.checks if options.checks else options.decks
        stretch = decks * options.deck_seconds(options.delay) + _SECONDS_AROUND_A_CLIP
        return Pacing(Display.CLIP, options.delay, stretch / _WRITES_A_CLIP)
    delay = max(options.delay, min(shortest_delay, SLOWEST_ADJUSTED_DELAY))
    return Pacing(Display.EMOJI if options.show is Display.EMOJI else Display.IMAGES, delay, delay)
