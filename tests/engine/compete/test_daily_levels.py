"""How the daily's cards change through the week."""

from itertools import pairwise
from random import Random

from engine.compete.daily.levels import deal_for

MONDAY = 20878  # 1 March 2027
WEEK = [deal_for(MONDAY + days, Random(days)) for days in range(7)]


def test_each_day_has_more_cards_a_frame_and_less_time_a_card_until_monday():
    assert [shoe.options.cards_a_frame for shoe in WEEK] == [1, 2, 3, 4, 5, 6, 7]
    seconds_a_card = [shoe.options.delay / shoe.options.cards_a_frame for shoe in WEEK]
    assert all(today > tomorrow for today, tomorrow in pairwise(seconds_a_card))
    assert deal_for(MONDAY + 7, Random(0)).level == 1


def test_no_frame_is_too_short_for_telegram_to_show_live():
    assert min(shoe.options.delay for shoe in WEEK) >= 3.2


def test_every_frame_is_full_and_much_of_the_shoe_stays_unseen():
    for seed in range(700):
        shoe = deal_for(MONDAY + seed, Random(seed))
        lengths = [len(stretch) for stretch in shoe.stretches]
        assert all(length % shoe.level == 0 for length in lengths)
        assert 52 * shoe.options.decks - sum(lengths) >= 14
