"""Everything there is to say about one hand."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.analysis import unseen as shoes
from engine.analysis.index_sets import IndexChoice, grader_for
from engine.analysis.jobs import Compute, HandJob, HandValues, without_cut_card
from engine.blackjack.cards import ACE
from engine.blackjack.composition import Composition, insurance_ev
from engine.blackjack.hand import Action, legal_actions
from engine.blackjack.notation import Matchup
from engine.blackjack.rules import Rules
from engine.counting.scale import Scale
from engine.counting.system import System
from engine.counting.tracker import Count
from engine.strategy.grader import Advice, Situation
from engine.strategy.indices import Indices, Source


@dataclass(frozen=True, slots=True)
class Enquiry:
    matchup: Matchup
    rules: Rules
    system: System
    indices: IndexChoice
    count: float | None = None  # the working count
    unseen: Composition | None = None


@dataclass(frozen=True, slots=True)
class Consultation:
    enquiry: Enquiry
    values: HandValues
    advice: Advice
    accepted: Collection[Action]
    indices: Indices

    @property
    def insure(self) -> bool | None:
        """None unless the dealer shows an ace, and a count or the unseen cards are known."""
        enquiry = self.enquiry
        if enquiry.matchup.up != ACE:
            return None
        if enquiry.unseen is not None:
            return insurance_ev(enquiry.unseen) > 0
        return None if enquiry.count is None else self.indices.insures(enquiry.count)


async def consult(compute: Compute, enquiry: Enquiry) -> Consultation:
    matchup, system, rules = enquiry.matchup, enquiry.system, without_cut_card(enquiry.rules)
    values = await compute.run(HandJob(rules, matchup.hand, matchup.up, _unseen(enquiry)))
    count, choice = None, Source.NONE if enquiry.count is None else enquiry.indices
    if enquiry.count is not None:
        # Grading asks of a balanced running count only whether it is 0, as this one tells.
        count = Count(enquiry.count, enquiry.count if system.balanced else None)
    grader = await grader_for(compute, choice, system, rules)
    situation = Situation(matchup.hand, matchup.up, legal_actions(matchup.hand, rules), count)
    accepted = grader.accepted(situation, values.evs)
    return Consultation(enquiry, values, grader.advise(situation), accepted, grader.indices)


def _unseen(enquiry: Enquiry) -> Composition:
    matchup, rules = enquiry.matchup, enquiry.rules
    if enquiry.unseen is not None:
        return shoes.exactly(matchup, rules, enquiry.unseen)
    if enquiry.count is not None:
        return shoes.at_count(matchup, rules, Scale.of(enquiry.system, rules.decks), enquiry.count)
    return shoes.off_the_top(matchup, rules)
