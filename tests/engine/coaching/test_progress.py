from engine.coaching.stats.progress import Score, weakest_skill
from engine.drills.kinds.bet import BETTING
from engine.drills.kinds.tags import TAGS


def test_the_weakest_skill_is_by_the_error_rate_that_is_proven():
    # Wilson's lower bounds are 3.6% for 1 in 5, and 9.3% for 15 in 100.
    assert weakest_skill({TAGS: Score(4, 5), BETTING: Score(85, 100)}) is BETTING


def test_a_skill_with_no_miss_or_under_five_answers_is_not_named():
    assert weakest_skill({TAGS: Score(0, 4), BETTING: Score(100, 100)}) is None
