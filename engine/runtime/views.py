"""What is said of any session, and of a long computation while it runs."""

from engine.chat.buttons import Prompt, command_button
from engine.chat.events import Toast
from engine.chat.message import Message, Role, Text, message
from engine.runtime.fair_play import Stakes
from engine.runtime.outcome import Outcome
from engine.wording.buttons import CLOSE, DAILY, DRILL, HELP, HOME, TABLE, closing_their_menu

DONE = Toast("Done.")
OLD_BUTTON = Toast("That button has had its turn.")
GAME_OVER = Toast("That game is over. Start another with /drill or /table.")
NOT_YOURS = Toast("This drill is someone else's. Start your own with /drill.")
NOTHING_TO_STOP = message(
    "You have no drill or table running here.",
    buttons=closing_their_menu([[command_button("▶️ Start one", "drill"), HOME]]),
)
RESTARTED = message(
    "Sorry, I was restarted in the middle of a game. Finished rounds stand, "
    "and any other bets are returned: see /bank. Today's challenge goes on from where it was.",
    buttons=[[DRILL, TABLE], [DAILY, HOME]],
)

ONE_JOB_AT_A_TIME = message(
    "I'm still working on your last one. Wait for it, or cancel it first.",
    buttons=[[command_button("Cancel it", "cancel")]],
)
NOTHING_TO_CANCEL = message("Nothing of yours is being worked out.", buttons=[[HELP]])
TOO_MANY_JOBS = message(
    "I'm running as many simulations as I can. Please try again in a minute.", buttons=[[DRILL]]
)

_PROGRESS_BLOCKS = 10
_RUN_NAMES = {Stakes.TEST: "test", Stakes.RANKED: "daily challenge or ranked run"}


def now_practice(stakes: Stakes, name_tag: Text) -> Message:
    """Tells a player that what they just opened has spoiled their run."""
    return message(
        (f"That's help, so the rest of your {_RUN_NAMES[stakes]} is practice.", name_tag),
        role=Role.ASIDE,
    )


def in_the_middle(stakes: Stakes, name_tag: Text) -> Message:
    """Stands in for home during a run that going anywhere from there would spoil."""
    return message(
        (f"You're in the middle of your {_RUN_NAMES[stakes]}.", name_tag),
        "Carry on with it! Home will be here when it's over, or if you /stop it.",
        buttons=[[CLOSE]],
    )


def progress_line(title: str, share_done: float) -> str:
    full = int(share_done * _PROGRESS_BLOCKS)
    bar = "▰" * full + "▱" * (_PROGRESS_BLOCKS - full)
    return f"{title} {bar} {int(100 * share_done)}%"


def progress(title: str, share_done: float, prompt: Prompt, name_tag: Text) -> Message:
    cancel = prompt.button("✖️ Cancel", "cancel")
    return message(
        (progress_line(title, share_done), name_tag), buttons=[[cancel]], role=Role.ASIDE
    )


def job_cut_short(outcome: Outcome, name_tag: Text) -> Message:
    why = "Cancelled." if outcome is Outcome.STOPPED else "I have to restart. Please ask again."
    return message((why, name_tag), buttons=[[HELP]])
