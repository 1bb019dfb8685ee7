"""`/privacy`, `/export` and `/forget`, and the buttons that confirm forgetting."""

import asyncio
from dataclasses import dataclass

from bot.call import Call
from bot.handler import Handler
from engine.chat.options import Choice, Notation, Options, option
from engine.players.privacy import store as personal
from engine.players.privacy import views
from engine.players.privacy.export import as_zips
from engine.table.session import TableSession


@dataclass(frozen=True, slots=True)
class EraseOptions(Options):
    """An answer to the question that `/forget` asks."""

    is_confirmed: bool = option(
        "Whether to", Choice({"yes": True, "no": False}), example="no", default=False, name="answer"
    )
    person: str | None = option("Who was asked", Notation("an id", str), example="1")


async def _privacy(call: Call, _: Options) -> None:
    await call.chat.send(views.PRIVACY)


async def _export(call: Call, _: Options) -> None:
    everything = await personal.everything_about(call.services.database, call.user)
    zips = await call.patiently(asyncio.to_thread(as_zips, everything))
    for part in views.exported(zips):
        if not await call.send_privately(part, link_code=EXPORT.name):
            return


async def _forget(call: Call, _: Options) -> None:
    await call.chat.send(views.confirm_forgetting(call.user.id, call.name_tag))


async def _erase(call: Call, options: EraseOptions) -> None:
    database = call.services.database
    sessions = call.services.sessions
    if options.person != call.user.id:
        await call.tell(views.NOT_YOURS)
    elif not options.is_confirmed:
        await call.replace(views.KEPT)
    elif sessions.involve(call.user):  # the game would store them again
        await call.chat.send(views.STILL_PLAYING)
    else:
        await personal.forget(database, call.user)
        sessions.background.spawn(personal.overwrite_deleted(database))
        for table in sessions.of_kind(TableSession):
            table.forget(call.user)
        await call.replace(views.FORGOTTEN)


PRIVACY = Handler(
    name="privacy",
    summary="What I store about you",
    options=Options,
    run=_privacy,
    spoils_a_test=False,
    is_always_served=True,
)
EXPORT = Handler(
    name="export",
    summary="A copy of all of it",
    options=Options,
    run=_export,
    is_always_served=True,
    may_be_linked_to=True,
)
FORGET = Handler(
    name="forget",
    summary="Delete all of it",
    options=Options,
    run=_forget,
    spoils_a_test=False,
    is_always_served=True,
)
ERASE = Handler(
    name="erase",
    summary="Confirm it",
    options=EraseOptions,
    run=_erase,
    spoils_a_test=False,
    is_always_served=True,
)
