"""The running-count drill."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, pairwise
from random import Random

from engine.blackjack.cards import DECK_SIZE, Card
from engine.blackjack.shoe import shuffled
from engine.counting.tracker import Position
from engine.drills.context import Kit
from engine.drills.kinds.shoes import focused_shoe, rounds
from engine.drills.options import DrillOptions, Layout
from engine.drills.steps import Ask, Frame, Show, Step
from engine.drills.subjects import Sum
from engine.drills.topics import Topic
from engine.players.drill_settings import FrameSize

LESSON_CARDS = 15
# A whole shoe always ends on the same count, and a fixed cut would announce the last question.
HELD_BACK = (5, 10)
SHORTEST_STRETCH = 3
_DISTRACTIONS_A_DECK = 3

_Hands = tuple[tuple[Card, ...], ...]


def count_drill(
    options: DrillOptions, kit: Kit, gap: Callable[[], float] | None = None
) -> Iterator[Step]:
    """`gap` gives the cards until the next question, if not at random."""
    random = kit.random
    gap = gap or partial(_gap, options.checks, random)
    distraction = partial(_gap, _DISTRACTIONS_A_DECK * options.distract, random)
    at = Position.at_start(options.system, options.decks)
    seen, next_check, next_distraction = 0, gap(), distraction()
    frames: list[Frame] = []
    stretch: tuple[Card, ...] = ()
    # Made as they are needed: thousands of whole shoes of frames make garbage collection slow.
    for number, (hands, following) in enumerate(pairwise(chain(_groups(options, kit), [()])), 1):
        cards = tuple(card for hand in hands for card in hand)
        frames.append(Frame(number, cards, at, hands if options.layout is Layout.TABLE else ()))
        at, seen, stretch = at.after(cards, options.system), seen + len(cards), stretch + cards
        last = not following
        asks: list[Ask] = []
        if seen >= next_distraction:
            asks.append(_distraction(random))
            next_distraction = seen + distraction()
        if last or seen >= next_check:
            asks.append(Ask(at.running, stretch))
            asks += [Ask(at.aces, stretch, topic=Topic.ACES)] * options.counts_aces
            stretch, next_check = (), next_check + gap()
        if asks:
            yield Show(tuple(frames), at)
            yield from (*asks[:-1], replace(asks[-1], last=last))
            frames = []


def _groups(options: DrillOptions, kit: Kit) -> Iterator[_Hands]:
    if options.layout is Layout.TABLE:
        return rounds(kit)
    random = kit.random
    shoe = focused_shoe(options, random) if options.focus else shuffled(options.decks, random)
    dealt = LESSON_CARDS if options.lesson else len(shoe) - random.randint(*HELD_BACK)
    return _in_frames(shoe[:dealt], options.cards, random)


def _in_frames(cards: list[Card], size: FrameSize, random: Random) -> Iterator[_Hands]:
    """Cards too few to fill a frame stay in the shoe."""
    while len(cards) >= size.fewest:
        taken = random.randint(size.fewest, size.most)
        yield (tuple(cards[:taken]),)
        cards = cards[taken:]


def _gap(checks: float, random: Random) -> float:
    """Cards until the next question. Exponential, so the wait so far says nothing of the rest."""
    if not checks:
        return math.inf
    return SHORTEST_STRETCH + random.expovariate(1 / (DECK_SIZE / checks - SHORTEST_STRETCH))


def _distraction(random: Random) -> Ask:
    first, second = random.randint(6, 39), random.randint(3, 19)
    return Ask(first + second, topic=Topic.DISTRACTION, subject=Sum(first, second))
