"""The loop that drives a round, with stacked cards."""

from random import Random

from engine.blackjack.hand import Action
from engine.blackjack.play_out import HandToPlay, InsuranceOffer, play_out
from engine.blackjack.round import Phase, Round
from engine.blackjack.shoe import Shoe
from tests.support.blackjack import cards, rules


def dealt(ranks, seats=1):
    """Gives a round with a bet of 10 chips on each seat, and the events of its deal."""
    game = Round(rules(), Shoe(rules(), Random(0), cards(ranks)), [100] * seats)
    return game, game.deal()


def test_insurance_comes_first_and_then_each_hand_in_turn():
    # The seats hold 8,8 and 10,9 against A,7. The split hands draw a 3 and a 10.
    game, events = dealt("8 T A 8 9 7 3 T", seats=2)
    steps = play_out(game, events)
    offer = next(steps)
    assert isinstance(offer, InsuranceOffer)
    offer.insured_seats = [1]
    asked = []
    for step in steps:
        asked.append((step.turn, list(step.points), step.up))
        if Action.SPLIT in step.legal:
            step.action = Action.SPLIT
    assert asked == [
        ((0, 0), [8, 8], 1),
        ((0, 0), [8, 3], 1),
        ((0, 1), [8, 10], 1),
        ((1, 0), [10, 9], 1),
    ]
    # Against 18: 11 loses and 18 pushes; 19 wins 10 chips, and its insurance loses 5.
    assert [seat.net for seat in game.seats] == [-100, 50]
    assert [event.card for event in events] == cards("8 T A 8 9 3 T 7")


def test_with_no_answers_nobody_insures_and_hands_stand():
    game, events = dealt("5 A 6 9")
    assert [type(step) for step in play_out(game, events)] == [InsuranceOffer, HandToPlay]
    [seat] = game.seats
    assert (game.phase, seat.insurance, seat.hands[0].points) == (Phase.OVER, 0, [5, 6])


def test_a_loop_that_is_cut_off_plays_nothing_and_another_goes_on_from_there():
    game, events = dealt("5 9 6 9 T")
    for step in play_out(game, events):
        step.action = Action.HIT
        break
    assert [step.points for step in play_out(game, events)] == [[5, 6]]


def test_a_round_that_the_deal_ended_has_no_steps():
    game, events = dealt("A 9 K 7")
    assert list(play_out(game, events)) == []
