"""Says in one plain line why basic strategy makes a play, for someone who has just made another.

The lines give no figures, so that each holds in every game in which the chart makes that play.
"""

from engine.blackjack.hand import DEALER_STANDS, Action, Total, total_of
from engine.blackjack.notation import Matchup
from engine.wording.phrases import WHY_DOUBLE, card_with_article

_WEAK_UPCARDS = range(2, 7)
_LOWEST_THAT_CAN_BUST = 12


def why_the_play(matchup: Matchup, play: Action, *, instead_of: str | None) -> str:
    """The reason for `play`. Where it can, it answers the play that was made instead."""
    total = total_of(matchup.hand)
    match play:
        case Action.SPLIT:
            card = card_with_article(matchup.hand[0])
            return f"Two hands that each start with {card} do better than one hand of {total}."
        case Action.SURRENDER:
            return "Played on, this hand loses more than the half bet that giving up costs."
        case Action.DOUBLE:
            return WHY_DOUBLE
    if instead_of == Action.SPLIT:
        return f"This pair does better kept together, as {total}, than as two hands."
    if instead_of == Action.SURRENDER:
        return "Playing on does better than giving up half your bet."
    if play is Action.STAND:
        return _why_stand(total, matchup.up)
    if instead_of == Action.DOUBLE:
        return "A double risks twice as much and gets only one card, which doesn't pay here."
    return _why_hit(total, matchup.up)


def _why_stand(total: Total, up: int) -> str:
    if total.soft:
        return f"Your {total} is good enough here: another card would tend to make it worse."
    if total.value >= DEALER_STANDS:
        return f"{total} can win as it is, and another card would usually bust you."
    if up in _WEAK_UPCARDS:
        return f"The dealer often busts from {card_with_article(up)}, so don't risk busting first."
    return "Here another card is more likely to hurt than to help."


def _why_hit(total: Total, up: int) -> str:
    if total.soft or total.value < _LOWEST_THAT_CAN_BUST:
        return f"One card can't bust {total}, and it is worth improving here."
    if up in _WEAK_UPCARDS:
        return f"The dealer doesn't bust often enough from {card_with_article(up)} for you to wait."
    return (
        f"From {card_with_article(up)} the dealer usually gets {DEALER_STANDS} or more, "
        f"so {total} mostly loses unless you improve it."
    )
