"""Options that several commands take."""

import re

from engine.analysis.index_sets import IndexChoice
from engine.blackjack.shoe import MAX_DECKS
from engine.blackjack.shorthand import read_rules
from engine.chat.options import Choice, Notation, Option, Pending, WholeNumber
from engine.counting.catalog import SYSTEMS, find_system
from engine.counting.notation import parse_count
from engine.counting.ramp import Ramp, Spread, read_ramp
from engine.counting.system import System
from engine.counting.true_count import Estimate, Rounding
from engine.errors import BadInput
from engine.players.profile import Coaching
from engine.strategy.index_notation import read_indices
from engine.strategy.indices import Source
from engine.text import large, read_number

MOST_ROUNDS = 10**12
_MOST_MONEY = 10**9


def count_of(noun: str, fewest: int) -> Notation[int]:
    def parse(text: str) -> int:
        number = read_number(text)
        if number % 1 or not fewest <= number <= MOST_ROUNDS:
            raise ValueError(text)
        return int(number)

    return Notation(f"a number of {noun} such as 500k or 10M, from {fewest} up", parse)


def system_named(text: str) -> System | Pending:
    try:
        return find_system(text)
    except BadInput as error:
        return Pending(text, error)


def _count(text: str) -> float:
    if (count := parse_count(text)) is None:
        raise ValueError(text)
    return count


def _money(text: str) -> float:
    if re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+", text):  # no money has three decimals
        text = text.replace(".", "")
    if not 0.01 <= (number := read_number(text)) <= _MOST_MONEY:
        raise ValueError(text)
    return number


def _ramp(text: str) -> Ramp | Spread | None:
    return None if text.casefold() == "default" else read_ramp(text)


def _index_choice(text: str) -> IndexChoice:
    return Source(text.casefold()) if text.casefold() in tuple(Source) else read_indices(text)


COUNT = Notation("a count such as +3 or -1.5", _count)
MONEY = Notation(f"an amount from 0.01 to {large(_MOST_MONEY)}", _money)

COACH = Option("coach", "When to hear of your slips", Choice.of(Coaching), "silent")
DECKS = Option("decks", "Decks in the shoe", WholeNumber(1, MAX_DECKS), "2")
SYSTEM = Option(
    "system",
    "Counting system",
    Notation("a name such as hi-lo, ko or zen, or one of your own", system_named, tuple(SYSTEMS)),
    "ko",
)
RULES = Option(
    "rules", "The game", Notation("rules such as 6D H17 DAS 6:5", read_rules), "2D H17 LS"
)
INDICES = Option(
    "indices",
    "When to leave the chart",
    Notation(
        "none, published, generated, own, or a list such as 16 v T stand 0",
        _index_choice,
        tuple(map(str, Source)),
    ),
    "generated",
)
RAMP = Option(
    "ramp",
    "Your bets",
    Notation("flat, default, a spread such as 1-12, or count:units pairs", _ramp),
    "1:1 2:2 3:4 4:8",
)
ESTIMATE = Option("estimate", "How finely you judge decks left", Choice.of(Estimate), "deck")
ROUNDING = Option("rounding", "How you round a true count", Choice.of(Rounding), "truncate")
SEED = Option("seed", "The same seed deals the same cards", WholeNumber(0, 10**15), "7")
RUN = Option("run", "A stored run", WholeNumber(1, 10**15), "1")
