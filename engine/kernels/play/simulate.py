"""Plays shoe after shoe for one unit a round, and tallies the results by the count."""

import math

import numpy as np

from engine.analysis.jobs import without_cut_card
from engine.analysis.simulation.jobs import ShoesJob
from engine.analysis.simulation.tally import Cell, Tally
from engine.blackjack.cards import DECK_SIZE
from engine.blackjack.shoe import cut_at
from engine.kernels.hands import Integers
from engine.kernels.play.compiled import compiled, get, inlined
from engine.kernels.play.playbook import BY_COUNT, PAGE, REACH, SLOTS, Playbook, count_of, playbook
from engine.kernels.play.round import play_round
from engine.kernels.play.shoe import TAG_SHIFT, Shoe, chance, lay_more, miscount, new_shoe, shuffle
from engine.kernels.play.states import WIDTH, Tables, tabulate


class Simulator:
    """One table, which goes on from where it stopped."""

    def __init__(self, job: ShoesJob) -> None:
        rules, tactics = without_cut_card(job.rules), job.tactics
        self.shoe = new_shoe(rules.decks, tactics.tags_used, tactics.start, job.seed)
        self._game = (tabulate(rules)[0], playbook(rules, tactics), job.players, cut_at(job.rules))
        self._reached = (self.shoe.size, 0)

    def play(self, rounds: int) -> Tally:
        sums = np.zeros((SLOTS, 3), np.int64)
        self._reached = _play(*self._game, self.shoe, *self._reached, rounds, sums)
        slots = np.flatnonzero(sums[:, 0]).tolist()
        return Tally({count_of(slot): Cell(*sums[slot].tolist()) for slot in slots})


@compiled
def _play(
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
    while rounds:
        if drawn >= cut:
            drawn, laid = 0, min(cut + 6 + 4 * seats, shoe.size)
            shuffle(shoe, 0, laid, shoe.size, shoe.running[0])
            if book.slips[0] or book.slips[1]:
                miscount(shoe, laid, book.slips[0], book.slips[1])
        net, end = play_round(tables, shoe, drawn, seats, book, _decide, _insures)
        if end > laid:  # rare, so playing it again is cheaper than a check at every card
            laid = lay_more(shoe, laid, drawn)
            continue
        slot = np.uint64(_slot(book, shoe, drawn, -1))
        sums[slot, 0] += 1
        sums[slot, 1] += net
        sums[slot, 2] += net * net
        drawn = end
        rounds -= 1
    return drawn, laid


@inlined
def _slot(book: Playbook, shoe: Shoe, drawn: int, hole: int) -> int:
    """Of the count of all that is drawn, but for the hole card."""
    count, seen = get(shoe.running, drawn), get(shoe.seen, drawn)
    if hole >= drawn - seen:
        count -= get(shoe.cards, hole) >> TAG_SHIFT
        seen -= 1
    if book.balanced:
        # A quotient of small whole numbers is exact whenever it is a whole or a half.
        true = count * DECK_SIZE / book.decks_unseen[np.uint64(seen)]
        count = 2 * (int(true) if book.truncates else math.floor(true + book.nudge))
    return min(max(count, -REACH), REACH) + REACH


@inlined
def _decide(
    book: Playbook, shoe: Shoe, mine: bool, split: bool, state: int, up: int, drawn: int, hole: int
) -> int:
    place = state * WIDTH + up
    if book.misplays and mine and chance(shoe.random) < book.wrong_chance[np.uint64(place)]:
        return get(book.wrong, place)
    action = get(book.plays, mine * PAGE + place)
    if action == BY_COUNT:
        action = get(book.plays, get(book.page_of, _slot(book, shoe, drawn, hole)) * PAGE + place)
    return action


@inlined
def _insures(book: Playbook, shoe: Shoe, drawn: int, hole: int) -> bool:
    return get(book.insures, _slot(book, shoe, drawn, hole)) != 0
