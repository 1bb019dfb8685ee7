"""What a ranked run earns, as docs/competing.md gives it."""

from dataclasses import replace
from random import Random

import pytest

from engine.compete.ranked.rules import fixed_options, ranking_of, reaches_the_boards
from engine.counting.catalog import HI_LO
from engine.drills.context import DrillContext
from engine.drills.kinds.bet import BetDrill
from engine.drills.kinds.count import CountDrill
from engine.drills.kinds.strategy import StrategyDrill
from engine.errors import BadInput
from engine.runtime.outcome import Outcome
from tests.support.counter import tag
from tests.support.drills import played

COUNT = fixed_options(CountDrill(), changed=[], seconds=None)
STRATEGY = fixed_options(StrategyDrill(), changed=[], seconds=None)
PERFECT = "right right right right right"


@pytest.mark.parametrize(
    ("story", "outcome", "right", "asked"),
    [
        ("right wrong right right right", "finished", 4, 5),
        ("right right", "stopped", 2, 5),
        ("right wrong look-up right right right", "finished", 1, 3),
        ("pause right right right right right", "finished", 0, 1),
        (f"{PERFECT} look-up", "finished", 5, 5),
        (f"late {PERFECT}", "finished", 5, 5),
    ],
)
def test_quitting_misses_the_rest_and_help_misses_one(story, outcome, right, asked):
    ranking = ranking_of(played(story, Outcome(outcome)), COUNT)
    assert (ranking.board, ranking.right, ranking.asked) == ("accuracy", right, asked)
    assert ranking.speed_board is None


@pytest.mark.parametrize(("in_clips", "board"), [(False, "speed"), (True, "clip")])
def test_a_perfect_count_sets_a_speed(in_clips, board):
    result = played(PERFECT)
    result.tally.shown.in_clips = in_clips
    result.tally.shown.cards = 78
    result.tally.shown.seconds = 39
    ranking = ranking_of(result, COUNT)
    assert (ranking.speed_board, ranking.deck_seconds) == (board, 26)


def test_strategy_is_out_of_twenty_and_sets_no_speed():
    ranking = ranking_of(played(" ".join([PERFECT] * 4)), STRATEGY)
    assert (ranking.board, ranking.right, ranking.speed_board) == ("strategy", 20, None)
    assert ranking_of(played(PERFECT, Outcome.STOPPED), STRATEGY).asked == 20


@pytest.mark.parametrize("outcome", [Outcome.DELAYED, Outcome.INTERRUPTED])
def test_a_run_that_was_cut_short_for_the_player_earns_nothing(outcome):
    assert ranking_of(played("wrong", outcome), COUNT) is None


def test_ones_own_tags_make_a_count_practice_but_not_the_plays():
    own = replace(HI_LO, key="own-1")
    assert reaches_the_boards(COUNT)
    assert not reaches_the_boards(replace(COUNT, system=own))
    assert reaches_the_boards(replace(STRATEGY, system=own))


@pytest.mark.parametrize(
    ("kind", "changed", "seconds", "cause"),
    [
        (BetDrill(), [], None, "count and strategy"),
        (CountDrill(), ["seconds", "decks"], 30, "decks"),
        (CountDrill(), ["seconds"], 105, "104"),
        (StrategyDrill(), ["seconds"], 30, "seconds"),
    ],
)
def test_only_a_counts_pace_can_be_chosen(kind, changed, seconds, cause):
    with pytest.raises(BadInput, match=cause):
        fixed_options(kind, changed=changed, seconds=seconds)


def test_a_ranked_count_asks_five_times_and_the_count_runs_on():
    steps = list(COUNT.kind.steps(COUNT, DrillContext(Random(3))))
    count = 0
    for show, ask in zip(steps[::2], steps[1::2], strict=True):
        assert {len(frame.cards) for frame in show.frames} == {3}
        assert 4 <= len(show.frames) <= 6
        cards = [str(card).replace("\ufe0f", "") for frame in show.frames for card in frame.cards]
        count += sum(tag("hi-lo", card) for card in cards)
        assert ask.expected == count
    assert [ask.is_last for ask in steps[1::2]] == [False, False, False, False, True]
