"""A miscounted stretch card by card, and the habit behind many."""

from itertools import accumulate

from engine.blackjack.cards import DECK
from engine.chat.buttons import command_button
from engine.chat.events import Toast
from engine.chat.message import Message, Text, bold, message
from engine.coaching.diagnosis.habits import Diagnosis, Habit, LostSign, Sample
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.drills.summary import Afterword
from engine.drills.verdicts import card_name
from engine.wording.buttons import DRILL
from engine.wording.phrases import columns

NOT_YOURS = Toast("That answer is someone else's.")
_CARDS_A_PAGE = 52
_GROUPS = {"A": "aces", "tens": "tens and pictures", "pictures": "pictures"}
_GROUPS |= {"J": "jacks", "Q": "queens", "K": "kings"}


def replay(
    sample: Sample, system: System, found: Diagnosis | None, attempt_id: int, page: int, name: Text
) -> Message:
    tags = [system.tag(card) for card in sample.cards]
    start, *counts = accumulate(tags, initial=sample.expected - sum(tags))
    rows = [
        (card_name(card, system), format_count(tag), format_count(count))
        for card, tag, count in zip(sample.cards, tags, counts, strict=True)
    ]
    first, last = (page - 1) * _CARDS_A_PAGE, page * _CARDS_A_PAGE
    error, more = sample.given - sample.expected, last < len(rows)
    coach = afterword(found, system) if found and not more else Afterword()
    return message(
        (
            bold("Card by card"),
            f", from {format_count([start, *counts][min(first, len(counts))])}",
            name,
        ),
        columns([("card", "tag", "count"), *rows[first:last]]),
        f"You said {format_count(sample.given)}: {abs(error):g} too "
        f"{'high' if error > 0 else 'low'}."
        if error and not more
        else None,
        *coach.lines,
        buttons=[
            [command_button("More ›", f"showme {attempt_id} page={page + 1}")] * more,
            coach.buttons or [DRILL] * (not more),
        ],
    )


def afterword(found: Diagnosis, system: System) -> Afterword:
    line = (
        bold(f"🩺 You seem to {habit_name(found.habit, system)}."),
        f" That explains {found.fits} of the {found.of} answers where it would show.",
    )
    drill = f"drill focus={found.habit.focus} system={system.key}"
    return Afterword((line,), (command_button("🩺 Drill that", drill),))


def habit_name(habit: Habit, system: System) -> str:
    """Follows `you`."""
    if isinstance(habit, LostSign):
        return "lose the minus sign when the count goes below zero"
    cards = "red " * habit.red_only + _GROUPS.get(habit.focus, f"{habit.focus}s")
    tags = {system.tag(card) for card in DECK if habit.touches(card)}
    if len(tags) > 1:
        return f"count {cards} {abs(habit.shift):g} too {'high' if habit.shift > 0 else 'low'}"
    [tag] = tags
    if tag + habit.shift == 0:
        return f"miss {cards}, which are {format_count(tag)}"
    return f"count {cards} as {format_count(tag + habit.shift)}, when they are {format_count(tag)}"
