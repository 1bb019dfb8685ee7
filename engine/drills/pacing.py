"""Fits the pace that a player wants to what their chat can hold."""

from dataclasses import dataclass

from engine.drills.options import DrillOptions
from engine.players.drill_settings import Display

# Live frames are slowed to this at most. Beyond it, a clip is closer to what was asked for.
_SLOWEST_ADJUSTED_DELAY = 10
_SECONDS_A_QUESTION = 4
_WRITES_A_CLIP = 3  # with its question and its verdict
_SECONDS_AROUND_A_CLIP = 15  # for the countdown, loading, answering and reading


@dataclass(frozen=True, slots=True)
class Pacing:
    """How a drill's cards will really be shown."""

    display: Display  # never AUTO
    delay: float  # seconds a frame
    seconds_a_write: float  # on average, which is what it reserves of the chat

    @property
    def is_live(self) -> bool:
        return self.display is not Display.CLIP


def fit_pace(options: DrillOptions, *, shortest_delay: float, plays_clips: bool) -> Pacing:
    """Chooses between live frames and clips, for a chat that allows this delay between edits."""
    if options.kind.is_quiz:
        return Pacing(Display.EMOJI, options.delay, seconds_a_write=_SECONDS_A_QUESTION)

    can_be_a_clip = plays_clips and not options.kind.shows_whole_rounds
    if can_be_a_clip and _calls_for_a_clip(options, shortest_delay):
        decks_a_clip = 1 / options.checks if options.checks else options.decks
        seconds_a_clip = decks_a_clip * options.deck_seconds(options.delay) + _SECONDS_AROUND_A_CLIP
        return Pacing(Display.CLIP, options.delay, seconds_a_write=seconds_a_clip / _WRITES_A_CLIP)

    delay = max(options.delay, min(shortest_delay, _SLOWEST_ADJUSTED_DELAY))
    display = Display.EMOJI if options.show is Display.EMOJI else Display.IMAGES
    return Pacing(display, delay, seconds_a_write=delay)


def _calls_for_a_clip(options: DrillOptions, shortest_delay: float) -> bool:
    is_too_fast = options.delay < shortest_delay
    match options.show:
        case Display.CLIP:
            return True
        case Display.AUTO:
            return is_too_fast
        case Display.EMOJI | Display.IMAGES:
            return is_too_fast and shortest_delay > _SLOWEST_ADJUSTED_DELAY
