"""Personal statistics and the leaderboard."""

from collections.abc import Sequence

from engine.chat.message import Message, Text, bold, message, quoted
from engine.chat.port import User
from engine.storage.scores import RECENT_ANSWERS, Standing, Statistics
from engine.views.wording import DRILL, LEADERBOARD, STATS, plural, score, seconds

_ROWS = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def statistics(stats: Statistics, name: Text) -> Message:
    title = (bold("📈 Your stats"), name)
    if not stats.asked:
        return message(title, "Nothing yet. Answer one question to begin.", buttons=[[DRILL]])
    records = {"live": stats.best_live, "clip": stats.best_clip}
    return message(
        title,
        f"{plural(stats.drills, 'drill')}: {score(stats.right, stats.asked)}",
        f"Lately: {score(stats.recent_right, RECENT_ANSWERS)}"
        if stats.asked > RECENT_ANSWERS
        else None,
        f"Answer time: {seconds(stats.answer_seconds)} on average"
        if stats.answer_seconds is not None
        else None,
        *(
            f"Fastest {kind} drill with no slip or pause: {seconds(pace)} a deck"
            for kind, pace in records.items()
            if pace
        ),
        buttons=[[DRILL, LEADERBOARD]],
    )


def leaderboard(standings: Sequence[Standing], viewer: User) -> Message:
    rows = [
        (
            f"{_MEDALS.get(rank, f'#{rank}')} ",
            quoted(row.user.name),
            " · ",
            score(row.right, row.asked),
        )
        for rank, row in enumerate(standings, start=1)
        if rank <= _ROWS or row.user.id == viewer.id
    ]
    return message(
        bold("🏆 Best counters here"),
        *rows,
        "Ranked by proven accuracy: 48 of 50 beats 2 of 2."
        if rows
        else "Nobody yet. Answer one question and you're first.",
        buttons=[[DRILL, STATS]],
        public=True,
    )
