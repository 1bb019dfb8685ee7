"""What a player can be graded on, in a drill or at a table."""

from enum import StrEnum


class Topic(StrEnum):
    PLAY = "play"
    INSURANCE = "insurance"
    BET = "bet"  # at a table, in chips
    COUNT = "count"
    ACES = "aces"
