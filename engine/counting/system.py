"""A counting system: what each card adds, and where the count begins."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from engine.blackjack.cards import DECK, Card, Rank
from engine.counting.gauge import Conditions, Report

OWN = "own"  # the key of a person's own system, to which saving it adds a number


@dataclass(frozen=True, slots=True)
class Start:
    """Where a count begins: at `base`, plus `per_deck` for each deck in the shoe."""

    base: float
    per_deck: float


@dataclass(frozen=True, slots=True)
class System:
    """A way of counting cards. A card's tag is what it adds to the running count.

    Tags are wholes and halves, which floats hold exactly, so counts compare with `==`.
    """

    key: str
    name: str
    tags: Mapping[Rank, float]
    red_tags: Mapping[Rank, float] = field(default_factory=dict)  # where red cards differ
    start: Start | None = None
    # These two are as published, in running counts.
    key_counts: Mapping[int, float] = field(default_factory=dict)  # by decks: start raising here
    insure_at: float | None = None
    # Only a person's own system has the rest.
    ace_side_count: bool = False
    own_ramp: str = ""  # as typed, like the indices
    own_indices: str = ""
    conditions: Conditions | None = None
    report: Report | None = None

    @property
    def is_own(self) -> bool:
        """Whether a person brought this system, which is then not a built-in one."""
        return self.key == OWN or self.key.startswith(f"{OWN}-")

    def tag(self, card: Card) -> float:
        if card.suit.is_red and card.rank in self.red_tags:
            return self.red_tags[card.rank]
        return self.tags[card.rank]

    def tags_for(self, points: int) -> list[float]:
        """Lists the tag of each card in a deck that is worth these points."""
        return [self.tag(card) for card in DECK if card.rank.points == points]

    def count(self, cards: Iterable[Card]) -> float:
        """Returns what these cards add to the running count."""
        return sum(map(self.tag, cards))

    def initial_count(self, decks: int) -> float:
        """Returns the count of a fresh shoe. With no start given, the shoe is made to end on 0."""
        if self.start is None:
            return -self.count(DECK) * decks
        return self.start.base + self.start.per_deck * decks

    def final_count(self, decks: int) -> float:
        """Returns the count after a whole shoe, which for an unbalanced system is its pivot."""
        return self.initial_count(decks) + self.count(DECK) * decks

    def counts_as(self, other: "System") -> bool:
        """Says whether two systems give every card the same tag."""
        return self.tags == other.tags and self.red_tags == other.red_tags

    def zero(self, decks: int) -> float:
        """Returns what to take off the running count before dividing it by the decks left.

        A balanced count may start high, to avoid minuses.
        """
        return self.initial_count(decks) if self.balanced else 0

    def mean_tag(self, rank: Rank) -> float:
        """Returns a rank's tag, averaged over its black and its red cards."""
        black = self.tags[rank]
        red = self.red_tags.get(rank, black)
        return (black + red) / 2

    @property
    def ace_weight(self) -> float:
        """What a side count adds for bets, for each ace left beyond those expected.

        For bets an ace matters as much as a ten does, so this is what its tag lacks of a ten's.
        """
        return max(abs(self.mean_tag(Rank.TEN)) - abs(self.mean_tag(Rank.ACE)), 0)

    def aces_expected(self, cards_left: int) -> int:
        """Returns how many aces so many cards should hold: one in 13, as a whole number."""
        return (self.report or Report()).aces_expected(cards_left)

    @property
    def balanced(self) -> bool:
        """Whether the tags of a whole deck add up to 0."""
        return self.count(DECK) == 0

    @property
    def has_halves(self) -> bool:
        return any(self.tag(card) % 1 != 0 for card in DECK)
