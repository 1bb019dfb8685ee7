"""A counting system: what each card adds, and where the count begins."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from engine.blackjack.cards import DECK, Card, Rank
from engine.counting.gauge import Conditions, Report

OWN = "own"  # the key of a person's own system, to which saving it adds a number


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
    # As published, in running counts.
    key_counts: Mapping[int, float] = field(default_factory=dict)  # by decks: start raising here
    insure_at: float | None = None
    # What only a person's own system has.
    ace_side_count: bool = False
    own_ramp: str = ""  # as typed, like the indices
    own_indices: str = ""
    conditions: Conditions | None = None
    report: Report | None = None

    @property
    def is_own(self) -> bool:
        return self.key.partition("-")[0] == OWN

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

    def final_count(self, decks: int) -> float:
        """Where a whole shoe ends, which for an unbalanced system is its pivot."""
        return self.initial_count(decks) + self.count(DECK) * decks

    def counts_as(self, other: "System") -> bool:
        return (self.tags, self.red_tags) == (other.tags, other.red_tags)

    def zero(self, decks: int) -> float:
        """What to take off before dividing. A balanced count may start high, to avoid minuses."""
        return self.initial_count(decks) if self.balanced else 0

    def mean_tag(self, rank: Rank) -> float:
        return (self.tags[rank] + self.red_tags.get(rank, self.tags[rank])) / 2

    @property
    def balanced(self) -> bool:
        return self.count(DECK) == 0

    @property
    def has_halves(self) -> bool:
        return any(self.tag(card) % 1 for card in DECK)
