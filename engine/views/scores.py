"""The leaderboard."""

from collections.abc import Sequence

from engine.chat.message import Message, bold, message, quoted
from engine.chat.port import User
from engine.storage.scores import Standing
from engine.views.wording import DRILL, STATS, score

_ROWS = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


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
