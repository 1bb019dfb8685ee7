"""What a player is graded on at a table."""

from enum import StrEnum


class Topic(StrEnum):
    """The kinds of decision. They are stored under the same keys as the drills' skills."""

    PLAY = "play"
    INSURANCE = "insurance"
    BET = "bet"
    COUNT = "count"
    ACES = "aces"
