"""The lines by which a reply says what it made of typed rules, bets and indices."""

from collections.abc import Sequence

from engine.analysis.index_sets import IndexChoice
from engine.blackjack.cards import printed
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import RuleChanges, shorthand
from engine.chat.message import Text, block
from engine.counting.notation import format_count
from engine.counting.ramp import FLAT, Ramp, Spread
from engine.counting.ramp_notation import StatedBets
from engine.strategy.chart import Kind
from engine.strategy.indices import Index, Indices
from engine.text import amount
from engine.wording.phrases import plural

_MOST_INDICES_SHOWN = 12
_LOOKS_LIKE_MONEY = 5  # as a spread's smallest bet
_SMALLEST_SHARE_SHOWN = 0.0005


def assumed_rules(typed: RuleChanges, rules: Rules) -> str:
    """The shorthand of whatever in a game was not among the rules that were typed, if any were."""
    return shorthand(rules, only=typed.unnamed) if typed else ""


def of_rules(typed: RuleChanges, rules: Rules) -> list[Text]:
    """Says which of a game's rules were assumed, and what of the typed line was left out."""
    lines: list[Text] = []
    if assumed := assumed_rules(typed, rules):
        lines.append(f"Not given, so assumed: {assumed}")
    return lines + of_what_was_left_out(typed)


def of_what_was_left_out(typed: RuleChanges) -> list[Text]:
    if not typed.left_out:
        return []
    return [f"Left out, as no odds depend on it: {', '.join(typed.left_out)}."]


def of_bets(typed: StatedBets | None) -> list[Text]:
    """Says what money became in units, and what a ramp bets at counts that it does not name."""
    if typed is None:
        return []
    lines: list[Text] = []
    choice = typed.choice
    if money := typed.money:
        unit = f"{money.sign}{amount(money.unit)}"
        sentence = f"I took your smallest bet, {unit}, as one unit"
        if isinstance(choice, Spread):
            top = f"{money.sign}{amount(money.unit * choice.most)}"
            sentence += f", so the spread is {choice}, up to {top}"
        lines.append(f"{sentence}.")
    elif isinstance(choice, Spread) and choice.least >= _LOOKS_LIKE_MONEY:
        lines.append(f"I took {choice} as units. For money, write ${choice}.")
    elif isinstance(choice, Ramp) and choice != FLAT:
        (_, first_bet), *raises = choice.steps
        units = plural(first_bet, "unit")
        if not raises and choice.flattened() == FLAT:
            lines.append(f"That is a flat bet of {units}. For a spread, write one such as 1-12.")
        elif raises and first_bet > 1:
            lines.append(f"That ramp's first bet, {units}, is for all lower counts too.")
    return lines


def of_indices(typed: IndexChoice | None) -> list[Text]:
    """Shows a typed list as it was read. The name of a set needs no such line."""
    if not isinstance(typed, Indices):
        return []
    shown = typed.plays[:_MOST_INDICES_SHOWN]
    lines: list[Text] = [
        "I read your indices so. The first play is for that count and above:",
        block(index_lines(shown, typed.insurance)),
    ]
    if len(typed.plays) > len(shown):
        lines.append(f"And {len(typed.plays) - len(shown)} more, which /indices shows.")
    return lines


def index_lines(
    plays: Sequence[Index], insurance: float | None, *, shares: Sequence[float] = ()
) -> list[str]:
    """Returns an aligned line for each index, with any for insurance first, and any of `shares`."""
    rows = []
    if insurance is not None:
        rows.append(("Insurance", format_count(insurance), "insure"))
    for index in plays:
        card = printed(index.row.number)
        hand = f"{card},{card}" if index.row.kind is Kind.PAIR else str(index.row)
        matchup = f"{hand} v {printed(index.up)}"
        rows.append((matchup, format_count(index.count), f"{index.action}/{index.below}"))
    if not shares:
        return [f"{matchup:<12} {count:>3} {plays}" for matchup, count, plays in rows]
    # A phone's line is short, so with shares no column is wider than it must be.
    matchup_width, count_width, plays_width = (
        max(map(len, cells)) for cells in zip(*rows, strict=True)
    )
    return [
        f"{matchup:<{matchup_width}} {count:>{count_width}} {plays:<{plays_width}} "
        f"{_percent(share):>5}"
        for (matchup, count, plays), share in zip(rows, shares, strict=True)
    ]


def _percent(share: float) -> str:
    return f"{share:.1%}" if share >= _SMALLEST_SHARE_SHOWN else "<0.1%"
