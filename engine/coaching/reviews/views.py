"""Reviews, and the daily reminder."""

import math
from collections.abc import Sequence

from engine.chat.buttons import command_button
from engine.chat.message import Message, Text, bold, message, to_type
from engine.coaching.reminders.times import Reminder
from engine.drills.review_item import ReviewItem
from engine.drills.summary import Afterword
from engine.wording.buttons import COURSE
from engine.wording.phrases import plural

Schedule = Sequence[tuple[ReviewItem, float]]

REVIEW = command_button("🔁 Review", "review")
_REMIND = command_button("⏰ Remind me daily at this time", "review remind=now")
_OFF = command_button("🔕 No more reminders", "quiet")
_PLAYS = command_button("Practise plays", "drill strategy")

MISSES_WILL_RETURN = Afterword(("The plays that you missed will come back for review.",), (REVIEW,))
REMINDER_OFF = message("No more reminders.", buttons=[[REVIEW]])
NO_REMINDERS_HERE = "A terminal can't remind you. Use the bot in Telegram or Discord for that."


def intro(count: int) -> Text:
    return (bold("Review"), f" · {plural(count, 'play')} that you once missed")


def nothing_due(schedule: Schedule, reminder: Reminder | None, name: Text) -> Message:
    return message(
        (bold("Nothing to review just now."), name),
        _outlook(schedule)
        if schedule
        else "Plays that you miss in drills or at a table return here.",
        f"I remind you daily at {reminder}." if reminder else None,
        buttons=[[_PLAYS, COURSE], [_OFF if reminder else _REMIND]],
    )


def afterword(schedule: Schedule) -> Afterword:
    more = bool(schedule) and schedule[0][1] <= 0
    lines = (_outlook(schedule),) if schedule else ()
    return Afterword(lines, (REVIEW if more else _PLAYS, _REMIND), instead=True)


def reminder_set(reminder: Reminder) -> Message:
    return message(
        f"I'll remind you in private every day at {reminder}.",
        ("For another time: ", to_type("/review remind=19:30 zone=Berlin")),
        buttons=[[REVIEW, _OFF]],
    )


def reminder(schedule: Schedule) -> Message:
    due = sum(wait <= 0 for _, wait in schedule)
    return message(
        "⏰ Time to practise. "
        + (_outlook(schedule) if due else "Nothing is due for review today."),
        buttons=[[REVIEW if due else COURSE], [_OFF]],
        rings=True,
    )


def _outlook(schedule: Schedule) -> str:
    if due := sum(wait <= 0 for _, wait in schedule):
        return f"{plural(due, 'play')} due for review."
    hours = math.ceil(schedule[0][1] / 3600)
    wait = plural(hours, "hour") if hours < 24 else plural(round(hours / 24), "day")
    return f"The next of your {plural(len(schedule), 'play')} is due in {wait}."
