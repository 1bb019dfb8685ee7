"""What a drill's summary says of a new best, and of the pace to come."""

from engine.chat.message import Text, bold
from engine.drills.options import DrillOptions
from engine.wording.phrases import seconds

# A chat's pace wavers a little, so a smaller change than this is none. It is in seconds a deck.
LEAST_CHANGE = 1


def new_best(deck_seconds: float, *, earlier: float | None) -> Text:
    if earlier is None:
        return f"🏅 {seconds(deck_seconds)} a deck is your first best. Now beat it!"
    return (bold(f"🏅 New best: {seconds(deck_seconds)} a deck!"), f" It was {seconds(earlier)}.")


def next_pace(options: DrillOptions, *, delay: float, shown: float, was_clean: bool) -> str | None:
    """Says how the next run will go, in frames of `delay` seconds, beside the pace just `shown`."""
    deck_seconds = options.deck_seconds(delay)
    pace = f"{deck_seconds:.0f} s a deck"
    if not options.cards.is_chosen and options.cards.most > 1:
        pace += f", {options.cards} cards at a time"
    if deck_seconds < shown - LEAST_CHANGE:
        return f"Next time I'll go faster: {pace}."
    if deck_seconds > shown + LEAST_CHANGE:
        return f"Next time I'll go slower: {pace}."
    if was_clean and delay > options.delay:
        return "That's as fast as this chat can go live. Faster brings the cards as clips."
    return None
