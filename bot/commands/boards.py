"""`/leaderboard`."""

import math
from dataclasses import replace

from bot.call import Call
from bot.handler import untyped_handler
from engine.boards import store as standings
from engine.boards import views
from engine.boards.entries import ALL_TIME, LOCAL, Board, week_of
from engine.boards.views import Showing
from engine.chat.commands import Command
from engine.chat.message import Message
from engine.chat.options import Choice, Option, WholeNumber
from engine.db.communities import scope_of
from engine.errors import BadInput


async def _read(call: Call, it: Showing) -> standings.BoardPage:
    database = call.services.database
    scope = standings.EVERYONE if it.everyone else scope_of(call.chat.place)
    week = week_of(database.now()) if it.this_week else ALL_TIME
    return await standings.read_page(database, call.user, scope, it.board, week, it.page)


async def _view(call: Call) -> Message:
    values, database = call.values, call.services.database
    await standings.join(database, call.user, call.chat.place)
    if "name" in values:
        await standings.set_listed(database, call.user, listed=values["name"] == "shown")
        await call.tell(views.name_is(values["name"]))
    board, scope = Board(values.get("board", Board.ACCURACY)), values.get("scope")
    if board in LOCAL and scope == "everyone":
        raise BadInput(f"The {board} board is just for fun, and stays within a chat.")
    everyone = scope == "everyone" if scope else board not in LOCAL and not call.chat.in_group
    it = Showing(board, everyone, values.get("period") == "week", values.get("page", 1))
    if "remove" in values:
        if scope == "everyone":
            raise BadInput("An admin can remove entries from this chat's board only.")
        return await _removal(call, replace(it, everyone=False), values["remove"])
    found = await _read(call, it)
    if it.page > 1 and not found.rows:
        it = replace(it, page=max(math.ceil(found.total / standings.PAGE_LENGTH), 1))
        found = await _read(call, it)
    if not values and not (found.total if call.chat.in_group else found.own):
        it = Showing(Board.PRACTICE, everyone=False, this_week=False)  # where a newcomer shows
        found = await _read(call, it)
    return views.leaderboard(it, found)


async def _removal(call: Call, it: Showing, rank: int) -> Message:
    if not await call.chat.is_admin(call.user):
        raise BadInput(views.ONLY_ADMINS.text)
    found = await _read(call, replace(it, page=(rank - 1) // standings.PAGE_LENGTH + 1))
    for row in found.rows:
        if row.rank == rank:
            return views.confirm_removal(it.board, row)
    raise BadInput(f"This chat's {it.board} board has no rank {rank}.")


async def _leaderboard(call: Call) -> None:
    await call.chat.send(await _view(call))


async def _switch(call: Call) -> None:
    await call.replace(await _view(call))


async def _strike(call: Call) -> None:
    if not await call.chat.is_admin(call.user):
        await call.tell(views.ONLY_ADMINS)
        return
    board = Board(call.values.get("board", Board.ACCURACY))
    await standings.remove(
        call.services.database, call.chat.place, board, call.values.get("player", 0)
    )
    await call.replace(views.REMOVED)


_BOARD = Option("board", "Which", Choice.of(Board), "speed")
_OPTIONS = (
    _BOARD,
    Option("scope", "Who is on it", Choice.of(("chat", "everyone")), "everyone"),
    Option("period", "This week, or all time", Choice.of(("week", "all")), "week"),
    Option("page", "Of a long board", WholeNumber(1, 100_000), "2"),
    Option("name", "Yours, on the boards for everyone", Choice.of(("shown", "hidden")), "shown"),
    Option(
        "remove",
        "For admins: a rank to take off this chat's board",
        WholeNumber(1, 10**6),
        "3",
    ),
)
LEADERBOARD = untyped_handler(
    Command("leaderboard", "The best counters", _OPTIONS), _leaderboard, spoils_a_test=False
)
BOARD = untyped_handler(Command("board", "Switch boards", _OPTIONS), _switch, spoils_a_test=False)
_WHOSE = Option("player", "Whose", WholeNumber(1, 10**15), "1")
STRIKE = untyped_handler(
    Command("strike", "Remove an entry", (_BOARD, _WHOSE)), _strike, spoils_a_test=False
)
