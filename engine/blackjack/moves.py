"""The words for what a player can do in a round: the five actions, and the answer to insurance."""

from engine.blackjack.hand import Action

INSURE = "insure"
DECLINE = "decline"

# Each move by its own name, and each action by the letter that charts print for it.
MOVE_WORDS: dict[str, str] = {
    **{move: move for move in (*Action, INSURE, DECLINE)},
    "s": Action.STAND,
    "h": Action.HIT,
    "d": Action.DOUBLE,
    "p": Action.SPLIT,
    "r": Action.SURRENDER,
}
