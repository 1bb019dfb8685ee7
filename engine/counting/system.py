"""A counting system: what each card adds, and where the count begins."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from engine.blackjack.cards import DECK, Card, Rank


@dataclass(frozen=True, slots=True)
class Start:
    base: float
    per_deck: float


@dataclass(frozen=True, slots=True)
class System:
    """Tags are wholes and halves, which floats hold exactly, so counts compare with `==`."""

    key: str
    name: str
    tags: Mapping[Rank, float]
    red_tags: Mapping[Rank, float] = field(default_factory=dict)
    start: Start | None = None

    def tag(self, card: Card) -> float:
        if card.suit.is_red and card.rank in self.red_tags:
            return self.red_tags[card.rank]
        return self.tags[card.rank]

    def count(self, cards: Iterable[Card]) -> float:
        return sum(map(self.tag, cards))

    def initial_count(self, decks: int) -> float:
        """With no start given, the count that ends the shoe on 0."""
        if self.start is None:
            return -self.count(DECK) * decks
        return self.start.base + self.start.per_deck * decks

    @property
    def has_halves(self) -> bool:
        return any(self.tag(card) % 1 for card in DECK)
