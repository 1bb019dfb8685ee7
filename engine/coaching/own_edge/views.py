"""Perfect play beside the player's own."""

from collections.abc import Mapping

from engine.chat.buttons import command_button
from engine.chat.message import Button, Message, Text, bold, message
from engine.coaching.diagnosis.habits import WrongTag
from engine.coaching.diagnosis.views import habit_name
from engine.coaching.own_edge.flaws import Cause, OwnEdge
from engine.drills.kinds.bet import BETTING
from engine.drills.kinds.count import COUNTING
from engine.drills.plays import PLAYING
from engine.drills.steps import Skill
from engine.simulation.views.results import RUNS, hourly, table
from engine.text import amount
from engine.wording.buttons import HOME, explain_rules_button
from engine.wording.phrases import plural, rules_line

_ANSWER_NOUNS = {COUNTING: "count", BETTING: "bet", PLAYING: "play"}
_ERROR_NAMES = {COUNTING: "stray miscounts", BETTING: "bets off your ramp", PLAYING: "wrong plays"}


def lacking(answers_needed: Mapping[Skill, int]) -> str:
    wanted = [
        plural(more, f"more {_ANSWER_NOUNS[skill]}") for skill, more in answers_needed.items()
    ]
    return f"I don't know your play well enough yet. I need {', '.join(wanted)}."


def too_little(answers_needed: Mapping[Skill, int], name_tag: Text) -> Message:
    """Says how many more answers are needed, and offers the drills for them."""
    drills = [
        command_button(f"Drill {_ANSWER_NOUNS[skill]}s", f"drill {skill.drill_arguments}")
        for skill in answers_needed
    ]
    return message((lacking(answers_needed), name_tag), buttons=[drills])


def cause_name(cause: Cause, edge: OwnEdge) -> str:
    if isinstance(cause, WrongTag):
        return f"your habit: you {habit_name(cause, edge.perfect.scenario.system)}"
    return _ERROR_NAMES[cause]


def own_edge(edge: OwnEdge, name_tag: Text) -> Message:
    evidence = edge.evidence
    clear_causes = edge.causes_with_a_clear_cost
    buttons = [_drill_button(clear_causes[0]), RUNS] if clear_causes else [RUNS]
    return message(
        (bold("Your own edge"), name_tag),
        *_headline(edge),
        *_cost_lines(edge),
        table(
            {"perfect": (edge.perfect.result, edge.perfect), "you": (edge.mine.result, edge.mine)}
        ),
        f"From your last {len(evidence.counts)} counts, {len(evidence.bet_errors)} bets and "
        f"{len(evidence.plays)} plays, so your error rates are rough.",
        rules_line(edge.perfect.scenario.rules),
        buttons=[buttons, [explain_rules_button(edge.perfect.scenario.rules), HOME]],
    )


def _headline(edge: OwnEdge) -> list[Text]:
    unit = edge.perfect.scenario.unit
    perfect = edge.perfect.result
    mine = edge.mine.result
    perfect_play = f"{'wins' if perfect.ev > 0 else 'loses'} about {hourly(perfect, unit)}"
    you = f"{'win' if mine.ev > 0 else 'lose'} about {hourly(mine, unit)}"
    lines: list[Text] = [
        bold(f"At {amount(unit)} a unit, perfect play {perfect_play} an hour, and you {you}.")
    ]
    if not (perfect.is_clear and mine.is_clear):
        lines.append("Not both of those can be told from zero.")
    if not edge.cost_together.is_clear:
        lines.append("The gap between them may be chance.")
    return lines


def _cost_lines(edge: OwnEdge) -> list[str]:
    clear_causes = edge.causes_with_a_clear_cost
    lines = []
    for cause in clear_causes:
        label = "Costliest" if cause == clear_causes[0] else "Also"
        cost = f"{hourly(edge.harm(cause), unit=1)} an hour"
        if edge.hides_its_cost(cause):
            cost += " once your bets are cut to the same risk"
        lines.append(f"{label}: {cause_name(cause, edge)}, {cost}.")
    for cause in edge.alone:
        if isinstance(cause, WrongTag) and cause not in clear_causes:
            lines.append(f"Hard to price, but it throws your bets off: {cause_name(cause, edge)}.")
        elif clear_causes and cause not in clear_causes:
            lines.append(f"No clear cost: {cause_name(cause, edge)}.")
    together = edge.cost_together
    if len(edge.alone) > 1 and together.is_clear and together.ev > 0:
        cost = hourly(together, edge.perfect.scenario.unit)
        lines.append(f"All together: {cost} an hour, as you bet now.")
    if edge.overbets:
        lines.append("⚠️ You bet far more than your edge calls for, which raises your risk of ruin.")
    if not edge.alone:
        lines.append("I found no errors.")
    elif not clear_causes:
        lines.append("No error of yours has a clear cost.")
    return lines


def drill_options(cause: Cause) -> str:
    """Returns the options of the drill that mends a kind of error."""
    return f"focus={cause.focus}" if isinstance(cause, WrongTag) else cause.drill_arguments


def _drill_button(cause: Cause) -> Button:
    return command_button("Drill the costliest", f"drill {drill_options(cause)}")
