"""When a table asks for the count between rounds, and whom it asks."""

from collections.abc import Collection, Iterable

from engine.blackjack.cards import DECK_SIZE
from engine.blackjack.events import RoundEvent, Shown
from engine.table.player import Player
from engine.table.state import Table


def cards_shown(events: Iterable[RoundEvent]) -> int:
    return len([event for event in events if isinstance(event, Shown)])


def is_time_to_ask(table: Table) -> bool:
    """Decides by chance whether a question follows this round, so that none can be foreseen.

    The chance grows with the cards that the round showed, to give the table's `checks` a deck.
    """
    setup = table.setup
    cards = cards_shown(table.this_round)
    has_come_up = table.random.random() < setup.checks * cards / DECK_SIZE
    if setup.count_shown or setup.is_casual:
        return False
    if setup.exam and not setup.exam.was_asked_the_count:
        return cards > 0  # or a short shoe could go by with no question
    return has_come_up


def asked_the_count(table: Table, seated_before_bets: Collection[Player]) -> list[Player]:
    """Lists the seated players who watched the whole round: they were there first, or bet on it.

    Someone who has left the shoe has no count to keep.
    """
    counters = [player for player in table.seated if not player.awaits_next_shoe]
    return [player for player in counters if player in seated_before_bets or player.bet]


def asked_the_aces(table: Table, watchers: Iterable[Player]) -> list[Player]:
    """Lists those of the round's `watchers` who keep a side count, and are still seated."""
    return [
        player for player in watchers if player.profile.drill.counts_aces and player in table.seated
    ]


def asked_the_true_count(table: Table, watchers: Iterable[Player]) -> list[Player]:
    """Lists those of the round's `watchers` who are taking a test-out, if they have one to give."""
    return [
        player
        for player in watchers
        if table.setup.exam_for(player.id) and player.profile.system.balanced
        if player in table.seated
    ]
