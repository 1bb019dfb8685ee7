"""Asking for the count, and the verdict."""

from engine.chat.buttons import Prompt
from engine.chat.events import Toast
from engine.chat.message import Message, Row, Text, bold, message
from engine.counting.notation import format_count
from engine.training import keypad
from engine.training.steps import Ask, Attempt
from engine.training.topics import Topic
from engine.views.drill import STOP

DID_NOT_PLAY = "unplayed"

QUESTIONS = {
    Topic.COUNT: "What's the running count?",
    Topic.ACES: "How many aces have you seen since the shuffle?",
}
NO_NUMBER = "That's no number, so it doesn't count against you. Try one like -2 or +3."


def keypad_rows(prompt: Prompt, *, halves: bool) -> list[Row]:
    rows = [list(row) for row in keypad.DIGIT_ROWS]
    if halves:
        rows[1].append(keypad.MINUS_HALF)
    rows.append([keypad.HALF] * halves + [keypad.ERASE, keypad.ENTER])
    *digits, last_row = [[prompt.button(key, key) for key in row] for row in rows]
    return [*digits, [*last_row, prompt.type_button("Type")]]


def question(ask: Ask, prompt: Prompt, name: Text, *, halves: bool, after_clip: bool) -> Message:
    *digits, last_row = keypad_rows(prompt, halves=halves)
    way_out = (
        prompt.button("Didn't play", DID_NOT_PLAY) if after_clip else prompt.button("⏹ Stop", STOP)
    )
    return message(
        ("Last one. " * ask.last, bold(QUESTIONS[ask.topic]), name),
        # In a Telegram group the bot sees only what is typed in reply to it.
        f"Tap it and then OK, or {'reply with' if name else 'type'} it.",
        buttons=[*digits, [*last_row, way_out]],
    )


def display(entry: str) -> Toast:
    return Toast(f"{entry} · tap OK to send" if entry else "Tap your count, then OK.", echo=True)


def verdict(attempt: Attempt, name: Text) -> Message:
    aces = attempt.question.topic is Topic.ACES
    written = "{:g}".format if aces else format_count
    what, count = "ace count" if aces else "count", bold(written(attempt.question.expected))
    if attempt.correct:
        return message((f"✅ Right, the {what} is ", count, ".", name))
    said = "Time's up" if attempt.given is None else f"You said {written(attempt.given)}"
    go_on = "" if attempt.question.last else " Go on from there."
    return message((f"❌ The {what} is ", count, f". {said}.{go_on}", name))
