"""Reads cards, hands and shoes as people type them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.blackjack.cards import ACE, POINTS, TEN, Rank, Suit, letter
from engine.blackjack.composition import Composition, check_fits, composition_of
from engine.blackjack.hand import BEST_TOTAL, Total, total_of
from engine.errors import BadInput
from engine.text import tidy

_RANK = r"10|[2-9ATJQK]"
_CARD = rf"({_RANK})([SHDC♠♥♦♣])?"
_SUITS = {mark: suit for suit in Suit for mark in (suit.upper(), suit.symbol)}
_VERSUS = re.compile(r"(?i)versus|against|vs?\.?")
_TOTAL = re.compile(r"(?i)(?P<kind>soft|hard)? ?(?P<value>\d{1,2})")
_RANK_AND_NUMBER = re.compile(rf"(?P<rank>{_RANK}):(?P<number>\d{{1,4}})")
_LOWEST_HARD = 4
_LOWEST_SOFT = 12
_SOFT_ACE = 11


class TypedCard(NamedTuple):
    """A card as someone typed it, perhaps without its suit."""

    rank: Rank
    suit: Suit | None


@dataclass(frozen=True, slots=True)
class Matchup:
    """A player's hand against the dealer's upcard."""

    hand: tuple[int, ...]
    up: int
    from_total: bool = False  # only a total was given, and these cards were chosen to make it

    @property
    def cards(self) -> tuple[int, ...]:
        """The hand's cards, and then the upcard."""
        return (*self.hand, self.up)

    def __str__(self) -> str:
        return f"{','.join(map(letter, self.hand))} v {letter(self.up)}"


def read_cards(text: str) -> list[TypedCard]:
    """Reads cards such as `K♠ 6h` or `A7`, with or without suits and separators."""
    cards = []
    for word in re.findall(r"[^ ,;+/-]+", tidy(text)):
        if not re.fullmatch(f"(?:{_CARD})+", word.upper()):
            raise BadInput("{} is no card. Cards are A, 2 to 10, T, J, Q and K.", word)
        for rank, suit in re.findall(_CARD, word.upper()):
            cards.append(TypedCard(_rank(rank), _SUITS.get(suit)))
    return cards


def check_possible(cards: Sequence[TypedCard], decks: int) -> None:
    """Refuses cards that a shoe of this many decks does not hold."""
    check_fits(composition_of(card.rank.points for card in cards), decks)
    for card, times in Counter(cards).items():
        if card.suit and times > decks:
            suit = card.suit.name.lower()
            raise BadInput(f"That is {times} of the {card.rank.label} of {suit}: too many.")


def read_matchup(text: str) -> Matchup:
    """Reads a hand or a total against an upcard: `T,6 v 9` or `soft 18 vs A`."""
    sides = _VERSUS.split(tidy(text))
    if len(sides) != 2:
        raise BadInput("Give your hand, then v, then the dealer's card. I got {}.", text)
    player, dealer = (side.strip() for side in sides)
    up = _read_upcard(dealer)
    total = _read_total(player)
    if total is not None:
        return Matchup(_cards_for(total), up, from_total=True)
    return Matchup(_read_hand(player), up)


def read_composition(text: str) -> Composition:
    """Reads a shoe such as `A:10 2:6 T:40`.

    A rank that is left out has no cards, and T, J, Q and K add up.
    """
    text = re.sub(r" ?: ?", ":", tidy(text))
    numbers: dict[Rank, int] = {}
    for word in re.findall(r"[^ ,;]+", text):
        entry = _RANK_AND_NUMBER.fullmatch(word.upper())
        if not entry:
            raise BadInput("{} should be a rank and how many, such as T:40.", word)
        rank = _rank(entry["rank"])
        if rank in numbers:
            raise BadInput(f"The rank {entry['rank']} is given twice.")
        numbers[rank] = int(entry["number"])
    return tuple(
        sum(number for rank, number in numbers.items() if rank.points == points)
        for points in POINTS
    )


def _rank(text: str) -> Rank:
    return Rank.TEN if text == "10" else Rank(text)


def _read_upcard(text: str) -> int:
    if len(text.split()) == 1:
        cards = read_cards(text)
        if len(cards) == 1:
            return cards[0].rank.points
    raise BadInput("Give just one card after the v. Rules or a count need their option's name.")


def _read_total(text: str) -> Total | None:
    """Reads `16` or `soft 18`. A bare number beyond 21 is no total but cards, such as `88`."""
    parts = _TOTAL.fullmatch(text)
    if not parts:
        return None
    value = int(parts["value"])
    kind = (parts["kind"] or "").lower()
    if not kind and value > BEST_TOTAL:
        return None
    return Total(value, soft=kind == "soft")


def _read_hand(text: str) -> tuple[int, ...]:
    hand = tuple(card.rank.points for card in read_cards(text))
    if len(hand) < 2:
        raise BadInput("A hand has at least two cards.")
    value = total_of(hand).value
    if value > BEST_TOTAL:
        raise BadInput(f"That hand is {value}: it has busted, and there is nothing left to play.")
    return hand


def _cards_for(total: Total) -> tuple[int, ...]:
    """Chooses the commonest way to hold a total. It avoids a pair, where there is a choice."""
    value = total.value
    lowest = _LOWEST_SOFT if total.soft else _LOWEST_HARD
    if not lowest <= value <= BEST_TOTAL:
        kind = "soft" if total.soft else "hard"
        raise BadInput(f"A {kind} total runs from {lowest} to {BEST_TOTAL}, not {value}.")
    if total.soft:
        return (ACE, value - _SOFT_ACE)
    if value == BEST_TOTAL:
        return (TEN, 6, 5)
    # An ace would make the hand soft, so the lower card is at least a 2.
    if value - TEN >= 2:
        return (TEN, value - TEN)
    higher = min(value // 2 + 1, value - 2)
    return (higher, value - higher)
