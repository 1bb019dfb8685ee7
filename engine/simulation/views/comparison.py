"""One run beside another."""

from engine.analysis.simulation.run import Run, difference
from engine.blackjack.shorthand import TOKENS, token_of
from engine.chat.buttons import command_button
from engine.chat.message import Message, Text, bold, message
from engine.simulation.views.figures import amount
from engine.simulation.views.results import hourly, next_steps, setup, table, verdict
from engine.strategy.index_notation import write_indices
from engine.strategy.indices import Indices
from engine.wording.phrases import rules_line

_PLAYS_NAMED = 4


def comparison(before: Run, after: Run, name: Text) -> Message:
    old, new = setup(before), setup(after)
    rules = [
        " → ".join(tokens)
        for rule in TOKENS
        if len(set(tokens := [token_of(run.scenario.rules, rule) for run in (before, after)])) > 1
    ]
    return message(
        (bold(f"Run {after.id} against run {before.id}"), name),
        f"Rules: {', '.join(rules)}" if rules else None,
        *(
            (f"{label}: ", old[label], " → ", new[label])
            for label in new
            if old[label] != new[label]
        ),
        _changed_plays(before.scenario.indices, after.scenario.indices),
        bold(_gain(before, after)),
        table({f"run {run.id}": (run.result, run) for run in (before, after)}),
        verdict(after.result, after.scenario.unit),
        rules_line(after.scenario.rules),
        buttons=[[command_button(f"Open run {after.id}", f"runs {after.id}")], *next_steps(after)],
    )


def _gain(before: Run, after: Run) -> str:
    gain, unit = difference(before, after), after.scenario.unit
    if not gain.is_clear:
        return "The difference cannot be told from zero."
    if not gain.ev:
        return "In units, the results are the same."
    old, new = before.result.score, after.result.score
    catch = ""
    if old and new and (new > old) != (gain.ev > 0):
        catch = f" But for its risk it is the {'better' if new > old else 'worse'} game: see SCORE."
    way = "more" if gain.ev > 0 else "less"
    return (
        f"At {amount(unit)} a unit, run {after.id} makes about {hourly(gain, unit)} an hour {way}."
        + catch
    )


def _changed_plays(before: Indices, after: Indices) -> str | None:
    new = tuple(index for index in after.plays if index not in before.plays)
    return (
        f"Changed: {write_indices(Indices(after.source, new))}"
        if 0 < len(new) <= _PLAYS_NAMED
        else None
    )
