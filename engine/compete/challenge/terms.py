"""How long a challenge lasts, how much its sender is told, and who did better."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.boards.entries import DAY

DAYS_OPEN = 7
SECONDS_OPEN = DAYS_OPEN * DAY
# A link can be posted anywhere, so its sender gets a message for only the first few friends.
MOST_FRIENDS_TOLD_OF = 5

# A try at the daily that began just before midnight goes on after it.
_SECONDS_FOR_THE_LAST_TRIES = 15 * 60
# Two paces that differ by less than this share are the same but for the network.
_PACE_TOLERANCE = 0.1


@dataclass(frozen=True, slots=True, kw_only=True)
class ChallengeScore:
    """How one person did on a challenge's running counts."""

    right: int
    answered: int  # fewer than the challenge has, if they stopped early
    seconds: float | None  # spent answering, in tenths; None if no time was kept
    deck_seconds: float | None  # the pace at which they were shown the cards
    had_help: bool


class Winner(Enum):
    SENDER = auto()
    FRIEND = auto()
    TIE = auto()


def winner(*, sender: ChallengeScore, friend: ChallengeScore) -> Winner | None:
    """Who did better, by right counts and then time. It is None if the two do not compare."""
    if sender.had_help or friend.had_help or friend.answered < sender.answered:
        return None
    if paces_differ(sender, friend):
        return None
    if sender.right != friend.right:
        return Winner.SENDER if sender.right > friend.right else Winner.FRIEND
    if not sender.right or sender.seconds is None or friend.seconds is None:
        return Winner.TIE
    if sender.seconds == friend.seconds:
        return Winner.TIE
    return Winner.SENDER if sender.seconds < friend.seconds else Winner.FRIEND


def paces_differ(one: ChallengeScore, other: ChallengeScore) -> bool:
    """Whether a chat slowed the cards for one of the two."""
    if one.deck_seconds is None or other.deck_seconds is None:
        return False
    return abs(one.deck_seconds - other.deck_seconds) > _PACE_TOLERANCE * one.deck_seconds


def seconds_until_sendable(day: int, now: float) -> float:
    """The wait until nobody can be playing a day's daily. It is 0 or less once that is so."""
    return (day + 1) * DAY + _SECONDS_FOR_THE_LAST_TRIES - now
