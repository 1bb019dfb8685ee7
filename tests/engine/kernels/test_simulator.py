"""The compiled round against `Round`, the exact calculator and other simulators."""

import math
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from engine.analysis.index_sets import grader_for
from engine.analysis.jobs import game_of
from engine.analysis.simulation.jobs import ShoesJob, Tactics
from engine.analysis.simulation.run import BENCHMARK, simulate
from engine.blackjack.cards import DECK
from engine.blackjack.events import Shuffled
from engine.blackjack.round import Phase, Round
from engine.blackjack.seat import CHIP
from engine.blackjack.shoe import Shoe
from engine.counting.catalog import HI_LO, SYSTEMS
from engine.counting.ramp import FLAT
from engine.counting.ramp_notation import read_ramp
from engine.counting.tracker import Tracker
from engine.counting.true_count import Estimate, Rounding, TrueCountMethod
from engine.kernels.play.shoe import PLACE_SHIFT, new_shoe, shuffle
from engine.kernels.play.simulate import Simulator
from engine.strategy.grader import Situation
from engine.strategy.index_notation import read_indices
from engine.strategy.indices import NO_INDICES, Source
from tests.support.blackjack import reference, rules, shuffled_every_round
from tests.support.virtual import InProcess

# Low enough to be met often, so that there are many splits, doubles and surrenders.
EAGER = """insurance 1; 16 v T stand 0; T,T v 5 split -1; T,T v 6 split 0; T,T v 4 split 1;
    12 v 3 stand 1.5; 8 v 6 double 0; soft 19 v 5 double 1; 14 v T surrender 0; 9,9 v A split 1;
    8,8 v T surrender 1; 13 v 2 stand -1; 10 v T double 2; 4,4 v 4 split 0"""


class Replayed:
    """Shuffles into the order that the kernel did, having checked that the cards are the same."""

    def __init__(self, cards):
        self.cards = cards

    def shuffle(self, cards):
        if self.cards is not None:
            taken, self.cards = self.cards[: len(cards)], self.cards[len(cards) :]
            self.matched = Counter(taken) == Counter(cards)
            cards[:] = taken


def kernel_shoes(job, rounds):
    """Each whole shoe's cards, the count and net of each of its rounds, and whether it was left."""
    simulator, results, before = Simulator(job), [], None
    for _ in range(rounds):
        tally = simulator.play(1)
        [(count, cell)] = tally.cells.items()
        cards = simulator.shoe.cards.copy()
        if results and not np.array_equal(cards[:8], before[:8]):
            yield (
                [DECK[card >> PLACE_SHIFT & 63] for card in before],
                results,
                tally.shoes_abandoned == 1,
            )
            results = []
        results.append((count, cell.net))
        before = cards


def play_by_hand(game, shoe, others, spots, grader, tracker, met):
    def follow(events):
        tracker.follow(events)
        if Shuffled(mid_round=True) in events:
            met["ran out"] += 1
        return events

    table = Round(game, shoe, [CHIP] * (others + spots))
    events = follow(table.deal())
    if table.phase is Phase.INSURANCE:
        insures = grader.indices.insures(tracker.count.working)
        met["insured"] += insures
        events = follow(table.insure(range(others, others + spots) if insures else []))
    while turn := table.turn:
        hand = table.seats[turn.seat].hands[turn.hand].points
        counted = tracker.count if turn.seat >= others else None
        situation = Situation(hand, table.dealer[0].rank.points, table.legal(), counted)
        met[action := grader.advise(situation).action] += 1
        if table.phase is Phase.EARLY_SURRENDER:
            met["gave up early"] += action == "surrender"
            events = follow(table.answer_early_surrender(surrenders=action == "surrender"))
        else:
            events = follow(table.apply(action))
    met["resplit"] += any(len(seat.hands) > 2 for seat in table.seats)
    return sum(seat.net for seat in table.seats[others:]), Shuffled(mid_round=False) in events


async def hold_to_round(text, seats, system, indices, method, ramp="flat", by_aces=False):
    """Has `Round` play the kernel's shoes, and returns how often each kind of thing was met."""
    game, system, (estimate, rounding) = rules(text), SYSTEMS[system], method.split()
    method = TrueCountMethod(Estimate(estimate), Rounding(rounding))
    ramp = read_ramp(ramp)
    choice = read_indices(indices) if indices is EAGER else Source(indices)
    grader = await grader_for(InProcess(), choice, system, game, method)
    tactics = replace(
        Tactics.of(system, game.decks, method, grader.indices),
        seating=ramp.flattened(),
        ace_weight=system.ace_weight if by_aces else 0,
    )
    job = ShoesJob(game, grader.chart, tactics, players=seats, rounds=0, seed=(1,))
    size, met = 52 * game.decks, Counter()

    def count_to_bet_by(position):
        adjusted = position.adjusted_for_aces(system, game.decks) if by_aces else position
        met["moved by aces"] += adjusted != position
        return adjusted.count(system, game.decks, method).working

    for cards, results, was_left in kernel_shoes(job, 1000 + 3000 // seats):
        assert Counter(cards[:size]) == Counter(DECK * game.decks)
        random = Replayed(cards[size:])
        shoe, tracker = Shoe(game, random, cards[:size]), Tracker(system, game.decks, method)
        shoe.shuffle = lambda: None  # the next one is the kernel's to shuffle
        played = []
        has_ended = leaves = False
        while not has_ended and not leaves:
            count = count_to_bet_by(tracker.position)
            spots = ramp.hands(count)
            net, has_ended = play_by_hand(game, shoe, seats - 1, spots, grader, tracker, met)
            played.append((count, net))
            leaves = not has_ended and ramp.leaves(count_to_bet_by(tracker.position))
            met["two hands"] += spots == 2
        met["left"] += leaves
        assert (played, leaves) == (results, was_left)
        assert getattr(random, "matched", True)
    return met


@pytest.mark.parametrize(
    ("text", "seats", "system", "indices", "method", "meets"),
    [
        ("", 1, "hi-lo", "published", "half floor", "insured split double"),
        ("", 2, "ko", "generated", "half floor", "insured resplit"),
        ("2D H17 LS RSA SP3 6:5", 3, "wong-halves", EAGER, "quarter round", "resplit surrender"),
        ("8D ENHC LS D9 NDAS 90%", 5, "zen", EAGER, "deck truncate", "insured surrender"),
        ("1D D10 SP2 1:1 50%", 1, "red-seven", EAGER, "half floor", "insured double"),
        ("1D RSA LS 100%", 7, "hi-lo", EAGER, "exact floor", "ran out,resplit"),
        ("1D ENHC H17 RSA 100%", 4, "omega-ii", EAGER, "exact round", "ran out,insured"),
        ("4D", 7, "hi-lo", "none", "half floor", "resplit"),
        ("6D ES HSA RSA 5/6", 1, "hi-lo", EAGER, "half floor", "gave up early,insured"),
        ("2D ES10 LS H17 27 cards cut", 4, "hi-lo", EAGER, "exact floor", "gave up early,split"),
        ("1D ES10 HSA 100%", 7, "zen", EAGER, "exact round", "gave up early,ran out"),
        ("6D OBO ES10 D9", 3, "hi-lo", EAGER, "half floor", "surrender split double"),
        ("2D ENHC ES10 LS HSA", 2, "ko", EAGER, "half floor", "surrender split"),
    ],
    ids=lambda value: str(value)[:24],
)
async def test_the_kernel_and_round_agree_round_for_round(
    text, seats, system, indices, method, meets
):
    met = await hold_to_round(text, seats, system, indices, method)
    assert all(met[each] for each in meets.split("," if "," in meets else " ")), met


@pytest.mark.parametrize(
    ("text", "seats", "system", "method", "ramp", "meets"),
    [
        ("LS RSA", 1, "hi-lo", "half floor", "-2:leave 0:1 1:2x4", "left,insured,resplit"),
        ("2D ES10 H17", 3, "zen", "quarter round", "-3:2x1 0:1 2:2x3", "gave up early,insured"),
        ("1D OBO 100%", 6, "hi-lo", "exact floor", "-9:leave 0:2x1", "ran out,left,double"),
        ("2D ENHC", 2, "ko", "half floor", "-7:leave -6:0 -3:2x2", "left,split"),
    ],
)
async def test_they_agree_on_a_second_hand_and_on_leaving(text, seats, system, method, ramp, meets):
    met = await hold_to_round(text, seats, system, EAGER, method, ramp)
    assert all(met[each] for each in ["two hands", *meets.split(",")]), met


@pytest.mark.parametrize("system", ["hi-opt-i", "hi-opt-ii", "zen"])
async def test_they_agree_on_betting_by_a_side_count_of_aces(system):
    ramp = "-4:leave 0:1 3:2x4"
    met = await hold_to_round("2D", 2, system, EAGER, "half floor", ramp, by_aces=True)
    assert all(met[each] for each in ["moved by aces", "two hands", "left"]), met


async def test_two_hands_have_the_published_variance_and_lose_their_luck_too():
    # Wizard of Odds, "Variance in Blackjack": each hand has 1.303, and their covariance is 0.479.
    game = shuffled_every_round("6D S17 DAS LS RSA")
    scenario = replace(BENCHMARK, rules=game, betting=read_ramp("0:2x1"), rounds=2_000_000)
    result = (await simulate(InProcess(), scenario, lambda _: None)).result
    assert result.sd**2 == pytest.approx(2 * 1.303 + 2 * 0.479, rel=0.01)
    assert result.average_bet == 2
    assert result.standard_error < result.sd / math.sqrt(2_000_000) / 10
    exact = await game_of(InProcess(), game)
    assert abs(result.ev - 2 * exact.ev_chart) < 3 * result.standard_error


def test_a_shuffle_puts_every_card_in_every_place_equally_often():
    shoe, times = new_shoe(1, [0] * 52, 0, [3]), np.zeros((52, 52))
    for _ in range(10_000):
        shoe.cards[:52] = shoe.unshuffled
        shuffle(shoe, 0, 52, 52, 0)
        times[np.arange(52), shoe.cards[:52] >> PLACE_SHIFT] += 1
    chi_square = ((times - times.mean()) ** 2 / times.mean()).sum()
    assert chi_square == pytest.approx(51 * 52, abs=4 * math.sqrt(2) * 52)


async def test_the_benchmark_game_matches_other_simulators():
    run = await simulate(InProcess(), replace(BENCHMARK, rounds=20_000_000), lambda _: None)
    for name in "flat", "ramp", "flat_without_luck", "ramp_without_luck":
        mine = run.tally.price(FLAT) if name.startswith("flat") else run.result
        theirs = reference("benchmark_game")[name]
        assert abs(mine.ev - theirs["ev"]) < 3 * math.hypot(mine.standard_error, theirs["error"])
        assert mine.sd == pytest.approx(theirs["sd"], rel=0.005)
        assert mine.average_bet == pytest.approx(theirs.get("average_bet", 1), abs=0.01)
    assert run.tally.rounds == 20_000_000


@pytest.mark.parametrize(
    "text",
    [
        "",
        "2D H17 LS RSA SP3 6:5",
        "1D ENHC H17 RSA",
        "1D D10 SP2 1:1",
        "1D ES HSA RSA",
        "1D OBO ES10",
    ],
)
async def test_the_first_round_of_a_shoe_agrees_with_the_exact_calculator(text):
    game = shuffled_every_round(text)
    tactics = Tactics.of(HI_LO, game.decks, TrueCountMethod(), NO_INDICES)
    exact = await game_of(InProcess(), game)
    job = ShoesJob(game, exact.chart, tactics, players=1, rounds=0, seed=(2,))
    tally = Simulator(job).play(3_000_000)
    result = tally.price(FLAT)
    assert list(tally.cells) == [0]
    assert result.standard_error < 0.0001
    assert abs(result.ev - exact.ev_chart) < 3 * result.standard_error
