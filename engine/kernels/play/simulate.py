"""The simulator: plays shoe after shoe for one unit a round, and tallies the results by count."""

import math

import numpy as np

from engine.analysis.jobs import without_cut_card
from engine.analysis.simulation.jobs import ShoesJob
from engine.analysis.simulation.tally import Cell, Tally
from engine.blackjack.cards import DECK_SIZE
from engine.blackjack.cut import cut_at
from engine.kernels.hands import Integers
from engine.kernels.play.compiled import compiled, get, inlined
from engine.kernels.play.playbook import (
    BY_COUNT,
    PAGE_SIZE,
    SLOTS,
    ZERO_SLOT,
    Playbook,
    count_of,
    playbook,
)
from engine.kernels.play.round import NO_HOLE_CARD, Turn, play_round
from engine.kernels.play.shoe import (
    TAG_SHIFT,
    Shoe,
    initial_count,
    lay_more,
    miscount,
    new_shoe,
    player_random,
    shuffle,
)
from engine.kernels.play.states import WIDTH, Tables, tabulate

# The columns of the sums that are kept for each slot.
_ROUNDS = 0
_NET = 1
_SQUARES = 2
_COLUMNS = 3

# How many cards are laid beyond the cut card. That is nearly always enough for the last round.
_SPARE_CARDS = 6
_SPARE_CARDS_A_SEAT = 4


class Simulator:
    """One simulated table. Each call of `play` goes on from where the last one stopped."""

    def __init__(self, job: ShoesJob) -> None:
        rules = without_cut_card(job.rules)
        self.shoe = new_shoe(rules.decks, job.tactics.tags_used, job.tactics.start, job.seed)
        self._tables, _ = tabulate(rules)
        self._book = playbook(rules, job.tactics)
        self._seats = job.players
        self._cut = cut_at(job.rules)
        self._drawn = self.shoe.size  # as if it were used up, so that play begins with a shuffle
        self._laid = 0

    def play(self, rounds: int) -> Tally:
        """Plays this many rounds, and returns the counter's results in them."""
        sums = np.zeros((SLOTS, _COLUMNS), np.int64)
        self._drawn, self._laid = _play_rounds(
            tables=self._tables,
            book=self._book,
            seats=self._seats,
            cut=self._cut,
            shoe=self.shoe,
            drawn=self._drawn,
            laid=self._laid,
            rounds=rounds,
            sums=sums,
        )
        cells = {}
        for slot in np.flatnonzero(sums[:, _ROUNDS]).tolist():
            row = sums[slot].tolist()
            cells[count_of(slot)] = Cell(rounds=row[_ROUNDS], net=row[_NET], squares=row[_SQUARES])
        return Tally(cells)


@compiled
def _play_rounds(
    tables: Tables,
    book: Playbook,
    seats: int,
    cut: int,
    shoe: Shoe,
    drawn: int,
    laid: int,
    rounds: int,
    sums: Integers,
) -> tuple[int, int]:
    """Adds each round to `sums`, under the count before it. Returns the new `drawn` and `laid`."""
    while rounds:
        if drawn >= cut:
            drawn = 0
            laid = min(cut + _SPARE_CARDS + _SPARE_CARDS_A_SEAT * seats, shoe.size)
            shuffle(shoe, first=0, last=laid, end=shoe.size, count=initial_count(shoe))
            if book.slip_down or book.slip_up:
                miscount(shoe, laid, book.slip_down, book.slip_up)
        net, drawn_after = play_round(tables, shoe, drawn, seats, book, _decide, _insures)
        if drawn_after > laid:
            # This is rare, so playing the round again is cheaper than a check at every card.
            laid = lay_more(shoe, laid, discards=drawn)
            continue
        slot = np.uint64(_count_slot(book, shoe, drawn, NO_HOLE_CARD))
        sums[slot, _ROUNDS] += 1
        sums[slot, _NET] += net
        sums[slot, _SQUARES] += net * net
        drawn = drawn_after
        rounds -= 1
    return drawn, laid


@inlined
def _count_slot(book: Playbook, shoe: Shoe, drawn: int, hole: int) -> int:
    """Returns the slot of the count that the counter goes by, having seen all but the hole card."""
    doubled_count = get(shoe.running, drawn)
    seen = get(shoe.seen, drawn)
    count_began = drawn - seen
    if hole >= count_began:
        doubled_count -= get(shoe.cards, hole) >> TAG_SHIFT
        seen -= 1
    if book.balanced:
        # A quotient of small whole numbers is exact whenever it is a whole or a half.
        true_count = doubled_count * DECK_SIZE / book.half_cards_unseen[np.uint64(seen)]
        if book.truncates:
            doubled_count = 2 * int(true_count)
        else:
            doubled_count = 2 * math.floor(true_count + book.added_before_flooring)
    return min(max(doubled_count, -ZERO_SLOT), ZERO_SLOT) + ZERO_SLOT


@inlined
def _decide(book: Playbook, shoe: Shoe, turn: Turn) -> int:
    """Plays the last seat as the counter does, and the others by the chart."""
    place = turn.state * WIDTH + turn.up
    may_misplay = book.misplays and turn.is_last_seat
    if may_misplay and player_random(shoe) < book.wrong_play_chance[np.uint64(place)]:
        return get(book.wrong_play, place)
    # The truth value picks the page: 0 is the chart's, and 1 is the counter's.
    action = get(book.plays, turn.is_last_seat * PAGE_SIZE + place)
    if action == BY_COUNT:
        page = get(book.page_of, _count_slot(book, shoe, turn.drawn, turn.hole))
        action = get(book.plays, page * PAGE_SIZE + place)
    return action


@inlined
def _insures(book: Playbook, shoe: Shoe, drawn: int, hole: int) -> bool:
    return get(book.insures, _count_slot(book, shoe, drawn, hole)) != 0
