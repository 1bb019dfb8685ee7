"""`/privacy`, `/export` and `/forget`, and the buttons that confirm forgetting."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from bot.call import Call
from bot.handler import Handler
from engine.chat.options import Choice, Notation, Options, option
from engine.chat.port import ChatError
from engine.players.privacy import erasure, views
from engine.players.privacy.export import as_zips
from engine.players.privacy.store import everything_about
from engine.table.session import TableSession

_SECONDS_BEFORE_A_NOTICE = 1


@dataclass(frozen=True, slots=True)
class EraseOptions(Options):
    """An answer to the question that `/forget` asks."""

    is_confirmed: bool = option(
        "Whether to", Choice({"yes": True, "no": False}), example="no", default=False, name="answer"
    )
    person: str | None = option("Who was asked", Notation("an id", str), example="1")


async def _privacy(call: Call, _: Options) -> None:
    await call.chat.send(views.privacy(has_a_page=call.services.entrance is not None))


async def _export(call: Call, _: Options) -> None:
    """Sends each zip before it makes the next."""
    async with call.services.database.snapshot() as snapshot:
        parts = as_zips(everything_about(snapshot, call.user))
        while (part := await call.patiently(anext(parts, None))) and not part.is_last:
            if not await call.send_privately(views.exported(part), link_code=EXPORT.name):
                return
    # Most exports are one zip, whose upload need not keep the snapshot open.
    last_message = views.exported(part) if part else views.NOTHING_STORED
    await call.send_privately(last_message, link_code=EXPORT.name)


async def _forget(call: Call, _: Options) -> None:
    await call.chat.send(views.confirm_forgetting(call.user.id, call.name_tag))


async def _erase(call: Call, options: EraseOptions) -> None:
    if options.person != call.user.id:
        await call.tell(views.NOT_YOURS)
    elif not options.is_confirmed:
        await call.replace(views.KEPT)
    elif call.services.sessions.involve(call.user):  # the game would store them again
        await call.chat.send(views.STILL_PLAYING)
    else:
        await _delete_everything(call)


async def _delete_everything(call: Call) -> None:
    database = call.services.database
    sessions = call.services.sessions
    nameless = await erasure.disown(database, call.user)
    for table in sessions.of_kind(TableSession):
        table.forget(call.user)
    try:
        async with asyncio.timeout(_SECONDS_BEFORE_A_NOTICE):
            await erasure.erase(database, nameless)
    except TimeoutError:
        with suppress(ChatError):  # the deletion must not depend on the chat
            await call.replace(views.BEING_FORGOTTEN)
        await erasure.erase(database, nameless)
    sessions.background.spawn(erasure.overwrite_deleted(database))
    try:
        await call.replace(views.FORGOTTEN)
    finally:
        if call.services.entrance:  # last, so that a page can still say that it is done
            await call.services.entrance.sign_out(call.user)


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
