"""A table's messages apart from its rounds: opening, questions, shuffles, managing and closing."""

from collections.abc import Mapping, Sequence

from engine.blackjack.hand import total_of
from engine.blackjack.seat import points_of
from engine.chat.buttons import Prompt, command_button
from engine.chat.message import Button, Message, Text, bold, mention, message, to_type
from engine.players.profile import Coaching
from engine.runtime.answers import how_to_answer_sealed, keypad_rows
from engine.runtime.outcome import Outcome
from engine.table.decisions import NO_ANSWER, Decision, Topic
from engine.table.player import Player, Scorecard, ranked_by_chips, ranked_by_skill
from engine.table.session import Control
from engine.table.setup import Setup
from engine.table.state import Table
from engine.table.views.words import name_of
from engine.wording.buttons import TABLE, in_rows
from engine.wording.phrases import (
    ACES_QUESTION,
    COUNT_QUESTION,
    chips,
    plural,
    ranks,
    rules_line,
    signed_chips,
    system_name,
)

NO_ROOM = message("This chat is too busy for a table just now. Try again when its drills are over.")
RESTARTED_SHOE = message(
    "🔁 The same shoe again from the top, and the count restarts.", public=True
)

_MOST_STANDINGS = 10
_SECONDS_A_MINUTE = 60


def opened(setup: Setup) -> Message:
    """Says what kind of table has opened, and its rules."""
    if setup.exam:
        title = "Test-out"
        terms = "No hints. One unit is the smallest bet. Good luck!"
    elif setup.practice:
        title = "Practice table"
        terms = "No chips are at stake, and nothing is ranked."
    elif setup.buyin:
        title = "Table night"
        terms = f"{plural(setup.shoes or 1, 'shoe')}, with {chips(setup.buyin)} table chips each."
    else:
        title = "The table is open"
        terms = "You play with your /bank of play chips."
    return message(bold(f"🃏 {title}"), terms, rules_line(setup.rules), "New shoe.", public=True)


def your_turn(player: Player, seconds: float) -> Message:
    return message(
        (mention(player.id, player.name), f", your turn. I stand for you in {seconds:g} s.")
    )


def question(players: Sequence[Player], topic: Topic, prompt: Prompt, seconds: float) -> Message:
    """Asks for the running count, or by name for a side count of aces, over a keypad."""
    lines: list[Text]
    if topic is Topic.ACES:
        lines = [bold(ACES_QUESTION), [(name_of(player), " ") for player in players]]
    else:
        lines = [bold(COUNT_QUESTION)]
    lines.append(how_to_answer_sealed(seconds))
    halves = any(player.profile.system.has_halves for player in players)
    return message(*lines, buttons=keypad_rows(prompt, halves=halves), public=True)


def verdicts(answers: Mapping[Player, Decision]) -> Message:
    """Tells each player who was asked what the count is, and whether they had it."""
    lines = [_verdict(player, decision) for player, decision in answers.items()]
    return message(*lines, public=True)


def _verdict(player: Player, decision: Decision) -> Text:
    if decision.correct:
        remark = ""
    elif decision.chosen == NO_ANSWER:
        remark = ", no answer"
    else:
        remark = f", not {decision.chosen}"
    mark = "✅ " if decision.correct else "❌ "
    counted = "ace" if decision.topic is Topic.ACES else system_name(player.profile.system)
    return (mark, name_of(player), ": ", counted, f" count is {decision.right}{remark}")


def shuffled(shoe_code: str | None) -> Message:
    """Announces a new shoe, with the code of the one that has ended."""
    return message(
        (bold("🔀 Shuffle."), " New shoe, and the count restarts."),
        _replay_line(shoe_code),
        public=True,
    )


def _replay_line(shoe_code: str | None) -> Text | None:
    if shoe_code is None:
        return None
    return ("To play that shoe again: ", to_type(f"/replay code={shoe_code}"))


def paused(table_id: str, longest_seconds: float) -> Message:
    return message(
        f"⏸ The table is paused. It closes after {longest_seconds / _SECONDS_A_MINUTE:g} minutes.",
        buttons=[[_order_button("▶️ Resume", Control.RESUME, table_id)]],
        public=True,
    )


def manage(table_id: str, table: Table) -> Message:
    """The menu of orders that can be given to a table."""
    controls = [
        _order_button("⏸ Pause", Control.PAUSE, table_id),
        _order_button("⏹ Close", Control.CLOSE, table_id),
    ]
    if table.setup.can_restart:
        controls.append(_order_button("Restart shoe", Control.RESTART, table_id))
    unseat = [
        _order_button(
            f"Unseat {name_of(player).text}", f"{Control.UNSEAT} player={player.id}", table_id
        )
        for player in table.seated
    ]
    return message("Manage the table", buttons=[controls, *in_rows(unseat, width=2)])


def _order_button(label: str, order: str, table_id: str) -> Button:
    """A button that names its table, so that it cannot act on a later one in the same chat."""
    return command_button(label, f"manage {order} table={table_id}")


def closed(table: Table, outcome: Outcome, shoe_code: str | None) -> Message:
    """The table's last message, with the standings of all who made a decision there."""
    players = [player for player in table.everyone.values() if player.scorecard.decisions]
    next_steps = [
        TABLE,
        command_button("My mistakes", "mistakes"),
        command_button("Replay my hand", "replay"),
    ]
    return message(
        bold(_closing_title(outcome)),
        _cut_short_line(table),
        *_chip_standings(players),
        *_skill_standings(players, is_table_night=table.setup.buyin is not None),
        _replay_line(shoe_code),
        buttons=[next_steps],
        public=True,
    )


def _closing_title(outcome: Outcome) -> str:
    if outcome is Outcome.ABANDONED:
        return "The table is closed: nobody is playing."
    if outcome is Outcome.INTERRUPTED:
        return "The table is closed early, sorry."
    return "The table is closed."


def _cut_short_line(table: Table) -> str | None:
    """Shows the dealer's hand, if the table closed in a round whose results nobody saw."""
    if not table.was_cut_short:
        return None
    cards = table.dealt_round.dealer
    total = total_of(points_of(cards)).value
    return f"Hands in play stood, and were paid against the dealer's {ranks(cards)} ({total})."


def _chip_standings(players: Sequence[Player]) -> list[Text]:
    leaders = ranked_by_chips(players)[:_MOST_STANDINGS]
    if not leaders:
        return []
    lines = [(name_of(player), f" {signed_chips(player.net)}") for player in leaders]
    return ["Chips:", *lines]


def _skill_standings(players: Sequence[Player], *, is_table_night: bool) -> list[Text]:
    """Ranks players by skill. Those who turned the coach off are left out, but on a table night."""
    leaders = ranked_by_skill(players)[:_MOST_STANDINGS]
    if not is_table_night:
        leaders = [player for player in leaders if player.profile.coach is not Coaching.OFF]
    if not leaders:
        return []
    lines = [(name_of(player), f" {_tally(player.scorecard)}") for player in leaders]
    return ["Skill, as decisions right with no hint:", *lines]


def _tally(scorecard: Scorecard) -> str:
    parts = [f"{scorecard.unaided} of {scorecard.decisions}"]
    if scorecard.slips:
        parts.append(plural(scorecard.slips, "slip"))
    if scorecard.hints:
        parts.append(plural(scorecard.hints, "hint"))
    return ", ".join(parts)
