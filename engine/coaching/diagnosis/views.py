"""A miscounted stretch card by card, and the habit behind many."""

from itertools import accumulate

from engine.blackjack.cards import DECK
from engine.chat.buttons import command_button
from engine.chat.events import Toast
from engine.chat.message import Message, Text, bold, message
from engine.coaching.diagnosis.habits import Diagnosis, Habit, LostSign, Sample
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.drills.policy import Afterword
from engine.wording.buttons import DRILL
from engine.wording.phrases import card_name, columns

NOT_YOURS = Toast("That answer is someone else's.")

_CARDS_A_PAGE = 52
# The groups of ranks that are not named as "7s" is.
_GROUP_NAMES = {
    "A": "aces",
    "J": "jacks",
    "Q": "queens",
    "K": "kings",
    "tens": "tens and pictures",
    "pictures": "pictures",
}


def card_by_card(
    sample: Sample,
    system: System,
    diagnosis: Diagnosis | None,
    *,
    attempt_id: int,
    page: int,
    name_tag: Text,
) -> Message:
    """One page of a stretch, with each card's tag and the count after it."""
    tags = [system.tag(card) for card in sample.cards]
    counts = list(accumulate(tags, initial=sample.expected - sum(tags)))  # the first is before any
    rows = [
        (card_name(card, system), format_count(tag), format_count(count))
        for card, tag, count in zip(sample.cards, tags, counts[1:], strict=True)
    ]
    start = min((page - 1) * _CARDS_A_PAGE, len(rows))
    end = start + _CARDS_A_PAGE
    lines: list[Text] = [
        (bold("Card by card"), f", from {format_count(counts[start])}", name_tag),
        columns([("card", "tag", "count"), *rows[start:end]]),
    ]
    if end < len(rows):
        more = command_button("More ›", f"showme {attempt_id} page={page + 1}")
        return message(*lines, buttons=[[more]])

    if sample.error:
        lines.append(f"You said {format_count(sample.given)}: {_too_high_or_low(sample.error)}.")
    coach = afterword(diagnosis, system)
    return message(*lines, *coach.lines, buttons=[coach.buttons or [DRILL]])


def afterword(diagnosis: Diagnosis | None, system: System) -> Afterword:
    """Names a habit and offers a drill for it. Without one, it says nothing."""
    if diagnosis is None:
        return Afterword()
    line = (
        bold(f"🩺 You seem to {habit_name(diagnosis.habit, system)}."),
        f" That explains {diagnosis.fits} of the {diagnosis.chances} answers where it would show.",
    )
    drill = f"drill focus={diagnosis.habit.focus} system={system.key}"
    return Afterword(lines=(line,), buttons=(command_button("🩺 Drill that", drill),))


def habit_name(habit: Habit, system: System) -> str:
    """A habit in words that can follow "you"."""
    if isinstance(habit, LostSign):
        return "lose the minus sign when the count goes below zero"
    cards = _GROUP_NAMES.get(habit.focus, f"{habit.focus}s")
    if habit.red_only:
        cards = f"red {cards}"
    tags = {system.tag(card) for card in DECK if habit.touches(card)}
    if len(tags) > 1:
        return f"count {cards} {_too_high_or_low(habit.shift)}"
    [tag] = tags
    if tag + habit.shift == 0:
        return f"miss {cards}, which are {format_count(tag)}"
    return f"count {cards} as {format_count(tag + habit.shift)}, when they are {format_count(tag)}"


def _too_high_or_low(error: float) -> str:
    return f"{abs(error):g} too {'high' if error > 0 else 'low'}"
