"""A trip's games and its sums, as people write them."""

import pytest

from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import with_changes
from engine.errors import BadInput, InDoubt
from engine.planning.game_notation import read_games
from engine.planning.money import read_sum, usual_chip
from tests.support.blackjack import rules


@pytest.mark.parametrize(
    ("typed", "game", "minimum", "maximum", "players"),
    [
        ("6D H17 LS 4.5/6 $25", "6D H17 LS 75%", (25, "$"), None, None),
        ("$50 2D H17 62%", "2D H17 62%", (50, "$"), None, None),
        ("8D 6:5 $ 10", "8D 6:5", (10, "$"), None, None),
        ("8D 6:5 10€", "8D 6:5", (10, "€"), None, None),
        ("15 € 6D ENHC", "6D ENHC", (15, "€"), None, None),
        ("6D SP2 £7.50", "6D SP2", (7.5, "£"), None, None),
        ("6 decks, dealer hits soft 17, 25 dollars", "6D H17", (25, "$"), None, None),
        ("6D ¥1,000", "6D", (1000, "¥"), None, None),
        ("6D H17, min 25", "6D H17", (25, ""), None, None),
        ("$25 minimum 2 decks", "2D", (25, "$"), None, None),
        ("6D H17 25", "6D H17", (25, ""), None, None),
        ("6D pen 80", "6D 80%", None, None, None),
        ("2D $50-$1k", "2D", (50, "$"), (1000, "$"), None),
        ("2D 50 to 500€ 4 players", "2D", (50, ""), (500, "€"), 4),
        ("2D, $25 min, $500 max, heads up", "2D", (25, "$"), (500, "$"), 1),
        ("min $25 max $500 2D", "2D", (25, "$"), (500, "$"), None),
        ("2D $10 min 100 max", "2D", (10, "$"), (100, ""), None),
        ("2D 10 min 100 max", "2D", (10, ""), (100, ""), None),
        ("2D min 10 max 100", "2D", (10, ""), (100, ""), None),
        ("6D H17 $25 max 500", "6D H17", (25, "$"), (500, ""), None),
        ("$25 min $500 max 2 decks", "2D", (25, "$"), (500, "$"), None),
        ("6D H17 25-500", "6D H17", (25, ""), (500, ""), None),
        ("6D 10 quid, full table", "6D", (10, "£"), None, 7),
        ("2D USD 25, 2 other players", "2D", (25, "$"), None, 3),
        ("6D LS c$25", "6D LS", (25, "C$"), None, None),
        ("6D LS$25", "6D LS", (25, "$"), None, None),
        ("6D ENHC 25 CHF", "6D ENHC", (25, "CHF"), None, None),
        ("25 euros 6 decks", "6D", (25, "€"), None, None),
        ("$15", "6D", (15, "$"), None, None),
    ],
)
def test_a_game_as_people_write_it(typed, game, minimum, maximum, players):
    [read] = read_games(typed)
    assert with_changes(Rules(), read.rules) == rules(game)
    assert (read.minimum, read.maximum, read.players) == (minimum, maximum, players)


def test_games_are_parted_by_semicolons_or_lines():
    games = read_games("6D $10;2D $25 \n 1D $50; ")
    assert [game.minimum.amount for game in games] == [10, 25, 50]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("6D $25 2D $50", "Put ; between two games"),
        ("6D $50-$25", "under its minimum"),
        ("6D $25 9 players", "1 to 7 players"),
        ("6D $500 max", "minimum of"),
        ("6D $25 limits 10-100", "can't tell the table's limits"),
        ("6D $0", "no table's limit"),
        ("6D $25 with a cherry", "(?i)cherry"),
        (";".join(["6D $5"] * 6), "from 1 to 5 games"),
    ],
)
def test_what_cannot_be_read_is_named(typed, words):
    with pytest.raises(BadInput, match=words):
        read_games(typed)


def test_a_doubt_about_one_game_keeps_the_others_in_each_reading():
    typed = "2D $50; 3/4 $25 3 players; 1D $5"
    with pytest.raises(InDoubt) as doubt:
        read_games(typed)
    assert doubt.value.typed == typed
    for reading in doubt.value.readings:
        games = read_games(reading.text)
        assert [(game.minimum.amount, game.players) for game in games] == [
            (50, None),
            (25, 3),
            (5, None),
        ]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("30000", (30000, "")),
        ("$30k", (30000, "$")),
        ("30.000 €", (30000, "€")),
        ("9 GBP", (9, "£")),
    ],
)
def test_a_sum_keeps_its_sign(typed, read):
    assert read_sum(typed) == read


def test_the_usual_chip_makes_up_the_minimum_at_least_twice():
    minimums = (1, 5, 7.5, 10, 15, 25, 50, 100, 200, 0.3)
    assert [usual_chip(minimum) for minimum in minimums] == [0.5, 1, 0.5, 5, 5, 5, 25, 25, 100, 0.3]
