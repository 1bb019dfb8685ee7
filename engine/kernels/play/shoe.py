"""A shoe that is shuffled only as far as it will be dealt, with the count at every card."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.blackjack.cards import DECK, DECK_SIZE
from engine.kernels.play.compiled import compiled, inlined

# A card is one number: its points, its place in DECK, and twice its tag.
POINTS_MASK = 15
PLACE_SHIFT = 4
TAG_SHIFT = 10
_LONGEST_ROUND = 1000  # cards; more than 28 hands and the dealer could draw of aces alone


class Shoe(NamedTuple):
    """Beyond its size, `cards` holds whatever is dealt if it runs out mid-round."""

    cards: NDArray[np.int32]
    running: NDArray[np.int32]  # twice the count, once this many cards are drawn
    seen: NDArray[np.int32]  # how many of them came since the count last began
    deck: NDArray[np.int32]
    random: NDArray[np.uint64]  # two streams, so that the player's whims change no card
    size: int


def new_shoe(decks: int, tags: Sequence[float], start: float, seed: Sequence[int]) -> Shoe:
    deck = np.array(
        [
            card.rank.points | place << PLACE_SHIFT | round(2 * tag) << TAG_SHIFT
            for place, (card, tag) in enumerate(zip(DECK, tags, strict=True))
        ],
        np.int32,
    )
    size = decks * DECK_SIZE
    cards = np.resize(deck, 2 * size + _LONGEST_ROUND)
    running = np.full(len(cards), round(2 * start), np.int32)
    seen = np.minimum(np.arange(len(cards), dtype=np.int32), size)
    random = np.random.SeedSequence(list(seed)).generate_state(2, np.uint64).astype(np.uint64)
    return Shoe(cards, running, seen, deck, random, size)


@inlined
def advance(state: np.uint64) -> tuple[np.uint64, np.uint64]:
    """Steele, Lea and Flood's SplitMix64: the next state, and 64 random bits.

    numpy's generators cannot be inlined, and a call costs more than the swap that it serves.
    """
    state += np.uint64(0x9E3779B97F4A7C15)
    bits = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return state, bits ^ (bits >> np.uint64(31))


@inlined
def chance(random: NDArray[np.uint64]) -> float:
    """From 0 up to 1."""
    random[1], bits = advance(random[1])
    return float(np.int64(bits >> np.uint64(11))) / 2.0**53


@compiled
def shuffle(shoe: Shoe, first: int, last: int, end: int, count: int) -> None:
    """Fills the places from `first` up to `last` at random, from the cards up to `end`."""
    cards, running = shoe.cards, shoe.running
    state = shoe.random[0]
    for place in range(np.uint64(first), np.uint64(last)):
        state, bits = advance(state)
        # 52 bits times at most 416 cards: no overflow, and a bias below one in 10^13.
        here = np.uint64(place)
        other = here + ((bits >> np.uint64(12)) * (np.uint64(end) - here) >> np.uint64(52))
        card = cards[other]
        cards[other] = cards[here]
        cards[here] = card
        count += card >> TAG_SHIFT
        running[here + np.uint64(1)] = count
    shoe.random[0] = state


@compiled
def lay_more(shoe: Shoe, laid: int, discards: int) -> int:
    """The rest of the shoe; after that its discards; then fresh decks. Gives the new end."""
    if laid < shoe.size:
        shuffle(shoe, laid, shoe.size, shoe.size, shoe.running[laid])
        return shoe.size
    reuse = laid == shoe.size and discards > 0
    more = discards if reuse else DECK_SIZE
    for number in range(more):
        shoe.cards[laid + number] = shoe.cards[number] if reuse else shoe.deck[number]
        shoe.seen[laid + number + 1] = number + 1
    shuffle(shoe, laid, laid + more, laid + more, shoe.running[0])
    return laid + more


@compiled
def miscount(shoe: Shoe, laid: int, down: float, up: float) -> None:
    """At each card, with these chances, the count goes a point astray and stays there."""
    astray = 0
    for place in range(1, laid + 1):
        draw = chance(shoe.random)
        astray += 2 * (int(down <= draw < down + up) - int(draw < down))
        shoe.running[place] += astray
