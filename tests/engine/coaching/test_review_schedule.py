from engine.coaching.reviews.schedule import (
    Scheduled,
    after_answer,
    next_sitting,
    playable_in,
    scheduled,
)
from engine.drills.review_item import ReviewItem
from tests.support.blackjack import rules

DAY = 86_400
NOW = 1_800_000_000.1234567
SIXTEEN = ReviewItem.read("T,6 v T")


def test_a_miss_is_due_at_once_and_right_answers_put_it_off_by_more_and_more_days():
    memory = after_answer(None, right=False, now=NOW)
    assert scheduled(SIXTEEN, due_at=memory.due_at, now=NOW).is_due
    intervals = []
    for _ in range(4):
        memory = after_answer(memory, right=True, now=memory.due_at)
        intervals.append(memory.due_at - memory.reviewed_at)
    assert DAY <= intervals[0] < intervals[1] < intervals[2] < intervals[3]
    missed_again = after_answer(memory, right=False, now=memory.due_at)
    assert missed_again.due_at == missed_again.reviewed_at


def test_a_sitting_is_the_first_twenty_that_are_due():
    items = [ReviewItem(None, count) for count in range(30)]
    assert next_sitting([Scheduled(item, -1) for item in items]) == items[:20]
    assert next_sitting([Scheduled(items[0], 0), Scheduled(items[1], 1)]) == items[:1]


def test_a_hand_that_ones_game_cannot_deal_is_left_out():
    five_aces = Scheduled(ReviewItem.read("A,A,A,A v A"), 0)
    insurance = Scheduled(ReviewItem.read("insurance @ +3"), 0)
    assert playable_in(rules("1D"), [five_aces, insurance]) == [insurance]
    assert playable_in(rules("2D"), [five_aces, insurance]) == [five_aces, insurance]
