"""The ways in which a session can end."""

from enum import StrEnum


class Outcome(StrEnum):
    """How a session ended. Drills store these spellings."""

    FINISHED = "finished"
    STOPPED = "stopped"  # by a player
    ABANDONED = "abandoned"  # nobody answered
    INTERRUPTED = "interrupted"  # by the bot's shutdown or the platform's failure
    DELAYED = "delayed"  # a ranked run that the platform held up
    VOID = "void"  # a clip did not play
