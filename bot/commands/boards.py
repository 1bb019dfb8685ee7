"""`/leaderboard`, and the buttons that switch boards, show a name or remove an entry."""

from dataclasses import dataclass

from bot.call import Call
from bot.handler import Handler
from engine.boards import naming, views
from engine.boards import store as standings
from engine.boards.entries import Board
from engine.boards.pages import BoardPage, BoardRequest, Period, Scope, Showing, Visibility
from engine.chat.message import Message
from engine.chat.options import (
    Choice,
    Notation,
    Option,
    Options,
    WholeNumber,
    option,
    shared_option,
)
from engine.errors import BadInput
from engine.players.privacy.views import NOT_YOURS

_LAST_PAGE = 100_000
_LOWEST_RANK = 10**6
_HIGHEST_ID = 10**15
_NOBODY = 0  # no player has this id

_BOARD = Option("board", "Which", Choice.of(Board), example="speed")


@dataclass(frozen=True, slots=True)
class LeaderboardOptions(Options):
    """Which board to show, and any change to make first."""

    board: Board = shared_option(_BOARD, default=Board.ACCURACY)
    scope: Scope | None = option("Who is on it", Choice.of(Scope), example="everyone")
    period: Period = option(
        "This week, or all time", Choice.of(Period), example="week", default=Period.ALL_TIME
    )
    page: int = option("Of a long board", WholeNumber(1, _LAST_PAGE), example="2", default=1)
    name: Visibility | None = option(
        "Yours, on the boards for everyone", Choice.of(Visibility), example="shown"
    )
    remove: int | None = option(
        "For admins: a rank to take off this chat's board",
        WholeNumber(1, _LOWEST_RANK),
        example="3",
    )


@dataclass(frozen=True, slots=True)
class StrikeOptions(Options):
    """The entry that an admin has agreed to remove."""

    board: Board = shared_option(_BOARD, default=Board.ACCURACY)
    player: int = option("Whose", WholeNumber(1, _HIGHEST_ID), example="1", default=_NOBODY)


@dataclass(frozen=True, slots=True)
class NamingOptions(Options):
    """An answer to the question whether a name may be shown."""

    name: Visibility = option(
        "On the boards for everyone",
        Choice.of(Visibility),
        example="shown",
        default=Visibility.HIDDEN,
    )
    person: str | None = option("Who was asked, if only one", Notation("an id", str), example="1")


async def _leaderboard(call: Call, options: LeaderboardOptions) -> None:
    await call.chat.send(await _answer(call, options))


async def _switch(call: Call, options: LeaderboardOptions) -> None:
    await call.replace(await _answer(call, options))


async def _more_boards(call: Call, options: LeaderboardOptions) -> None:
    showing = _request(call, options).showing()
    await call.replace(views.with_every_board(showing, await _read(call, showing)))


async def _answer_about_name(call: Call, options: NamingOptions) -> None:
    if options.person not in (None, call.user.id):
        await call.tell(NOT_YOURS)
        return
    await naming.save_choice(call.store, options.name)
    if options.person:
        await call.replace(naming.answered(options.name, call.name_tag))
    else:
        await call.tell(naming.name_is(options.name))


async def _strike(call: Call, options: StrikeOptions) -> None:
    if not await call.chat.is_admin(call.user):
        await call.tell(views.ONLY_ADMINS)
        return
    await standings.remove(call.services.database, call.chat.place, options.board, options.player)
    await call.replace(views.REMOVED)


async def _answer(call: Call, options: LeaderboardOptions) -> Message:
    """The board that was asked for, or the question whether to remove an entry from it."""
    database = call.services.database
    await standings.join(database, call.user, call.chat.place)
    if options.name:
        await naming.save_choice(call.store, options.name)
        await call.tell(naming.name_is(options.name))
    request = _request(call, options)
    if options.remove:
        return await _offer_to_remove(call, request, rank=options.remove)

    activity = await standings.read_activity(
        database, call.user, call.chat.place, in_group=call.chat.in_group
    )
    showing = request.showing() if options.given else activity.opening()
    page = await _read(call, showing)
    if better := request.instead_of(page):
        showing = better
        page = await _read(call, showing)
    return views.leaderboard(showing, page, offered=activity.offered_beside(showing))


def _request(call: Call, options: LeaderboardOptions) -> BoardRequest:
    return BoardRequest(
        board=options.board,
        scope=options.scope,
        period=options.period,
        page=options.page,
        in_group=call.chat.in_group,
    )


async def _offer_to_remove(call: Call, request: BoardRequest, *, rank: int) -> Message:
    showing = request.showing_to_remove(rank)
    if not await call.chat.is_admin(call.user):
        raise BadInput(views.ONLY_ADMINS.text)
    page = await _read(call, showing)
    row = page.at_rank(rank)
    if row is None:
        raise BadInput(f"This chat's {showing.board} board has no rank {rank}.")
    return views.confirm_removal(showing.board, row)


async def _read(call: Call, showing: Showing) -> BoardPage:
    return await standings.read_showing(call.services.database, call.user, call.chat.place, showing)


LEADERBOARD = Handler(
    name="leaderboard",
    summary="The best counters",
    options=LeaderboardOptions,
    run=_leaderboard,
    spoils_a_test=False,
)
BOARD = Handler(
    name="board",
    summary="Switch boards",
    options=LeaderboardOptions,
    run=_switch,
    spoils_a_test=False,
)
MORE_BOARDS = Handler(
    name="moreboards",
    summary="Offer every board",
    options=LeaderboardOptions,
    run=_more_boards,
    spoils_a_test=False,
)
NAMING = Handler(
    name="naming",
    summary="Show or hide your name",
    options=NamingOptions,
    run=_answer_about_name,
    spoils_a_test=False,
)
STRIKE = Handler(
    name="strike",
    summary="Remove an entry",
    options=StrikeOptions,
    run=_strike,
    spoils_a_test=False,
)
