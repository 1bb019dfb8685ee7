"""The questions that a table asks between rounds, and their verdicts."""

from collections.abc import Mapping, Sequence

from engine.chat.buttons import Prompt
from engine.chat.keypad import EITHER_SIDE_OF_THE_CENTRE
from engine.chat.message import Message, Text, bold, message
from engine.chat.pictures import Tray
from engine.runtime.shared_question import AnswerButtons
from engine.table.decisions import NO_ANSWER, Decision, Topic
from engine.table.player import Player
from engine.table.state import Table
from engine.table.views.names import name_of, names_of
from engine.wording.phrases import ACES_QUESTION, COUNT_QUESTION, system_name


def answer_buttons(table: Table, players: Sequence[Player], topic: Topic) -> AnswerButtons:
    """Chooses a question's buttons from what the whole table has been told, and nothing else."""
    if topic is Topic.ACES:  # they only rise, so the grid begins where they were
        centre = table.announced_aces(players[0]) + EITHER_SIDE_OF_THE_CENTRE
        return AnswerButtons(centre=centre, halves=False, written="{:g}".format)
    if topic is Topic.TRUE_COUNT:
        return AnswerButtons(centre=0, halves=False)
    counts_differ = len({player.profile.system.key for player in players}) > 1
    return AnswerButtons(
        centre=None if counts_differ else table.announced_count(players[0]),
        halves=any(player.profile.system.has_halves for player in players),
    )


def question(
    table: Table,
    players: Sequence[Player],
    topic: Topic,
    prompt: Prompt,
    *,
    buttons: AnswerButtons,
    awaited: Sequence[Player],
) -> Message:
    """Asks for the running count, or by name for the true count or the aces."""
    lines: list[Text | None]
    picture = None
    if topic is Topic.COUNT:
        lines = [bold(COUNT_QUESTION)]
    elif topic is Topic.ACES:
        lines = [bold(ACES_QUESTION), names_of(players)]
    else:
        lines = [bold("And what's the true count?"), names_of(players)]
        tray = Tray(table.rules.decks, table.shoe.discarded)
        if table.setup.emoji:
            lines.append(str(tray))
        else:
            picture = tray
    return message(
        *lines,
        buttons.how_to_answer(table.setup.timer, is_sealed=not table.is_solo),
        ("Waiting for ", names_of(awaited), ".") if awaited else None,
        buttons=buttons.rows(prompt),
        picture=picture,
        seconds_to_answer=table.setup.timer,
        public=True,
    )


def verdicts(table: Table, answers: Mapping[Player, Decision]) -> Message:
    """Tells each player who was asked what the count is, and whether they had it."""
    lines = [_verdict(table, player, decision) for player, decision in answers.items()]
    return message(*lines, public=True)


def _verdict(table: Table, player: Player, decision: Decision) -> Text:
    if decision.is_close:
        remark = f", and {decision.chosen} is close enough"
    elif decision.correct:
        remark = ""
    elif decision.chosen == NO_ANSWER:
        remark = ", no answer"
    else:
        remark = f", not {decision.chosen}"
    exam = table.setup.exam_for(player.id)
    if exam and not decision.correct and exam.accepts(decision):
        remark += ". The test-out allows that much"
    counted = {
        Topic.COUNT: system_name(player.profile.system),
        Topic.TRUE_COUNT: "true",
        Topic.ACES: "ace",
    }[decision.topic]
    mark = "✅ " if decision.correct else "❌ "
    return (mark, name_of(player), ": ", counted, f" count is {decision.right}{remark}")
