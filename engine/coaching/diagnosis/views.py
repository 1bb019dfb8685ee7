"""What the coach says of the habit behind many miscounts."""

from engine.blackjack.cards import DECK
from engine.chat.buttons import command_button
from engine.chat.message import bold
from engine.coaching.diagnosis.habits import Diagnosis, Habit, LostSign
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.drills.policy import Afterword

# The groups of ranks that are not named as "7s" is.
_GROUP_NAMES = {
    "A": "aces",
    "J": "jacks",
    "Q": "queens",
    "K": "kings",
    "tens": "tens and pictures",
    "pictures": "pictures",
}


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
        return f"count {cards} {too_high_or_low(habit.shift)}"
    [tag] = tags
    if tag + habit.shift == 0:
        return f"miss {cards}, which are {format_count(tag)}"
    return f"count {cards} as {format_count(tag + habit.shift)}, when they are {format_count(tag)}"


def too_high_or_low(error: float) -> str:
    return f"{abs(error):g} too {'high' if error > 0 else 'low'}"
