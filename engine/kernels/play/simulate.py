"""The simulator: plays shoe after shoe for one unit a hand, and tallies the results by count."""

import math
from typing import NamedTuple

import numpy as np

from engine.analysis.jobs import without_cut_card
from engine.analysis.simulation.batches import BATCHES, MILLION, Batches
from engine.analysis.simulation.jobs import ShoesJob
from engine.analysis.simulation.tally import Cell, Tally
from engine.blackjack.cards import ACE, DECK_SIZE
from engine.blackjack.cut import cut_at
from engine.blackjack.seat import CHIP
from engine.kernels.hands import Integers
from engine.kernels.play.compiled import compiled, get, inlined
from engine.kernels.play.luck import Judge, count_cards_left, luck_of_round, new_cards_left
from engine.kernels.play.playbook import (
    BY_COUNT,
    LEAVES,
    PAGE_SIZE,
    SLOTS,
    ZERO_SLOT,
    Playbook,
    count_of,
    playbook,
)
from engine.kernels.play.round import Turn, play_round
from engine.kernels.play.shoe import (
    PLAYER_STREAM,
    TAG_SHIFT,
    Shoe,
    lay_more,
    miscount,
    new_shoe,
    player_random,
    shuffle_afresh,
)
from engine.kernels.play.states import WIDTH, tabulate
from engine.kernels.play.worths import MILLS, worths

# How many cards are laid beyond the cut card. That is nearly always enough for the last round.
_SPARE_CARDS = 6
_SPARE_CARDS_A_SEAT = 4

# A round's result is in tenths of a unit, and its luck in mills. Wins are kept in millionths.
_MILLIONTHS_A_TENTH = MILLION // CHIP
_MILLIONTHS_A_MILL = MILLION // MILLS


class _Position(NamedTuple):
    """How far play has got."""

    shoes: int  # how many have been begun
    laid: int
    drawn: int
    shoes_abandoned: int  # how many of those begun were left before their cut card


class _Sums(NamedTuple):
    """The results so far, by the slot of the count before the round."""

    net: Integers
    squares: Integers
    rounds: Integers  # by slot and batch
    wins: Integers  # by slot and batch: the net less its luck, in millionths of a unit


class Simulator:
    """One simulated table. Each call of `play` goes on from where the last one stopped."""

    def __init__(self, job: ShoesJob) -> None:
        rules = without_cut_card(job.rules)
        self.shoe = new_shoe(rules.decks, job.tactics.tags_used, job.tactics.start, job.seed)
        tables, _ = tabulate(rules)
        self._judge = Judge(tables, worths(rules, job.chart), self.shoe, new_cards_left(self.shoe))
        self._book = playbook(rules, job.chart, job.tactics)
        if job.tactics.seating.leaves(job.tactics.start):
            raise ValueError("A counter who leaves every fresh shoe would never play a round.")
        self._others = job.players - 1
        self._cut = cut_at(job.rules)
        # The shoe is taken to be used up, so that play begins with a shuffle.
        self._position = _Position(shoes=0, laid=0, drawn=self.shoe.size, shoes_abandoned=0)

    def play(self, rounds: int) -> Tally:
        """Plays this many rounds, and returns the counter's results in them."""
        sums = _new_sums()
        shoes_abandoned_before = self._position.shoes_abandoned
        self._position = _play_rounds(
            judge=self._judge,
            book=self._book,
            others=self._others,
            cut=self._cut,
            position=self._position,
            rounds=rounds,
            sums=sums,
        )
        return Tally(
            _as_cells(sums), shoes_abandoned=self._position.shoes_abandoned - shoes_abandoned_before
        )


def _new_sums() -> _Sums:
    return _Sums(
        net=np.zeros(SLOTS, np.int64),
        squares=np.zeros(SLOTS, np.int64),
        rounds=np.zeros((SLOTS, BATCHES), np.int64),
        wins=np.zeros((SLOTS, BATCHES), np.int64),
    )


def _as_cells(sums: _Sums) -> dict[float, Cell]:
    cells = {}
    for slot in np.flatnonzero(sums.rounds.any(axis=1)).tolist():
        cells[count_of(slot)] = Cell(
            rounds=int(sums.rounds[slot].sum()),
            net=int(sums.net[slot]),
            squares=int(sums.squares[slot]),
            batches=Batches(
                rounds=tuple(sums.rounds[slot].tolist()),
                wins=tuple(sums.wins[slot].tolist()),
            ),
        )
    return cells


@compiled
def _play_rounds(
    judge: Judge,
    book: Playbook,
    others: int,
    cut: int,
    position: _Position,
    rounds: int,
    sums: _Sums,
) -> _Position:
    """Plays on from `position`, and adds each round to `sums`. Returns the position after them."""
    tables, _, shoe, left = judge
    shoes, laid, drawn, shoes_abandoned = position
    while rounds:
        if drawn >= cut:
            shoes += 1
            drawn = 0
            laid = min(cut + _SPARE_CARDS + _SPARE_CARDS_A_SEAT * (others + 1), shoe.size)
            shuffle_afresh(shoe, laid)
            count_cards_left(left, shoe, laid)
            if book.slip_down or book.slip_up:
                miscount(shoe, laid, book.slip_down, book.slip_up)
        slot = _betting_slot(book, judge, drawn)
        spots = 1
        if book.varies_spots:  # otherwise the round need not wait for the count to be worked out
            spots = get(book.spots, slot)
            if spots == LEAVES:
                shoes_abandoned += 1
                drawn = cut
                continue
        player_stream = shoe.random[PLAYER_STREAM]
        played = play_round(tables, shoe, drawn, others, spots, book, _decide, _insures)
        if played.drawn > laid:
            # This is rare, so playing the round again is cheaper than a check at every card.
            laid = lay_more(shoe, laid, discards=drawn)
            count_cards_left(left, shoe, laid)
            shoe.random[PLAYER_STREAM] = player_stream  # for the same misplays as the first time
            continue
        luck = math.floor(luck_of_round(judge, played) * _MILLIONTHS_A_MILL + 0.5)
        batch = np.uint64(shoes % BATCHES)
        row = np.uint64(slot)
        sums.net[row] += played.net
        sums.squares[row] += played.net * played.net
        sums.rounds[row, batch] += 1
        sums.wins[row, batch] += played.net * _MILLIONTHS_A_TENTH - luck
        drawn = played.drawn
        rounds -= 1
    return _Position(shoes, laid, drawn, shoes_abandoned)


@inlined
def _betting_slot(book: Playbook, judge: Judge, drawn: int) -> int:
    """Returns the slot of the count that the counter bets by, before a round."""
    doubled_count = get(judge.shoe.running, drawn)
    if book.doubled_ace_weight:
        aces_left = get(judge.left.rows, drawn * WIDTH + ACE)
        doubled_count += book.doubled_ace_weight * (aces_left - get(book.aces_expected, drawn))
    return _slot_of(book, doubled_count, drawn)


@inlined
def _playing_slot(book: Playbook, shoe: Shoe, drawn: int, hole: int) -> int:
    """Returns the slot of the count that the counter plays by, who has not seen the hole card."""
    doubled_count = get(shoe.running, drawn)
    seen = get(shoe.seen, drawn)
    count_began = drawn - seen
    if hole >= count_began:
        doubled_count -= get(shoe.cards, hole) >> TAG_SHIFT
        seen -= 1
    return _slot_of(book, doubled_count, seen)


@inlined
def _slot_of(book: Playbook, doubled_count: int, seen: int) -> int:
    """Returns the slot of a running count or, in a balanced system, of its true count."""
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
    """Plays the counter's seats as the counter does, and the others by the chart."""
    place = turn.state * WIDTH + turn.up
    may_misplay = book.misplays and turn.is_own_seat
    if may_misplay and player_random(shoe) < book.wrong_play_chance[np.uint64(place)]:
        return get(book.wrong_play, place)
    # The truth value picks the page: 0 is the chart's, and 1 is the counter's.
    action = get(book.plays, turn.is_own_seat * PAGE_SIZE + place)
    if action == BY_COUNT:
        page = get(book.page_of, _playing_slot(book, shoe, turn.drawn, turn.hole))
        action = get(book.plays, page * PAGE_SIZE + place)
    return action


@inlined
def _insures(book: Playbook, shoe: Shoe, drawn: int, hole: int) -> bool:
    return get(book.insures, _playing_slot(book, shoe, drawn, hole)) != 0
