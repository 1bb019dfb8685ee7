"""A system's tags and its start, in a few short lines. Only a drill's frames show suits."""

from collections import defaultdict

from engine.blackjack.cards import Rank
from engine.chat.message import Span, Text, block, bold
from engine.counting.notation import format_count
from engine.counting.system import System

_TWO_TO_ACE = (*(rank for rank in Rank if rank is not Rank.ACE), Rank.ACE)


def start_of(system: System, decks: int) -> Text:
    """A line that says what count a shoe of this size starts from."""
    if not system.start:
        lack = "No start was given" if system.is_own else "I know of no published start for it"
        remark = f" {lack}, so I chose the one that ends the shoe on 0."
    elif system.zero(decks):
        remark = " Take that off before you divide for a true count."
    else:
        remark = ""
    return ("Start at ", bold(format_count(system.initial_count(decks))), ".", remark)


def cards_by_tag(system: System) -> dict[float, list[str]]:
    """The names of the cards that have each tag, from the highest tag down."""
    names: defaultdict[float, list[str]] = defaultdict(list)
    for rank in _TWO_TO_ACE:
        if rank in system.red_tags:
            names[system.red_tags[rank]].append(f"red {rank.label}")
            names[system.tags[rank]].append(f"black {rank.label}")
        else:
            names[system.tags[rank]].append(rank.label)
    return {tag: names[tag] for tag in sorted(names, reverse=True)}


def tag_table(system: System) -> Span:
    """A line for each tag, with the cards that have it."""
    names = cards_by_tag(system)
    width = max(len(format_count(tag)) for tag in names)
    return block(
        f"{format_count(tag):>{width}} for {', '.join(cards)}" for tag, cards in names.items()
    )
