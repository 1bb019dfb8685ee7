"""Pass marks and progress, as docs/learning.md gives them."""

from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest

from engine.counting.catalog import HI_LO, SYSTEMS
from engine.counting.ramp_notation import read_ramp
from engine.course.marks import NearMiss, Standing, near_miss_in
from engine.course.progress import current_stage, next_lesson, stage_numbered
from engine.course.stage import Learner
from engine.course.stages import testout
from engine.course.stages.catalog import STAGES_BY_NAME
from engine.drills.context import DrillContext
from engine.drills.options import context_for
from engine.players.profile import Profile
from engine.runtime.fair_play import Referee, Stakes
from engine.runtime.outcome import Outcome
from engine.table.exam import Exam
from tests.support.drills import attempt, played
from tests.support.virtual import InProcess


def mark_of(name):
    return STAGES_BY_NAME[name].mark(DrillContext(Random(0)))


def after_answers(name, attempts, standing=None, referee=None):
    standing = standing or Standing()
    for each in attempts:
        standing = mark_of(name).after_answer(standing, each, referee or Referee(Stakes.TEST))
    return standing


@pytest.mark.parametrize(
    ("stage", "story", "outcome", "passes"),
    [
        ("tags", "right right", "finished", True),
        ("tags", "right wrong", "finished", False),
        ("tags", "right right", "stopped", False),
        ("tags", "right look-up right", "finished", False),
        ("short", "right pause right", "finished", False),
        ("tray", "right wrong", "finished", True),
        ("tray", "wrong wrong", "finished", False),
    ],
)
def test_a_test_passes_if_it_is_finished_with_no_help_or_pause(stage, story, outcome, passes):
    result = played(story, Outcome(outcome), Stakes.TEST)
    assert mark_of(stage).after_test(Standing(), result).passed == passes


def test_whole_shoes_take_three_and_a_failure_takes_none_away():
    standing = Standing()
    for story, passed in ("right", False), ("wrong", False), ("right", False), ("right", True):
        standing = mark_of("shoes").after_test(standing, played(story, stakes=Stakes.TEST))
        assert standing.passed == passed


def test_strategy_takes_100_in_a_row():
    assert not after_answers("strategy", [attempt()] * 99).passed
    assert after_answers("strategy", [attempt()] * 100) == Standing(done=100, passed=True)
    assert after_answers("strategy", [attempt()] * 99 + [attempt(right=False)]).done == 0


def test_help_costs_what_stopping_does_and_no_answer_after_it_counts():
    referee = played("look-up", stakes=Stakes.TEST).referee
    assert after_answers("strategy", [attempt()] * 30, Standing(done=50), referee).done == 40
    assert after_answers("deck", [attempt()], Standing(done=4), referee).done == 0


@pytest.mark.parametrize(
    ("done", "outcome", "kept"),
    [(59, "stopped", 40), (60, "abandoned", 60), (59, "interrupted", 59)],
)
def test_whoever_leaves_keeps_their_streak_in_blocks_of_20(done, outcome, kept):
    result = played("", Outcome(outcome), Stakes.TEST)
    assert mark_of("strategy").after_test(Standing(done=done), result).done == kept


@pytest.mark.parametrize(
    ("seconds", "cards", "passed", "honours"),
    [
        ([25, 25, 25, 25, 25], 52, True, True),
        ([25, 25, 30, 25, 25], 52, True, False),
        ([25, 25, 30.1, 25, 25], 52, False, False),
        ([28, 28, 28, 28, 28], 47, False, False),  # which is 31 s for all 52
    ],
)
def test_a_deck_takes_30_seconds_five_times_and_25_for_honours(seconds, cards, passed, honours):
    standing = after_answers("deck", [attempt(seconds=each, cards=cards) for each in seconds])
    assert (standing.passed, standing.honours) == (passed, honours)


def test_going_again_keeps_a_pass_but_starts_from_nothing():
    reached = Standing(done=5, fast=5, passed=True, honours=True)
    assert reached.for_another_go(mark_of("deck")) == Standing(passed=True, honours=True)
    assert Standing(done=4).for_another_go(mark_of("deck")).done == 4


@pytest.mark.parametrize(
    ("stage", "done", "questions", "words"),
    [
        ("basics", 0, 5, "all 5"),
        ("strategy", 40, 60, "100 right plays"),
        ("deck", 2, 3, "five times"),
        ("tray", 0, 20, "19 of 20"),
        ("truecount", 0, 20, "20 of 20"),
        ("bets", 0, 30, "30 of 30"),
    ],
)
async def test_a_test_asks_what_its_lesson_says(stage, done, questions, words):
    stage = STAGES_BY_NAME[stage]
    options = stage.drill(Profile())
    context = await context_for(options, Profile(), InProcess(), Random(0))
    assert len(stage.test(Standing(done=done)).steps(options, context)) == questions
    assert words in stage.mark_in_words


@pytest.mark.parametrize(
    ("system", "passed", "current"),
    [
        ("hi-lo", "", "basics"),
        ("hi-lo", "strategy", "basics"),
        ("hi-lo", "short strategy", "deck"),
        ("hi-lo", "tags tray", "truecount"),
        ("ko", "tags tray", "bets"),
        ("hi-lo", "testout", None),
    ],
)
def test_a_pass_skips_the_stages_before_it_unless_it_is_in_strategy(system, passed, current):
    standings = defaultdict(Standing)
    for name in passed.split():
        standings[STAGES_BY_NAME[name]] = Standing(passed=True)
    assert current_stage(SYSTEMS[system], standings) is STAGES_BY_NAME.get(current)


def test_stages_are_numbered_within_the_learners_own_course():
    assert stage_numbered(8, HI_LO).name == "truecount"
    assert stage_numbered(8, SYSTEMS["ko"]).name == "bets"
    assert stage_numbered(11, SYSTEMS["ko"]).name == "testout"


def test_the_test_out_takes_every_shoe_with_no_help():
    exam = Exam("1", count_tolerance=1)
    assert testout.has_passed(exam, played_every_shoe=True)
    assert not testout.has_passed(exam, played_every_shoe=False)
    exam.referee.note_look_up()
    assert not testout.has_passed(exam, played_every_shoe=True)


def test_the_test_out_lets_nobody_sit_out_and_takes_their_top_bet():
    profile = Profile(ramps={"hi-lo": read_ramp("0:0 2:2 5:30")})
    ramp = STAGES_BY_NAME["testout"].ramp(profile)
    assert [ramp.units(count) for count in (-1, 2, 5)] == [1, 2, 30]
    learner = Learner(profile, replace(DrillContext(Random(0)), ramp=ramp), Standing())
    assert str(testout.table_setup(learner, Exam("1", count_tolerance=1)).limits) == "10-300"


@pytest.mark.parametrize(
    ("stage", "story", "outcome", "numbers"),
    [
        ("tags", "right wrong right wrong", "finished", (2, 4)),
        ("tags", "wrong wrong wrong", "finished", None),
        ("tags", "right wrong", "stopped", None),
        ("tags", "wrong look-up right", "finished", None),
        ("tray", "right wrong", "finished", None),  # which is a pass
        ("tray", "wrong right wrong", "finished", (1, 3)),
        ("shoes", "right wrong", "finished", None),
        ("strategy", "right wrong", "finished", None),
    ],
)
def test_only_a_finished_short_test_with_few_misses_leaves_a_retake(stage, story, outcome, numbers):
    near_miss = near_miss_in(played(story, Outcome(outcome), Stakes.TEST), mark_of(stage), seed=5)
    assert near_miss == (numbers and NearMiss(5, numbers))


@pytest.mark.parametrize(
    ("stored", "lesson"),
    [
        ({}, "hard"),
        ({"hard": Standing(done=1, passed=True)}, "soft"),
        ({"strategy": Standing(done=40)}, "strategy"),
        ({"strategy": Standing(done=100, passed=True)}, "deck"),
    ],
)
def test_the_parts_come_before_the_long_test_unless_it_was_begun(stored, lesson):
    stored = {"short": Standing(done=1, passed=True), **stored}
    standings = defaultdict(Standing, {STAGES_BY_NAME[name]: stored[name] for name in stored})
    assert next_lesson(HI_LO, standings).name == lesson
