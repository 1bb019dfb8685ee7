"""The record of one graded decision at a table."""

from dataclasses import dataclass

from engine.blackjack.composition import Composition
from engine.blackjack.notation import Matchup
from engine.blackjack.rules import Rules
from engine.counting.tracker import Count
from engine.table.topics import Topic

NO_ANSWER = ""  # what was chosen, when a question's time ran out


@dataclass(frozen=True, slots=True)
class Decision:
    """What a player chose and what was right, with all that is needed to explain it later.

    `chosen` and `right` are text: a move, a bet in whole chips, or a count. They can differ in a
    decision that is `correct`, where two plays are equally good.
    """

    topic: Topic
    chosen: str
    right: str
    correct: bool
    hinted: bool  # whether the player had had help in that round
    count: Count
    system: str  # the key of the system that the count is in
    rules: Rules
    # Only for a play or insurance:
    matchup: Matchup | None = None
    hands: int = 1  # held by the seat
    unseen: Composition = ()
