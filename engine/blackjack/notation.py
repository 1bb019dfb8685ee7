"""Cards, hands and shoes as people type them."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from engine.blackjack.cards import ACE, POINTS, TEN, Rank, Suit, letter
from engine.blackjack.composition import Composition
from engine.blackjack.hand import BEST_TOTAL, Total, total_of
from engine.errors import BadInput
from engine.text import tidy

_RANK = r"10|[2-9ATJQK]"
_CARD = rf"({_RANK})([SHDC♠♥♦♣])?"
_SUITS = {mark: suit for suit in Suit for mark in (suit.upper(), suit.symbol)}


class TypedCard(NamedTuple):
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
        return (*self.hand, self.up)

    def __str__(self) -> str:
        return f"{','.join(map(letter, self.hand))} v {letter(self.up)}"


def read_cards(text: str) -> list[TypedCard]:
    cards = []
    for word in re.findall(r"[^ ,;+/-]+", tidy(text)):
        if not re.fullmatch(f"(?:{_CARD})+", word.upper()):
            raise BadInput("{} is no card. Cards are A, 2 to 10, T, J, Q and K.", word)
        for rank, suit in re.findall(_CARD, word.upper()):
            cards.append(TypedCard(_rank(rank), _SUITS.get(suit)))
    return cards


def read_matchup(text: str) -> Matchup:
    sides = re.split(r"(?i)versus|against|vs?\.?", tidy(text))
    if len(sides) != 2:
        raise BadInput("Give your hand, then v, then the dealer's card. I got {}.", text)
    mine = sides[0].strip()
    if len(sides[1].split()) > 1 or len(upcards := read_cards(sides[1])) != 1:
        raise BadInput("Give just one card after the v. Rules or a count need their option's name.")
    up = upcards[0].rank.points
    # Up to 21 a bare number is a total. Beyond that it is cards, such as 88.
    found = re.fullmatch(r"(?i)(soft|hard)? ?(\d{1,2})", mine)
    if found and (found[1] or int(found[2]) <= BEST_TOTAL):
        total = Total(int(found[2]), soft=(found[1] or "").lower() == "soft")
        return Matchup(_cards_for(total), up, from_total=True)
    hand = tuple(card.rank.points for card in read_cards(mine))
    if len(hand) < 2:
        raise BadInput("A hand has at least two cards.")
    if (value := total_of(hand).value) > BEST_TOTAL:
        raise BadInput(f"That hand is {value}: it has busted, and there is nothing left to play.")
    return Matchup(hand, up)


def read_composition(text: str) -> Composition:
    """`A:10 2:6 T:40`. A rank left out has no cards, and T, J, Q and K add up."""
    counts: dict[Rank, int] = {}
    for word in re.findall(r"[^ ,;]+", re.sub(r" ?: ?", ":", tidy(text))):
        if not (found := re.fullmatch(rf"({_RANK}):(\d{{1,4}})", word.upper())):
            raise BadInput("{} should be a rank and how many, such as T:40.", word)
        if _rank(found[1]) in counts:
            raise BadInput(f"The rank {found[1]} is given twice.")
        counts[_rank(found[1])] = int(found[2])
    return tuple(sum(n for rank, n in counts.items() if rank.points == each) for each in POINTS)


def _rank(text: str) -> Rank:
    return Rank.TEN if text == "10" else Rank(text)


def _cards_for(total: Total) -> tuple[int, ...]:
    """The commonest way to hold a total; not a pair, where there is a choice."""
    value, lowest = total.value, 12 if total.soft else 4
    if not lowest <= value <= BEST_TOTAL:
        kind = "soft" if total.soft else "hard"
        raise BadInput(f"A {kind} total runs from {lowest} to {BEST_TOTAL}, not {value}.")
    if total.soft:
        return (ACE, value - 11)
    if value == BEST_TOTAL:
        return (TEN, 6, 5)
    high = TEN if value >= 12 else min(value // 2 + 1, value - 2)
    return (high, value - high)
