"""The welcome."""

from engine.chat.buttons import command_button
from engine.chat.message import Message, bold, message
from engine.drills.codes import drill_button
from engine.drills.kinds.count import LESSON_CARDS
from engine.drills.options import FIRST_DRILL
from engine.wording.buttons import COURSE, HELP, LEADERBOARD, TABLE
from engine.wording.tags import tag_table

GROUP_GREETING = message(
    bold("Hello! I teach card counting at blackjack."),
    "Play at one table with a coach, or race each other through the same cards.",
    "New to counting? Open a private chat with me, and I'll start from the beginning.",
    buttons=[[TABLE, command_button("🏁 Race", "race")], [LEADERBOARD, HELP]],
)


def welcome() -> Message:
    return message(
        bold("Welcome! Let's count cards."),
        "You keep one number in your head. Start at 0, and add each card's tag:",
        tag_table(FIRST_DRILL.system),
        "So 5, K, 3, 8 goes +1, 0, +1, +1.",
        "The higher it gets, the more tens and aces are left, and those favour you.",
        "",
        f"I'll show {LESSON_CARDS} cards slowly, then ask for your number.",
        "Never played blackjack? The course starts from the very beginning.",
        buttons=[
            [drill_button("▶️ First drill", FIRST_DRILL), COURSE],
            [command_button("I can count already", "drill"), HELP],
        ],
    )
