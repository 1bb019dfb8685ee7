"""The one loop that takes a round from its deal to its end, stopping wherever a player must choose.

The caller fills in each step's answer, and may take as long as it likes over that:

    events = game.deal()
    for step in play_out(game, events):
        match step:
            case InsuranceOffer():
                step.insured_seats = [0]
            case HandToPlay():
                step.action = chart.choices(step.points, step.up, step.legal)[0]

A step that is left unanswered gets what silence gets: nobody insures, and the hand stands.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from engine.blackjack.events import RoundEvent
from engine.blackjack.hand import Action
from engine.blackjack.round import Phase, Round, Turn


@dataclass(slots=True)
class InsuranceOffer:
    """The dealer shows an ace, and all the seats are asked at once."""

    insured_seats: Collection[int] = ()  # the answer


@dataclass(slots=True)
class HandToPlay:
    """One hand has a choice of actions."""

    turn: Turn
    points: Sequence[int]
    up: int  # the dealer's upcard, in points
    legal: Sequence[Action]
    action: Action = Action.STAND  # the answer


class SurrenderOffer(HandToPlay):
    """One hand may surrender before the dealer peeks.

    Any other action only plays on: it is not made yet, and the hand is asked again after the peek.
    So a caller that follows a chart need not tell this step from any other hand to play.
    """


def play_out(game: Round, events: list[RoundEvent]) -> Iterator[InsuranceOffer | HandToPlay]:
    """Plays a round that has been dealt, and adds whatever happens in it to `events`.

    An answer takes effect when the next step is asked for. So if the caller's loop is cut off,
    the open step is not played, and another call goes on from it.
    """
    if game.phase is Phase.INSURANCE:
        offer = InsuranceOffer()
        yield offer
        events.extend(game.insure(offer.insured_seats))
    while game.turn is not None:
        turn = game.turn
        is_before_the_peek = game.phase is Phase.EARLY_SURRENDER
        step = SurrenderOffer if is_before_the_peek else HandToPlay
        hand = step(
            turn=turn,
            points=game.seats[turn.seat].hands[turn.hand].points,
            up=game.up,
            legal=game.legal(),
        )
        yield hand
        if is_before_the_peek:
            events.extend(game.answer_early_surrender(surrenders=hand.action is Action.SURRENDER))
        else:
            events.extend(game.apply(hand.action))
