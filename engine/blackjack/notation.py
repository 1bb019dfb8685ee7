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
from engine.reading.vocabulary import Vocabulary
from engine.reading.words import Words

VERSUS = "v"
_RANKS = {rank.lower(): rank for rank in Rank} | {"10": Rank.TEN}
_SUITS = {mark: suit for suit in Suit for mark in (suit.value, suit.symbol)}
_RANK_IN_DIGITS = re.compile("10|[2-9]")
_BETWEEN_CARDS = (",", ";", "+", "/", "-")
_LOWEST_HARD = 4
_LOWEST_SOFT = 12
_SOFT_ACE = 11
_MOST_OF_A_RANK = 9999

RANK_NAMES = {
    "a": ("ace",),
    "2": ("two", "deuce"),
    "3": ("three",),
    "4": ("four",),
    "5": ("five",),
    "6": ("six",),
    "7": ("seven",),
    "8": ("eight",),
    "9": ("nine",),
    "10": ("ten",),
    "j": ("jack",),
    "q": ("queen",),
    "k": ("king",),
}
# A vocabulary that has hands includes these. They name no rank, since `a king` is no ace and king.
HAND_SYNONYMS = {VERSUS: "v. | vs | vs. | versus | against"}
RUN_TOGETHER = (*"atjqk", *"shdc", "v", "vs")

_CARD_WORDS = Vocabulary(synonyms=HAND_SYNONYMS, run_together=RUN_TOGETHER)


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


def plural_of(name: str) -> str:
    """Returns the plural of a rank's name."""
    return f"{name}es" if name.endswith("x") else f"{name}s"


def read_cards(text: str) -> list[TypedCard]:
    """Reads cards such as `K♠ 6h` or `A7`, with or without suits and separators."""
    words = _CARD_WORDS.words_in(text)
    cards = _take_cards(words)
    if words:
        raise _no_card(words)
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
    words = _CARD_WORDS.words_in(text)
    if VERSUS not in words:
        raise BadInput("Give your hand, then v, then the dealer's card. I got {}.", text)
    matchup = take_matchup(words)
    if words:
        raise _not_one_upcard()
    return matchup


def take_matchup(words: Words) -> Matchup:
    """Takes a hand, the `v` and an upcard, or else raises BadInput."""
    total = _take_total(words)
    hand = _cards_for(total) if total else _take_hand(words)
    if not words.take(VERSUS):
        raise _no_card(words)
    up = take_rank(words)
    if up is None:
        raise _not_one_upcard() if _take_cards(words) or not words else _no_card(words)
    _take_suit(words)
    return Matchup(hand, up.points, from_total=total is not None)


def rank_ahead(words: Words, ahead: int = 0) -> Rank | None:
    """The rank that a word names, if it names one."""
    return _RANKS.get(words.peek(ahead))


def take_rank(words: Words) -> Rank | None:
    rank = rank_ahead(words)
    if rank:
        words.take_any()
    return rank


def read_composition(text: str) -> Composition:
    """Reads a shoe such as `A:10 2:6 T:40`.

    A rank that is left out has no cards, and T, J, Q and K add up.
    """
    words = _CARD_WORDS.words_in(text)
    numbers: dict[Rank, int] = {}
    words.skip(",", ";")
    while words:
        start = words.position
        rank = take_rank(words)
        number = words.take_any() if words.take(":") and words.is_number() else ""
        if rank is None or not number.isdecimal() or int(number) > _MOST_OF_A_RANK:
            words.position = start
            raise BadInput("{} should be a rank and how many, such as T:40.", words.typed_word)
        if rank in numbers:
            raise BadInput(f"The rank {rank} is given twice.")
        numbers[rank] = int(number)
        words.skip(",", ";")
    return tuple(
        sum(number for rank, number in numbers.items() if rank.points == points)
        for points in POINTS
    )


def _take_cards(words: Words) -> list[TypedCard]:
    cards = []
    words.skip(*_BETWEEN_CARDS)
    while ranks := _take_ranks_run_together(words):
        *others, last = ranks
        cards += [TypedCard(rank, suit=None) for rank in others]
        cards.append(TypedCard(last, _take_suit(words)))
        words.skip(*_BETWEEN_CARDS)
    return cards


def _take_ranks_run_together(words: Words) -> list[Rank]:
    """Takes one rank, or all those in a number such as `88` or `1010`."""
    if rank := take_rank(words):
        return [rank]
    in_digits = _RANK_IN_DIGITS.findall(words.peek())
    if not in_digits or "".join(in_digits) != words.peek():
        return []
    words.take_any()
    return [_RANKS[digits] for digits in in_digits]


def _take_suit(words: Words) -> Suit | None:
    mark = words.take(*_SUITS) if words.is_joined() else None
    return _SUITS[mark] if mark else None


def _take_total(words: Words) -> Total | None:
    """Takes `16` or `soft 18`. A bare number beyond 21 is no total but cards, such as `88`."""
    start = words.position
    kind = words.take("soft", "hard")
    digits = words.take_any()
    is_a_total = digits.isdecimal() and len(digits) <= 2 and words.peek() == VERSUS
    if is_a_total and (kind or int(digits) <= BEST_TOTAL):
        return Total(int(digits), soft=kind == "soft")
    words.position = start
    return None


def _take_hand(words: Words) -> tuple[int, ...]:
    hand = tuple(card.rank.points for card in _take_cards(words))
    if words.peek() != VERSUS:
        raise _no_card(words)
    if len(hand) < 2:
        raise BadInput("A hand has at least two cards.")
    value = total_of(hand).value
    if value > BEST_TOTAL:
        raise BadInput(f"That hand is {value}: it has busted, and there is nothing left to play.")
    return hand


def _no_card(words: Words) -> BadInput:
    return BadInput("{} is no card. Cards are A, 2 to 10, T, J, Q and K.", words.typed_word)


def _not_one_upcard() -> BadInput:
    return BadInput("Give just one card after the v. Rules or a count need their option's name.")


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
