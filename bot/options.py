"""Options that several commands take."""

from engine.analysis.index_sets import IndexChoice
from engine.blackjack.shoe import MAX_DECKS
from engine.blackjack.shorthand import read_rules
from engine.chat.options import Choice, Notation, Number, Option
from engine.counting.catalog import SYSTEMS, find_system
from engine.strategy.index_notation import read_indices
from engine.strategy.indices import Source
from engine.training.profile import Coaching


def _index_choice(text: str) -> IndexChoice:
    return Source(text.casefold()) if text.casefold() in tuple(Source) else read_indices(text)


COACH = Option("coach", "When to hear of your slips", Choice(tuple(map(str, Coaching))), "silent")
DECKS = Option("decks", "Decks in the shoe", Number(1, MAX_DECKS, whole=True), "2")
SYSTEM = Option(
    "system",
    "Counting system",
    Notation("a name such as hi-lo, ko or zen", find_system, tuple(SYSTEMS)),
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
