"""A drill's last message, which is all that it leaves in the chat."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import mean

from engine.chat.buttons import command_button
from engine.chat.message import (
    Button,
    Colour,
    Message,
    Row,
    Text,
    bold,
    message,
)
from engine.drills.codes import drill_button
from engine.drills.options import DrillOptions
from engine.drills.pacing import Pacing
from engine.drills.policy import Afterword
from engine.drills.results import DrillResult, Tally
from engine.drills.views.questions import miss_button
from engine.players.drill_settings import DEFAULT_FRAME_SIZE, SECONDS_A_FRAME, Display, Pace
from engine.runtime.outcome import Outcome
from engine.wording.buttons import BLACKJACK, HOME, in_rows, send_button
from engine.wording.phrases import plural, score, seconds

_MOST_MISS_BUTTONS = 4

_SUMMARY_TITLES = {
    Outcome.FINISHED: "🏁 Drill done",
    Outcome.STOPPED: "Drill stopped",
    Outcome.ABANDONED: "Drill ended: you seem to be away",
    Outcome.DELAYED: "Sorry, the chat held up the cards",
    Outcome.INTERRUPTED: "Sorry, I had to end this drill early",
}


def summary(
    result: DrillResult,
    options: DrillOptions,
    *,
    pacing: Pacing,
    shortest_delay: float,
    afterword: Afterword,
    offer: Button | None,
    name_tag: Text,
) -> Message:
    """A drill's last message. `shortest_delay` is what the chat allows between live frames.

    `offer` leads to the page, from a chat that was too slow for the drill.
    """
    tally = result.tally
    title = (bold(_SUMMARY_TITLES[result.outcome]), name_tag)
    lines: list[Text | None] = [title, afterword.headline, _score_line(tally)]
    if tally.shown.deck_seconds is not None:
        label = "Clip pace" if tally.shown.in_clips and not pacing.is_a_reel else "Pace"
        cards = plural(tally.shown.cards, "card")
        lines.append(f"{label}: {seconds(tally.shown.deck_seconds)} a deck, over {cards}")
    if times := tally.answer_times:
        lines.append(
            f"Answer time: {seconds(mean(times))} on average, slowest {seconds(max(times))}"
        )
    if result.outcome is Outcome.DELAYED and result.referee.cards_were_lost:
        lines.append("A frame may have gone by before you could count it.")
    if result.referee.had_help:
        lines.append("Practice, from where you had help.")

    rows: list[Row] = [*in_rows(afterword.buttons, 2), _miss_buttons(tally.ids_of_misses)]
    if afterword.replaces_buttons:
        rows.append([HOME])
    elif options.kind.is_lesson:
        rows = [*_after_the_first_drill(options), *rows, [HOME]]
    else:
        last_row = [send_button(result.run_id), HOME] if result.can_be_sent else [HOME]
        rows += [_repeats(tally, options, pacing, shortest_delay), last_row]
    if offer:
        rows[-1] = [offer, *rows[-1]]
    return message(*lines, *afterword.lines, buttons=rows, picture=afterword.picture)


def _score_line(tally: Tally) -> str:
    if not tally.attempts:
        return "No answers yet."
    line = score(tally.right, len(tally.attempts))
    if near_misses := sum(attempt.is_near_miss for attempt in tally.attempts):
        line += f", and {near_misses} near"
    return line


def _miss_buttons(attempt_ids: Sequence[int]) -> Row:
    """A button for each of the first few misses. Each miss leads on to the next."""
    if len(attempt_ids) == 1:
        return [miss_button("🔍 See the miss", attempt_ids[0])]
    labels = [f"🔍 Miss {number}" for number in range(1, _MOST_MISS_BUTTONS + 1)]
    if len(attempt_ids) > _MOST_MISS_BUTTONS:
        labels[-1] = "🔍 More"
    return [miss_button(*pair) for pair in zip(labels, attempt_ids, strict=False)]


def _after_the_first_drill(options: DrillOptions) -> list[Row]:
    return [
        [command_button("▶️ Next: the course", "course next", Colour.GREEN)],
        [drill_button("🔁 Again", options), BLACKJACK],
    ]


def _repeats(tally: Tally, options: DrillOptions, pacing: Pacing, shortest_delay: float) -> Row:
    """The buttons that run the drill again: as it was, and at other paces."""
    repeats = [drill_button("🔁 Again", options)]
    if options.kind.is_quiz:
        return repeats

    if not options.pace.is_chosen:  # Faster and Slower go from the pace that it was given
        options = replace(options, pace=Pace(pacing.delay, SECONDS_A_FRAME))
        if options.cards != DEFAULT_FRAME_SIZE:
            options = replace(options, cards=replace(options.cards, is_chosen=True))
    if tally.misses and options.slower() != options:
        repeats.append(drill_button("🐢 Slower", options.slower()))
    faster = options.faster()
    if faster != options:
        if faster.delay < shortest_delay:  # live, it would only be slowed down again
            faster = replace(faster, show=Display.AUTO)
        repeats.append(drill_button("⏩ Faster", faster))
    return repeats
