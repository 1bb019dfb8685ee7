"""How a staged round was played, paid and counted."""

from collections.abc import Sequence

from engine.blackjack.cards import Card
from engine.blackjack.events import Shown
from engine.blackjack.hand import BEST_TOTAL, is_natural, total_of
from engine.blackjack.seat import CHIP, Hand, Seat, points_of
from engine.chat.message import Message, block, bold, message, to_type
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.counting.tracker import Tracker
from engine.counting.true_count import Rounding, TrueCountMethod
from engine.lookups.staged_round import Staged
from engine.wording.buttons import DRILL, lookup_button
from engine.wording.phrases import decks_left, ranks, rules_line, system_name

_CARDS_A_LINE = 6
_ROUNDED = {
    Rounding.FLOOR: "floored",
    Rounding.TRUNCATE: "truncated",
    Rounding.ROUND: "rounded",
}


def deal(
    staged: Staged, system: System, method: TrueCountMethod, tracker: Tracker, *, is_example: bool
) -> Message:
    game = staged.round
    [seat] = game.seats
    dealer = points_of(game.dealer)
    fate = "blackjack" if is_natural(dealer) else str(total_of(dealer))
    start, count = system.initial_count(game.rules.decks), tracker.count
    decks = decks_left(method, tracker.unseen)
    return message(
        bold(f"Net {_money(seat.net)} on a bet of 1"),
        *(_hand(seat, number, hand) for number, hand in enumerate(seat.hands, start=1)),
        f"Dealer: {ranks(game.dealer)} = {fate}{', bust' * (sum(dealer) > BEST_TOTAL)}",
        f"Insurance: {_money(seat.insurance_net)}" if seat.insurance else None,
        "",
        (system_name(system), f", from {format_count(start)}, as the cards were shown:"),
        block(_tags([each.card for each in staged.events if isinstance(each, Shown)], system)),
        ("The count is now ", bold(format_count(count.running)), "."),
        None
        if count.true is None
        else f"True count {format_count(count.true)}: over {decks}, {_ROUNDED[method.rounding]}.",
        rules_line(game.rules),
        ("Deal your own: ", to_type("/deal cards=T 6 2 K 9 5 actions=hit")) if is_example else None,
        buttons=[[lookup_button("Chart", "chart", game.rules), DRILL]],
    )


def _hand(seat: Seat, number: int, hand: Hand) -> str:
    who = f"Hand {number}" if len(seat.hands) > 1 else "You"
    total = 21 if seat.has_blackjack else hand.total
    doubled = "doubled, " * (hand.stake > seat.bet)
    return f"{who}: {ranks(hand.cards)} = {total}, {doubled}{hand.result} {_money(hand.net)}"


def _money(tenths: int) -> str:
    return format_count(tenths / CHIP)


def _tags(cards: Sequence[Card], system: System) -> list[str]:
    lines = []
    for start in range(0, len(cards), _CARDS_A_LINE):
        row = cards[start : start + _CARDS_A_LINE]
        lines.append("".join(f"{card.rank.label:>5}" for card in row))
        lines.append("".join(f"{format_count(system.tag(card)):>5}" for card in row))
    return lines
