"""What a player can be graded on, in a drill or at a table."""

from enum import StrEnum


class Topic(StrEnum):
    PLAY = "play"
    INSURANCE = "insurance"
    BET = "bet"  # at a table, in chips; in a drill, in units
    COUNT = "count"
    ACES = "aces"
    # Only in drills:
    THEORY = "theory"
    TAG = "tag"
    DECK = "deck"
    TRAY = "tray"
    TRUE_COUNT = "truecount"
    LANDMARK = "landmark"
    INDEX = "index"
    DISTRACTION = "distraction"  # neither scored nor stored
