"""Shorthand for tests of the game, and the outside figures in tests/data."""

import json
from dataclasses import replace
from pathlib import Path

from engine.blackjack.cards import Card, Rank, Suit
from engine.blackjack.shorthand import parse_rules

RANKS = "A23456789T"


def reference(name):
    return json.loads((Path(__file__).parents[1] / "data" / f"{name}.json").read_text())


def rules(text=""):
    return parse_rules(text)


def points(ranks):
    return tuple(RANKS.index(rank) + 1 for rank in ranks)


def cards(text):
    return [Card(Rank(rank), Suit.SPADES) for rank in text.split()]


def shuffled_every_round(text):
    """With the cut card behind 1 to 4 cards, which any round uses."""
    game = rules(text)
    return replace(game, penetration=2 if game.decks == 1 else 1)
