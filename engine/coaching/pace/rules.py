"""How a player's pace follows their results, and how a chat is made to hold it.

Paces are in seconds a deck.
"""

from dataclasses import replace

from engine.drills.options import DrillOptions
from engine.drills.results import DrillResult
from engine.players.drill_settings import (
    MAX_CARDS_A_FRAME,
    SECONDS_A_DECK,
    Display,
    FrameSize,
    Pace,
)

_AFTER_A_CLEAN_RUN = 0.85
_AFTER_A_MISCOUNT = 1.15
_USUAL_PACE = DrillOptions().deck_seconds(DrillOptions().delay)  # before any is found


def follows_the_player(options: DrillOptions) -> bool:
    """Whether a drill's pace is left for the bot to find."""
    has_frames_of_cards = not options.kind.is_quiz and not options.kind.shows_whole_rounds
    return has_frames_of_cards and not options.pace.is_chosen


def pace_after(result: DrillResult, *, earlier: float | None) -> float | None:
    """The pace for the next run, or None if this one says nothing of it.

    It moves from the pace that was really shown, which the chat or a chosen size of frame may have
    changed. Even so, a clean run never slows the `earlier` pace, and a miscount never quickens it.
    """
    shown = result.tally.shown.deck_seconds
    if shown is None:
        return None
    if result.is_clean:
        pace = min(shown * _AFTER_A_CLEAN_RUN, earlier or shown)
    elif _has_a_miscount(result):
        pace = shown * _AFTER_A_MISCOUNT
        if pace < (earlier or _USUAL_PACE):
            return None
    else:
        return None
    return Pace.nearest(pace, SECONDS_A_DECK).value


def _has_a_miscount(result: DrillResult) -> bool:
    """Whether a wrong answer was given. One that ran out of time says only that they were away."""
    return any(miss.given is not None for miss in result.tally.misses)


def at_pace(options: DrillOptions, deck_seconds: float, *, shortest_delay: float) -> DrillOptions:
    """The drill at this pace, with the fewest cards a frame that the chat can hold live.

    A size of frame that the player chose is kept. The pace may then be too fast for the chat, which
    will slow it.
    """
    options = replace(options, pace=Pace(deck_seconds, SECONDS_A_DECK, is_chosen=False))
    if options.cards.is_chosen or options.show is Display.CLIP:
        return options
    cards = 1
    while options.pace.delay(cards) < shortest_delay and cards < MAX_CARDS_A_FRAME:
        cards += 1
    return replace(options, cards=FrameSize(cards, cards, is_chosen=False))
