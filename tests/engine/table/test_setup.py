"""What kind of table the options make, what may be bet there, and what a chat has saved."""

from collections import Counter
from random import Random

import pytest

from engine.blackjack.cards import DECK
from engine.blackjack.notation import read_cards
from engine.counting.ramp import FLAT, HI_LO_RAMP
from engine.counting.ramp_notation import read_ramp
from engine.errors import BadInput
from engine.players.profile import Coaching
from engine.table.bets import casual_bets, counting_bets, read_bet, read_limits
from engine.table.house import House, UnreadableSetting, read_house, write_house
from engine.table.rematch import read_rematch, write_rematch
from engine.table.setup import Limits, Mode, Setup, completed
from engine.table.shoes import ShoeKind
from engine.table.speed import read_speed
from engine.table.wager import Wager
from engine.table.wallet import Wallet
from tests.support.blackjack import rules
from tests.support.tables import newcomer


def test_a_plain_table_plays_for_wallets_with_no_end():
    setup = completed(Setup())
    assert (setup.uses_wallets, setup.can_restart, setup.shoes) == (True, False, None)


@pytest.mark.parametrize(
    ("asked", "buyin", "shoes"),
    [
        (Setup(buyin=5000), 5000, 1),
        (Setup(shoes=3), 10_000, 3),
        (Setup(buyin=100, shoes=2), 100, 2),
    ],
)
def test_a_buyin_or_a_number_of_shoes_makes_a_table_night(asked, buyin, shoes):
    setup = completed(asked)
    assert (setup.buyin, setup.shoes, setup.uses_wallets) == (buyin, shoes, False)
    assert setup.is_night


def test_a_night_asked_for_by_name_has_three_shoes():
    setup = completed(Setup(), Mode.NIGHT)
    assert (setup.buyin, setup.shoes) == (10_000, 3)


def test_a_practice_table_of_two_shoes_needs_no_buyin_to_cover_its_limits():
    assert completed(Setup(practice=True, shoes=2, limits=read_limits("2000-5000"))).shoes == 2


@pytest.mark.parametrize(
    ("asked", "mode", "cause"),
    [
        (Setup(shoe_kinds=[ShoeKind.HOT]), Mode.NIGHT, "A hot shoe is for practice"),
        (Setup(sloppy_dealer=True, buyin=5000), None, "A sloppy dealer is for practice"),
        (Setup(shoes=2), Mode.CASUAL, "for a night"),
    ],
)
def test_a_mode_and_an_option_that_disagree_are_refused_by_name(asked, mode, cause):
    with pytest.raises(BadInput, match=cause):
        completed(asked, mode)


@pytest.mark.parametrize(
    ("mode", "tables", "saved", "coach"),
    [
        ("counting", None, "on", "on"),
        ("counting", None, "silent", "silent"),
        ("counting", "off", "on", "off"),
        ("counting", "on", "off", "off"),
        ("casual", None, "on", "off"),
        ("casual", "on", "on", "on"),
    ],
)
def test_a_tables_coach_is_the_default_but_never_louder_than_ones_own(mode, tables, saved, coach):
    setup = Setup(mode=Mode(mode), coach=tables and Coaching(tables))
    assert setup.coach_for(Coaching(saved)) == coach


@pytest.mark.parametrize(("typed", "seconds"), [("Fast", 0.4), ("0,5", 0.5), ("1 s", 1), ("3", 3)])
def test_a_speed_is_a_name_or_seconds_a_card(typed, seconds):
    assert read_speed(typed) == seconds


@pytest.mark.parametrize("typed", ["0", "0.05", "26", "warp"])
def test_a_speed_out_of_reach_is_refused(typed):
    with pytest.raises(ValueError, match=typed):
        read_speed(typed)


def test_the_longest_night_fits_in_its_rematch_button_and_reads_back():
    asked = Setup(
        rules=rules("8D H17 D10 NDAS SP3 RSA LS ENHC 6:5 100%"),
        limits=read_limits("4999-5000"),
        computers=6,
        buyin=10_000_000,
        shoes=20,
        timer=300,
        checks=9.75,
        seconds_a_card=read_speed("1.2549"),
        pitch=True,
        emoji=True,
    )
    code = write_rematch(completed(asked))
    options = read_rematch(code)
    assert rules(options.pop("rules")) == asked.rules
    assert " ".join(f"{name}={text}" for name, text in options.items()) == (
        "limits=4999-5000 bots=6 buyin=1000000 shoes=20 timer=300 checks=9.75 speed=1.25 "
        "deal=pitch show=emoji mode=night"
    )
    assert len(f"/rematch {code}") <= 64


@pytest.mark.parametrize(
    "asked",
    [
        {"practice": True},
        {"count_shown": True},
        {"stack": read_cards("8 6")},
        {"shoe_kinds": [ShoeKind.HOT]},
        {"sloppy_dealer": True},
    ],
)
@pytest.mark.parametrize("shoes", [None, 2])
def test_whatever_makes_the_game_easier_or_unfair_makes_it_practice_with_no_chips(asked, shoes):
    setup = completed(Setup(shoes=shoes, **asked))
    assert (setup.practice, setup.uses_wallets, setup.can_restart) == (True, False, True)
    assert (setup.buyin, setup.shoes) == (None, shoes)


@pytest.mark.parametrize(
    "asked",
    [
        Setup(count_shown=True, buyin=5000),
        Setup(buyin=90),
        Setup(rules=rules("1D"), stack=read_cards("A A A A A")),
    ],
)
def test_a_setup_that_cannot_be_is_refused(asked):
    with pytest.raises(BadInput):
        completed(asked)


@pytest.mark.parametrize("seed", range(5))
def test_a_stack_comes_out_of_a_real_shoe(seed):
    setup = Setup(rules=rules("1D"), stack=read_cards("8 8 8 8h T T T T T"))
    shoe = setup.first_shoe(Random(seed))
    assert [card.rank.points for card in shoe[:9]] == [8] * 4 + [10] * 5
    assert shoe[3].suit.name == "HEARTS"
    assert Counter(shoe) == Counter(DECK)


@pytest.mark.parametrize(
    ("typed", "bet"),
    [
        ("10", 100),
        ("200", 2000),
        ("0", 0),
        ("$50", 500),
        ("50 chips", 500),
        *((bad, None) for bad in ("9", "201", "12.5", "-10", "")),
    ],
)
def test_a_bet_is_whole_chips_within_the_limits_or_nothing(typed, bet):
    wager = None if bet is None else Wager(bet)
    assert read_bet(typed, Limits(least=100, most=2000)) == wager


@pytest.mark.parametrize(
    ("limits", "chips"),
    [
        ("10-200", [10, 25, 50, 100]),
        ("20-60", [20, 50, 60]),
        ("5-50", [5, 10, 25, 50]),
        ("5-5", [5]),
    ],
)
def test_a_casual_table_offers_a_few_round_bets(limits, chips):
    assert [bet / 10 for bet in casual_bets(read_limits(limits))] == chips


@pytest.mark.parametrize(
    ("limits", "players", "chips"),
    [
        ("10-200", [(HI_LO_RAMP, 1)], [10, 20, 40, 60, 80, 100, 120]),
        ("25-175", [(HI_LO_RAMP, 1)], [25, 50, 100, 150, 175]),
        ("10-200", [(HI_LO_RAMP, 2)], [10, 30, 40, 60, 70, 90]),
        ("10-200", [(read_ramp("-1:0 0:1 2:1.5 3:3 4:16"), 1)], [10, 15, 30, 160]),
        ("10-200", [(FLAT, 1)], [10, 25, 50, 100]),
        (
            "10-200",
            [(HI_LO_RAMP, 1), (read_ramp("1:3 2:5 3:7 4:9 5:11 6:20"), 1)],
            [10, 20, 30, 40, 50, 60, 70, 80, 90, 200],
        ),
    ],
)
def test_a_counting_table_offers_the_bets_that_its_players_ramps_use(limits, players, chips):
    seated = [newcomer("Ann", ramp=ramp, spots=spots) for ramp, spots in players]
    offered = counting_bets(seated, read_limits(limits))
    assert [wager.bet / 10 for wager in offered] == chips


@pytest.mark.parametrize("text", ["0-10", "20-10", "1-5001", "10", "ten-twenty"])
def test_limits_rise_from_1_to_5000(text):
    with pytest.raises(ValueError, match=text):
        read_limits(text)


def test_house_settings_read_back_and_the_unsaved_keep_their_defaults():
    limits = Limits(least=50, most=1000)
    assert write_house(rules=None, limits=limits) == {"limits": "5-100"}
    stored = write_house(rules=rules("2D H17"), limits=None)
    assert read_house(stored) == (House(rules("2D H17"), Limits(least=100, most=2000)), [])


@pytest.mark.parametrize("text", ["2D CHARLIE", "H17 S17", "#99999999999999999999"])
def test_one_unreadable_house_setting_leaves_the_other_in_force(text):
    house, unreadable = read_house({"rules": text, "limits": "5-100"})
    assert house == House(rules=None, limits=Limits(least=50, most=1000))
    assert unreadable == [UnreadableSetting("rules", text)]


@pytest.mark.parametrize(
    ("balance", "staked", "reload"),
    [(2500, 0, 7500), (0, 4000, 6000), (0, 10_000, 0), (12_000, 0, 0)],
)
def test_a_reload_tops_up_to_1000_chips_counting_those_on_a_table(balance, staked, reload):
    assert Wallet(balance=balance, staked=staked).reloadable == reload


def test_reloads_are_not_winnings():
    wallet = Wallet(balance=9000, staked=500, granted=16_000)
    assert (wallet.reloaded, wallet.winnings) == (6000, -6500)
