"""The options that several commands take, and the readers that several options use."""

from collections.abc import Callable
from typing import TypeVar

from engine.analysis.index_sets import read_index_choice
from engine.blackjack import rule_words
from engine.blackjack.round import MAX_SEATS
from engine.blackjack.shoe import MAX_DECKS
from engine.blackjack.shorthand import RuleChanges, read_rules
from engine.chat.options import Choice, Notation, Number, Option, Pending, WholeNumber
from engine.counting import ramp_notation
from engine.counting.catalog import SYSTEMS, find_system
from engine.counting.notation import parse_count
from engine.counting.ramp import Spread
from engine.counting.ramp_notation import Money, read_bets
from engine.counting.system import System
from engine.counting.true_count import Estimate, Rounding
from engine.errors import BadInput
from engine.planning.trip import MOST_GAMES
from engine.players.drill_settings import AceCount
from engine.players.profile import Coaching
from engine.strategy import index_words
from engine.strategy.indices import Source
from engine.text import LEAST_MONEY, MOST_MONEY, large, read_money, read_number

T_co = TypeVar("T_co", covariant=True)

MOST_ROUNDS = 10**12
_LEAST_RISK = 1e-6
_MOST_RISK = 0.99
_LARGEST_SEED = 10**15
_LARGEST_ID = 10**15


class ListNotation(Notation[T_co]):
    """A notation for a list that may have nothing in it, such as a list of changes to the rules.

    The shell takes an empty one as not given. Any other empty value is a slip in a script.
    """


def count_of(noun: str, fewest: int) -> Notation[int]:
    """Returns a reader for a large number of things, such as `10M` rounds."""

    def read(text: str) -> int:
        number = read_number(text)
        is_whole = number % 1 == 0
        if not is_whole or not fewest <= number <= MOST_ROUNDS:
            raise ValueError(text)
        return int(number)

    return Notation(f"a number of {noun} such as 500k or 10M, from {fewest} up", read)


def rules_notation(read: Callable[[str], RuleChanges]) -> ListNotation[RuleChanges]:
    """Returns the notation of rules, with this reader."""
    return ListNotation(
        "rules such as 6D H17 DAS 6:5", read, own_names=rule_words.OWN_NAMES, keeps_lines=True
    )


def system_named(text: str) -> System | Pending:
    """Returns the built-in system of this name, or else the name, for a `Finder` to look up."""
    try:
        return find_system(text)
    except BadInput as error:
        return Pending(text, otherwise=error)


def _read_count(text: str) -> float:
    count = parse_count(text)
    if count is None:
        raise ValueError(text)
    return count


def _read_spread(text: str) -> tuple[Spread, Money | None]:
    """Reads a spread, with its unit if it is in money. A lone number is its top."""
    bets = read_bets(f"1-{text}" if text.isdecimal() else text)
    if not isinstance(bets.choice, Spread):
        raise ValueError(text)
    return bets.choice, bets.money


def _read_risk(text: str) -> float:
    """Reads a chance. `5%`, `5` and `0.05` are the same: a bare number below 1 is a share."""
    number = read_number(text.removesuffix("%"))
    is_percentage = text.endswith("%") or number >= 1
    share = number / 100 if is_percentage else number
    if not _LEAST_RISK <= share <= _MOST_RISK:
        raise ValueError(text)
    return share


COUNT = Notation("a count such as +3 or -1.5", _read_count)
MONEY = Notation(f"an amount from {LEAST_MONEY} to {large(MOST_MONEY)}", read_money)
SPREAD = Notation("such as 1-12 or $25-$400", _read_spread)

ACES = Option(
    "aces", "Keep a side count of aces, or bet by one too", Choice.of(AceCount), example="on"
)
COACH = Option("coach", "When to hear of your slips", Choice.of(Coaching), example="silent")
DECKS = Option("decks", "Decks in the shoe", WholeNumber(1, MAX_DECKS), example="2")
SYSTEM = Option(
    "system",
    "Counting system",
    Notation(
        "a name such as hi-lo, ko or zen, or one of your own",
        system_named,
        suggestions=tuple(SYSTEMS),
    ),
    example="ko",
)
RULES = Option(
    "rules",
    "The game",
    rules_notation(read_rules),
    example="2D H17 LS",
)
INDICES = Option(
    "indices",
    "When to leave the chart",
    Notation(
        "none, chart, published, i18, top 20, generated, own, or a list such as 16 v T stand 0",
        read_index_choice,
        suggestions=(*(source.value for source in Source), "top 20"),
        own_names=index_words.OWN_NAMES,
        keeps_lines=True,
    ),
    example="generated",
)
RAMP = Option(
    "ramp",
    "Your bets",
    Notation(
        "flat, default, a spread such as 1-12, or count:units pairs",
        read_bets,
        own_names=ramp_notation.OWN_NAMES,
    ),
    example="1:1 2:2 3:4 4:8",
)
ESTIMATE = Option(
    "estimate", "How finely you judge decks left", Choice.of(Estimate), example="deck"
)
ROUNDING = Option("rounding", "How you round a true count", Choice.of(Rounding), example="truncate")
SEED = Option(
    "seed", "The same seed deals the same cards", WholeNumber(0, _LARGEST_SEED), example="7"
)
RISK = Option(
    "risk",
    "The risk of ruin that you accept",
    Notation("from 0.0001% to 99%", _read_risk),
    example="5%",
)
HOURS = Option("hours", "The length of a trip", Number(0.1, 100_000), example="20")
ENTER = Option("enter", "To back-count: the count to sit down at", COUNT, example="2")
PLAYERS = Option("players", "At the table; you sit last", WholeNumber(1, MAX_SEATS), example="3")
PAGE = Option("page", "Of the list", WholeNumber(1, 10_000), example="2")
PLAN = Option("plan", "A stored plan", WholeNumber(1, _LARGEST_ID), example="1")
GAME_OF_A_PLAN = Option(
    "game", "One of its games, by rank", WholeNumber(1, MOST_GAMES), example="2"
)
RUN = Option("run", "A stored run", WholeNumber(1, _LARGEST_ID), example="1")
