"""`/privacy`, `/export` and `/forget`."""

import asyncio

from bot.call import Call
from bot.handler import untyped_handler
from engine.chat.commands import Command
from engine.chat.options import Choice, Notation, Option
from engine.players.privacy import store as personal
from engine.players.privacy import views
from engine.table.session import TableSession


async def _privacy(call: Call) -> None:
    await call.chat.send(views.PRIVACY)


async def _export(call: Call) -> None:
    everything = await personal.everything_about(call.services.database, call.user)
    for part in await call.patiently(asyncio.to_thread(views.export, everything)) or [
        views.NOTHING_STORED
    ]:
        if not await call.send_privately(part, "export"):
            return


async def _forget(call: Call) -> None:
    await call.chat.send(views.confirm(call.user.id, call.name_tag))


async def _erase(call: Call) -> None:
    if call.values.get("person") != call.user.id:
        await call.tell(views.NOT_YOURS)
    elif call.values.get("answer") != "yes":
        await call.replace(views.KEPT)
    elif call.services.sessions.involve(call.user):  # the game would store them again
        await call.chat.send(views.STILL_PLAYING)
    else:
        database, sessions = call.services.database, call.services.sessions
        await personal.forget(database, call.user)
        sessions.chores.spawn(personal.overwrite_deleted(database))
        for table in sessions.of_kind(TableSession):
            table.forget(call.user)
        await call.replace(views.FORGOTTEN)


PRIVACY = untyped_handler(
    Command("privacy", "What I store about you"),
    _privacy,
    spoils_a_test=False,
    is_always_served=True,
)
EXPORT = untyped_handler(
    Command("export", "A copy of all of it"), _export, is_always_served=True, may_be_linked_to=True
)
FORGET = untyped_handler(
    Command("forget", "Delete all of it"), _forget, spoils_a_test=False, is_always_served=True
)
_ANSWER = (
    Option("answer", "Whether to", Choice.of(("yes", "no")), "no"),
    Option("person", "Who was asked", Notation("an id", str), "1"),
)
ERASE = untyped_handler(
    Command("erase", "Confirm it", _ANSWER), _erase, spoils_a_test=False, is_always_served=True
)
