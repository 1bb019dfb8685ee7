"""What a system may say of a shoe beyond its count: a condition, the aces, and the cards left."""

from dataclasses import dataclass

from engine.blackjack.cards import DECK_SIZE, Rank

_DECIMALS_KEPT = 9  # so that a float's error never moves a threshold past a count


@dataclass(frozen=True, slots=True)
class Threshold:
    """The running count at which a shoe earns a label. It moves with the cards left."""

    label: str
    count: float  # with one unit of cards left
    per_unit: float  # for each further unit

    def at(self, units: int) -> float:
        """Returns the threshold with this many units of cards left."""
        return round(self.count + self.per_unit * (units - 1), _DECIMALS_KEPT)


@dataclass(frozen=True, slots=True)
class Conditions:
    """Five labels for how good a shoe is. The cards left are measured in units, often decks."""

    very_rich: Threshold
    rich: Threshold
    normal: str
    poor: Threshold
    very_poor: Threshold
    unit_size: float  # in cards
    unit_adjustment: float  # more spare cards than this count as one more unit

    def units(self, cards_left: int) -> int:
        """Returns how many units are left, which is never less than one."""
        return max(_divided(cards_left, self.unit_size, self.unit_adjustment), 1)

    def label(self, running: float, cards_left: int) -> str:
        """Returns the label that a shoe earns at this running count."""
        units = self.units(cards_left)
        for threshold in (self.very_rich, self.rich):
            if running >= threshold.at(units):
                return threshold.label
        for threshold in (self.very_poor, self.poor):
            if running <= threshold.at(units):
                return threshold.label
        return self.normal


@dataclass(frozen=True, slots=True)
class Report:
    """How a system states the cards left, and how many aces it expects among them."""

    heading: str = "Decks"
    divisor: float = DECK_SIZE
    ace_adjustment: float = 6  # more spare cards than this are expected to hold one more ace

    def left(self, cards_left: int) -> str:
        """Writes the cards left in the measure that the heading names."""
        if self.divisor == 1:
            return str(cards_left)
        return f"{cards_left / self.divisor:.1f}"

    def aces_expected(self, cards_left: int) -> int:
        return _divided(cards_left, len(Rank), self.ace_adjustment)


def _divided(cards: int, size: float, adjustment: float) -> int:
    """Divides cards by `size`, and rounds up only if the remainder exceeds `adjustment`."""
    whole, remainder = divmod(cards, size)
    if remainder > adjustment:
        return int(whole) + 1
    return int(whole)
