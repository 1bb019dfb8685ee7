"""While a long computation runs."""

from engine.chat.buttons import Prompt, command_button
from engine.chat.message import Message, Text, message
from engine.drills.results import Outcome
from engine.wording.phrases import DRILL, HELP

_BLOCKS = 10

ONE_AT_A_TIME = message(
    "I'm still working on your last one. Wait for it, or cancel it first.",
    buttons=[[command_button("Cancel it", "cancel")]],
)
NOTHING_TO_CANCEL = message("Nothing of yours is being worked out.", buttons=[[HELP]])
QUEUE_FULL = message(
    "I'm running as many simulations as I can. Please try again in a minute.", buttons=[[DRILL]]
)


def progress_line(title: str, done: float) -> str:
    full = int(done * _BLOCKS)
    return f"{title} {'▰' * full}{'▱' * (_BLOCKS - full)} {int(100 * done)}%"


def progress(title: str, done: float, prompt: Prompt, name: Text) -> Message:
    return message(
        (progress_line(title, done), name), buttons=[[prompt.button("✖️ Cancel", "cancel")]]
    )


def cut_short(outcome: Outcome, name: Text) -> Message:
    why = "Cancelled." if outcome is Outcome.STOPPED else "I have to restart. Please ask again."
    return message((why, name), buttons=[[HELP]])
