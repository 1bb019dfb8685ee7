"""Indices and ratings against the published ones."""

from random import Random

import pytest

from engine.analysis.crossings import insurance_index
from engine.analysis.index_sets import Top, indices_for
from engine.analysis.jobs import RemovalJob, game_of
from engine.analysis.ratings import rate
from engine.blackjack.cards import DECK, Suit, letter
from engine.blackjack.composition import full_shoe
from engine.counting.catalog import HI_LO, SYSTEMS
from engine.counting.scale import Scale
from engine.counting.tracker import Count
from engine.counting.true_count import Rounding, TrueCountMethod
from engine.drills.context import DrillContext
from engine.drills.kinds.index import IndexDrill
from engine.players.drill_settings import DrillSettings
from engine.strategy.chart import row_of
from engine.strategy.grader import Grader, Situation
from engine.strategy.indices import Source
from tests.support.blackjack import RANKS, reference, rules
from tests.support.virtual import InProcess

PUBLISHED = reference("hilo_indices")
INSURANCE, *PLAYS = PUBLISHED["illustrious_18"] + PUBLISHED["fab_4"]


def by_play(indices):
    return {(str(i.row), letter(i.up), i.action, i.below): i.count for i in indices.plays}


def key(entry):
    return entry["hand"], entry["up"], entry["action"], entry["below"]


async def test_the_published_set_is_as_printed_less_what_the_rules_forbid():
    async def published(game):
        return await indices_for(
            InProcess(), Source.PUBLISHED, HI_LO, rules(game), TrueCountMethod()
        )

    assert by_play(await published("LS")) == {key(each): each["index"] for each in PLAYS}
    assert (await published("4D")).insurance == INSURANCE["index"]
    assert len((await published("8D")).plays) == 17
    assert len((await published("D10")).plays) == 15


async def test_generated_hi_lo_indices_are_within_1_of_the_published():
    indices = await indices_for(
        InProcess(), Source.GENERATED, HI_LO, rules("LS"), TrueCountMethod()
    )
    found = by_play(indices)
    assert indices.insurance == INSURANCE["index"]
    assert [each for each in PLAYS if abs(found[key(each)] - each["index"]) > 1] == []
    # The published plays were chosen as the most valuable, so they must lead our list too.
    assert next(iter(found)) == ("16", "T", "stand", "hit")
    assert {key(each) for each in PLAYS} <= set(list(found)[:40])


async def test_ko_gets_running_counts_and_keeps_its_insurance_point():
    indices = await indices_for(
        InProcess(), Source.PUBLISHED, SYSTEMS["ko"], rules(), TrueCountMethod()
    )
    assert (indices.source, indices.insurance) == (Source.GENERATED, 3)
    # A neutral shoe runs from -13 to -2 over most of the deal, and Hi-Lo's +4 is KO's pivot.
    assert -13 < by_play(indices)["16", "T", "stand", "hit"] < -2
    assert by_play(indices)["15", "T", "stand", "hit"] == pytest.approx(4, abs=1)


def test_a_count_that_ignores_tens_never_insures():
    assert insurance_index(Scale.of(SYSTEMS["uston-ace-five"], 6), Rounding.FLOOR) is None


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=list(SYSTEMS))
def test_an_average_shoe_is_half_the_shoe_and_a_neutral_one_is_like_a_full_one(system):
    scale = Scale.of(system, 6)
    assert sum(scale.average_shoe(5, full_shoe(6))) == pytest.approx(156)
    assert scale.average_shoe(scale.neutral, full_shoe(6)) == pytest.approx(full_shoe(3))


async def test_ratings_and_effects_of_removal():
    effects = await InProcess().run(RemovalJob())
    expected = reference("effects_of_removal")["games"][0]["effects"]
    assert effects.betting.effects == pytest.approx([expected[rank] for rank in RANKS], abs=1e-8)
    for name, published in reference("systems")["systems"].items():
        ratings = rate(SYSTEMS[name], effects)
        assert ratings.betting == pytest.approx(published["bc"], abs=0.015), name
        assert ratings.insurance == pytest.approx(published["ic"], abs=0.015), name
        assert ratings.playing == pytest.approx(published["pe"], abs=0.03), name


async def generated(choice, system="hi-lo", game="LS", rounding="floor"):
    method = TrueCountMethod(rounding=Rounding(rounding))
    return await indices_for(InProcess(), choice, SYSTEMS[system], rules(game), method)


async def test_truncating_makes_each_negative_index_one_higher():
    floored = by_play(await generated(Source.GENERATED))
    truncated = by_play(await generated(Source.GENERATED, rounding="truncate"))
    assert truncated == {play: count + 1 if count < 0 else count for play, count in floored.items()}


@pytest.mark.parametrize(
    ("exact", "floor", "truncate", "nearest"), [(2.7, 3, 3, 3), (3.2, 3, 3, 4), (-1.3, -1, 0, -1)]
)
def test_an_index_takes_effect_nearest_to_its_exact_count(exact, floor, truncate, nearest):
    assert [rounding.index_for(exact) for rounding in Rounding] == [floor, truncate, nearest]


async def test_the_top_twenty_lead_the_list_and_hold_most_of_the_gain():
    whole, top = await generated(Source.GENERATED), await generated(Top(20))
    assert (top.plays, top.insurance) == (whole.plays[:19], 3)
    shares = [index.share for index in whole.plays]
    assert shares == sorted(shares, reverse=True)
    assert whole.insurance_share + sum(shares) == pytest.approx(1)
    # Schlesinger gives insurance about a third, and his best plays four fifths or more.
    assert 0.2 < whole.insurance_share < 0.4
    assert 0.75 < top.insurance_share + sum(shares[:19]) < 0.95


async def test_i18_is_the_published_plays_at_the_games_own_numbers():
    assert by_play(await generated(Source.I18)).keys() == {key(each) for each in PLAYS}
    for_ko = by_play(await generated(Source.I18, "ko", game=""))
    assert for_ko.keys() == {key(each) for each in PUBLISHED["illustrious_18"][1:]}
    assert for_ko.items() <= by_play(await generated(Source.GENERATED, "ko", game="")).items()


@pytest.mark.parametrize(("name", "text"), [("ko", ""), ("red-seven", "2D H17 LS")])
async def test_no_index_spoils_a_right_play_on_the_first_hand_of_a_shoe(name, text):
    system, game = SYSTEMS[name], rules(text)
    analysed = await game_of(InProcess(), game)
    grader = Grader(analysed.chart, await generated(Source.GENERATED, name, text))
    cards = {card.rank.points: card for card in DECK if card.suit is Suit.HEARTS}
    for (hand, up), evs in analysed.evs.items():
        running = system.initial_count(game.decks) + system.count(map(cards.get, (*hand, up)))
        by_the_chart = grader.advise(Situation(hand, up, tuple(evs))).action
        advised = grader.advise(Situation(hand, up, tuple(evs), Count(running, None))).action
        assert evs[advised] >= evs[by_the_chart], (hand, up, advised)


async def test_the_index_drill_asks_the_valuable_ones_first():
    game = await game_of(InProcess(), rules("LS"))
    indices = await generated(Source.GENERATED)
    best = {(index.row, index.up) for index in indices.plays[:22]}
    for seed in range(10):
        context = DrillContext(
            Random(seed), rules("LS"), TrueCountMethod(), chart=game.chart, indices=indices
        )
        matchups = [ask.review_item.matchup for ask in IndexDrill().steps(DrillSettings(), context)]
        assert {(row_of(each.hand), each.up) for each in matchups if each} <= best
