"""The shoe that cards are dealt from."""

from collections import deque
from collections.abc import Iterable, Iterator
from random import Random

from engine.blackjack.cards import DECK, Card
from engine.blackjack.cut import cut_at
from engine.blackjack.rules import Rules

MAX_DECKS = 8


def shuffled(decks: int, random: Random) -> list[Card]:
    """Returns the cards of this many decks, in a random order."""
    cards = list(DECK * decks)
    random.shuffle(cards)
    return cards


class Shoe:
    """The cards that are still to be dealt, and the discards of earlier rounds.

    If `cards` are given, they are dealt in that order in place of the first shuffle.
    """

    def __init__(self, rules: Rules, random: Random, cards: Iterable[Card] | None = None) -> None:
        self._decks = rules.decks
        self._cut_at = cut_at(rules)
        self._random = random
        self._discards: list[Card] = []
        self._load(shuffled(self._decks, random) if cards is None else cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    @property
    def discarded(self) -> int:
        """How many cards lie in the discard tray."""
        return len(self._discards)

    @property
    def cut_card_out(self) -> bool:
        return self._dealt >= self._cut_at

    def draw(self) -> Card:
        self._dealt += 1
        return self._cards.popleft()

    def discard(self, cards: Iterable[Card]) -> None:
        self._discards.extend(cards)

    def shuffle(self) -> None:
        """Starts again with a full shoe and an empty discard tray."""
        self._load(shuffled(self._decks, self._random))

    def reuse_discards(self) -> None:
        """Refills a shoe that ran out mid-round with its discards, or else with a fresh deck.

        A full shuffle is still due after the round.
        """
        cards = self._discards or list(DECK)
        self._discards = []
        self._random.shuffle(cards)
        self._cards.extend(cards)

    def _load(self, cards: Iterable[Card]) -> None:
        self._cards = deque(cards)
        self._discards = []
        self._dealt = 0
