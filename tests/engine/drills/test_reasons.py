"""The line of why after a missed play."""

import pytest

from engine.blackjack.hand import Action
from engine.blackjack.notation import read_matchup
from engine.drills.reasons import why_the_play


@pytest.mark.parametrize(
    ("hand", "play", "instead_of", "words"),
    [
        ("T,6 v T", "hit", "stand", "From a 10 the dealer usually gets 17 or more, so 16"),
        ("T,2 v 2", "hit", "stand", "doesn't bust often enough from a 2"),
        ("T,3 v 6", "stand", "hit", "often busts from a 6"),
        ("T,7 v A", "stand", "hit", "another card would usually bust you"),
        ("A,7 v 9", "hit", "stand", "One card can't bust soft 18"),
        ("A,7 v 8", "stand", "hit", "soft 18 is good enough"),
        ("6,4 v T", "hit", "double", "A double risks twice as much"),
        ("6,5 v 6", "double", "hit", "you are the favourite"),
        ("8,8 v T", "split", "hit", "each start with an 8 do better than one hand of 16"),
        ("T,T v 6", "stand", "split", "kept together, as 20"),
        ("T,6 v T", "surrender", "hit", "loses more than the half bet"),
        ("T,4 v T", "hit", "surrender", "does better than giving up"),
        ("T,6 v 7", "hit", None, "From a 7"),
    ],
)
def test_the_reason_answers_the_play_that_was_made(hand, play, instead_of, words):
    assert words in why_the_play(read_matchup(hand), Action(play), instead_of=instead_of)
