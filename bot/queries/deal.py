"""`/deal` plays one round from chosen cards, and shows how it is paid and counted."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.options import RULES, SYSTEM, ListNotation
from bot.queries.query import Answer, Json, Query, Request
from engine.blackjack.cards import Card, letter
from engine.blackjack.hand import total_of
from engine.blackjack.notation import TypedCard, read_cards
from engine.blackjack.seat import CHIP, points_of
from engine.blackjack.shorthand import NO_CHANGES, RuleChanges, shorthand, with_changes
from engine.chat.options import Notation, Option, Options, shared_option
from engine.counting.system import System
from engine.counting.tracker import Tracker
from engine.errors import BadInput
from engine.lookups.staged_round import StagedRound, read_actions, stage
from engine.lookups.views import deal as views

# The examples of these two make a round that is legal under any rules, with or without a hole card.
_CARDS = Option(
    "cards",
    "In dealing order: yours, the upcard, yours, the hole card, then draws",
    Notation("cards such as A 10 Ks 7♥", read_cards),
    example="8 6 8 K Q T 9",
)
_ACTIONS = Option(
    "actions",
    "What you do; against an ace, insure or decline comes first",
    ListNotation("hit, stand, double, split, surrender, insure or decline", read_actions),
    example="split stand stand",
)


@dataclass(frozen=True, slots=True)
class _DealOptions(Options):
    cards: Sequence[TypedCard] | None = shared_option(_CARDS)
    actions: tuple[str, ...] = shared_option(_ACTIONS, default=())
    rules: RuleChanges = shared_option(RULES, default=NO_CHANGES)
    system: System | None = shared_option(SYSTEM)


async def _deal(request: Request, options: _DealOptions) -> Answer:
    profile = request.profile
    rules = with_changes(profile.rules, options.rules)
    system = options.system or profile.system
    if options.cards is not None:
        staged = stage(rules, system, options.cards, options.actions)
    elif options.actions:
        raise BadInput("Give the cards too.", example=DEAL.command.example(_CARDS, _ACTIONS))
    else:
        staged = stage(rules, system, read_cards(_CARDS.example), read_actions(_ACTIONS.example))
    tracker = Tracker(system, rules.decks, profile.method)
    tracker.follow(staged.events)
    return Answer(
        message=views.deal(
            staged, system, profile.method, tracker, is_example=options.cards is None
        ),
        json=_round_json(staged, running_count=tracker.count.running),
    ).saying_what_was_assumed(options.rules, rules)


def _round_json(staged: StagedRound, running_count: float) -> Json:
    return {
        "rules": shorthand(staged.round.rules),
        "hands": [_cards_json(hand.cards) | {"net": hand.net / CHIP} for hand in staged.seat.hands],
        "dealer": _cards_json(staged.round.dealer),
        "net": staged.seat.net / CHIP,
        "running_count": running_count,
    }


def _cards_json(cards: Sequence[Card]) -> Json:
    points = points_of(cards)
    return {"cards": [letter(each) for each in points], "total": total_of(points).value}


DEAL: Query[_DealOptions] = Query(
    name="deal",
    summary="See how a round is paid and counted",
    options=_DealOptions,
    answer=_deal,
)
