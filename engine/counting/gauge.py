"""What a system may say of a shoe beyond its count: a condition, the aces, and the cards left."""

from dataclasses import dataclass

from engine.blackjack.cards import Rank


@dataclass(frozen=True, slots=True)
class Threshold:
    label: str
    count: float  # with one unit of cards left
    per_unit: float  # for each further unit

    def at(self, units: int) -> float:
        return round(self.count + self.per_unit * (units - 1), 9)


@dataclass(frozen=True, slots=True)
class Conditions:
    very_rich: Threshold
    rich: Threshold
    normal: str
    poor: Threshold
    very_poor: Threshold
    unit_size: float
    unit_adjustment: float

    def units(self, cards_left: int) -> int:
        return max(_divided(cards_left, self.unit_size, self.unit_adjustment), 1)

    def label(self, running: float, cards_left: int) -> str:
        units = self.units(cards_left)
        rich = [each for each in (self.very_rich, self.rich) if running >= each.at(units)]
        poor = [each for each in (self.very_poor, self.poor) if running <= each.at(units)]
        return next((each.label for each in (*rich, *poor)), self.normal)


@dataclass(frozen=True, slots=True)
class Report:
    """How the cards left are told, and how many aces are expected among them."""

    heading: str = "Decks"
    divisor: float = 52
    ace_adjustment: float = 6

    def left(self, cards_left: int) -> str:
        return str(cards_left) if self.divisor == 1 else f"{cards_left / self.divisor:.1f}"

    def aces_expected(self, cards_left: int) -> int:
        return _divided(cards_left, len(Rank), self.ace_adjustment)


def _divided(cards: int, size: float, adjustment: float) -> int:
    """One more if the remainder exceeds `adjustment`."""
    whole, remainder = divmod(cards, size)
    return int(whole) + (remainder > adjustment)
