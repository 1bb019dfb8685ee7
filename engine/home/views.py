"""The home screen: for a newcomer, for someone who is back, and for a group."""

from dataclasses import replace

from engine.chat.buttons import command_button
from engine.chat.message import Button, Colour, LinkButton, Message, Text, bold, message
from engine.compete.daily.today import Today
from engine.course.progress import number_of, stages_for
from engine.course.views import full_title
from engine.drills.codes import drill_button
from engine.drills.kinds.count import LESSON_CARDS
from engine.drills.options import FIRST_DRILL
from engine.home.situation import Situation, Step
from engine.wording.buttons import (
    BLACKJACK,
    COURSE,
    DAILY,
    HELP,
    LEADERBOARD,
    ME,
    REVIEW,
    TABLE,
    TODAYS_CHALLENGE,
    closing_their_menu,
    in_rows,
)
from engine.wording.phrases import hours_and_minutes, plural
from engine.wording.tags import tag_table

_MOST_BUTTONS = 7

RACE = command_button("🏁 Race", "race")
CAN_COUNT = command_button("I can count already", "course placing")
STEPS = {
    Step.FIRST_DRILL: drill_button("▶️ First drill", FIRST_DRILL),
    Step.COURSE: command_button("🎓 Continue the course", "course next"),
    Step.DAILY: TODAYS_CHALLENGE,
    Step.REVIEW: command_button("🔁 Review your misses", "review"),
    Step.DRILL: command_button("⏱ Counting drill", "drill"),
}

_WHAT_A_GROUP_CAN_DO = "Play at one table with a coach, or race each other through the same cards."
_GROUP_ROWS = ((TABLE, RACE), (LEADERBOARD, HELP))

GROUP_GREETING = message(
    bold("Hello! I teach card counting at blackjack."),
    _WHAT_A_GROUP_CAN_DO,
    "New to counting? Open a private chat with me, and I'll start from the beginning.",
    buttons=_GROUP_ROWS,
)


def home(
    situation: Situation,
    name_tag: Text,
    *,
    in_group: bool,
    remind_me: Button | None,
    page_button: Button | LinkButton | None,
) -> Message:
    """The home screen. It is only a menu, so it goes once it has been used.

    `remind_me` is offered to someone with a streak to keep, if there is room for it.
    """
    best = replace(STEPS[situation.best_step], colour=Colour.GREEN)
    if situation.best_step is Step.FIRST_DRILL:
        lines = welcome(name_tag)
        others = [COURSE, CAN_COUNT, BLACKJACK, HELP]
    else:
        lines = [(bold("🏠 Welcome back!"), name_tag), *_news(situation)]
        others = _other_steps(situation)
        if remind_me and situation.today.streak:
            others.append(remind_me)
    if in_group:
        lines += ["", f"Here together: {_WHAT_A_GROUP_CAN_DO.lower()}"]
        others = [TABLE, RACE, LEADERBOARD, *others[:2], HELP]
    rows = [[best], *in_rows(others[: _MOST_BUTTONS - 1], 2)]
    way_to_the_page = [page_button] if page_button else []
    return message(*lines, buttons=[*closing_their_menu(rows), way_to_the_page])


def welcome(name_tag: Text) -> list[Text]:
    """All that a newcomer needs to know for their first drill."""
    return [
        (bold("Welcome! Let's count cards."), name_tag),
        "You keep one number in your head. Start at 0, and add what each card is worth, its tag:",
        tag_table(FIRST_DRILL.system),
        f"So 5, K, 3, 8 goes +1, 0, +1, +1. This count is called {FIRST_DRILL.system.name}.",
        "The higher it gets, the more tens and aces are left, and those favour you.",
        "",
        f"I'll show {LESSON_CARDS} cards slowly, then ask for your number.",
        "Never played blackjack? The course starts from the very beginning.",
    ]


def _news(situation: Situation) -> list[Text]:
    lines = [("🎓 ", course_line(situation)), _daily_line(situation.today)]
    if situation.plays_due:
        lines.append(f"🔁 {plural(situation.plays_due, 'missed play')} due for review.")
    return lines


def course_line(situation: Situation) -> Text:
    """Says where a player is in the course."""
    system = situation.system
    if situation.lesson is None:
        return "You have finished the course."
    place = f"Stage {number_of(situation.lesson, system)} of {len(stages_for(system))}"
    return (bold(place), f" · {full_title(situation.lesson, system)}")


def _daily_line(today: Today) -> Text:
    streak = ("🔥 ", bold(f"{today.streak}-day streak"))
    if today.can_go_on:
        return "📅 You have begun today's challenge, and can go on with it."
    if today.is_streak_at_stake:
        time_left = hours_and_minutes(today.seconds_left)
        return (streak, f" · Play today's challenge within {time_left} to keep it.")
    if today.is_played and today.streak:
        return (streak, " · Today's challenge is done.")
    if today.is_played:
        return "📅 You have had today's try, and have no streak. One can start tomorrow."
    if today.lost_streak:
        return (
            f"📅 Your {today.lost_streak}-day streak has ended. Today's challenge starts another."
        )
    return "📅 The daily challenge is the same cards for everyone. Pass it to start a streak."


def _other_steps(situation: Situation) -> list[Button]:
    """What is on offer beside the best step, the likeliest first."""
    steps = {Step.DAILY: DAILY, Step.COURSE: COURSE, Step.DRILL: STEPS[Step.DRILL]}
    if situation.plays_due:
        steps[Step.REVIEW] = REVIEW
    others = [button for step, button in steps.items() if step is not situation.best_step]
    return [*others, BLACKJACK, ME, HELP]
