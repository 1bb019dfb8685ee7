"""Plays one round from chosen cards and actions."""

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
from engine.blackjack.seat import CHIP
from engine.blackjack.shoe import Shoe
from engine.counting.system import System
from engine.errors import BadInput
from engine.text import tidy


@dataclass(frozen=True, slots=True)
class Staged:
    round: Round
    events: Sequence[RoundEvent]


def read_actions(text: str) -> list[str]:
    """Words, or a chart's letters."""
    words = tidy(text).casefold().replace("even money", INSURE).replace(",", " ").split()
    for word in words:
        if word not in MOVE_WORDS:
            raise BadInput(f"{{}} is no action. I know {', '.join(Action)}, insure, decline.", word)
    return [MOVE_WORDS[word] for word in words]


def stage(
    rules: Rules, system: System, cards: Sequence[TypedCard], actions: Sequence[str]
) -> Staged:
    check_possible(cards, rules.decks)
    stacked = [Card(card.rank, card.suit or Suit.SPADES) for card in cards]
    game = Round(rules, Shoe(rules, Random(0), stacked), [CHIP])
    events: list[RoundEvent] = []
    waiting = list(actions)
    while game.phase is not Phase.OVER:
        events += _step(game, waiting)
        if Shuffled(mid_round=True) in events:
            raise BadInput(
                f"The round needs more than {len(cards)} cards. They go to the player, the dealer, "
                f"the player, {'the hole, ' * rules.peek}then each draw."
            )
    if waiting:
        raise BadInput(f"The round was over with an action left: {waiting[0]}.")
    for card in cards[: sum(isinstance(event, Shown) for event in events)]:
        if card.suit is None and card.rank in system.red_tags:
            rank = card.rank.label
            raise BadInput(
                f"{{}} needs the suit of a {rank}: write {rank}h or {rank}s.", system.name
            )
    return Staged(game, events)


def _step(game: Round, waiting: list[str]) -> list[RoundEvent]:
    if game.phase is Phase.BETS_PLACED:
        return game.deal()
    if game.turn is None:
        if not waiting or waiting[0] not in (INSURE, DECLINE):
            raise BadInput("Against an ace, the first action is insure or decline.")
        return game.insure([0] if waiting.pop(0) == INSURE else [])
    hand = ",".join(map(letter, game.seats[0].hands[game.turn.hand].points))
    choices = f"It can {' or '.join(game.legal())}."
    if not waiting:
        raise BadInput(f"An action is missing for {hand}. {choices}")
    if waiting[0] not in game.legal():
        raise BadInput(f"{hand} can't {waiting[0]} here. {choices}")
    return game.apply(Action(waiting.pop(0)))


def check_possible(cards: Sequence[TypedCard], decks: int) -> None:
    check_fits(composition_of(card.rank.points for card in cards), decks)
    for (rank, suit), times in Counter(cards).items():
        if suit and times > decks:
            raise BadInput(f"That is {times} of the {rank.label} of {suit.name.lower()}: too many.")
