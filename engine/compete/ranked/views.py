"""Ranked runs, and the daily shoe."""

from datetime import UTC, datetime

from engine.boards.entries import DAY, Board, Entry, day_of
from engine.chat.buttons import command_button
from engine.chat.message import Message, Span, Style, Text, bold, message
from engine.compete.daily.store import DailyResult
from engine.compete.shoes import DAILY_PASS, QUESTIONS, RANKED_PLAYS
from engine.counting.system import System
from engine.drills.options import DrillOptions
from engine.drills.results import Tally
from engine.drills.summary import Afterword
from engine.wording.buttons import DRILL
from engine.wording.phrases import plural, seconds, system_title

VOID = Afterword(("This run is void: it counts neither for you nor against you.",))
ONE_AT_A_TIME = message("You have a ranked run going in another chat. One at a time!")
_STREAKS = command_button("🏆 Streaks", "leaderboard daily")
_TERMS = "Quitting misses the rest. A pause or a look-up misses one, and makes the rest practice."
_SQUARES = {"1": "🟩", "0": "🟥", "-": "⬜"}


def title(options: DrillOptions) -> Text:
    if options.system.is_own and not options.is_quiz:
        return (
            system_title(options.system),
            "\nYour own system makes this practice, and not ranked.",
        )
    if options.is_quiz:
        return (
            bold(f"Ranked · {RANKED_PLAYS} plays"),
            f" · 6 decks, S17, DAS, no surrender\n{_TERMS}",
        )
    return (bold(f"Ranked · {QUESTIONS} counts · "), system_title(options.system), f"\n{_TERMS}")


def afterword(result: Entry, board: Board, tally: Tally, *, perfect: bool) -> Afterword:
    lines = [f"Ranked as {result.hits} of {result.asked}."]
    if perfect and board is not Board.STRATEGY:
        lines.append(f"⚡ No error at {seconds(tally.set_pace)} a deck.")
    return Afterword(tuple(lines), (command_button("🏆 See the board", f"leaderboard {board}"),))


def daily_title(system: System, day: int) -> Text:
    own = " With your own system, your streak does not grow." * system.is_own
    terms = (
        f"\nOne try. {DAILY_PASS} of {QUESTIONS} adds to your streak. "
        f"After a pause or a look-up, the rest is practice.{own}"
    )
    return (bold(f"📅 Daily shoe, {_date(day)} · "), system_title(system), terms)


def daily_ready(streak: int) -> Message:
    return message(
        bold("📅 Today's shoe is ready"),
        f"The same cards for everyone: {QUESTIONS} counts, and one try.",
        f"Your streak: {plural(streak, 'day')}." if streak else None,
        buttons=[[command_button("▶️ Start", "attempt")]],
    )


def daily_afterword(result: DailyResult) -> Afterword:
    if result.marks is None:
        return Afterword(("Today is void, and your streak is safe.",), (_STREAKS,), instead=True)
    lines: tuple[Text, ...] = (
        "To share it, copy this line, or send /daily in a group:",
        _line(result),
    )
    return Afterword(lines, (_STREAKS, DRILL), instead=True)


def daily_done(result: DailyResult, now: float, name: Text) -> Message:
    minutes = -int((now - (day_of(now) + 1) * DAY) // 60)
    return message(
        (
            _line(result)
            if result.marks
            else "You have had today's one try, with no result so far.",
            name,
        ),
        f"The next shoe comes in {minutes // 60} h {minutes % 60} min.",
        buttons=[[*[command_button("📅 Play it too", "daily")] * bool(result.marks), _STREAKS]],
        public=bool(result.marks),
    )


def _line(result: DailyResult) -> Span:
    marks = result.marks or ""
    squares = "".join(_SQUARES[mark] for mark in marks)
    streak = f" 🔥{result.streak}" * bool(result.streak)
    score = f"{marks.count('1')}/{QUESTIONS}"
    return Span(f"truecount {_date(result.day)} {squares} {score}{streak}", Style.MONO)


def _date(day: int) -> str:
    return datetime.fromtimestamp(day * DAY, UTC).date().isoformat()
