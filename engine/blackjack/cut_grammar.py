"""The grammar of the cut: an amount, with a word that says which side of the cut card it is on.

75% pen    pen 0.75    4.5/6    5 of 6 decks    3/4    1.5 decks cut    cut 78 cards
"""

from dataclasses import dataclass
from fractions import Fraction

from engine.blackjack.cards import DECK_SIZE
from engine.blackjack.cut import (
    LEAST_PERCENT,
    WHOLE_SHOE,
    CardsCutOff,
    CardsDealt,
    CardsOnOneSide,
    Cut,
    PercentDealt,
    ShareDealt,
)
from engine.blackjack.shoe import MAX_DECKS
from engine.errors import BadInput, InDoubt
from engine.reading.words import Passage, Words

SIDES = ("pen", "dealt", "cut")

# These may be a share of any shoe. Any other fraction is decks dealt, of decks.
_COMMON_FRACTIONS = ((1, 2), (1, 3), (2, 3), (1, 4), (3, 4), (4, 5))


@dataclass(frozen=True, slots=True, kw_only=True)
class StatedCut:
    """A cut as it was written. What it means can depend on the decks, which may come later."""

    amount: float
    out_of: float | None  # if it is a fraction
    unit: str | None  # "%", "card", "deck" or "share"
    side: str | None  # one of SIDES
    passage: Passage

    def decks_implied(self, decks_named: int | None) -> float | None:
        """The size of shoe that a fraction such as `4.5/6` names. Raises InDoubt for `3/4`."""
        if self.out_of is None or self.unit == "share":
            return None
        if self.out_of % DECK_SIZE == 0:
            return self.out_of / DECK_SIZE
        if self.unit == "deck" or (self.amount, self.out_of) not in _COMMON_FRACTIONS:
            return self.out_of
        if decks_named:
            return None
        percent = f"{round(WHOLE_SHOE * self._share_dealt(self.out_of), 1):g}%"
        raise self.passage.in_doubt(
            self.passage.read_as(f"{percent} pen", f"{percent} of your shoe dealt"),
            self.passage.read_as(
                f"{self.out_of:g}D {percent} pen",
                f"a shoe of {self.out_of:g} decks, with {percent} dealt",
            ),
        )

    def cut(self, decks: int | None) -> Cut:
        """The cut that is meant, in a line that names these decks. Raises BadInput, or InDoubt."""
        if self.out_of == decks and decks is not None:
            return self._cards(self.amount * DECK_SIZE)
        if self.out_of and self.out_of % DECK_SIZE == 0:
            return self._cards(self.amount)
        if self.out_of:
            return ShareDealt(Fraction(self._share_dealt(self.out_of)))
        match self.unit:
            case "%":
                return self._percent(self.amount)
            case "card":
                return self._cards(self.amount)
            case "deck":
                return self._cards(self.amount * DECK_SIZE)
        return self._by_its_size(decks)

    def _share_dealt(self, out_of: float) -> float:
        """The larger side of a fraction, since at least half of a shoe is dealt."""
        return max(self.amount, out_of - self.amount) / out_of

    def _by_its_size(self, decks: int | None) -> Cut:
        """Reads the number in `pen 75`, `pen 0.75` or `cut 1.5`, which has no unit."""
        amount = self.amount
        as_percent = round(amount * WHOLE_SHOE, 2)
        if self.side != "cut" and LEAST_PERCENT <= as_percent < WHOLE_SHOE:
            # Lists of games give the decks that are cut off, mostly with no word beside them.
            if decks == 2 or (self.side is None and decks != 1):
                raise self._percent_or_cut_off(as_percent, f"{amount:g} decks")
            return self._percent(as_percent)
        if amount <= MAX_DECKS:
            return self._cards(amount * DECK_SIZE)
        if not LEAST_PERCENT <= amount <= WHOLE_SHOE:
            return self._cards(amount)
        if self.side == "cut":
            raise self._percent_or_cut_off(amount, f"{amount:g} cards")
        return self._percent(amount)

    def _percent(self, percent: float) -> Cut:
        if self.side == "cut" and percent < LEAST_PERCENT:
            percent = WHOLE_SHOE - percent
        if not LEAST_PERCENT <= percent <= WHOLE_SHOE:
            raise BadInput(
                f"I don't know the rule {{}}. From {LEAST_PERCENT}% to {WHOLE_SHOE}% of the shoe "
                "can be dealt.",
                str(self.passage),
            )
        if percent.is_integer():
            return PercentDealt(int(percent))
        return ShareDealt(Fraction(percent) / WHOLE_SHOE)

    def _cards(self, cards: float) -> Cut:
        if self.side == "cut":
            return CardsCutOff(round(cards))
        if self.side == "dealt":
            return CardsDealt(round(cards))
        return CardsOnOneSide(round(cards))

    def _percent_or_cut_off(self, percent: float, cut_off: str) -> InDoubt:
        return self.passage.in_doubt(
            self.passage.read_as(f"{percent:g}% pen", f"{percent:g}% of the cards dealt"),
            self.passage.read_as(f"{cut_off} cut", f"{cut_off} behind the cut card"),
        )


def take_cut(words: Words) -> StatedCut | None:
    start = words.position
    words.take("deck")  # as in `deck penetration`
    side = words.take(*SIDES)
    words.take("of")
    has_a_point = "." in words.peek()  # which is all that marks the cut in a list of games
    amount = words.take_number()
    unit = words.take("%", "card", "deck")
    out_of = None
    opens_a_fraction = words.peek() == "of" or (words.peek() == "/" and unit is None)
    if opens_a_fraction and words.is_number(1) and words.peek(2) != "%":
        words.take_any()
        out_of = words.take_number()
        unit = words.take("share", "card", "deck") or unit
    side = side or words.take(*SIDES)
    if amount is None or out_of == 0 or not (side or out_of or unit == "%" or has_a_point):
        words.position = start
        return None
    return StatedCut(
        amount=amount, out_of=out_of, unit=unit, side=side, passage=words.taken_since(start)
    )
