"""Buttons that lead from one feature to another, and how buttons are laid out."""

from collections.abc import Iterable, Sequence

from engine.blackjack.hand import Action
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import packed
from engine.chat.buttons import closing_its_menu, command_button
from engine.chat.message import Button, Colour

HOME = command_button("🏠 Home", "start")
DRILL = command_button("▶️ Drill", "drill")
COURSE = command_button("🎓 Course", "course")
TABLE = command_button("🃏 Table", "table")
BLACKJACK = command_button("🃏 Play blackjack", "blackjack")
DAILY = command_button("📅 Daily", "daily")
TODAYS_CHALLENGE = command_button("📅 Today's challenge", "daily")
REVIEW = command_button("🔁 Review", "review")
SETTINGS = command_button("⚙️ Settings", "settings")
ME = command_button("👤 My progress", "me")
STATS = command_button("📈 Stats", "stats")
LEADERBOARD = command_button("🏆 Leaderboard", "leaderboard")
MY_SYSTEMS = command_button("My systems", "system action=list")
CLOSE = closing_its_menu(command_button("✖️ Close", "close"))
GLOSSARY = command_button("📖 Glossary", "glossary")
HELP = command_button("❓ Help", "help")

# The buttons for a hand's plays, in the order that players expect them.
PLAY_COLOURS = {
    Action.HIT: Colour.GREEN,
    Action.STAND: Colour.RED,
    Action.DOUBLE: Colour.BLUE,
    Action.SPLIT: Colour.BLUE,
    Action.SURRENDER: Colour.PLAIN,
}


def lookup_button(label: str, command: str, rules: Rules, options: str = "") -> Button:
    """A button that runs `command` for these rules, whatever the game of whoever presses it."""
    return command_button(label, f"{command} rules={packed(rules)} {options}".rstrip())


def explain_rules_button(rules: Rules) -> Button:
    """The button that goes with a line of rules in shorthand, and explains each token."""
    return lookup_button("Rules in words", "glossary", rules)


def send_button(run_id: int, label: str = "🤝 Send to a friend") -> Button:
    """A button that gives a link or code by which a friend can count a drill's cards."""
    return command_button(label, f"send run={run_id}")


def in_rows(buttons: Sequence[Button], width: int) -> list[Sequence[Button]]:
    """Lays buttons out in rows of `width`. The last row takes what is left."""
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def closing_their_menu(rows: Iterable[Sequence[Button]]) -> list[list[Button]]:
    """The buttons of a message that is only a menu, and so goes once any of them has run."""
    return [[closing_its_menu(button) for button in row] for row in rows]
