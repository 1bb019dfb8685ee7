"""Shows one run beside another."""

from engine.analysis.simulation.difference import difference
from engine.analysis.simulation.run import Run
from engine.blackjack.rulebook import differences
from engine.blackjack.rules import Rules
from engine.chat.buttons import command_button
from engine.chat.message import Message, Text, bold, message
from engine.simulation.comparing import (
    is_better_for_its_risk,
    is_played_again,
    is_worth_refining,
    new_plays,
    run_that_blurs,
)
from engine.simulation.views.results import (
    hourly,
    hourly_error,
    next_steps,
    refine_button,
    setup,
    table,
    verdict,
)
from engine.strategy.index_notation import write_indices
from engine.strategy.indices import Indices
from engine.text import amount
from engine.wording.phrases import rules_line

_MOST_PLAYS_NAMED = 4


def comparison(before: Run, after: Run, name_tag: Text) -> Message:
    """Says what changed between two runs, and what the change is worth."""
    first_buttons = [command_button(f"Open run {after.id}", f"runs {after.id}")]
    advice = None
    if older := run_that_blurs(before, after):
        advice = (
            f"Run {older.id} is from an older version, which left the luck in. "
            "For a sharper comparison, refine it and try the change on that."
        )
        if older is before or not is_worth_refining(older):  # or else its next steps offer that
            first_buttons.append(refine_button(older))
    own_verdict = verdict(after.result, after.scenario.unit)
    has_changed = not is_played_again(before, after)
    return message(
        (bold(f"Run {after.id} against run {before.id}"), name_tag),
        _changed_rules(before.scenario.rules, after.scenario.rules),
        *_changed_setup(before, after),
        _changed_plays(before.scenario.indices, after.scenario.indices),
        bold(_gain(before, after) if has_changed else own_verdict),
        advice,
        table({f"run {run.id}": (run.result, run) for run in (before, after)}),
        f"Run {after.id} by itself: {own_verdict}" if has_changed else None,
        rules_line(after.scenario.rules),
        buttons=[first_buttons, *next_steps(after)],
    )


def _changed_rules(before: Rules, after: Rules) -> str | None:
    changes = [
        f"{rule.variant_in(before).token} → {rule.variant_in(after).token}"
        for rule in differences(before, after)
    ]
    return f"Rules: {', '.join(changes)}" if changes else None


def _changed_setup(before: Run, after: Run) -> list[Text]:
    old_setup = setup(before)
    return [
        (f"{label}: ", old_setup[label], " → ", new_value)
        for label, new_value in setup(after).items()
        if new_value != old_setup[label]
    ]


def _changed_plays(before: Indices, after: Indices) -> str | None:
    """Names the new index plays, if there are only a few."""
    plays = new_plays(before, after)
    if not plays or len(plays) > _MOST_PLAYS_NAMED:
        return None
    return f"Changed: {write_indices(Indices(after.source, plays))}"


def _gain(before: Run, after: Run) -> str:
    """Says how much more or less the later run makes, and warns if SCORE points the other way."""
    gain = difference(before, after, in_money=True)
    if not gain.is_clear:
        return "The difference cannot be told from zero."
    if gain.ev == 0:
        return "The results are the same."

    old_unit = before.scenario.unit
    new_unit = after.scenario.unit
    basis = "With each at its own unit" if old_unit != new_unit else f"At {amount(new_unit)} a unit"
    makes_more = gain.ev > 0
    direction = "more" if makes_more else "less"
    text = f"{basis}, run {after.id} makes about {hourly(gain, unit=1)} an hour {direction}."
    if gain.standard_error:
        text += f" The error of that is ±{hourly_error(gain, unit=1)}."
    is_better = is_better_for_its_risk(before.result, after.result)
    if is_better is not None and is_better != makes_more:
        quality = "better" if is_better else "worse"
        text += f" But for its risk it is the {quality} game: see SCORE."
    return text
