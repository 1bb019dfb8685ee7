"""The running-count drill."""

import math
from collections.abc import Iterator
from random import Random

from engine.blackjack.cards import DECK_SIZE, Card
from engine.blackjack.shoe import shuffled
from engine.counting.tracker import Position
from engine.training.options import DrillOptions, FrameSize
from engine.training.steps import Ask, Frame, Show, Step
from engine.training.topics import Topic

LESSON_CARDS = 15
# A whole shoe always ends on the same count, and a fixed cut would announce the last question.
HELD_BACK = (5, 10)
SHORTEST_STRETCH = 3


def count_drill(options: DrillOptions, random: Random) -> Iterator[Step]:
    shoe = shuffled(options.decks, random)
    dealt = LESSON_CARDS if options.lesson else len(shoe) - random.randint(*HELD_BACK)
    frames = list(_in_frames(shoe[:dealt], options.cards, random))
    at = Position.at_start(options.system, options.decks)
    seen = 0
    next_check = _gap(options.checks, random)
    stretch: list[Frame] = []
    for number, cards in enumerate(frames, start=1):
        stretch.append(Frame(number, cards, at))
        at = at.after(cards, options.system)
        seen += len(cards)
        last = number == len(frames)
        if last or seen >= next_check:
            yield Show(tuple(stretch), at)
            shown = tuple(card for frame in stretch for card in frame.cards)
            yield Ask(at.running, shown, last and not options.counts_aces)
            if options.counts_aces:
                yield Ask(at.aces, shown, last, Topic.ACES)
            stretch = []
            next_check += _gap(options.checks, random)


def _in_frames(cards: list[Card], size: FrameSize, random: Random) -> Iterator[tuple[Card, ...]]:
    """Cards too few to fill a frame stay in the shoe."""
    while len(cards) >= size.fewest:
        taken = random.randint(size.fewest, size.most)
        yield tuple(cards[:taken])
        cards = cards[taken:]


def _gap(checks: float, random: Random) -> float:
    """Cards until the next question. Exponential, so the wait so far says nothing of the rest."""
    if not checks:
        return math.inf
    return SHORTEST_STRETCH + random.expovariate(1 / (DECK_SIZE / checks - SHORTEST_STRETCH))
