"""Says how a staged round was played, paid and counted."""

from collections.abc import Sequence

from engine.blackjack.cards import Card
from engine.blackjack.hand import BEST_TOTAL, is_natural, total_of
from engine.blackjack.seat import CHIP, Hand, Seat, points_of
from engine.chat.message import Message, Span, Text, block, bold, message, to_type
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.counting.tracker import Tracker
from engine.counting.true_count import TrueCountMethod
from engine.lookups.staged_round import StagedRound
from engine.wording.buttons import DRILL, HOME, explain_rules_button, lookup_button
from engine.wording.phrases import HOW_ROUNDED, decks_left, ranks, rules_line, system_name

_CARDS_A_LINE = 6


def deal(
    staged: StagedRound,
    system: System,
    method: TrueCountMethod,
    tracker: Tracker,
    *,
    is_example: bool,
) -> Message:
    """Shows a round's payout and then its count. The tracker has followed the whole round."""
    rules = staged.round.rules
    lines: list[Text] = [
        *_payout_lines(staged),
        "",
        *_count_lines(staged, system, method, tracker),
        rules_line(rules),
    ]
    if is_example:
        lines.append(("Deal your own: ", to_type("/deal cards=T 6 2 K 9 5 actions=hit")))
    return message(
        *lines,
        buttons=[
            [lookup_button("Chart", "chart", rules), DRILL],
            [explain_rules_button(rules), HOME],
        ],
    )


def _payout_lines(staged: StagedRound) -> list[Text]:
    seat = staged.seat
    lines: list[Text] = [bold(f"Net {_in_bets(seat.net)} on a bet of 1")]
    for number, hand in enumerate(seat.hands, start=1):
        label = f"Hand {number}" if len(seat.hands) > 1 else "You"
        lines.append(f"{label}: {_hand_outcome(seat, hand)}")
    lines.append(f"Dealer: {ranks(staged.round.dealer)} = {_dealer_outcome(staged.round.dealer)}")
    if seat.insurance:
        lines.append(f"Insurance: {_in_bets(seat.insurance_net)}")
    return lines


def _hand_outcome(seat: Seat, hand: Hand) -> str:
    """Returns a hand and its result, as in `8,3,10 = 21, doubled, win +2`."""
    total = BEST_TOTAL if seat.has_blackjack else hand.total  # a blackjack is not "soft 21"
    parts = [f"{ranks(hand.cards)} = {total}"]
    if hand.stake > seat.bet:
        parts.append("doubled")
    parts.append(f"{hand.result} {_in_bets(hand.net)}")
    return ", ".join(parts)


def _dealer_outcome(cards: Sequence[Card]) -> str:
    points = points_of(cards)
    if is_natural(points):
        return "blackjack"
    total = total_of(points)
    if total.value > BEST_TOTAL:
        return f"{total}, bust"
    return str(total)


def _in_bets(tenths: int) -> str:
    return format_count(tenths / CHIP)


def _count_lines(
    staged: StagedRound, system: System, method: TrueCountMethod, tracker: Tracker
) -> list[Text]:
    start = system.initial_count(staged.round.rules.decks)
    count = tracker.count
    lines: list[Text] = [
        (system_name(system), f", from {format_count(start)}, as the cards were shown:"),
        _cards_over_tags(staged.shown_cards, system),
        ("The count is now ", bold(format_count(count.running)), "."),
    ]
    if count.true is not None:
        decks = decks_left(method, tracker.unseen)
        rounded = HOW_ROUNDED[method.rounding]
        lines.append(f"True count {format_count(count.true)}: over {decks}, {rounded}.")
    return lines


def _cards_over_tags(cards: Sequence[Card], system: System) -> Span:
    lines = []
    for start in range(0, len(cards), _CARDS_A_LINE):
        row = cards[start : start + _CARDS_A_LINE]
        lines.append("".join(f"{card.rank.label:>5}" for card in row))
        lines.append("".join(f"{format_count(system.tag(card)):>5}" for card in row))
    return block(lines)
