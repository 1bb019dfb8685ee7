"""`/hand` gives the right play for one hand, and the reason for it."""

from dataclasses import dataclass

from bot.options import COUNT, INDICES, ROUNDING, RULES, SYSTEM
from bot.queries.query import Answer, Json, Query, Request
from engine.analysis.index_sets import IndexChoice
from engine.blackjack.cards import letter
from engine.blackjack.composition import Composition
from engine.blackjack.notation import read_composition
from engine.blackjack.shorthand import NO_CHANGES, RuleChanges, shorthand, with_changes
from engine.chat.options import Notation, Options, option, shared_option
from engine.counting.system import System
from engine.counting.true_count import Rounding
from engine.errors import BadInput
from engine.lookups.consultation import Consultation, Enquiry, consult
from engine.lookups.hand_questions import HandQuestion, read_hand_question
from engine.lookups.index_choice import indices_to_use
from engine.lookups.views import hand as views

_EXAMPLE = "T,6 v 10"


@dataclass(frozen=True, slots=True)
class HandOptions(Options):
    """The options of a question about one hand."""

    hand: HandQuestion | None = option(
        "Your cards against the dealer's",
        Notation("such as T,6 v 10 or soft 18 v 9", read_hand_question),
        example="A,7 v 9",
    )
    count: float | None = option(
        "True count; the running count if the system is unbalanced", COUNT, example="2"
    )
    rules: RuleChanges = shared_option(RULES, default=NO_CHANGES)
    unseen: Composition | None = option(
        "Exactly which cards are left, hole card included",
        Notation("ranks and amounts, such as A:10 2:6 T:40", read_composition),
        example="A:4 5:3 9:6 T:20",
    )
    system: System | None = shared_option(SYSTEM)
    indices: IndexChoice | None = shared_option(INDICES)
    rounding: Rounding | None = shared_option(ROUNDING)


async def consultation_for(request: Request, options: HandOptions) -> Consultation:
    """Works out the hand in the options, or else an example, under the asker's settings."""
    question = options.hand or read_hand_question(_EXAMPLE)
    profile = request.profile
    rules = with_changes(profile.rules, options.rules)
    system = options.system or profile.system
    indices = indices_to_use(
        system, rules, asked=options.indices, saved=profile.indices_for(system)
    )
    enquiry = Enquiry(
        matchup=question.matchup,
        rules=rules,
        system=system,
        indices=indices,
        method=profile.method.changed(rounding=options.rounding),
        count=_count_given(question, options.count, system),
        unseen=options.unseen,
    )
    return await consult(request.compute, enquiry)


def _count_given(
    question: HandQuestion, as_an_option: float | None, system: System
) -> float | None:
    """The count in the question itself, or else the one that was given as an option."""
    if question.count is None:
        return as_an_option
    if as_an_option is not None:
        raise BadInput("The count is given twice. Give it once.")
    return question.count.for_system(system)


async def _hand(request: Request, options: HandOptions) -> Answer:
    consultation = await consultation_for(request, options)
    return Answer(
        message=views.hand(consultation, is_example=options.hand is None),
        json=_consultation_json(consultation),
    ).saying_what_was_assumed(options.rules, consultation.enquiry.rules)


def _consultation_json(consultation: Consultation) -> Json:
    enquiry = consultation.enquiry
    fields: Json = {
        "rules": shorthand(enquiry.rules),
        "hand": [letter(card) for card in enquiry.matchup.hand],
        "up": letter(enquiry.matchup.up),
        "ev": consultation.values.evs,
        "best": consultation.values.best,
        "play": consultation.advice.action,
        "accepted": sorted(consultation.accepted),
        "source": consultation.indices.source,
    }
    if consultation.should_insure is not None:
        fields["insure"] = consultation.should_insure
    if consultation.insurance_ev is not None:
        fields["insurance_ev"] = consultation.insurance_ev
    return fields


HAND = Query(
    name="hand",
    summary="The right play for a hand, and why",
    options=HandOptions,
    answer=_hand,
)
