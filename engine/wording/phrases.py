"""Phrases and buttons that several features share."""

from collections.abc import Iterable, Sequence

from engine.blackjack.cards import Card, printed
from engine.blackjack.notation import Matchup
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import packed, shorthand
from engine.chat.buttons import command_button, drill_button_data
from engine.chat.events import Toast
from engine.chat.message import Button, Text, bold, message, quoted
from engine.chat.port import Chat, User
from engine.counting.system import System
from engine.counting.true_count import TrueCountMethod
from engine.drills.codes import encode
from engine.drills.options import DrillOptions

DRILL = command_button("▶️ Drill", "drill")
COURSE = command_button("🎓 Course", "course")
TABLE = command_button("🃏 Table", "table")
SETTINGS = command_button("⚙️ Settings", "settings")
STATS = command_button("📈 Stats", "stats")
LEADERBOARD = command_button("🏆 Leaderboard", "leaderboard")
MY_SYSTEMS = command_button("My systems", "system action=list")
HELP = command_button("❓ Help", "help")

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
SENT_PRIVATELY = Toast("I've sent it to you in private.")
WORKING = message("Working it out exactly. This takes a few seconds the first time…")


def drill_button(label: str, options: DrillOptions) -> Button:
    return Button(label, drill_button_data(encode(options)))


def lookup_button(label: str, command: str, rules: Rules, options: str = "") -> Button:
    """Runs `command` for these rules, whoever presses it."""
    return command_button(label, f"{command} rules={packed(rules)} {options}".rstrip())


def rules_line(rules: Rules) -> str:
    return f"Rules: {shorthand(rules)}"


def ranks(cards: Iterable[Card]) -> str:
    """With no suits, which only cards that are there to be counted may show."""
    return ",".join(card.rank.label for card in cards)


def printed_hand(hand: Iterable[int]) -> str:
    return ",".join(map(printed, hand))


def printed_matchup(matchup: Matchup) -> str:
    return f"{printed_hand(matchup.hand)} v {printed(matchup.up)}"


def decks_left(method: TrueCountMethod, cards_unseen: int) -> str:
    return plural(round(float(method.decks(cards_unseen)), 2), "deck")


def name_of(system: System) -> Text:
    return quoted(system.name) if system.is_own else system.name


def title_of(system: System) -> Text:
    return quoted(system.name) if system.is_own else bold(system.name)


def in_rows(buttons: Sequence[Button], width: int) -> list[Sequence[Button]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def count_name(system: System) -> str:
    return "true count" if system.balanced else "running count"


def whose(chat: Chat, user: User) -> Text:
    """Ends a first line with the player's name, where others are reading too."""
    return (" · ", quoted(user.name)) if chat.shared else ()


def plural(number: float, noun: str) -> str:
    return f"{number:g} {noun}{'s' * (number != 1)}"


def seconds(value: float) -> str:
    """To a tenth, without a trailing zero."""
    return f"{round(value, 1):g} s"


def score(right: int, asked: int) -> str:
    # Rounded down, so that only a perfect score reads 100%.
    return f"{right} of {asked} right ({100 * right // asked}%)"
