"""Plays a staged round: one whose cards and actions are all chosen beforehand."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from engine.blackjack.cards import ACE, Card, Suit, letter
from engine.blackjack.events import RoundEvent, Shown, Shuffled
from engine.blackjack.hand import Action, is_surrender_early
from engine.blackjack.moves import DECLINE, INSURE, MOVE_WORDS
from engine.blackjack.notation import TypedCard, check_possible
from engine.blackjack.play_out import HandToPlay, InsuranceOffer, SurrenderOffer, play_out
from engine.blackjack.round import Round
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
    actions_left = list(actions)
    events = game.deal()
    step = None
    for step in play_out(game, events):
        _check_cards_lasted(events, len(cards), rules)
        match step:
            case InsuranceOffer():
                _answer_insurance(step, actions_left, rules)
            case SurrenderOffer():
                if actions_left[:1] == [Action.SURRENDER]:
                    step.action = Action(actions_left.pop(0))
            case HandToPlay():
                _answer_hand(step, actions_left)
    _check_cards_lasted(events, len(cards), rules)
    # Whoever turned down an early surrender had a play in mind, which a blackjack then prevented.
    lost_at_the_peek = isinstance(step, SurrenderOffer) and step.action is not Action.SURRENDER
    if actions_left and not lost_at_the_peek:
        raise BadInput(f"The round was over with an action left: {actions_left[0]}.")
    staged = StagedRound(game, events)
    _check_suits_are_known(cards[: len(staged.shown_cards)], system)
    return staged


def _answer_insurance(offer: InsuranceOffer, actions_left: list[str], rules: Rules) -> None:
    """Takes the next action as the answer. A hand that surrenders early need not give one."""
    action = actions_left[0] if actions_left else None
    if action == Action.SURRENDER and is_surrender_early(ACE, rules):
        return
    if action not in (INSURE, DECLINE):
        raise BadInput("Against an ace, the first action is insure or decline.")
    if actions_left.pop(0) == INSURE:
        offer.insured_seats = [_ONLY_SEAT]


def _answer_hand(hand: HandToPlay, actions_left: list[str]) -> None:
    """Takes the next action as the hand's play."""
    action = actions_left.pop(0) if actions_left else None
    cards = ",".join(letter(points) for points in hand.points)
    choices = " or ".join(hand.legal)
    if action is None:
        raise BadInput(f"An action is missing for {cards}. It can {choices}.")
    if action not in hand.legal:
        raise BadInput(f"{cards} can't {action} here. It can {choices}.")
    hand.action = Action(action)


def _check_cards_lasted(events: Sequence[RoundEvent], given: int, rules: Rules) -> None:
    """Refuses a round that used up the given cards, which is when its shoe is shuffled."""
    if Shuffled(mid_round=True) not in events:
        return
    order = "the player, the dealer, the player"
    if rules.peek:
        order += ", the hole"
    raise BadInput(f"The round needs more than {given} cards. They go to {order}, then each draw.")


def _check_suits_are_known(cards: Sequence[TypedCard], system: System) -> None:
    """Refuses a card without a suit if its tag depends on its colour."""
    for card in cards:
        if card.suit is None and card.rank in system.red_tags:
            rank = card.rank.label
            raise BadInput(
                f"{{}} needs the suit of a {rank}: write {rank}h or {rank}s.", system.name
            )
