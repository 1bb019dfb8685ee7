"""Discard trays to be judged by eye, which the drills of decks left and true counts both show."""

from dataclasses import dataclass

from engine.blackjack.cards import DECK_SIZE
from engine.blackjack.cut import cut_at
from engine.chat.pictures import Tray
from engine.drills.context import DrillContext

HALF_DECK = DECK_SIZE // 2
MOST_DECKS_JUDGED_IN_QUARTERS = 2

# A share of a step: enough that trays differ, too little for the nearest step to be in doubt.
_WOBBLE = 0.2


@dataclass(frozen=True, slots=True)
class JudgedTray:
    """A tray, and what a player should make of it."""

    picture: Tray
    cards_left: int  # to the nearest step


def random_tray(decks: int, step: int, context: DrillContext) -> JudgedTray:
    """A tray from before the cut card, to be judged in steps of so many cards."""
    shoe_size = decks * DECK_SIZE
    most_steps = min(cut_at(context.rules), shoe_size - step) // step
    discarded = step * context.random.randint(0, most_steps)
    wobble = round(step * _WOBBLE)
    # It is never empty, since there would be no count yet.
    in_the_picture = max(discarded + context.random.randint(-wobble, wobble), wobble)
    return JudgedTray(Tray(decks, in_the_picture), cards_left=shoe_size - discarded)
