"""What kind of table the options make, what may be bet there, and what a chat has saved."""

from collections import Counter
from random import Random

import pytest

from engine.blackjack.cards import DECK
from engine.blackjack.notation import read_cards
from engine.errors import BadInput
from engine.table.bets import offered_bets, read_bet, read_limits
from engine.table.house import House, UnreadableSetting, read_house, write_house
from engine.table.setup import Limits, Setup, completed
from engine.table.wallet import Wallet
from tests.support.blackjack import rules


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


@pytest.mark.parametrize(
    "asked", [{"practice": True}, {"count_shown": True}, {"stack": read_cards("8 6")}]
)
@pytest.mark.parametrize("shoes", [None, 2])
def test_a_shown_count_or_a_stack_makes_it_practice_with_no_chips(asked, shoes):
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
        *((bad, None) for bad in ("9", "201", "12.5", "-10", "")),
    ],
)
def test_a_bet_is_whole_chips_within_the_limits_or_nothing(typed, bet):
    assert read_bet(typed, Limits(least=100, most=2000)) == bet


@pytest.mark.parametrize(
    ("limits", "chips"),
    [
        ("10-200", [10, 20, 30, 40, 50, 60, 80, 100, 120, 200]),
        ("25 to 90", [25, 50, 75, 90]),
        ("5-5", [5]),
    ],
)
def test_the_bets_on_buttons_are_whole_units_and_the_maximum(limits, chips):
    assert [bet / 10 for bet in offered_bets(read_limits(limits))] == chips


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
