"""Dealing a hand or a whole shoe again, at a practice table."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.blackjack.cards import Card
from engine.blackjack.events import Shown
from engine.blackjack.notation import TypedCard
from engine.blackjack.rules import Rules
from engine.table.player import Player
from engine.table.setup import Limits, Setup
from engine.table.state import Table


@dataclass(frozen=True, slots=True)
class Recording:
    """Cards in the order that deals them again, with the game and the seats they were dealt to."""

    rules: Rules
    cards: Sequence[Card]
    spots: int


def cards_to_replay(table: Table, player: Player) -> list[Card]:
    """Lists the cards of a player's last seat and the dealer's, for a round that is played alone.

    Nothing else of the shoe is among them, since it may still be in play.
    """
    seat = max(table.indices_of(player))
    shown = [event for event in table.this_round if isinstance(event, Shown)]
    first, second, *draws = (event.card for event in shown if event.seat == seat)
    upcard, dealer_second, *dealer_draws = (event.card for event in shown if event.seat is None)
    if table.rules.peek:  # the dealer's second card is then a hole card, dealt before any play
        return [first, upcard, second, dealer_second, *draws, *dealer_draws]
    return [first, upcard, second, *draws, dealer_second, *dealer_draws]


def replay_setup(recording: Recording, limits: Limits, *, whole_shoe: bool, emoji: bool) -> Setup:
    """Sets up a table that deals a recording to one person, with computers in its other seats."""
    return Setup(
        rules=recording.rules,
        limits=limits,
        computers=recording.spots - 1,
        emoji=emoji,
        shoes=1,
        rounds=None if whole_shoe else 1,
        practice=True,
        stack=[TypedCard(card.rank, card.suit) for card in recording.cards],
    )
