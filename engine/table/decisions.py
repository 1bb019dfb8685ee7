"""What a player is graded on at a table, and the record of one graded decision."""

from dataclasses import dataclass, replace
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
    TRUE_COUNT = "truecount"
    ACES = "aces"


# The topics that are asked as questions between rounds, and answered with a number.
QUESTIONS = (Topic.COUNT, Topic.TRUE_COUNT, Topic.ACES)


@dataclass(frozen=True, slots=True)
class Decision:
    """What a player chose and what was right, with all that is needed to explain it later.

    `chosen` and `right` are text: a move, a `Wager`, or a count. They can differ in a decision that
    is `correct`: two plays can be equally good, and a call can be close.
    """

    topic: Topic
    chosen: str
    right: str
    correct: bool
    hinted: bool  # whether the player had had help in that round
    count: Count
    system: str  # the key of the system that the count is in
    rules: Rules
    is_close: bool = False  # it is correct only by another fair reading of the tray
    # Only for a bet, and not stored: the count with any allowance for aces.
    count_to_bet_by: Count | None = None
    # Only for a play or insurance:
    matchup: Matchup | None = None
    hands: int = 1  # held by the seat
    unseen: Composition = ()
    # Only for a running count: the cards shown since the player was last told it.
    cards: tuple[Card, ...] = ()

    def called_close(self) -> "Decision":
        return replace(self, correct=True, is_close=True)
