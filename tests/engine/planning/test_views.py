"""What a plan's messages and its card say, for figures that are worked out here by hand."""

from dataclasses import replace

import pytest

from engine.analysis.best_bets import Bets
from engine.analysis.jobs import game_of
from engine.analysis.simulation.run import BENCHMARK
from engine.analysis.simulation.tally import Yield
from engine.chat.message import as_plain
from engine.counting.catalog import SYSTEMS
from engine.counting.ramp_notation import read_ramp
from engine.counting.true_count import TrueCountMethod
from engine.planning.plan import OwnPlay, Plan, PlannedGame, Prospects
from engine.planning.trip import CasinoGame, Trip
from engine.planning.views.card import study_card
from engine.planning.views.ranking import ranking
from engine.strategy.index_notation import read_indices
from tests.support.blackjack import rules
from tests.support.virtual import InProcess

GAME = CasinoGame(rules=rules("2D H17 62%"), minimum=50)
INDICES = read_indices("insurance 4, 12 v 3 stand 3")
RAMP = read_ramp("-4:leave 0:0 1:1.5 3:2x4")
TRIP = Trip(
    games=(GAME,),
    bankroll=30_000,
    currency="€",
    system=SYSTEMS["hi-opt-ii"],
    method=TrueCountMethod(),
    indices=INDICES,
    bets_by_aces=True,
)
PROSPECTS = Prospects(
    per_round=Yield(ev=0.03, sd=3, standard_error=0.0002),
    unit=50,
    rounds_an_hour=100,
    bankroll=30_000,
    accepted_risk=0.05,
)
PLANNED = PlannedGame(
    casino_game=GAME,
    scenario=replace(BENCHMARK, rules=GAME.rules, system=TRIP.system, indices=INDICES),
    bets=Bets(RAMP, unit=50, game=PROSPECTS.per_round),
    prospects=PROSPECTS,
)


async def test_the_card_has_the_game_the_bets_the_aces_the_indices_and_a_warning():
    card = study_card(TRIP, PLANNED, (await game_of(InProcess(), GAME.rules)).chart)
    assert card.title == "2D H17 62%, minimum €50"
    assert [(bet.when, bet.what, bet.units) for bet in card.bets] == [
        ("-4 or less", "leave", ""),
        ("below +1", "sit out", ""),
        ("from +1", "€75", "1.5 units"),
        ("from +3", "2 × €200", "2 × 4 units"),
    ]
    assert "add 2 to the running count" in " ".join(card.notes)
    assert "insure from +4" in card.grid.title
    noted = [
        (label, upcard, cell.notes)
        for section in card.grid.sections
        for label, cells in section.rows
        for upcard, cell in zip(card.grid.columns, cells, strict=True)
        if cell.notes
    ]
    assert noted == [("12", "3", ("S 3+",))]
    assert "not for use at a table" in card.warning


async def test_the_card_of_a_losing_game_says_so():
    losing = replace(PLANNED, prospects=replace(PROSPECTS, per_round=Yield(ev=-0.01, sd=3)))
    card = study_card(TRIP, losing, (await game_of(InProcess(), GAME.rules)).chart)
    assert "does not win" in card.notes[0]


def test_the_ranking_gives_each_figure_and_says_first_that_i_would_lose():
    own = replace(PROSPECTS, per_round=Yield(ev=-0.0042, sd=3, standard_error=0.0001))
    game = replace(PLANNED, own=OwnPlay(prospects=own, practice=None))
    plan = Plan(trip=TRIP, games=(game, game), offers=(), cuts=())
    text = as_plain(ranking(plan, name_tag="").text)
    assert text.startswith("⚠️ As you play today, you would lose about €21 an hour")
    assert "It wins about €150 an hour" in text
    # The risk is exp(-2 × 600 × 0.03 ÷ 9), and N0 is (3 ÷ 0.03)², or 10,000 rounds.
    assert "SD €1,500 an hour · risk 1.8% · SCORE 100 · N0 100 hours" in text
    assert "With your errors: -€21 an hour, risk 100%" in text


def test_the_cash_for_a_trip_is_at_least_four_top_bets():
    assert PLANNED.cash_for(hours=0.1) == 4 * 2 * 200
    # In the long run it is the bankroll for life: 9 × ln(20) ÷ (2 × 0.03) units.
    assert PLANNED.cash_for(hours=10_000) == pytest.approx(449.4 * 50, rel=0.001)
