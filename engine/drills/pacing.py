"""Fits the pace that a player wants to what their chat can hold."""

from dataclasses import dataclass, field, replace

from engine.chat.port import WriteCapacity
from engine.drills.options import DrillOptions
from engine.players.drill_settings import Display

# Live frames are slowed to this at most. Beyond it, a clip is closer to what was asked for.
_SLOWEST_ADJUSTED_DELAY = 10
# A pace that nobody chose is slowed to this at most, to spare the player a clip.
_SLOWEST_DEFAULT_DELAY = 4
_SECONDS_LEFT_FOR_QUESTIONS = 0.2  # of each frame, at a limit that counts their writes too
_SECONDS_A_QUESTION = 4
_WRITES_A_CLIP = 3  # with its question and its verdict
_SECONDS_AROUND_A_CLIP = 15  # for the countdown, loading, answering and reading


@dataclass(frozen=True, slots=True)
class Pacing:
    """How a drill's cards will really be shown."""

    display: Display  # never AUTO
    delay: float  # seconds a frame
    seconds_a_write: float  # on average, which is what it reserves of the chat
    is_strict: bool = False  # where the chat's limit is disputed, it keeps to the stricter one
    # It is live on a group's spare writes. It reserves only what clips need, and turns to those
    # when another game starts.
    gives_way: bool = False
    is_a_reel: bool = False  # its clips are no files: a screen draws and times their frames
    # These two say how the player could go faster: by asking for a clip, or for live cards.
    could_be_a_clip: bool = field(default=False, compare=False)
    is_slowed_for_auto: bool = field(default=False, compare=False)

    @property
    def is_live(self) -> bool:
        return self.display is not Display.CLIP

    @property
    def is_a_gif(self) -> bool:
        return not self.is_live and not self.is_a_reel

    def falls_short_of(self, options: DrillOptions) -> bool:
        """Whether the drill is too fast for its chat: it was slowed, or had to become a GIF."""
        was_slowed = self.delay > options.delay and options.pace.is_chosen
        return was_slowed or (self.is_a_gif and options.show is not Display.CLIP)

    def is_too_fast_for(self, capacity: WriteCapacity) -> bool:
        """Whether the platform has since slowed the chat below the pace of the live frames."""
        return self.is_live and capacity.imposed_delay > self.delay

    def must_change(self, capacity: WriteCapacity) -> bool:
        """Whether the chat can hold it no longer. `capacity` counts its own reservation."""
        if not self.is_live:
            return not capacity.plays_clips
        has_company = capacity.paced_games > 1
        return self.is_too_fast_for(capacity) or (self.gives_way and has_company)


def fit_pace(options: DrillOptions, capacity: WriteCapacity) -> Pacing:
    """Chooses between live frames and clips, and how fast they go."""
    if options.kind.is_quiz:
        return Pacing(Display.EMOJI, options.delay, seconds_a_write=_SECONDS_A_QUESTION)

    if capacity.is_a_screen:
        return replace(_as_clips(options), is_a_reel=True)

    live = _as_live_frames(options, capacity)
    if not live.could_be_a_clip:
        return live

    clips = _as_clips(options)
    match options.show:
        case Display.CLIP:
            return clips
        case Display.EMOJI | Display.IMAGES:
            has_no_room = capacity.shortest_delay > max(options.delay, _SLOWEST_ADJUSTED_DELAY)
            return clips if has_no_room else live
        case Display.AUTO:
            return _for_auto(options, capacity, live=live, clips=clips)


def shortest_unchosen_delay(capacity: WriteCapacity) -> float:
    """The least time that a live frame gets in this chat, at a pace that nobody chose."""
    delay = max(capacity.shortest_delay, _within_the_strict_limit(capacity))
    return min(delay, _SLOWEST_DEFAULT_DELAY)


def _within_the_strict_limit(capacity: WriteCapacity) -> float:
    """The shortest delay that leaves room for questions too, where a limit is disputed."""
    if capacity.strict_delay <= capacity.shortest_delay:
        return 0
    return capacity.strict_delay + _SECONDS_LEFT_FOR_QUESTIONS


def _for_auto(
    options: DrillOptions, capacity: WriteCapacity, *, live: Pacing, clips: Pacing
) -> Pacing:
    """Keeps a pace that was chosen, by clips if need be, and slows one that was not."""
    if options.delay >= max(capacity.shortest_delay, capacity.strict_delay):
        return live
    if options.pace.is_chosen or live.delay > _SLOWEST_DEFAULT_DELAY:
        return clips
    can_fill_up = capacity.private_link is not None
    if not can_fill_up:
        return live
    if capacity.is_paced:
        return clips
    return replace(live, seconds_a_write=clips.seconds_a_write, gives_way=True)


def _as_live_frames(options: DrillOptions, capacity: WriteCapacity) -> Pacing:
    delay = max(options.delay, min(capacity.shortest_delay, _SLOWEST_ADJUSTED_DELAY))
    is_auto = options.show is Display.AUTO
    is_past_the_strict_limit = delay < capacity.strict_delay
    if (is_past_the_strict_limit and is_auto) or not options.pace.is_chosen:
        delay = max(delay, _within_the_strict_limit(capacity))
    display = Display.EMOJI if options.show is Display.EMOJI else Display.IMAGES
    return Pacing(
        display,
        delay,
        seconds_a_write=delay,
        is_strict=delay >= capacity.strict_delay,
        could_be_a_clip=capacity.plays_clips and not options.kind.shows_whole_rounds,
        is_slowed_for_auto=is_past_the_strict_limit and is_auto,
    )


def _as_clips(options: DrillOptions) -> Pacing:
    decks_a_clip = 1 / options.checks if options.checks else options.decks
    seconds_a_clip = decks_a_clip * options.deck_seconds(options.delay) + _SECONDS_AROUND_A_CLIP
    return Pacing(Display.CLIP, options.delay, seconds_a_write=seconds_a_clip / _WRITES_A_CLIP)
