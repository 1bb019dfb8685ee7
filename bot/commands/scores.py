"""`/stats` and `/leaderboard`."""

from bot.commands.context import Call, Handler
from engine.chat.commands import Command
from engine.storage import scores
from engine.views import scores as views


async def _stats(call: Call) -> None:
    statistics = await scores.statistics(call.services.database, call.user)
    await call.chat.send(views.statistics(statistics, call.name))


async def _leaderboard(call: Call) -> None:
    standings = await scores.board(call.services.database, call.chat.place)
    await call.chat.send(views.leaderboard(standings, call.user))


STATS = Handler(Command("stats", "Your accuracy and speed"), _stats)
LEADERBOARD = Handler(Command("leaderboard", "The best counters here"), _leaderboard)
