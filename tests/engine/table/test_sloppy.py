"""The sloppy dealer's mistakes, and the players' watch for them. Money is in tenths."""

from random import Random

import pytest

from engine.blackjack.hand import Action
from engine.blackjack.round import Turn
from engine.table.scorecard import DealerCalls
from engine.table.sloppy import CallResult, Misreading, Watch, WrongPayment, mistake_in
from tests.support.tables import newcomer, sit, table_with

FIRST_HAND = Turn(0, 0)


def mistakes_in(stack, plays=()):
    """Plays one round for 10 chips, and gives what 2,000 sloppy dealers make of it."""
    table = table_with(stack)
    sit(table, "Ann", bet=10)
    table.deal()
    for step, action in zip(table.steps_for_people(), [*plays, *[Action.STAND] * 9], strict=False):
        step.action = action
    random = Random(0)
    return [mistake_in(table.current_moment(), [0], random) for _ in range(2000)]


def misreadings(mistakes):
    return {
        (each.hand, each.total, each.said, each.paid[FIRST_HAND])
        for each in mistakes
        if isinstance(each, Misreading)
    }


def test_a_dealers_long_hand_is_misread_and_paid_as_it_was_read():
    # 19 against 2,4,5,7, which is 18. No dealer would stand on a misread 16.
    mistakes = mistakes_in("T 2 9 4 5 7")
    assert misreadings(mistakes) == {(None, 18, 17, 100), (None, 18, 19, 0), (None, 18, 20, -100)}


def test_a_players_long_hand_is_misread_and_paid_as_it_was_read():
    # 2,3,5,K is 20, against 19.
    mistakes = mistakes_in("2 T 3 9 5 K", [Action.HIT, Action.HIT])
    assert misreadings(mistakes) == {
        (FIRST_HAND, 20, 18, -100),
        (FIRST_HAND, 20, 19, 0),
        (FIRST_HAND, 20, 21, 100),
    }


@pytest.mark.parametrize(
    ("stack", "plays", "due", "wrong"),
    [
        ("A 9 K 9", [], 150, {100, 120}),
        ("6 T 5 8 K", [Action.DOUBLE], 200, {0, 100}),
        ("T T 9 9", [], 0, {-100, 100}),
        ("T T 8 9", [], -100, {0}),
    ],
)
def test_a_short_hand_is_only_ever_paid_wrongly_and_seldom(stack, plays, due, wrong):
    made = [each for each in mistakes_in(stack, plays) if each]
    assert all(isinstance(each, WrongPayment) and each.due == due for each in made)
    assert {each.paid[FIRST_HAND] for each in made} == wrong
    assert 0.05 < len(made) / 2000 < 0.2


def test_a_bust_is_never_misread_or_paid():
    assert not any(mistakes_in("2 9 4 9 T K", [Action.HIT, Action.HIT]))


def test_all_who_call_a_mistake_catch_it_once_each():
    ann, bob = newcomer("Ann"), newcomer("Bob")
    watch = Watch(WrongPayment(hand=FIRST_HAND, due=150, paid={FIRST_HAND: 100}))
    results = [watch.take_call(each) for each in (ann, bob, ann)]
    assert results == [CallResult.CAUGHT, CallResult.CAUGHT, CallResult.TOO_LATE]
    assert ann.scorecard.dealer_calls == bob.scorecard.dealer_calls == DealerCalls(caught=1)


def test_a_false_call_counts_once_a_round():
    ann = newcomer("Ann")
    watch = Watch(mistake=None)
    for _ in range(2):
        watch.take_call(ann)
    assert ann.scorecard.dealer_calls == DealerCalls(false=1)
