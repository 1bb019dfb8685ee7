"""What there is to say of a shoe beyond its count."""

from engine.blackjack.cards import Suit
from engine.chat.message import Text, quoted
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.counting.tracker import Position
from engine.wording.phrases import plural


def readings(system: System, decks: int, at: Position, *, aces: bool) -> list[Text]:
    """Lines on the shoe's condition, its aces and what is left, as far as the system keeps them.

    `aces` is whether the player keeps a side count.
    """
    lines: list[Text] = []
    if system.conditions:
        lines.append(("Shoe: ", quoted(system.conditions.label(at.running, at.unseen))))
    if aces or system.report:
        aces_in_shoe = decks * len(Suit)
        expected_left = system.aces_expected(at.unseen)
        lines.append(
            f"Aces: {at.aces} seen, {aces_in_shoe - expected_left} expected; "
            f"{aces_in_shoe - at.aces} left, {expected_left} expected"
        )
    if system.report:
        lines.append((quoted(system.report.heading), f" left: {system.report.left(at.unseen)}"))
    return lines


def ace_allowance(system: System, decks: int, at: Position) -> str:
    """The aces left beyond those expected, and what they add for bets: `2 extra aces (+4)`."""
    extra = at.extra_aces(system, decks)
    if extra == 0:
        return "no extra aces"
    aces = plural(extra, "extra ace") if extra > 0 else f"{plural(-extra, 'ace')} too few"
    return f"{aces} ({format_count(extra * system.ace_weight)})"
