"""Plays a staged round: one whose cards and actions are all chosen beforehand."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from engine.blackjack.cards import Card, Suit, letter
from engine.blackjack.composition import check_fits, composition_of
from engine.blackjack.events import RoundEvent, Shown, Shuffled
from engine.blackjack.hand import Action
from engine.blackjack.moves import DECLINE, INSURE, MOVE_WORDS
from engine.blackjack.notation import TypedCard
from engine.blackjack.round import Phase, Round
from engine.blackjack.rules import Rules
from engine.blackjack.seat import CHIP, Seat
from engine.blackjack.shoe import Shoe
from engine.counting.system import System
from engine.errors import BadInput
from engine.text import tidy

_ONLY_SEAT = 0


@dataclass(frozen=True, slots=True)
class StagedRound:
    """A finished round of one seat that bet one chip, and all that happened in it."""

    round: Round
    events: Sequence[RoundEvent]

    @property
    def seat(self) -> Seat:
        return self.round.seats[_ONLY_SEAT]

    @property
    def shown_cards(self) -> list[Card]:
        """The cards in the order in which they were turned up."""
        return [event.card for event in self.events if isinstance(event, Shown)]


def read_actions(text: str) -> tuple[str, ...]:
    """Reads a list of moves, each of which is a word or a chart's letter."""
    words = tidy(text).casefold().replace("even money", INSURE).replace(",", " ").split()
    for word in words:
        if word not in MOVE_WORDS:
            raise BadInput(f"{{}} is no action. I know {', '.join(Action)}, insure, decline.", word)
    return tuple(MOVE_WORDS[word] for word in words)


def stage(
    rules: Rules, system: System, cards: Sequence[TypedCard], actions: Sequence[str]
) -> StagedRound:
    """Deals these cards and makes these moves. Raises BadInput unless they make a whole round."""
    check_possible(cards, rules.decks)
    stacked = [Card(card.rank, card.suit or Suit.SPADES) for card in cards]
    game = Round(rules, Shoe(rules, Random(0), stacked), [CHIP])
    events: list[RoundEvent] = []
    actions_left = list(actions)
    while game.phase is not Phase.OVER:
        events += _step(game, actions_left)
        if Shuffled(mid_round=True) in events:  # the stacked cards ran out
            raise _too_few_cards(len(cards), rules)
    if actions_left:
        raise BadInput(f"The round was over with an action left: {actions_left[0]}.")
    staged = StagedRound(game, events)
    _check_suits_are_known(cards[: len(staged.shown_cards)], system)
    return staged


def _step(game: Round, actions_left: list[str]) -> list[RoundEvent]:
    """Moves the round on once. A step that needs an action takes it from `actions_left`."""
    if game.phase is Phase.BETS_PLACED:
        return game.deal()
    action = actions_left.pop(0) if actions_left else None
    if game.turn is None:  # insurance is on offer
        if action not in (INSURE, DECLINE):
            raise BadInput("Against an ace, the first action is insure or decline.")
        return game.insure([_ONLY_SEAT] if action == INSURE else [])
    hand = game.seats[_ONLY_SEAT].hands[game.turn.hand]
    cards = ",".join(letter(points) for points in hand.points)
    choices = " or ".join(game.legal())
    if action is None:
        raise BadInput(f"An action is missing for {cards}. It can {choices}.")
    if action not in game.legal():
        raise BadInput(f"{cards} can't {action} here. It can {choices}.")
    return game.apply(Action(action))


def _too_few_cards(given: int, rules: Rules) -> BadInput:
    order = "the player, the dealer, the player"
    if rules.peek:
        order += ", the hole"
    return BadInput(f"The round needs more than {given} cards. They go to {order}, then each draw.")


def _check_suits_are_known(cards: Sequence[TypedCard], system: System) -> None:
    """Refuses a card without a suit if its tag depends on its colour."""
    for card in cards:
        if card.suit is None and card.rank in system.red_tags:
            rank = card.rank.label
            raise BadInput(
                f"{{}} needs the suit of a {rank}: write {rank}h or {rank}s.", system.name
            )


def check_possible(cards: Sequence[TypedCard], decks: int) -> None:
    """Refuses cards that a shoe of this many decks does not hold."""
    check_fits(composition_of(card.rank.points for card in cards), decks)
    for card, times in Counter(cards).items():
        if card.suit and times > decks:
            suit = card.suit.name.lower()
            raise BadInput(f"That is {times} of the {card.rank.label} of {suit}: too many.")
