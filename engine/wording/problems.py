"""What the bot says when it cannot do as asked, or not here, or not at once."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.chat.buttons import closing_its_menu
from engine.chat.events import Toast
from engine.chat.message import Button, LinkButton, Message, Role, Text, message, quoted, to_type
from engine.errors import BadInput, InDoubt
from engine.wording.buttons import DRILL, GLOSSARY, HELP, HOME

NO_QUESTION = message("No question is open. Fancy a drill?", buttons=[[DRILL, HOME]])
UNKNOWN_FILE = message(
    "What is that file? Send it with /system for a counting system, or /notes for strategy pages.",
    buttons=[[HELP]],
)
TOO_FAST = Toast("One moment, I'm still on your earlier requests.")
NOT_SERVED = "This bot only works in chats that its host has chosen."
CANNOT_WRITE = message(
    "I can't post here. I need View Channel, Send Messages (in Threads too) and Attach Files."
)
WORKING = message(
    "Working it out exactly. This takes a few seconds the first time…", role=Role.ASIDE
)
READING_FORGOTTEN = message(
    "Sorry, I no longer have what you typed. Please send it again.", buttons=[[HELP, HOME]]
)
SENT_PRIVATELY = Toast("I've sent it to you in private.")


@dataclass(frozen=True, slots=True)
class Guess:
    """A command that someone may have meant."""

    line: str  # as it is typed, with its slash
    summary: str


def guess_button(line: str) -> Button:
    """The button that shows a guess's line, and runs it."""
    return closing_its_menu(Button(line, line))


def open_in_private(link: str, name_tag: Text) -> Message:
    """Stands in for a private answer to someone whom the bot may not write to first."""
    return message(
        ("That's for your eyes only, and I can't message you first.", name_tag),
        buttons=[[LinkButton("Open it in private", link)]],
    )


def apology(error: Exception) -> Message:
    """What a person is told of an error that was not theirs."""
    if getattr(error, "sqlite_errorname", "") == "SQLITE_FULL":
        return message("Sorry, I can't save anything just now: my host's disk is full.")
    return message("Sorry, something broke on my side. Please try again.", buttons=[[HELP]])


def bad_input(error: BadInput, guesses: Sequence[Guess] = ()) -> Message:
    """Says what is wrong with what was typed. The person's own words are quoted."""
    lines = [_complaint(error)]
    if guesses:
        lines += _did_you_mean(guesses)
    else:
        if error.choices:
            lines.append(error.choices)
        if error.example:
            lines.append(("For example: ", to_type(error.example)))
    return message(*lines, buttons=[*_rows_for(guesses), [GLOSSARY, HELP, HOME]])


def which_reading(doubt: InDoubt, buttons: Sequence[Button]) -> Message:
    """Asks which reading was meant. There is a button for each, in the same order."""
    meanings = [
        f"• {reading.meaning[0].upper()}{reading.meaning[1:]}" for reading in doubt.readings
    ]
    return message(
        _complaint(doubt),
        *meanings,
        "Tap the one that you mean, or type it again.",
        buttons=[*([button] for button in buttons), [HELP, HOME]],
    )


def _complaint(error: BadInput) -> Text:
    before, placeholder, after = error.sentence.partition("{}")
    return (before, quoted(error.culprit) if placeholder else (), after)


def not_understood(guesses: Sequence[Guess]) -> Message:
    """Answers plain words that ask for nothing known."""
    if guesses:
        return message(*_did_you_mean(guesses), buttons=[*_rows_for(guesses), [HELP, HOME]])
    return message(
        "I only know a few words, but I can answer “16 against a 10?” or “what is a true count?”",
        "For anything else, tap a button.",
        buttons=[[closing_its_menu(HELP), closing_its_menu(HOME)]],
    )


def _did_you_mean(guesses: Sequence[Guess]) -> list[Text]:
    if len(guesses) == 1:
        [guess] = guesses
        return [("Did you mean ", to_type(guess.line), f"? {guess.summary}.")]
    listed = [(to_type(guess.line), f" – {guess.summary}") for guess in guesses]
    return ["Did you mean one of these?", *listed]


def _rows_for(guesses: Sequence[Guess]) -> list[list[Button]]:
    return [[guess_button(guess.line)] for guess in guesses]
