"""Fits the pace that a player wants to what their chat can hold."""

from dataclasses import dataclass

from engine.training.options import Display, DrillOptions

# Slower than this, a clip at the wanted pace is closer to what was asked for.
_SLOWEST_ADJUSTED_DELAY = 10
# A stretch of a clip drill is three writes (clip, question, verdict) in about 45 seconds.
_SECONDS_A_CLIP_WRITE = 15


@dataclass(frozen=True, slots=True)
class Pacing:
    display: Display  # never AUTO
    delay: float

    @property
    def seconds_a_write(self) -> float:
        return _SECONDS_A_CLIP_WRITE if self.display is Display.CLIP else self.delay


def fit_pace(options: DrillOptions, shortest_delay: float, plays_clips: bool) -> Pacing:
    too_fast = options.delay < shortest_delay
    match options.show:
        case Display.CLIP:
            clip = True
        case Display.AUTO:
            clip = too_fast
        case Display.EMOJI | Display.IMAGES:
            clip = too_fast and shortest_delay > _SLOWEST_ADJUSTED_DELAY
    if clip and plays_clips:
        return Pacing(Display.CLIP, options.delay)
    live = Display.EMOJI if options.show is Display.EMOJI else Display.IMAGES
    return Pacing(live, max(options.delay, shortest_delay))
