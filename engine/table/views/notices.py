"""A table's messages apart from its rounds: opening, questions, shuffles and closing."""

from collections.abc import Sequence

from engine.blackjack.hand import total_of
from engine.blackjack.rules import Rules
from engine.blackjack.seat import points_of
from engine.chat.buttons import Prompt, command_button
from engine.chat.message import Button, Message, Text, bold, mention, message, to_type
from engine.players.profile import Coaching
from engine.runtime.answers import keypad_rows
from engine.runtime.outcome import Outcome
from engine.table.decisions import Decision
from engine.table.player import Player
from engine.table.setup import Limits, Setup
from engine.table.state import Table
from engine.table.topics import Topic
from engine.table.views.words import name_of
from engine.wording import phrases as wording
from engine.wording.buttons import TABLE, lookup_button
from engine.wording.phrases import (
    ACES_QUESTION,
    COUNT_QUESTION,
    chips,
    plural,
    ranks,
    rules_line,
    signed_chips,
)

MISTAKES = command_button("My mistakes", "mistakes")
ONLY_ADMINS = message("Only an admin can change this group's rules.")
NO_ROOM = message("This chat is too busy for a table just now. Try again when its drills are over.")
RESTARTED_SHOE = message(
    "🔁 The same shoe again from the top, and the count restarts.", public=True
)
_MOST_STANDINGS = 10


def opened(setup: Setup) -> Message:
    if setup.exam:
        title, money = "Test-out", "No hints. One unit is the smallest bet. Good luck!"
    elif setup.practice:
        title, money = "Practice table", "No chips are at stake, and nothing is ranked."
    elif setup.buyin:
        title = "Table night"
        money = f"{plural(setup.shoes or 1, 'shoe')}, with {chips(setup.buyin)} table chips each."
    else:
        title, money = "The table is open", "You play with your /bank of play chips."
    return message(bold(f"🃏 {title}"), money, rules_line(setup.rules), "New shoe.", public=True)


def sat_down(player: Player) -> Text:
    return (name_of(player), " sat down.")


def got_up(player: Player, why: str = "left") -> Text:
    return (name_of(player), f" {why}. Net result: {signed_chips(player.net)}.")


def your_turn(player: Player, seconds: float) -> Message:
    return message(
        (mention(player.id, player.name), f", your turn. I stand for you in {seconds:g} s.")
    )


def question(players: Sequence[Player], topic: Topic, prompt: Prompt, seconds: float) -> Message:
    halves = any(player.profile.system.has_halves for player in players)
    return message(
        bold(ACES_QUESTION if topic is Topic.ACES else COUNT_QUESTION),
        [(name_of(player), " ") for player in players] if topic is Topic.ACES else None,
        f"Tap it and then OK, within {seconds:g} s. Answers are sealed until all are in.",
        buttons=keypad_rows(prompt, halves=halves),
        public=True,
    )


def verdicts(answers: Sequence[tuple[Player, Decision]]) -> Message:
    def line(player: Player, it: Decision) -> Text:
        said = "" if it.correct else f", not {it.chosen}" if it.chosen else ", no answer"
        system = "ace" if it.topic is Topic.ACES else wording.system_name(player.profile.system)
        return (
            "✅ " if it.correct else "❌ ",
            name_of(player),
            (": ", system, f" count is {it.right}{said}"),
        )

    return message(*(line(*each) for each in answers), public=True)


def shuffled(code: str | None) -> Message:
    return message(
        (bold("🔀 Shuffle."), " New shoe, and the count restarts."), _replay_line(code), public=True
    )


def paused(table_id: str, minutes: float) -> Message:
    return message(
        f"⏸ The table is paused. It closes after {minutes:g} minutes.",
        buttons=[[command_button("▶️ Resume", f"manage resume table={table_id}")]],
        public=True,
    )


def manage(table_id: str, table: Table) -> Message:
    def order(label: str, typed: str) -> Button:
        return command_button(label, f"manage {typed} table={table_id}")

    unseat = [order(f"Unseat {name_of(p).text}", f"unseat player={p.id}") for p in table.seated]
    controls = [order("⏸ Pause", "pause"), order("⏹ Close", "close")]
    restart = [order("Restart shoe", "restart")] * table.setup.can_restart
    rows = [unseat[start : start + 2] for start in range(0, len(unseat), 2)]
    return message("Manage the table", buttons=[[*controls, *restart], *rows])


def closed(table: Table, outcome: Outcome, code: str | None) -> Message:
    why = {
        Outcome.ABANDONED: ": nobody is playing",
        Outcome.INTERRUPTED: " early, sorry",
    }.get(outcome, "")
    players = [player for player in table.everyone.values() if player.skill.decisions]
    by_chips = sorted(players, key=lambda player: -player.net)[:_MOST_STANDINGS]
    by_skill = sorted(players, key=lambda player: -player.skill.score)[:_MOST_STANDINGS]
    graded = [player for player in by_skill if table.setup.buyin or _is_coached(player)]
    return message(
        bold(f"The table is closed{why}."),
        _last_round(table),
        "Chips:" if by_chips else None,
        *((name_of(player), f" {signed_chips(player.net)}") for player in by_chips),
        "Skill, as decisions right with no hint:" if graded else None,
        *((name_of(player), _skill(player)) for player in graded),
        _replay_line(code),
        buttons=[[TABLE, MISTAKES, command_button("Replay my hand", "replay")]],
        public=True,
    )


def _last_round(table: Table) -> str | None:
    if not (table.round and table.cut_short):
        return None
    cards = ranks(table.round.dealer)
    total = total_of(points_of(table.round.dealer)).value
    return f"Hands in play stood, and were paid against the dealer's {cards} ({total})."


def _is_coached(player: Player) -> bool:
    return player.profile.coach is not Coaching.OFF


def _skill(player: Player) -> str:
    skill = player.skill
    extras = [plural(n, noun) for n, noun in ((skill.slips, "slip"), (skill.hints, "hint")) if n]
    return f" {skill.unaided} of {skill.decisions}" + "".join(f", {each}" for each in extras)


def _replay_line(code: str | None) -> Text | None:
    return ("To play that shoe again: ", to_type(f"/replay code={code}")) if code else None


def house_rules(rules: Rules, limits: Limits, *, saved: bool) -> Message:
    return message(
        bold("Saved, for the next table here" if saved else "Tables here"),
        rules_line(rules),
        f"Bets: {limits}",
        ("To change them: ", to_type("/rules rules=2D H17 80% limits=5-100")),
        buttons=[[TABLE, lookup_button("In plain words", "glossary", rules)]],
    )
