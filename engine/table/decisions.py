"""A graded decision at a table, and what a slip cost."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import StatisticsError, correlation

from engine.analysis import unseen as shoes
from engine.analysis.jobs import Compute, HandJob, without_cut_card
from engine.blackjack.composition import Composition, insurance_ev
from engine.blackjack.hand import Action, legal_actions
from engine.blackjack.moves import INSURE
from engine.blackjack.notation import Matchup
from engine.blackjack.rules import Rules
from engine.counting.tracker import Count
from engine.drills.review_item import ReviewItem
from engine.errors import BadInput
from engine.strategy.grader import Grader, Situation
from engine.table.topics import Topic


@dataclass(frozen=True, slots=True)
class Decision:
    topic: Topic
    chosen: str
    right: str
    correct: bool
    hinted: bool
    count: Count
    system: str
    rules: Rules
    # Of a play or insurance:
    matchup: Matchup | None = None
    hands: int = 1  # held by the seat
    unseen: Composition = ()


@dataclass(frozen=True, slots=True)
class Slip:
    decision: Decision
    cost: float | None  # in first bets; below 0 where that shoe favoured the slip


@dataclass(frozen=True, slots=True)
class BetRecord:
    bets: int
    on_ramp: int
    correlation: float | None  # with the ramp's bets; None while either never varied


def item_of(decision: Decision, grader: Grader) -> ReviewItem | None:
    """What to review after this slip. The count is part of it only if an index had a say."""
    matchup, count = decision.matchup, decision.count
    if matchup is None:
        return None
    if decision.topic is Topic.INSURANCE:
        return ReviewItem(None, None if grader.indices.insurance is None else count.working)
    legal = legal_actions(matchup.hand, decision.rules)
    indexed = grader.advise(Situation(matchup.hand, matchup.up, legal, count)).indices
    return ReviewItem(
        Matchup(tuple(sorted(matchup.hand)), matchup.up), count.working if indexed else None
    )


async def priced(compute: Compute, decision: Decision) -> Slip:
    """Exactly, for the cards then unseen. No price if there were too few for that."""
    if decision.matchup is None:
        return Slip(decision, None)
    if decision.topic is Topic.INSURANCE:
        insuring = insurance_ev(decision.unseen)
        return Slip(decision, insuring if decision.right == INSURE else -insuring)
    rules, matchup = without_cut_card(decision.rules), decision.matchup
    rules = replace(rules, most_hands=max(rules.most_hands - decision.hands + 1, 2))
    try:
        unseen = shoes.exactly(matchup, rules, decision.unseen)
    except BadInput:
        return Slip(decision, None)
    evs = (await compute.run(HandJob(rules, matchup.hand, matchup.up, unseen))).evs
    return Slip(decision, evs[Action(decision.right)] - evs[Action(decision.chosen)])


def bet_record(bets: Sequence[Decision]) -> BetRecord:
    chosen, right = [float(bet.chosen) for bet in bets], [float(bet.right) for bet in bets]
    try:
        following = correlation(chosen, right)
    except StatisticsError:
        following = None
    return BetRecord(len(bets), sum(bet.correct for bet in bets), following)
