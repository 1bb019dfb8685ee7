"""What is said of reviews."""

import math

from engine.chat.buttons import command_button
from engine.chat.message import Message, Text, bold, message
from engine.coaching.reminders.times import Reminder
from engine.coaching.reminders.views import REMIND_ME, STOP_REMINDING
from engine.coaching.reviews.schedule import Schedule
from engine.drills.policy import Afterword
from engine.wording.buttons import COURSE, HOME, REVIEW
from engine.wording.phrases import plural

_PRACTISE_PLAYS = command_button("Practise plays", "drill strategy")

MISSES_WILL_RETURN = Afterword(
    lines=("The plays that you missed will come back for review.",), buttons=(REVIEW,)
)

_SECONDS_AN_HOUR = 3600
_HOURS_A_DAY = 24


def title(items: int) -> Text:
    return (bold("Review"), f" · {plural(items, 'play')} that you once missed")


def nothing_due(
    schedule: Schedule, reminder: Reminder | None, name_tag: Text, *, offers_a_reminder: bool
) -> Message:
    lines: list[Text] = [(bold("Nothing to review just now."), name_tag)]
    if schedule:
        lines.append(_what_is_next(schedule))
    else:
        lines.append("Plays that you miss in drills or at a table return here.")
    last_row = [HOME]
    if reminder:
        lines.append(f"I remind you daily at {reminder}.")
        last_row.append(STOP_REMINDING)
    elif offers_a_reminder:
        last_row.append(REMIND_ME)
    return message(*lines, buttons=[[_PRACTISE_PLAYS, COURSE], last_row])


def afterword(schedule: Schedule, *, offers_a_reminder: bool) -> Afterword:
    """Ends a sitting with what is left to review."""
    buttons = [REVIEW if _number_due(schedule) else _PRACTISE_PLAYS]
    if offers_a_reminder:
        buttons.append(REMIND_ME)
    return Afterword(
        lines=(_what_is_next(schedule),) if schedule else (),
        buttons=tuple(buttons),
        replaces_buttons=True,
    )


def _number_due(schedule: Schedule) -> int:
    return sum(entry.is_due for entry in schedule)


def _what_is_next(schedule: Schedule) -> str:
    if due := _number_due(schedule):
        return f"{plural(due, 'play')} due for review."
    hours = math.ceil(schedule[0].seconds_until_due / _SECONDS_AN_HOUR)
    days = round(hours / _HOURS_A_DAY)
    wait = plural(hours, "hour") if hours < _HOURS_A_DAY else plural(days, "day")
    return f"The next of your {plural(len(schedule), 'play')} is due in {wait}."
