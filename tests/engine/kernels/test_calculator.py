"""The exact calculator against outside figures, and against the Round played every way."""

from fractions import Fraction
from random import Random

import pytest

from engine.blackjack.cards import UPCARDS
from engine.blackjack.composition import composition_of, full_shoe, minus
from engine.blackjack.hand import Action
from engine.blackjack.round import Phase, Round
from engine.blackjack.shoe import Shoe
from engine.counting.catalog import HI_LO
from engine.counting.scale import Scale
from engine.kernels.calculator import calculator_for, hand_values
from engine.kernels.game import analyse_game
from engine.strategy.chart import Kind, Row
from tests.support.blackjack import RANKS, cards, points, reference, rules

CHARTS = reference("charts")["charts"]
CODES = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender"}


def check(game, case, unseen=None):
    hand, [up] = points(case["hand"]), points(case["up"])
    values = hand_values(game, hand, up, unseen or minus(full_shoe(game.decks), [*hand, up]))
    expected = {"stand": 1.5} if sorted(hand) == [1, 10] else case["ev"]
    assert values.evs == pytest.approx(expected, abs=1e-9), case


@pytest.mark.parametrize("game", reference("two_card_evs")["games"], ids=lambda g: g["rules"])
def test_every_two_card_hand(game):
    for case in game["hands"]:
        check(rules(game["rules"]), case)


def test_depleted_shoes():
    for case in reference("depleted_shoes")["cases"]:
        check(rules(case["rules"]), case, tuple(case["unseen"][rank] for rank in RANKS))


@pytest.mark.parametrize("game", reference("edges")["games"], ids=lambda g: g["rules"])
def test_whole_games(game):
    result = analyse_game(rules(game["rules"]))
    assert result.ev == pytest.approx(game["ev"], abs=1e-9)
    assert result.ev_chart == pytest.approx(game["ev_chart"], abs=1e-6)


# From hhoppe/blackjack; Wizard of Odds agrees within 0.002 points.
@pytest.mark.parametrize(("game", "ev"), [("8D H17", -0.00758), ("6D D9 SP2", -0.00665)])
def test_games_with_no_hole_card(game, ev):
    assert analyse_game(rules(f"{game} ENHC")).ev_chart == pytest.approx(ev, abs=1e-5)


# Worked from the EVs that Eric Farmer's analyser gives for every starting hand.
@pytest.mark.parametrize(("surrender", "ev"), [("ES10", -0.0021474), ("ES", 0.0017211)])
def test_early_surrender(surrender, ev):
    assert analyse_game(rules(f"6D S17 DAS SP2 {surrender}")).ev == pytest.approx(ev, abs=1e-6)


def test_hitting_split_aces_is_worth_what_wizard_of_odds_gives():
    effect = analyse_game(rules("8D HSA")).ev - analyse_game(rules("8D")).ev
    assert effect == pytest.approx(0.0019, abs=0.0001)


@pytest.mark.parametrize("game", ["6D", "2D H17 RSA ES10"])
def test_original_bets_only_is_as_good_as_a_peek(game):
    with_a_peek, without = analyse_game(rules(game)), analyse_game(rules(f"{game} OBO"))
    assert without.ev == pytest.approx(with_a_peek.ev, abs=1e-12)
    assert without.chart == with_a_peek.chart


def test_the_early_surrender_chart_is_the_published_one():
    """As Stanford Wong gives it in Professional Blackjack, for a shoe."""
    cells = analyse_game(rules("6D ES")).chart.cells

    def given_up(up):
        return {
            str(row) for row, upcard in cells if upcard == up and cells[row, up][0] == "surrender"
        }

    totals = {str(total) for total in (5, 6, 7, 12, 13, 14, 15, 16, 17)}
    assert given_up(1) == totals | {"3,3", "6,6", "7,7", "8,8"}
    assert given_up(10) == {"14", "15", "16", "7,7", "8,8"}
    assert given_up(9) == {"16"}


def first_action(code, game):
    if code == "Rp_ndas":
        return "surrender" if game.has_surrender and not game.double_after_split else "split"
    allowed = {"R": game.has_surrender, "P": game.double_after_split}.get(code[0], True)
    return CODES[code[0] if allowed or len(code) == 1 else code[1].upper()]


@pytest.mark.parametrize("options", ["DAS NS", "DAS LS", "NDAS NS", "NDAS LS"])
@pytest.mark.parametrize("shoe", ["1D S17", "2D H17", "4D S17", "6D H17", "8D S17"])
def test_charts(shoe, options):
    game = rules(f"{shoe} {options}")
    published = CHARTS[
        shoe.lower().replace(" ", "_") if game.decks < 4 else f"4-8d_{shoe[3:].lower()}"
    ]
    chart = analyse_game(game).chart
    for kind, rows in published.items():
        for name, codes in rows.items():
            row = Row(Kind(kind), points(name)[0] if kind == "pair" else int(name))
            ours = [chart.cells[row, up][0] for up in UPCARDS]
            assert ours == [first_action(code, game) for code in codes], row


class NeedsCard(Exception):
    pass


class Exhaustible(Shoe):
    def reuse_discards(self):
        raise NeedsCard


def by_playing_every_deal(game, hand, up, unseen, first):
    """No algebra: deals every order of `unseen` to a real Round. Later moves stand or split."""

    def value(dealt, left):
        played = Round(game, Exhaustible(game, Random(0), cards(" ".join(dealt))), [10])
        try:
            played.deal()
            if played.phase is Phase.INSURANCE:
                played.insure([])
            if played.phase is Phase.EARLY_SURRENDER:
                played.answer_early_surrender(surrenders=first is Action.SURRENDER)
            elif played.phase is Phase.OVER:
                return 0, 0  # the peek found a blackjack
            if played.phase is not Phase.OVER:
                played.apply(first)
            while legal := played.legal():
                played.apply(Action.SPLIT if Action.SPLIT in legal else Action.STAND)
        except NeedsCard:
            branches = [
                (
                    Fraction(left.count(rank), len(left)),
                    value(dealt + rank, left.replace(rank, "", 1)),
                )
                for rank in set(left)
            ]
            return tuple(sum(p * each[n] for p, each in branches) for n in (0, 1))
        return Fraction(played.seats[0].net, 10), 1

    won, reached = value(hand[0] + up + hand[1], unseen)
    return float(won / reached)


@pytest.mark.parametrize(
    "game",
    ["RSA LS", "RSA SP3 LS H17", "LS ENHC", "RSA LS ENHC", "RSA LS OBO", "ES", "ES10 LS ENHC"],
)
@pytest.mark.parametrize("up", ["A", "T", "6"])
def test_resplits_surrender_and_no_hole_card_agree_with_every_possible_deal(game, up):
    unseen = "AAAA" + "6" * 5 + "T" * 9
    evs = hand_values(rules(game), (1, 1), points(up)[0], composition_of(points(unseen))).evs
    for action in Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER:
        expected = by_playing_every_deal(rules(game), "AA", up, unseen, action)
        assert evs[action] == pytest.approx(expected, abs=1e-12)


def test_a_dealer_who_cannot_bust_has_no_chance_below_zero():
    # A 9 draws once, to a total from 17 to 20. Rounding puts these chances' sum a shade over 1.
    unseen = composition_of(points("AAA" + "8888" + "999" + "TTT"))
    assert 0 <= hand_values(rules(), (10, 6), 9, unseen).dealer_busts < 1e-15


@pytest.mark.parametrize("game", ["1D H17 LS RSA HSA", "2D ENHC NDAS", "6D ES10 OBO"])
@pytest.mark.parametrize("up", [1, 3, 10])
@pytest.mark.parametrize("hand", [(1, 1), (2, 2), (8, 8), (1, 6), (4, 5, 7)])
def test_shoes_that_are_valued_together_get_what_each_gets_alone(game, up, hand):
    """The counts are far enough apart that a split hand is played differently at each."""
    table = rules(game)
    rest = minus(full_shoe(table.decks), [*hand, up])
    shoes = [rest, *Scale.of(HI_LO, table.decks).average_shoes([-12, 3, 12], rest)]
    together = calculator_for(table, hand, up, shoes).evs(hand)
    alone = [hand_values(table, hand, up, shoe).evs for shoe in shoes]
    assert together == [pytest.approx(evs, abs=1e-12) for evs in alone]


def test_the_chances_of_busting_allow_for_the_peek():
    # The hole card must be a 5 or a 6, which leaves 16 or 15 of the 19 cards to bust a 16.
    unseen = composition_of(points("5555" + "6666" + "T" * 12))
    values = hand_values(rules(), (10, 6), 1, unseen)
    assert values.hit_busts == pytest.approx((16 / 19 + 15 / 19) / 2)
    assert values.evs[Action.STAND] == pytest.approx(2 * values.dealer_busts - 1)
