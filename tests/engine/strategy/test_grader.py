from functools import cache

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from engine.blackjack.composition import full_shoe, minus
from engine.blackjack.hand import Action, legal_actions
from engine.counting.catalog import HI_LO
from engine.counting.tracker import Count
from engine.errors import BadInput
from engine.kernels.calculator import hand_values
from engine.kernels.game import analyse_game
from engine.strategy.chart import ROWS
from engine.strategy.grader import Grader, Situation
from engine.strategy.index_notation import read_indices, write_indices
from engine.strategy.indices import NO_INDICES, Index, Indices, Source
from engine.strategy.published import published_indices
from tests.support.blackjack import points, rules


@cache
def chart(game):
    return analyse_game(rules(game)).chart


def situation(game, matchup, count, hands=1, running=None):
    hand, [up] = map(points, matchup.split("v"))
    count = Count(count if running is None else running, count)
    return Situation(hand, up, legal_actions(hand, up, rules(game), hands), count)


def published(game):
    return Grader(chart(game), published_indices(HI_LO, rules(game)))


@pytest.mark.parametrize(
    ("game", "matchup", "count", "play"),
    [
        ("", "54v2", 1, "double"),
        ("", "54v2", 0, "hit"),
        ("", "234v2", 5, "hit"),
        ("LS", "T6vT", 1, "surrender"),
        ("LS", "457vT", 1, "stand"),
        ("LS", "T5vT", -1, "hit"),  # the index replaces the chart's surrender
        ("LS", "T4vT", 3, "surrender"),
        ("LS", "77vT", 3, "surrender"),  # a pair that is not split follows its total
        ("", "55vT", 4, "double"),
        ("NDAS", "66v2", 3, "stand"),
        ("", "66v2", 3, "split"),
        ("LS", "88vT", 5, "split"),
        ("", "A5vT", 5, "hit"),  # soft 16
        ("", "TTv6", 4, "split"),
        ("", "TTv6", 3, "stand"),
        ("", "T3v2", -2, "hit"),
        ("", "T3v2", -1, "stand"),
        ("", "AA6v4", 0, "stand"),  # soft 18 that cannot double
    ],
)
def test_published_indices(game, matchup, count, play):
    assert published(game).advise(situation(game, matchup, count)).action == play


@pytest.mark.parametrize(
    ("matchup", "hands", "play"), [("88vT", 4, "stand"), ("88vT", 2, "split"), ("AAv5", 2, "stand")]
)
def test_after_a_split(matchup, hands, play):
    assert published("").advise(situation("", matchup, 2, hands)).action == play


def test_a_totals_surrender_index_leaves_a_split_pair_alone():
    grader = Grader(chart("LS"), read_indices("16 v T surrender -3"))
    assert grader.advise(situation("LS", "88vT", 0)).action == "split"


def test_a_play_for_low_counts():
    row = read_indices("88 v T split 0").plays[0].row
    indices = Indices(Source.OWN, (Index(row, 10, Action.STAND, 9, below=Action.SPLIT),))
    grader = Grader(chart(""), indices)
    assert grader.advise(situation("", "88vT", 8)).action == "split"
    assert grader.advise(situation("", "88vT", 9)).action != "split"


@pytest.mark.parametrize(
    ("indices", "matchup", "running", "true", "accepted"),
    [
        ("none", "457vT", 5, 1, {"hit", "stand"}),
        ("none", "T6vT", 5, 1, {"hit"}),
        ("none", "T6vT", 0, 0, {"hit", "stand"}),
        ("published", "T6vT", 0, 0, {"hit", "stand"}),
        ("published", "T6vT", 2, 0, {"stand"}),
        ("published", "457vT", -1, -1, {"hit"}),
        ("published", "T6v9", 0, 0, {"hit"}),
    ],
)
def test_what_is_not_marked_wrong(indices, matchup, running, true, accepted):
    grader = published("") if indices == "published" else Grader(chart(""), NO_INDICES)
    now = situation("", matchup, true, running=running)
    evs = hand_values(rules(), now.hand, now.up, minus(full_shoe(6), [*now.hand, now.up])).evs
    assert grader.accepted(now, evs) == accepted


actions = st.sampled_from(Action)
indices = st.builds(Index, st.sampled_from(ROWS), st.just(10), actions, st.integers(-3, 3), actions)


@given(
    game=st.sampled_from(["LS", "1D H17 D10 NDAS SP2", "ENHC RSA LS"]),
    hand=st.text("A23456789T", min_size=2, max_size=4) | st.sampled_from(["AA", "88", "TT", "55"]),
    hands=st.integers(1, 4),
    count=st.integers(-4, 4),
    plays=st.lists(indices.filter(lambda index: index.action != index.below), max_size=60),
)
def test_advice_is_always_legal(game, hand, hands, count, plays):
    assume(sum(points(hand)) <= 21)
    now = situation(game, f"{hand}vT", count, hands)
    assert Grader(chart(game), Indices(Source.OWN, tuple(plays))).advise(now).action in now.legal


def test_own_indices_survive_being_written():
    own = read_indices("Insurance +2.5, 16 v 10 stand 0; T,T vs 5 split at 5, A8 v 6 double −1")
    written = "insurance +2.5, 16 v T stand 0, T,T v 5 split +5, soft 19 v 6 double -1"
    assert write_indices(own) == written
    assert read_indices(written) == own


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("16 v T", "can't read"),
        ("16 v T split 1", "can't split"),
        ("16 v T stand 0, 16 v 10 stand 1", "two indices"),
    ],
)
def test_bad_indices_are_refused(typed, words):
    with pytest.raises(BadInput, match=words):
        read_indices(typed)
