"""`/deal`."""

from collections.abc import Sequence

from bot.options import RULES, SYSTEM
from bot.queries.query import Answer, Query, Request
from engine.blackjack.cards import Card, letter
from engine.blackjack.hand import total_of
from engine.blackjack.notation import read_cards
from engine.blackjack.seat import CHIP, points_of
from engine.blackjack.shorthand import shorthand
from engine.chat.commands import Command
from engine.chat.options import Notation, Option
from engine.counting.tracker import Tracker
from engine.errors import BadInput
from engine.lookups.staged_round import read_actions, stage
from engine.lookups.views.deal import deal

# Legal under any rules, and with or without a hole card.
_EXAMPLE_CARDS = "8 6 8 K Q T 9"
_EXAMPLE_ACTIONS = "split stand stand"


async def _deal(request: Request) -> Answer:
    values, rules, system = request.values, request.rules, request.system
    cards, actions = values.get("cards"), values.get("actions", [])
    if is_example := cards is None:
        if actions:
            raise BadInput("Give the cards too.", example=_COMMAND.example(*_COMMAND.options[:2]))
        cards, actions = read_cards(_EXAMPLE_CARDS), read_actions(_EXAMPLE_ACTIONS)
    staged = stage(rules, system, cards, actions)
    tracker = Tracker(system, rules.decks, request.profile.method)
    tracker.follow(staged.events)
    [seat] = staged.round.seats
    return Answer(
        deal(staged, system, request.profile.method, tracker, is_example=is_example),
        {
            "rules": shorthand(rules),
            "hands": [_held(hand.cards) | {"net": hand.net / CHIP} for hand in seat.hands],
            "dealer": _held(staged.round.dealer),
            "net": seat.net / CHIP,
            "running_count": tracker.count.running,
        },
    )


def _held(cards: Sequence[Card]) -> dict[str, object]:
    points = points_of(cards)
    return {"cards": [letter(each) for each in points], "total": total_of(points).value}


_COMMAND = Command(
    "deal",
    "See how a round is paid and counted",
    (
        Option(
            "cards",
            "In dealing order: yours, the upcard, yours, the hole card, then draws",
            Notation("cards such as A 10 Ks 7♥", read_cards),
            _EXAMPLE_CARDS,
        ),
        Option(
            "actions",
            "What you do; against an ace, insure or decline comes first",
            Notation("hit, stand, double, split, surrender, insure or decline", read_actions),
            _EXAMPLE_ACTIONS,
        ),
        RULES,
        SYSTEM,
    ),
)
DEAL = Query(_COMMAND, _deal)
