"""The unseen cards that a hand is played against.

There is a function for each way that a player can describe them. Each raises BadInput, with the
reason, if there can be no such cards.
"""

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
    """Returns a full shoe, less the hand and the upcard."""
    check_fits(composition_of(matchup.cards), rules.decks)
    return minus(full_shoe(rules.decks), matchup.cards)


def at_count(matchup: Matchup, rules: Rules, scale: Scale, count: float) -> Composition:
    """Returns the average half shoe at a count that takes in the hand and the upcard."""
    shoe = scale.average_shoe(scale.as_at_half(count), off_the_top(matchup, rules))
    if min(shoe) < 0:
        raise BadInput(
            f"A count of {format_count(count)} is too extreme to picture a shoe for. "
            "Give the unseen cards instead."
        )
    return shoe


def exactly(matchup: Matchup, rules: Rules, unseen: Composition) -> Composition:
    """Returns the very cards that the player listed, if the round can be played out from them."""
    check_fits(plus(unseen, matchup.cards), rules.decks)
    if _could_run_out(matchup, rules, unseen):
        raise BadInput(
            f"Too few unseen cards ({sum(unseen):g}): the round could run out. Add more."
        )
    blackjack_card = COMPLETES_BLACKJACK.get(matchup.up)
    if rules.peek and blackjack_card and unseen[blackjack_card - 1] == sum(unseen):
        raise BadInput("With those cards the dealer is sure to have blackjack, so nobody plays.")
    return unseen


def _could_run_out(matchup: Matchup, rules: Rules, unseen: Composition) -> bool:
    """Says whether the player and the dealer could draw all the unseen points, and want more."""
    hands = 1.0
    if is_pair(matchup.hand):
        pair = matchup.hand[0]
        hands = min(most_hands(pair, rules), 2 + unseen[pair - 1])
    player_could_draw = hands * _MOST_POINTS_A_HAND - sum(matchup.hand)
    dealer_could_draw = DEALER_STANDS - 1 - matchup.up
    points_unseen = sum(points * cards for points, cards in zip(POINTS, unseen, strict=True))
    return points_unseen <= player_could_draw + dealer_could_draw
