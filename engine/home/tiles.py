"""Home and its menu of drills on a screen, where a button has room for a note, and there are more.

A chat's home is in `views`.
"""

from dataclasses import replace

from engine.chat.buttons import command_button
from engine.chat.message import Button, Colour, Message, Role, Text, as_plain, bold, message
from engine.compete.daily.today import Today
from engine.home.situation import Situation, Step
from engine.home.views import CAN_COUNT, RACE, STEPS, course_line, welcome
from engine.wording.buttons import (
    BLACKJACK,
    HOME,
    SETTINGS,
    STATS,
    TABLE,
    closing_their_menu,
    in_rows,
)
from engine.wording.phrases import hours_and_minutes, plural

_DRILLS = command_button(
    "🎯 Drills and quizzes", "drills", note="Speed, true counts, strategy and more"
)
_SMALL_BUTTONS = (
    (
        command_button("👤 Me", "me"),
        STATS,
        command_button("🏆 Boards", "leaderboard"),
    ),
    (SETTINGS, command_button("❓ More…", "help")),
)
_KINDS_OF_DRILL = (
    command_button("⏱ Counting drill", "drill", note="At a pace that follows your results"),
    command_button("🎰 Casino speed", "drill cards=2 seconds=26", note="In pairs, a deck in 26 s"),
    command_button(
        "🃏 Count down a deck", "drill deck", note="A tap for each card, against the clock"
    ),
    command_button("🏅 Ranked run", "drill mode=ranked", note="The same for all, for the boards"),
    command_button("🏷 Tags", "drill tags", note="What each card is worth"),
    command_button("📚 Decks left", "drill tray", note="Judge the discard tray"),
    command_button("➗ True counts", "drill truecount", note="From the running count"),
    command_button("💰 Bets", "drill bet", note="By your ramp"),
    command_button("📋 Basic strategy", "drill strategy", note="The right play for each hand"),
    command_button("📐 Indices", "drill index", note="When the count changes the play"),
)

DRILLS_MENU = message(
    bold("Drills and quizzes"),
    buttons=closing_their_menu([*in_rows(_KINDS_OF_DRILL, width=1), [HOME]]),
)


def home_on_a_screen(situation: Situation, *, in_group: bool, remind_me: Button | None) -> Message:
    """Home as tiles, with the best step first. In a group's room, its games come before that."""
    buttons = dict(STEPS)
    if situation.is_new:
        buttons[Step.COURSE] = replace(buttons[Step.COURSE], label="🎓 Start the course")
    notes = _notes_on_steps(situation)
    best = replace(buttons[situation.best_step], note=notes.pop(situation.best_step))
    others = [replace(buttons[step], note=note) for step, note in notes.items()]
    table = replace(TABLE, label="🧮 Counting table")
    lines: list[Text] = []
    if in_group:
        lines.append((bold("Your group's room."), " Whoever is here can join in."))
        first = replace(table, note="Sit down together, each with a private coach")
        rest = [
            replace(RACE, note="The same cards for all, and a point for each count"),
            replace(BLACKJACK, note="Just for fun, with no questions"),
            best,
            *others,
        ]
    else:
        first = best
        rest = [
            *others,
            replace(BLACKJACK, note="A quick hand, for play chips"),
            replace(table, note="Keep the count, with a coach"),
        ]
        if situation.best_step is Step.FIRST_DRILL:
            lines += welcome(name_tag="")
            rest.insert(1, replace(CAN_COUNT, note="Find your place in the course"))
    tiles = [replace(first, colour=Colour.GREEN), *rest, _DRILLS]
    rows = [*in_rows(tiles, width=1), *_SMALL_BUTTONS]
    if remind_me and situation.today.streak:
        rows.append([remind_me])
    return message(*lines, buttons=closing_their_menu(rows), role=Role.HOME)


def _notes_on_steps(situation: Situation) -> dict[Step, str]:
    """The steps that are on offer, in their usual order, each with a line on how it stands."""
    notes = {}
    if situation.best_step is Step.FIRST_DRILL:
        notes[Step.FIRST_DRILL] = "It takes a minute"
    if situation.lesson:
        notes[Step.COURSE] = as_plain(course_line(situation))
    notes[Step.DAILY] = _note_on_the_daily(situation.today)
    if not situation.is_new:
        notes[Step.DRILL] = "At a pace that follows your results"
    if situation.plays_due:
        notes[Step.REVIEW] = f"{plural(situation.plays_due, 'missed play')} due"
    return notes


def _note_on_the_daily(today: Today) -> str:
    if today.can_go_on:
        return "Go on from where you were"
    if today.is_streak_at_stake:
        time_left = hours_and_minutes(today.seconds_left)
        return f"🔥 {time_left} left to keep your {today.streak}-day streak"
    if today.streak:
        return f"🔥 Done, for a {today.streak}-day streak"
    if today.is_played:
        return "You have had today's try"
    if today.players:
        return f"The same cards for everyone. {today.players:,} played so far"
    return "The same cards for everyone"
