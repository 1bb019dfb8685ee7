"""What is said of the daily reminder, and the reminder itself."""

from dataclasses import dataclass

from engine.chat.buttons import closing_its_menu, command_button
from engine.chat.message import Button, Message, Text, bold, message, to_type
from engine.coaching.reminders.times import SECONDS_TO_SAVE_A_STREAK, Reminder
from engine.wording.buttons import COURSE, HOME, REVIEW, TODAYS_CHALLENGE
from engine.wording.phrases import hours_and_minutes, plural

REMIND_ME = command_button("⏰ Remind me daily", "remind")
STOP_REMINDING = command_button("🔕 No more reminders", "quiet")

CHOOSING_A_TIME = "/review remind=19:30 zone=Berlin"
REMINDER_OFF = message("No more reminders.", buttons=[[closing_its_menu(HOME)]])
NO_REMINDERS_HERE = "A terminal can't remind you. Use the bot in Telegram or Discord for that."


@dataclass(frozen=True, slots=True, kw_only=True)
class Waiting:
    """What a player has waiting when their reminder rings."""

    streak_at_stake: int  # its days, if it ends with today unless they play
    seconds_left: float  # of the daily's day
    has_an_open_try: bool  # at today's daily
    awaits_the_daily: bool  # they have played it before, and not today
    reviews_due: int


def reminder_set(reminder: Reminder, now: float) -> Message:
    seconds_left = reminder.seconds_left_of_the_day(now)
    warning = None
    if seconds_left < SECONDS_TO_SAVE_A_STREAK:
        warning = (
            f"That leaves only {hours_and_minutes(seconds_left)} for the day's challenge, "
            "which changes at 00:00 UTC."
        )
    return message(
        f"⏰ I'll remind you in private every day at {reminder}. "
        f"The next one comes in {hours_and_minutes(reminder.next_after(now) - now)}.",
        warning,
        "If I don't hear from you for a week, I'll stop.",
        ("For another time: ", to_type(CHOOSING_A_TIME)),
        buttons=[[closing_its_menu(HOME), closing_its_menu(STOP_REMINDING)]],
    )


def reminder(waiting: Waiting, chosen: Reminder, *, is_last: bool) -> Message:
    """The daily reminder itself. Its first button is the best next step."""
    lines: list[Text] = ["⏰ Time to practise."]
    steps: list[Button] = []
    if waiting.streak_at_stake:
        time_left = hours_and_minutes(waiting.seconds_left)
        warning = bold(f"Your {waiting.streak_at_stake}-day streak ends in {time_left}.")
        lines.append(("🔥 ", warning, " Play today's challenge to keep it."))
        steps.append(TODAYS_CHALLENGE)
    elif waiting.has_an_open_try:
        lines.append("Your try at today's challenge is still open.")
        steps.append(TODAYS_CHALLENGE)
    if waiting.reviews_due:
        lines.append(f"{plural(waiting.reviews_due, 'play')} due for review.")
        steps.append(REVIEW)
    if waiting.awaits_the_daily and TODAYS_CHALLENGE not in steps:
        lines.append("Today's challenge is waiting.")
        steps.append(TODAYS_CHALLENGE)
    if not steps:
        lines.append("Nothing is due today, so how about a step of the course?")
        steps.append(COURSE)

    if is_last:  # it stays after a step is taken, since it is the way to have more
        lines.append("I haven't heard from you for about a week, so this is my last reminder.")
        keep_on = command_button(
            "⏰ Keep reminding me", f"review remind={chosen.time_of_day:%H:%M} zone={chosen.zone}"
        )
        return message(*lines, buttons=[steps, [HOME, keep_on]], rings=True)
    first_row = [closing_its_menu(step) for step in steps]
    return message(*lines, buttons=[first_row, [HOME, STOP_REMINDING]], rings=True)
