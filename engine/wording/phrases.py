"""Numbers, cards and names, put into words."""

import math
from collections.abc import Iterable, Sequence

from engine.blackjack.cards import ACE, Card, printed
from engine.blackjack.hand import Action
from engine.blackjack.notation import Matchup
from engine.blackjack.rulebook import DECKS, SOFT_17, AnyRule, differences
from engine.blackjack.rules import Rules
from engine.blackjack.seat import CHIP
from engine.blackjack.shorthand import shorthand
from engine.chat.message import Span, Text, block, bold, quoted
from engine.chat.port import Chat, User
from engine.counting.system import System
from engine.counting.true_count import Rounding, TrueCountMethod

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

_SECONDS_A_MINUTE = 60
_MINUTES_AN_HOUR = 60

PLAYS_IN_WORDS = {
    Action.STAND: "take no more cards",
    Action.HIT: "take another card",
    Action.DOUBLE: "double your bet, and take just one more card",
    Action.SPLIT: "play the pair as two hands, each with its own bet",
    Action.SURRENDER: "give up the hand, and get half your bet back",
}

HOW_ROUNDED = {
    Rounding.FLOOR: "floored",
    Rounding.TRUNCATE: "truncated",
    Rounding.ROUND: "rounded",
}

WHY_DOUBLE = "With just one more card you are the favourite, so it pays to bet twice as much."

COUNT_QUESTION = "What's the running count?"
ACES_QUESTION = "How many aces have you seen since the shuffle?"


def rules_line(rules: Rules) -> str:
    return f"Rules: {shorthand(rules)}"


def rules_in_words(rules: Rules) -> str:
    """A game in one plain sentence: its decks, the dealer's 17, and whatever else is unusual."""
    unusual = [rule for rule in differences(Rules(), rules) if rule not in (DECKS, SOFT_17)]
    named: list[AnyRule] = [DECKS, SOFT_17, *unusual]
    *clauses, last = [rule.variant_in(rules).in_words for rule in named]
    sentence = f"{', '.join(clauses)}, and {last}."
    return sentence[0].upper() + sentence[1:]


def ranks(cards: Iterable[Card]) -> str:
    """Cards without their suits, as in `K,6`. Only cards to be counted show suits."""
    return ",".join(card.rank.label for card in cards)


def with_suits(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def card_name(card: Card, system: System) -> str:
    """A card's rank, with its colour if the system's tag depends on that, as in `red 7`."""
    if card.rank not in system.red_tags:
        return card.rank.label
    colour = "red" if card.suit.is_red else "black"
    return f"{colour} {card.rank.label}"


def card_with_article(points: int) -> str:
    """A card that is given as points, as in `a 10`, `an 8` or `an ace`."""
    if points == ACE:
        return "an ace"
    return "an 8" if points == 8 else f"a {points}"


def printed_hand(hand: Iterable[int]) -> str:
    """A hand that is given as points, as in `A,10`."""
    return ",".join(map(printed, hand))


def printed_matchup(matchup: Matchup) -> str:
    """A hand against an upcard, as in `10,6 v A`."""
    return f"{printed_hand(matchup.hand)} v {printed(matchup.up)}"


def decks_left(method: TrueCountMethod, cards_unseen: int) -> str:
    """The decks that this method would divide by, as in `2.5 decks`."""
    return plural(round(float(method.decks(cards_unseen)), 2), "deck")


def system_name(system: System) -> Text:
    """A system's name. One that a user chose is quoted, so that it stays text."""
    return quoted(system.name) if system.is_own else system.name


def system_title(system: System) -> Text:
    """A system's name, for a heading."""
    return quoted(system.name) if system.is_own else bold(system.name)


def count_name(system: System) -> str:
    """The name of the count that a system bets and plays by."""
    return "true count" if system.balanced else "running count"


def name_tag(chat: Chat, user: User) -> Text:
    """The end of a first line, which says whose a message is, where others read it too."""
    return (" · ", quoted(user.name)) if chat.shared else ()


def plural(number: float, noun: str) -> str:
    """A number with its noun, as in `1 deck` or `1.5 decks`."""
    if number == 1:
        return f"1 {noun}"
    return f"{number:g} {noun}s"


def seconds(value: float) -> str:
    """A time to a tenth of a second, without a trailing zero."""
    return f"{round(value, 1):g} s"


def minutes(seconds: float) -> str:
    """A time in minutes, as in `5 minutes`."""
    return plural(seconds / _SECONDS_A_MINUTE, "minute")


def hours_and_minutes(seconds: float) -> str:
    """A wait, rounded up to the minute, as in `3 h 20 min`, `3 h` or `20 min`."""
    hours, minutes_over = divmod(math.ceil(seconds / _SECONDS_A_MINUTE), _MINUTES_AN_HOUR)
    if not hours:
        return f"{minutes_over} min"
    return f"{hours} h {minutes_over} min" if minutes_over else f"{hours} h"


def ordinal(number: int) -> str:
    """A place, as in `1st`, `12th` or `23rd`."""
    if number % 100 in (11, 12, 13):
        return f"{number:,}th"
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{ending}"


def score(right: int, asked: int) -> str:
    """So many right of so many. The percentage is rounded down, so only no miss reads 100%."""
    return f"{right} of {asked} right ({100 * right // asked}%)"


def chips(tenths: int) -> str:
    """An amount of play money, as in `1,000` or `7.5`."""
    return f"{tenths / CHIP:,.1f}".removesuffix(".0")


def signed_chips(tenths: int) -> str:
    """A win or a loss of play money, as in `+15`, `0` or `-10`."""
    return f"+{chips(tenths)}" if tenths > 0 else chips(tenths)


def up_or_down(tenths: int) -> str:
    """How someone stands, as in `up 15`, `even` or `down 10`."""
    if tenths == 0:
        return "even"
    return f"up {chips(tenths)}" if tenths > 0 else f"down {chips(-tenths)}"


def columns(rows: Sequence[Sequence[str]]) -> Span:
    """A small table, with its first column aligned to the left and the rest to the right."""
    label_width, *cell_widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = []
    for label, *cells in rows:
        aligned = [cell.rjust(width) for cell, width in zip(cells, cell_widths, strict=True)]
        lines.append("  ".join([label.ljust(label_width), *aligned]).rstrip())
    return block(lines)
