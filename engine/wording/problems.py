"""What the bot says when it cannot do as asked."""

from engine.chat.events import Toast
from engine.chat.message import Message, message, quoted, to_type
from engine.errors import BadInput
from engine.wording.phrases import DRILL, HELP

NO_QUESTION = message("No question is open. Fancy a drill?", buttons=[[DRILL, HELP]])
UNKNOWN_FILE = message(
    "What is that file? Send it with /system for a counting system, or /notes for strategy pages.",
    buttons=[[HELP]],
)
TOO_FAST = Toast("One moment, I'm still on your earlier requests.")
NOT_SERVED = "This bot only works in chats that its host has chosen."


def apology(error: Exception) -> Message:
    if getattr(error, "sqlite_errorname", "") == "SQLITE_FULL":
        return message("Sorry, I can't save anything just now: my host's disk is full.")
    return message("Sorry, something broke on my side. Please try again.", buttons=[[HELP]])


def bad_input(error: BadInput) -> Message:
    before, marker, after = error.sentence.partition("{}")
    return message(
        (before, quoted(error.culprit) if marker else (), after),
        ("For example: ", to_type(error.example)) if error.example else None,
        buttons=[[HELP]],
    )
