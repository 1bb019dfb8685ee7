"""A shoe that is shuffled only as far as it will be dealt, with the count at every card.

A card is laid once the shuffle has given it its place and counted it. Tags and counts are kept
doubled, so that halves are whole numbers.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.blackjack.cards import DECK, DECK_SIZE
from engine.kernels.play.compiled import compiled, get, inlined

# A card is one number. From the lowest bits up: its points, its place in DECK, its doubled tag.
POINTS_MASK = 0b1111
PLACE_SHIFT = 4
TAG_SHIFT = 10
_LONGEST_ROUND = 1000  # cards; more than 28 hands and the dealer could draw of aces alone

# The cards and the player each have a stream of random numbers, so that what the player leaves to
# chance changes no card. A third stream says where the cards' one starts for each new shoe.
_CARD_STREAM = 0
PLAYER_STREAM = 1
_SHOE_STREAM = 2
_STREAMS = 3


class Shoe(NamedTuple):
    """The cards in the order of dealing, and what a counter knows after each.

    Beyond `size`, `cards` holds whatever is dealt if the shoe runs out mid-round.
    """

    cards: NDArray[np.int32]
    running: NDArray[np.int32]  # by cards drawn: the running count, doubled
    seen: NDArray[np.int32]  # by cards drawn: how many came since the count last began
    purposes: NDArray[np.int16]  # by place: what a seat drew that card for, if one did
    unshuffled: NDArray[np.int32]  # the shoe's decks, each in the order of DECK
    random: NDArray[np.uint64]  # the state of each stream
    size: int


def new_shoe(decks: int, tags: Sequence[float], start: float, seed: Sequence[int]) -> Shoe:
    """Makes an unshuffled shoe. `tags` has one for each card of DECK; counts begin at `start`."""
    packed = [
        card.rank.points | (place << PLACE_SHIFT) | (round(2 * tag) << TAG_SHIFT)
        for place, (card, tag) in enumerate(zip(DECK, tags, strict=True))
    ]
    deck = np.array(packed, np.int32)
    size = decks * DECK_SIZE
    room = 2 * size + _LONGEST_ROUND  # for the shoe, its discards, and fresh decks after those
    streams = np.random.SeedSequence(list(seed)).generate_state(_STREAMS, np.uint64)
    return Shoe(
        cards=np.resize(deck, room),
        running=np.full(room, round(2 * start), np.int32),
        seen=np.minimum(np.arange(room, dtype=np.int32), size),
        purposes=np.zeros(room, np.int16),
        unshuffled=np.resize(deck, size),
        random=streams.astype(np.uint64),
        size=size,
    )


@inlined
def points_at(shoe: Shoe, place: int) -> int:
    return get(shoe.cards, place) & POINTS_MASK


@inlined
def initial_count(shoe: Shoe) -> int:
    """Returns the doubled count before any card is drawn."""
    return get(shoe.running, 0)


@inlined
def _advance(state: np.uint64) -> tuple[np.uint64, np.uint64]:
    """Returns a stream's next state and 64 random bits, by Steele, Lea and Flood's SplitMix64.

    numpy's generators cannot be inlined, and a call costs more than the swap that it serves.
    """
    state += np.uint64(0x9E3779B97F4A7C15)
    bits = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return state, bits ^ (bits >> np.uint64(31))


@inlined
def player_random(shoe: Shoe) -> float:
    """Draws a number from 0 up to 1 from the player's stream."""
    state, bits = _advance(shoe.random[PLAYER_STREAM])
    shoe.random[PLAYER_STREAM] = state
    # A float holds 53 bits exactly, so the other 11 are dropped.
    return float(np.int64(bits >> np.uint64(11))) / 2.0**53


@compiled
def shuffle(shoe: Shoe, first: int, last: int, end: int, count: int) -> None:
    """Lays the places from `first` up to `last`, with cards picked at random from those to `end`.

    This is a Fisher-Yates shuffle that stops early. `count` is the doubled count before `first`.
    """
    cards = shoe.cards
    running = shoe.running
    state = shoe.random[_CARD_STREAM]
    for place in range(np.uint64(first), np.uint64(last)):
        state, bits = _advance(state)
        here = np.uint64(place)
        choices = np.uint64(end) - here
        # A 52-bit fraction of at most 416 choices: no overflow, and a bias below one in 10^13.
        fraction = bits >> np.uint64(12)
        picked = here + ((fraction * choices) >> np.uint64(52))
        card = cards[picked]
        cards[picked] = cards[here]
        cards[here] = card
        count += card >> TAG_SHIFT
        running[here + np.uint64(1)] = count
    shoe.random[_CARD_STREAM] = state


@compiled
def shuffle_afresh(shoe: Shoe, laid: int) -> None:
    """Begins the next shoe, and lays this many of its cards.

    Its order owes nothing to how the last one was played. So runs with one seed are dealt the same
    shoes, and comparing them cancels much of what luck is left.
    """
    state, start_of_the_cards = _advance(shoe.random[_SHOE_STREAM])
    shoe.random[_SHOE_STREAM] = state
    shoe.random[_CARD_STREAM] = start_of_the_cards
    for place in range(np.uint64(shoe.size)):
        shoe.cards[place] = shoe.unshuffled[place]
    shuffle(shoe, first=0, last=laid, end=shoe.size, count=initial_count(shoe))


@compiled
def lay_more(shoe: Shoe, laid: int, discards: int) -> int:
    """Lays more cards for a round that ran past those `laid`, and returns how many are laid then.

    The first call lays the rest of the shoe, the next its `discards`, and later ones a fresh deck
    each. The count begins again with the discards, and with each deck.
    """
    if laid < shoe.size:
        shuffle(shoe, first=laid, last=shoe.size, end=shoe.size, count=get(shoe.running, laid))
        return shoe.size
    reuses_discards = laid == shoe.size and discards > 0
    added = discards if reuses_discards else DECK_SIZE
    source = shoe.cards if reuses_discards else shoe.unshuffled
    for number in range(added):
        shoe.cards[laid + number] = source[number]
        shoe.seen[laid + number + 1] = number + 1
    end = laid + added
    shuffle(shoe, first=laid, last=end, end=end, count=initial_count(shoe))
    return end


@compiled
def miscount(shoe: Shoe, laid: int, slip_down: float, slip_up: float) -> None:
    """Spoils the count: at each card, with these chances, it slips a point and stays astray."""
    astray = 0
    for place in range(1, laid + 1):
        draw = player_random(shoe)
        loses_a_point = draw < slip_down
        gains_a_point = slip_down <= draw < slip_down + slip_up
        astray += 2 * (int(gains_a_point) - int(loses_a_point))
        shoe.running[place] += astray
