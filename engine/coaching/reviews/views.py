"""What is said of reviews, and of the daily reminder to do them."""

import math

from engine.chat.buttons import command_button
from engine.chat.message import Message, Text, bold, message, to_type
from engine.coaching.reminders.times import Reminder
from engine.coaching.reviews.schedule import Schedule
from engine.drills.policy import Afterword
from engine.wording.buttons import COURSE
from engine.wording.phrases import plural

REVIEW = command_button("🔁 Review", "review")
_REMIND_ME = command_button("⏰ Remind me daily at this time", "review remind=now")
_STOP_REMINDING = command_button("🔕 No more reminders", "quiet")
_PRACTISE_PLAYS = command_button("Practise plays", "drill strategy")

MISSES_WILL_RETURN = Afterword(
    lines=("The plays that you missed will come back for review.",), buttons=(REVIEW,)
)
REMINDER_OFF = message("No more reminders.", buttons=[[REVIEW]])
NO_REMINDERS_HERE = "A terminal can't remind you. Use the bot in Telegram or Discord for that."

_SECONDS_AN_HOUR = 3600
_HOURS_A_DAY = 24


def title(items: int) -> Text:
    return (bold("Review"), f" · {plural(items, 'play')} that you once missed")


def nothing_due(schedule: Schedule, reminder: Reminder | None, name_tag: Text) -> Message:
    lines: list[Text] = [(bold("Nothing to review just now."), name_tag)]
    if schedule:
        lines.append(_what_is_next(schedule))
    else:
        lines.append("Plays that you miss in drills or at a table return here.")
    if reminder:
        lines.append(f"I remind you daily at {reminder}.")
    switch = _STOP_REMINDING if reminder else _REMIND_ME
    return message(*lines, buttons=[[_PRACTISE_PLAYS, COURSE], [switch]])


def afterword(schedule: Schedule) -> Afterword:
    """Ends a sitting with what is left to review."""
    return Afterword(
        lines=(_what_is_next(schedule),) if schedule else (),
        buttons=(REVIEW if _number_due(schedule) else _PRACTISE_PLAYS, _REMIND_ME),
        replaces_buttons=True,
    )


def reminder_set(reminder: Reminder) -> Message:
    return message(
        f"I'll remind you in private every day at {reminder}.",
        ("For another time: ", to_type("/review remind=19:30 zone=Berlin")),
        buttons=[[REVIEW, _STOP_REMINDING]],
    )


def reminder(schedule: Schedule) -> Message:
    """The daily reminder itself."""
    if _number_due(schedule):
        news = _what_is_next(schedule)
        next_step = REVIEW
    else:
        news = "Nothing is due for review today."
        next_step = COURSE
    return message(
        f"⏰ Time to practise. {news}", buttons=[[next_step], [_STOP_REMINDING]], rings=True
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
