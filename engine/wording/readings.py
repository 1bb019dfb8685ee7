"""What there is to say of a shoe beyond its count."""

from engine.blackjack.cards import Suit
from engine.chat.message import Text, quoted
from engine.counting.gauge import Report
from engine.counting.system import System
from engine.counting.tracker import Position


def readings(system: System, decks: int, at: Position, *, aces: bool) -> list[Text]:
    lines: list[Text] = []
    if system.conditions:
        lines.append(("Shoe: ", quoted(system.conditions.label(at.running, at.unseen))))
    if aces or system.report:
        in_all, expected = decks * len(Suit), (system.report or Report()).aces_expected(at.unseen)
        lines.append(
            f"Aces: {at.aces} seen, {in_all - expected} expected; "
            f"{in_all - at.aces} left, {expected} expected"
        )
    if system.report:
        lines.append((quoted(system.report.heading), f" left: {system.report.left(at.unseen)}"))
    return lines
