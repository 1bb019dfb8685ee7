"""A drill's questions with their buttons, and its verdicts."""

from dataclasses import dataclass, replace

from engine.chat.buttons import Prompt, command_button
from engine.chat.message import (
    Button,
    Colour,
    Message,
    Row,
    Span,
    Text,
    as_plain,
    bold,
    message,
)
from engine.chat.pictures import Picture
from engine.chat.port import Typing
from engine.drills.options import DrillOptions
from engine.drills.steps import Answer, Ask, Attempt, PlaceInQuiz
from engine.drills.views.keys import (
    DID_NOT_PLAY,
    NEXT,
    stop_button,
)
from engine.players.drill_settings import Display
from engine.runtime.answers import grid_rows, keypad_rows
from engine.wording.buttons import in_rows

_WORDS_A_ROW = 3
_NUMBERS_A_ROW = 5
_DOTS_OF_PROGRESS = 10

_HOW_TO_TYPE = {
    Typing.IN_THE_CHAT: "type it",
    Typing.AS_A_REPLY: "reply with it",
    Typing.IN_A_BOX: "use the Type button",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Surroundings:
    """What a question's or a verdict's message says and offers, beyond the question itself."""

    options: DrillOptions
    name_tag: Text
    typing: Typing
    right_so_far: int
    remark: str | None  # on how the run stands
    heading: Text | None = None  # above a question of a quiz: the title, or the verdict before it
    offers_show_me: bool = False
    offers_did_not_play: bool = False


# Questions.


def choices_by_key(ask: Ask[object]) -> dict[str, Answer]:
    return {f"c{number}": choice for number, choice in enumerate(ask.choices)}


def question(
    ask: Ask[object], around: Surroundings, prompt: Prompt, *, on_the_keypad: bool
) -> Message:
    """A question with its buttons. With `on_the_keypad`, those take the place of its grid."""
    options = around.options
    worded = options.kind.question(ask, options)
    lines: list[Text | None] = [around.heading, ""] if around.heading else []
    lines += [(_where_in_the_drill(ask), bold(worded.text), around.name_tag), *worded.details]
    if worded.picture and options.show is Display.EMOJI:
        lines.append(str(worded.picture) or None)

    has_halves = options.system.has_halves and ask.asks_for_the_running_count
    if ask.choices:
        *rows, last_row = _choice_rows(ask, prompt)
    elif ask.grid_centre is not None and not on_the_keypad:
        *rows, last_row = grid_rows(prompt, ask.grid_centre, halves=has_halves, written=ask.written)
        if not ask.place:
            lines.append(f"Tap it, or {_HOW_TO_TYPE[around.typing]}.")
    else:
        *rows, last_row = keypad_rows(prompt, halves=options.system.has_halves)
        lines.append(f"Tap it and then OK, or {_HOW_TO_TYPE[around.typing]}.")
    if around.offers_did_not_play and not ask.place:
        way_out = prompt.button("Didn't play", DID_NOT_PLAY)
    else:
        way_out = stop_button(prompt)
    if ask.place:
        lines += [_progress(ask.place, around.right_so_far), around.remark]
    return message(*lines, buttons=[*rows, [*last_row, way_out]], picture=_picture(ask, options))


def _picture(ask: Ask[object], options: DrillOptions) -> Picture | None:
    if options.show is Display.EMOJI:
        return None
    return options.kind.question(ask, options).picture


def _progress(place: PlaceInQuiz, right_so_far: int) -> str | None:
    """A bar of how much of a quiz has been answered, with the score."""
    if place.total == 1:
        return None
    answered = place.number - 1
    dots = min(place.total, _DOTS_OF_PROGRESS)
    filled = dots * answered // place.total
    bar = "●" * filled + "○" * (dots - filled)
    return f"{bar} {right_so_far} right" if answered else bar


def _where_in_the_drill(ask: Ask[object]) -> str:
    """What goes before a question: its number in a quiz, or that it is the last."""
    if ask.place is None:
        return "Last one. " if ask.is_last else ""
    if ask.place.total == 1:
        return ""
    place = f"{ask.place.number}/{ask.place.total} · "
    return f"{place}Once more. " if ask.place.is_a_repeat else place


def _choice_rows(ask: Ask[object], prompt: Prompt) -> list[Row]:
    """The rows of choices, and then one for the controls."""
    buttons = [
        prompt.button(ask.written(choice).capitalize(), key)
        for key, choice in choices_by_key(ask).items()
    ]
    if ask.is_answered_in_words:
        return [*in_rows(buttons, _WORDS_A_ROW), []]
    return [*in_rows(buttons, _NUMBERS_A_ROW), [prompt.type_button("Type")]]


def no_answer(ask: Ask[object]) -> str:
    """The reply to text that does not answer the question."""
    if ask.form:
        return ask.form.advice
    if ask.is_answered_in_words:
        return "That's none of the choices, so it doesn't count against you."
    return "That's no number, so it doesn't count against you. Try one like -2 or +3."


# Verdicts.


def verdict(attempt: Attempt[object], around: Surroundings, attempt_id: int | None) -> Message:
    """The verdict on a question that came between cards on a timer."""
    buttons = []
    remark = None
    if attempt_id is not None and not attempt.correct:
        remark = around.remark
        if attempt.ask.asks_for_the_running_count and around.offers_show_me:
            buttons.append(miss_button("🔍 Show me", attempt_id))
    return message(*_verdict_lines(attempt, around), remark, buttons=[buttons])


def verdict_in_a_quiz(
    attempt: Attempt[object], around: Surroundings, prompt: Prompt | None
) -> Message:
    """A verdict in place of its question, under the same cards. The last one has no prompt."""
    buttons = [prompt.button("Next ›", NEXT, Colour.BLUE), stop_button(prompt)] if prompt else []
    return message(
        *_verdict_lines(attempt, around),
        around.remark if prompt else None,
        buttons=[buttons],
        picture=_picture(attempt.ask, around.options),
    )


def miss_button(label: str, attempt_id: int) -> Button:
    """A button that opens one of the player's own misses."""
    return command_button(label, f"showme {attempt_id}")


def explanation(miss: Attempt[object], options: DrillOptions) -> str:
    """A missed question and its verdict in plain text, to be stored and opened later."""
    miss = replace(miss, ask=replace(miss.ask, is_last=True))  # there is no going on from it later
    asked = options.kind.question(miss.ask, options).text
    return "\n".join([asked, as_plain(_what_was_right(miss, options)), _why(miss, options)]).strip()


def right_verdict(attempt: Attempt[object], options: DrillOptions) -> Text:
    worded = options.kind.verdict(attempt, options)
    return ("✅ Right, ", worded.answer, ".", _following(worded.why))


def _verdict_lines(attempt: Attempt[object], around: Surroundings) -> list[Text | None]:
    options = around.options
    if attempt.correct:
        return [(right_verdict(attempt, options), around.name_tag)]
    first_line = ("❌ ", _what_was_right(attempt, options), around.name_tag)
    return [first_line, _why(attempt, options) or None]


def _what_was_right(miss: Attempt[object], options: DrillOptions) -> Text:
    worded = options.kind.verdict(miss, options)
    opening = ("Near miss: ", worded.answer) if miss.is_near_miss else _capitalised(worded.answer)
    if miss.given is None:
        what_they_said = "Time's up."
    else:
        what_they_said = f"You said {miss.ask.written(miss.given)}."
    return (opening, ".", _following(what_they_said, worded.after_a_miss))


def _why(miss: Attempt[object], options: DrillOptions) -> str:
    return options.kind.verdict(miss, options).why


def _following(*sentences: str) -> str:
    """Sentences to follow others on a line, each with a space before it."""
    return "".join(f" {sentence}" for sentence in sentences if sentence)


def _capitalised(phrase: Text) -> Text:
    """A phrase with its first letter raised, unless that is in a styled span."""
    if isinstance(phrase, Span):
        return phrase
    if isinstance(phrase, str):
        return phrase[:1].upper() + phrase[1:]
    first, *rest = phrase
    return (_capitalised(first), *rest)
