"""What is said of the daily shoe: before a try, at its start and after it."""

import math
from datetime import UTC, datetime

from engine.boards.entries import DAY, day_of
from engine.chat.buttons import command_button
from engine.chat.message import Message, Span, Style, Text, bold, message
from engine.compete.daily.streak import RIGHT_TO_PASS, CountResult, DailyResult
from engine.compete.shoes import COUNTS_A_RUN
from engine.counting.system import System
from engine.drills.policy import Afterword
from engine.wording.buttons import DRILL
from engine.wording.phrases import plural, system_title

_STREAKS = command_button("🏆 Streaks", "leaderboard daily")
_GO_ON = command_button("▶️ Go on", "attempt")
_SQUARES = {CountResult.RIGHT: "🟩", CountResult.WRONG: "🟥", CountResult.UNSCORED: "⬜"}


def ready(streak: int) -> Message:
    return message(
        bold("📅 Today's shoe is ready"),
        f"The same cards for everyone: {COUNTS_A_RUN} counts, and one try.",
        f"Your streak: {plural(streak, 'day')}." if streak else None,
        buttons=[[command_button("▶️ Start", "attempt")]],
    )


def under_way(name_tag: Text) -> Message:
    return message(("📅 You're in the middle of today's shoe. Carry on with it!", name_tag))


def broken_off(so_far: DailyResult) -> Message:
    return message(bold("📅 Your try is still open"), _where_it_goes_on(so_far), buttons=[[_GO_ON]])


def title(system: System, so_far: DailyResult) -> Text:
    if so_far.marks:
        terms = _where_it_goes_on(so_far)
    else:
        terms = (
            f"One try. {RIGHT_TO_PASS} of {COUNTS_A_RUN} adds to your streak. "
            "After a pause or a look-up, the rest is practice."
        )
    if system.is_own:
        terms += " With your own system, your streak does not grow."
    return (bold(f"📅 Daily shoe, {_date(so_far.day)} · "), system_title(system), f"\n{terms}")


def _where_it_goes_on(so_far: DailyResult) -> str:
    return f"It goes on with question {len(so_far.marks or ()) + 1} of {COUNTS_A_RUN}."


def afterword(result: DailyResult) -> Afterword:
    if result.can_go_on:
        return Afterword(
            lines=(f"Your try is not lost. {_where_it_goes_on(result)}",),
            buttons=(_GO_ON,),
            replaces_buttons=True,
        )
    return Afterword(
        lines=("To share it, copy this line, or send /daily in a group:", _line_to_share(result)),
        buttons=(_STREAKS, DRILL),
        replaces_buttons=True,
    )


def already_tried(result: DailyResult, now: float, name_tag: Text) -> Message:
    """The answer to `/daily` after the day's try. A result is for the whole chat to see."""
    midnight = (day_of(now) + 1) * DAY
    hours, minutes = divmod(math.ceil((midnight - now) / 60), 60)
    next_shoe = f"The next shoe comes in {hours} h {minutes} min."
    if result.marks is None:
        no_result = "You have had today's one try, with no result so far."
        return message((no_result, name_tag), next_shoe, buttons=[[_STREAKS]])
    return message(
        (_line_to_share(result), name_tag),
        next_shoe,
        buttons=[[command_button("📅 Play it too", "daily"), _STREAKS]],
        public=True,
    )


def _line_to_share(result: DailyResult) -> Span:
    """A result that gives away no card or count."""
    marks = result.marks or ()
    squares = "".join(_SQUARES[mark] for mark in marks)
    line = (
        f"truecount {_date(result.day)} {squares} {marks.count(CountResult.RIGHT)}/{COUNTS_A_RUN}"
    )
    if result.streak:
        line += f" 🔥{result.streak}"
    return Span(line, Style.MONO)


def _date(day: int) -> str:
    return datetime.fromtimestamp(day * DAY, UTC).date().isoformat()
