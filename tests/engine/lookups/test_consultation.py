"""Which play a consultation recommends, and whether it insures."""

import pytest

from engine.analysis.jobs import HandValues
from engine.blackjack.hand import Action
from engine.blackjack.notation import read_composition, read_matchup
from engine.blackjack.rules import Rules
from engine.counting.catalog import HI_LO
from engine.lookups.consultation import Consultation, Enquiry
from engine.strategy.grader import Advice
from engine.strategy.indices import Indices, Source


def advised_to_hit(matchup="T,6 v T", *, count=None, unseen=None, standing_is_worth=-0.5):
    """Returns a consultation in which a hit is worth -0.6, and insurance starts at +3."""
    enquiry = Enquiry(
        matchup=read_matchup(matchup),
        rules=Rules(),
        system=HI_LO,
        indices=Source.OWN,
        count=count,
        unseen=read_composition(unseen) if unseen else None,
    )
    evs = {Action.STAND: standing_is_worth, Action.HIT: -0.6}
    return Consultation(
        enquiry=enquiry,
        values=HandValues(evs=evs, dealer_busts=0.2, hit_busts=0.6),
        advice=Advice(Action.HIT, indices=()),
        accepted={Action.HIT},
        indices=Indices(Source.OWN, insurance=3),
    )


def test_the_advice_is_recommended_even_where_these_cards_have_a_better_play():
    consultation = advised_to_hit()
    assert consultation.recommended is Action.HIT
    assert consultation.cost_of_advice == pytest.approx(0.1)
    assert not consultation.is_advice_best


def test_listing_the_unseen_cards_asks_for_the_best_play_unless_there_is_a_count_too():
    assert advised_to_hit(unseen="T:30 6:10").recommended is Action.STAND
    assert advised_to_hit(unseen="T:30 6:10", count=-1).recommended is Action.HIT


def test_a_tie_goes_to_the_advice():
    consultation = advised_to_hit(unseen="T:30 9:10", standing_is_worth=-0.6)
    assert consultation.recommended is Action.HIT


@pytest.mark.parametrize(
    ("matchup", "count", "unseen", "should_insure"),
    [
        ("T,6 v T", 9, None, None),
        ("T,6 v A", None, None, None),
        ("T,6 v A", 2.5, None, False),
        ("T,6 v A", 3, None, True),
        ("T,6 v A", 9, "T:10 5:21", False),
        ("T,6 v A", -9, "T:10 5:19", True),
    ],
)
def test_insurance_goes_by_a_third_of_tens_or_else_by_the_index(
    matchup, count, unseen, should_insure
):
    assert advised_to_hit(matchup, count=count, unseen=unseen).should_insure is should_insure
