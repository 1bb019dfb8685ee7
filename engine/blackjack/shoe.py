"""The shoe that cards are dealt from."""

from random import Random

from engine.blackjack.cards import DECK, Card

MAX_DECKS = 8


def shuffled(decks: int, random: Random) -> list[Card]:
    cards = list(DECK * decks)
    random.shuffle(cards)
    return cards
