"""Works out everything there is to say about one hand."""

from collections.abc import Collection
from dataclasses import dataclass, field

from engine.analysis import unseen as shoes
from engine.analysis.index_sets import IndexChoice, grader_for
from engine.analysis.jobs import Compute, HandJob, HandValues, without_cut_card
from engine.blackjack.cards import ACE
from engine.blackjack.composition import Composition, insurance_ev
from engine.blackjack.hand import Action, is_natural, legal_actions
from engine.blackjack.notation import Matchup
from engine.blackjack.rules import Rules
from engine.blackjack.seat import is_insurance_even_money
from engine.counting.scale import Scale
from engine.counting.system import System
from engine.counting.tracker import Count
from engine.counting.true_count import TrueCountMethod
from engine.strategy.grader import TIE, Advice, Situation
from engine.strategy.indices import Indices, Source


@dataclass(frozen=True, slots=True, kw_only=True)
class Enquiry:
    """A question about one hand, with whatever the asker knows of the shoe."""

    matchup: Matchup
    rules: Rules
    system: System
    indices: IndexChoice
    method: TrueCountMethod = field(default_factory=TrueCountMethod)
    count: float | None = None  # the true count, or an unbalanced system's running count
    unseen: Composition | None = None

    @property
    def is_about_exact_cards(self) -> bool:
        """Whether it lists the unseen cards and gives no count, and so asks about those cards."""
        return self.unseen is not None and self.count is None


@dataclass(frozen=True, slots=True, kw_only=True)
class Consultation:
    """The answer to an enquiry.

    The advice is what the chart and the indices teach for all hands like this one. The values are
    exact for these very cards, so their best play can differ from it.
    """

    enquiry: Enquiry
    values: HandValues
    advice: Advice
    accepted: Collection[Action]  # the plays that a drill would mark as right
    indices: Indices

    @property
    def cost_of_advice(self) -> float:
        """How much less the advised play is worth than the best one, in bets."""
        evs = self.values.evs
        return evs[self.values.best] - evs[self.advice.action]

    @property
    def is_advice_best(self) -> bool:
        return self.cost_of_advice < TIE

    @property
    def recommended(self) -> Action:
        """The play to answer with: the advice, unless the question is about the exact cards."""
        if self.enquiry.is_about_exact_cards and not self.is_advice_best:
            return self.values.best
        return self.advice.action

    @property
    def insurance_ev(self) -> float | None:
        """What insurance wins, as a share of the hand's bet. It is None with no ace up."""
        if self.enquiry.matchup.up != ACE:
            return None
        return insurance_ev(_unseen_cards(self.enquiry))

    @property
    def is_even_money(self) -> bool:
        """Whether insurance, if it is offered, makes a sure win of one bet."""
        enquiry = self.enquiry
        return is_natural(enquiry.matchup.hand) and is_insurance_even_money(enquiry.rules)

    @property
    def should_insure(self) -> bool | None:
        """Whether to insure. It is None with no ace up, or with nothing known of the shoe."""
        enquiry = self.enquiry
        if enquiry.matchup.up != ACE:
            return None
        if enquiry.unseen is not None:
            return insurance_ev(enquiry.unseen) > 0
        if enquiry.count is not None:
            return self.indices.insures(enquiry.count)
        return None


async def consult(compute: Compute, enquiry: Enquiry) -> Consultation:
    """Values each play of a hand, and asks the grader about it. Indices apply only with a count."""
    hand = enquiry.matchup.hand
    up = enquiry.matchup.up
    rules = without_cut_card(enquiry.rules)
    values = await compute.run(HandJob(rules, hand, up, _unseen_cards(enquiry)))
    indices = Source.NONE if enquiry.count is None else enquiry.indices
    grader = await grader_for(compute, indices, enquiry.system, rules, enquiry.method)
    situation = Situation(hand, up, legal=legal_actions(hand, up, rules), count=_count_of(enquiry))
    return Consultation(
        enquiry=enquiry,
        values=values,
        advice=grader.advise(situation),
        accepted=grader.accepted(situation, values.evs),
        indices=grader.indices,
    )


def _count_of(enquiry: Enquiry) -> Count | None:
    if enquiry.count is None:
        return None
    if enquiry.system.balanced:
        # The running count is unknown. The grader asks only whether it is 0, which this tells.
        return Count(running=enquiry.count, true=enquiry.count)
    return Count(running=enquiry.count, true=None)


def _unseen_cards(enquiry: Enquiry) -> Composition:
    """Returns the cards that were listed, or an average shoe at the count, or else a full shoe."""
    matchup = enquiry.matchup
    rules = enquiry.rules
    if enquiry.unseen is not None:
        return shoes.exactly(matchup, rules, enquiry.unseen)
    if enquiry.count is not None:
        return shoes.at_count(matchup, rules, Scale.of(enquiry.system, rules.decks), enquiry.count)
    return shoes.off_the_top(matchup, rules)
