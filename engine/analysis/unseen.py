"""The cards that a hand is played against, or the reason that there can be no such cards."""

from engine.blackjack.cards import POINTS
from engine.blackjack.composition import (
    Composition,
    check_fits,
    composition_of,
    full_shoe,
    minus,
    plus,
)
from engine.blackjack.hand import COMPLETES_BLACKJACK, DEALER_STANDS, is_pair, most_hands
from engine.blackjack.notation import Matchup
from engine.blackjack.rules import Rules
from engine.counting.notation import format_count
from engine.counting.scale import Scale
from engine.errors import BadInput

_MOST_POINTS_A_HAND = 30  # a ten drawn to 20


def off_the_top(matchup: Matchup, rules: Rules) -> Composition:
    check_fits(composition_of(matchup.cards), rules.decks)
    return minus(full_shoe(rules.decks), matchup.cards)


def at_count(matchup: Matchup, rules: Rules, scale: Scale, count: float) -> Composition:
    shoe = scale.average_shoe(scale.as_at_half(count), off_the_top(matchup, rules))
    if min(shoe) < 0:
        raise BadInput(
            f"A count of {format_count(count)} is too extreme to picture a shoe for. "
            "Give the unseen cards instead."
        )
    return shoe


def exactly(matchup: Matchup, rules: Rules, unseen: Composition) -> Composition:
    check_fits(plus(unseen, matchup.cards), rules.decks)
    hand = matchup.hand
    hands = min(most_hands(hand[0], rules), 2 + unseen[hand[0] - 1]) if is_pair(hand) else 1
    # Cards can run out only if they add up to no more than everyone could draw.
    drawn = hands * _MOST_POINTS_A_HAND - sum(hand) + DEALER_STANDS - 1 - matchup.up
    if sum(points * cards for points, cards in zip(POINTS, unseen, strict=True)) <= drawn:
        raise BadInput(
            f"Too few unseen cards ({sum(unseen):g}): the round could run out. Add more."
        )
    blackjack_card = COMPLETES_BLACKJACK.get(matchup.up)
    if rules.peek and blackjack_card and unseen[blackjack_card - 1] == sum(unseen):
        raise BadInput("With those cards the dealer is sure to have blackjack, so nobody plays.")
    return unseen
