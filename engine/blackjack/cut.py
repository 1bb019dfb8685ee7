"""Where the cut card goes, to the card, and how that is written."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction

from engine.blackjack.cards import DECK_SIZE, QUARTER_DECK
from engine.blackjack.rules import Rules
from engine.errors import BadInput

LEAST_PERCENT = 50
WHOLE_SHOE = 100  # percent


@dataclass(frozen=True, slots=True)
class CardsDealt:
    """A cut that is given by the cards in front of it, as in `4.5/6`."""

    cards: int


@dataclass(frozen=True, slots=True)
class CardsCutOff:
    """A cut that is given by the cards behind it, as in `1.5 decks cut`."""

    cards: int


@dataclass(frozen=True, slots=True)
class CardsOnOneSide:
    """A cut that does not say which side its cards are on, as in `pen 1.5`.

    At least half of a shoe is dealt, which settles it.
    """

    cards: int


@dataclass(frozen=True, slots=True)
class ShareDealt:
    """A cut that is given as a share of any shoe, as in `62.5%` or `two thirds`."""

    share: Fraction


@dataclass(frozen=True, slots=True)
class PercentDealt:
    """A cut that is given as a whole percentage, which is kept as it is. It rounds down."""

    percent: int


Cut = PercentDealt | CardsDealt | CardsCutOff | CardsOnOneSide | ShareDealt


def cut_at(rules: Rules) -> int:
    """Returns how many cards lie in front of the cut card."""
    return _size(rules) * rules.penetration // WHOLE_SHOE


def with_cut(rules: Rules, cut: Cut) -> Rules:
    """Returns the rules with this cut. Raises BadInput if it is too shallow, or beyond the shoe."""
    size = _size(rules)
    match cut:
        case PercentDealt(percent):
            return replace(rules, penetration=percent)
        case CardsDealt(cards):
            dealt = cards
        case CardsCutOff(cards):
            dealt = size - cards
        case CardsOnOneSide(cards):
            dealt = max(cards, size - cards)
        case ShareDealt(share):
            dealt = round(size * share)
    if not size * LEAST_PERCENT <= dealt * WHOLE_SHOE <= size * WHOLE_SHOE:
        raise BadInput(
            f"That cut deals {max(dealt, 0)} cards, and this shoe has {size}. "
            f"From {LEAST_PERCENT}% to {WHOLE_SHOE}% of it can be dealt."
        )
    exact = Fraction(dealt * WHOLE_SHOE, size)
    in_whole_percent = replace(rules, penetration=math.ceil(exact))
    if cut_at(in_whole_percent) == dealt:
        return in_whole_percent
    return replace(rules, penetration=exact)


def with_decks(rules: Rules, decks: int) -> Rules:
    """Returns the rules with another size of shoe, of which the same share is dealt."""
    resized = replace(rules, decks=decks)
    if is_whole_percent(rules):
        return resized
    return with_cut(resized, ShareDealt(Fraction(rules.penetration, WHOLE_SHOE)))


def is_whole_percent(rules: Rules) -> bool:
    return rules.penetration.denominator == 1


def written_to_the_card(rules: Rules) -> str:
    """Writes a cut as decks dealt, such as `5/6`, or if it falls between those, in cards."""
    dealt = cut_at(rules)
    if dealt % QUARTER_DECK == 0:
        return f"{dealt / DECK_SIZE:g}/{rules.decks}"
    cut_off = _size(rules) - dealt
    return "1 card cut" if cut_off == 1 else f"{cut_off} cards cut"


def _size(rules: Rules) -> int:
    return rules.decks * DECK_SIZE
