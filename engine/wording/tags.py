"""A system's tags in a few short lines. No suits: only a drill's frames show those."""

from collections import defaultdict

from engine.blackjack.cards import Rank
from engine.chat.message import Span, Text, block, bold
from engine.counting.notation import format_count
from engine.counting.system import System

_LOW_TO_HIGH = (*list(Rank)[1:], Rank.ACE)


def start_of(system: System, decks: int) -> Text:
    lack = "No start was given" if system.is_own else "I know of no published start for it"
    why = f" {lack}, so I chose the one that ends the shoe on 0."
    start = bold(format_count(system.initial_count(decks)))
    offset = " Take that off before you divide for a true count." * bool(system.zero(decks))
    return ("Start at ", start, ".", offset if system.start else why)


def tag_table(system: System) -> Span:
    cards: defaultdict[float, list[str]] = defaultdict(list)
    for rank in _LOW_TO_HIGH:
        if rank in system.red_tags:
            cards[system.red_tags[rank]].append(f"red {rank.label}")
            cards[system.tags[rank]].append(f"black {rank.label}")
        else:
            cards[system.tags[rank]].append(rank.label)
    width = max(len(format_count(tag)) for tag in cards)
    return block(
        f"{format_count(tag):>{width}} for {', '.join(cards[tag])}"
        for tag in sorted(cards, reverse=True)
    )
