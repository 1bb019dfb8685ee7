import pytest

from engine.wording.phrases import rules_in_words
from tests.support.blackjack import rules


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        ("", "The game has 6 decks, and the dealer stands on every 17."),
        ("1D H17", "The game has 1 deck, and the dealer hits a 17 that counts an ace as 11."),
        (
            "2D NDAS 6:5",
            "The game has 2 decks, the dealer stands on every 17, you may not double after a "
            "split, and a blackjack wins 12 for a bet of 10.",
        ),
    ],
)
def test_a_game_in_words_names_its_decks_the_dealers_17_and_only_what_else_is_unusual(
    game, sentence
):
    assert rules_in_words(rules(game)) == sentence
