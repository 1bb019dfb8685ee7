"""How a drill ends."""

from dataclasses import dataclass, replace
from statistics import mean

from engine.chat.buttons import command_button
from engine.chat.message import Button, Message, Text, bold, message, to_type
from engine.drills.codes import drill_button
from engine.drills.options import DrillOptions
from engine.drills.results import Tally
from engine.players.drill_settings import Display
from engine.runtime.outcome import Outcome
from engine.wording.buttons import COURSE, LEADERBOARD, SETTINGS, STATS, in_rows
from engine.wording.phrases import plural, score, seconds

_TITLES = {
    Outcome.FINISHED: "🏁 Drill done",
    Outcome.STOPPED: "Drill stopped",
    Outcome.ABANDONED: "Drill ended: you seem to be away",
    Outcome.DELAYED: "Sorry, the chat held up the cards",
    Outcome.INTERRUPTED: "Sorry, I had to end this drill early",
}


@dataclass(frozen=True, slots=True)
class Afterword:
    """What a coach adds to a summary."""

    lines: tuple[Text, ...] = ()
    buttons: tuple[Button, ...] = ()
    instead: bool = False  # of the usual buttons

    def __add__(self, other: "Afterword") -> "Afterword":
        return Afterword(self.lines + other.lines, self.buttons + other.buttons, self.instead)


def summary(
    outcome: Outcome,
    tally: Tally,
    options: DrillOptions,
    shortest_delay: float,
    afterword: Afterword,
    name: Text,
) -> Message:
    asked, times = len(tally.attempts), tally.answer_times
    faster = options.faster()
    # Live, it would only be slowed down again.
    if faster != options and faster.delay < shortest_delay:
        faster = replace(faster, show=Display.AUTO)
    paces = {"⏩ Faster": faster, "🐢 Slower": options.slower() if tally.right < asked else options}
    other_paces = [drill_button(label, each) for label, each in paces.items() if each != options]
    near = sum(attempt.near for attempt in tally.attempts)
    usual = [
        [drill_button("🔁 Again", options), *([] if options.is_quiz else other_paces)],
        [command_button("▶️ A whole deck", "drill"), COURSE] * options.lesson,
        [COURSE, STATS] if options.is_quiz else [LEADERBOARD, SETTINGS],
    ]
    return message(
        (bold(_TITLES[outcome]), name),
        score(tally.right, asked) + f", and {near} near" * bool(near)
        if asked
        else "No answers yet.",
        _pace(tally),
        f"Answer time: {seconds(mean(times))} on average, slowest {seconds(max(times))}"
        if times
        else None,
        "Practice, from where you had help." if tally.practice else None,
        *afterword.lines,
        buttons=[*in_rows(afterword.buttons, 2), *([] if afterword.instead else usual)],
    )


def _pace(tally: Tally) -> str | None:
    if tally.deck_seconds is None:
        return None
    kind = "Clip pace" if tally.clips else "Pace"
    return f"{kind}: {seconds(tally.deck_seconds)} a deck, over {plural(tally.cards_shown, 'card')}"


def switching_to_live(name: Text, *, practice: bool) -> Message:
    return message(
        ("No harm done: that run is void. Let's try live cards.", name),
        "These are the same cards again, so this is practice." if practice else None,
        ("To always get those: ", to_type("/settings show=images")),
    )
