"""What is made of wrong decisions afterwards: their price, their review, and a record of bets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import StatisticsError, correlation

from engine.analysis.jobs import Compute, HandJob, without_cut_card
from engine.analysis.unseen import exactly
from engine.blackjack.composition import insurance_ev
from engine.blackjack.hand import Action, legal_actions
from engine.blackjack.moves import INSURE
from engine.blackjack.notation import Matchup
from engine.counting.one_bet import size_of
from engine.drills.review_item import ReviewItem
from engine.errors import BadInput
from engine.strategy.grader import Grader, Situation
from engine.table.decisions import Decision, Topic

_HANDS_AFTER_ONE_SPLIT = 2


@dataclass(frozen=True, slots=True)
class Slip:
    """A wrong decision, with its price if it has one."""

    decision: Decision
    cost: float | None  # in first bets; below 0 where that shoe favoured the slip


@dataclass(frozen=True, slots=True)
class BetRecord:
    """How closely some bets followed a player's ramp."""

    bets: int
    on_ramp: int
    correlation: float | None  # with the ramp's bets; None while either never varied


async def priced(compute: Compute, decision: Decision) -> Slip:
    """Prices a wrong play or insurance exactly, for the cards that were then unseen.

    A bet or a count has no price. Nor has a play with too few cards left to work one out.
    """
    matchup = decision.matchup
    if matchup is None:
        return Slip(decision, cost=None)
    if decision.topic is Topic.INSURANCE:
        gain = insurance_ev(decision.unseen)
        return Slip(decision, cost=gain if decision.right == INSURE else -gain)
    # The seat's other hands have used up some of the splits that the rules allow.
    other_hands = decision.hands - 1
    most_hands = max(decision.rules.most_hands - other_hands, _HANDS_AFTER_ONE_SPLIT)
    rules = replace(without_cut_card(decision.rules), most_hands=most_hands)
    try:
        unseen = exactly(matchup, rules, decision.unseen)
    except BadInput:
        return Slip(decision, cost=None)
    values = await compute.run(HandJob(rules, matchup.hand, matchup.up, unseen))
    cost = values.evs[Action(decision.right)] - values.evs[Action(decision.chosen)]
    return Slip(decision, cost=cost)


def review_item_for(decision: Decision, grader: Grader) -> ReviewItem | None:
    """What to review after a decision, if it was a wrong play or insurance.

    The count is part of the item only if an index had a say.
    """
    matchup = decision.matchup
    if decision.correct or matchup is None:
        return None
    count = decision.count
    if decision.topic is Topic.INSURANCE:
        has_index = grader.indices.insurance is not None
        return ReviewItem(matchup=None, count=count.working if has_index else None)
    legal = legal_actions(matchup.hand, matchup.up, decision.rules)
    advice = grader.advise(Situation(hand=matchup.hand, up=matchup.up, legal=legal, count=count))
    return ReviewItem(
        matchup=Matchup(tuple(sorted(matchup.hand)), matchup.up),
        count=count.working if advice.indices else None,
    )


def bet_record(bets: Sequence[Decision]) -> BetRecord:
    """Sums up graded bets."""
    placed = [size_of(bet.chosen) for bet in bets]
    by_the_ramp = [size_of(bet.right) for bet in bets]
    try:
        likeness = correlation(placed, by_the_ramp)
    except StatisticsError:
        likeness = None
    on_ramp = [bet for bet in bets if bet.correct]
    return BetRecord(bets=len(bets), on_ramp=len(on_ramp), correlation=likeness)
