"""A question with its keys, and the verdict."""

from engine.chat.buttons import Prompt, command_button
from engine.chat.message import Message, Row, Span, Text, bold, message
from engine.drills.options import DrillOptions
from engine.drills.posing import posed, written
from engine.drills.steps import Ask, Attempt
from engine.drills.topics import Topic
from engine.drills.verdicts import explanation
from engine.drills.views import STOP
from engine.runtime.answers import keypad_rows
from engine.wording.buttons import in_rows

DID_NOT_PLAY = "unplayed"


def choice_keys(ask: Ask) -> list[str]:
    return [f"c{number}" for number in range(len(ask.choices))]


def question(
    ask: Ask,
    options: DrillOptions,
    prompt: Prompt,
    name: Text,
    *,
    after_clip: bool,
    above: Text | None,
) -> Message:
    """`above` is the verdict on the question before, where that needs no message of its own."""
    if ask.choices:
        labels = (written(ask.topic, each).capitalize() for each in ask.choices)
        keys = [prompt.button(*each) for each in zip(labels, choice_keys(ask), strict=True)]
        words = isinstance(ask.expected, str)
        rows: list[Row] = [*in_rows(keys, 3 if words else 5)]
        rows.append([prompt.type_button("Type")] * (not words))
    else:
        rows = keypad_rows(prompt, halves=options.system.has_halves)
    way_out = (
        prompt.button("Didn't play", DID_NOT_PLAY) if after_clip else prompt.button("⏹ Stop", STOP)
    )
    first, rest, picture = posed(ask, options)
    place = f"{ask.place[0]}/{ask.place[1]} · " * (ask.place[1] > 1) if ask.place else ""
    return message(
        above,
        (place or "Last one. " * (ask.last and not ask.place), bold(first), name),
        *rest,
        # In a Telegram group the bot sees only what is typed in reply to it.
        None if ask.choices else f"Tap it and then OK, or {'reply with' if name else 'type'} it.",
        buttons=[*rows[:-1], [*rows[-1], way_out]],
        picture=picture,
    )


def no_answer(ask: Ask) -> str:
    if isinstance(ask.expected, str):
        return "That's none of the choices, so it doesn't count against you."
    return "That's no number, so it doesn't count against you. Try one like -2 or +3."


def verdict_line(attempt: Attempt, options: DrillOptions) -> Text:
    right, why = explanation(attempt, options)
    if attempt.correct:
        return ("✅ Right, ", right, ".", why)
    ask, given = attempt.question, attempt.given
    said = "Time's up" if given is None else f"You said {written(ask.topic, given)}"
    go_on = " Go on from there." * (ask.topic in (Topic.COUNT, Topic.ACES) and not ask.last)
    return (
        "❌ ",
        "Near miss: " if attempt.near else "",
        _opening(right, capital=not attempt.near),
        f". {said}.{go_on}",
        why,
    )


def _opening(phrase: Text, *, capital: bool) -> Text:
    if not capital or isinstance(phrase, Span):
        return phrase
    if isinstance(phrase, str):
        return phrase[:1].upper() + phrase[1:]
    return (_opening(phrase[0], capital=True), phrase[1:])


def verdict(attempt: Attempt, options: DrillOptions, attempt_id: int | None, name: Text) -> Message:
    miscounted = attempt.question.topic in (Topic.COUNT, Topic.DECK) and not attempt.correct
    return message(
        (verdict_line(attempt, options), name),
        buttons=[[command_button("🔍 Show me", f"showme {attempt_id}")] * miscounted],
    )
