"""What a player is graded on at a table, and the record of one graded decision."""

from dataclasses import dataclass
from enum import StrEnum

from engine.blackjack.cards import Card
from engine.blackjack.composition import Composition
from engine.blackjack.notation import Matchup
from engine.blackjack.rules import Rules
from engine.counting.tracker import Count

NO_ANSWER = ""  # what was chosen, when a question's time ran out


class Topic(StrEnum):
    """The kinds of decision. They are stored under the same keys as the drills' skills."""

    PLAY = "play"
    INSURANCE = "insurance"
    BET = "bet"
    COUNT = "count"
    ACES = "aces"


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
    # Only for a running count: the cards shown since the player was last told it.
    cards: tuple[Card, ...] = ()
