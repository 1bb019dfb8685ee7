"""`/system` in a chat, where a person can keep systems of their own."""

import re
from dataclasses import replace

from bot.call import Call
from bot.commands.lookups import request_of
from bot.commands.profiles import save_profile, with_values
from bot.handler import untyped_handler
from bot.options import system_named
from bot.queries import system as query
from bot.queries.query import Request
from engine.chat.message import Message
from engine.counting.system import OWN, System
from engine.db.players import save_settings
from engine.errors import BadInput
from engine.files.checks import LONGEST_NAME, check_whole
from engine.lookups.views.systems import Standing
from engine.players.systems import views
from engine.players.systems.store import Library


async def _system(call: Call) -> None:
    request, library = await request_of(call), Library(call.store)
    action = call.values.get("action")
    word, _, rest = call.values.get("name", "").partition(" ")
    if (
        not action
        and word.casefold() in query.ACTIONS
        and not await library.find(call.values["name"])
    ):
        values = {**call.values, "action": word.casefold(), "name": rest}
        await _system(replace(call, values={k: it for k, it in values.items() if it != ""}))
    elif set(call.values) == {"name", "start"} and (old := await library.find(call.values["name"])):
        await _keep(call, request, check_whole(replace(old, start=call.values["start"])))
    elif new := await call.patiently(query.brought(request, call.upload)):
        if action:
            raise BadInput(f"Send the system first, and {action} it afterwards.")
        await _keep(call, request, new)
    elif action == "list":
        await call.chat.send(
            views.listing(await library.mine(), await library.shared(), call.name_tag)
        )
    elif action:
        await call.chat.send(await _act(call, request, action))
    elif system := await query.named(request):
        await _show(call, request, system)
    else:
        await call.chat.send((await call.patiently(query.everything(request))).message)


async def _keep(call: Call, request: Request, new: System) -> None:
    # A built-in system's name would hide it, and so would one that reads as a key.
    if isinstance(system_named(new.name), System) or re.fullmatch(rf"(?i){OWN}-\d+", new.name):
        new = replace(new, name=f"My {new.name}"[:LONGEST_NAME])
    system, earlier = await Library(call.store).save(new)
    # A ramp or indices chosen for an earlier version give way to the file's own, and go if the
    # counts no longer mean what they did. The copy has them.
    brings = {"ramp": system.own_ramp, "indices": system.own_indices}
    rescaled = earlier and not (earlier.counts_as(system) and earlier.start == system.start)
    outdated = {f"{name} {system.key}": None for name, text in brings.items() if text or rescaled}
    await save_settings(call.services.database, call.user, outdated)
    await save_profile(call, with_values(request.profile, {"system": system}), {"system"})
    if earlier and earlier != system:
        await call.chat.send(views.replaced(request.profile.with_own_choices(earlier)))
    await _show(call, await request_of(call), system, is_new=True)


async def _show(call: Call, request: Request, system: System, *, is_new: bool = False) -> None:
    library = Library(call.store)
    standing = Standing(
        is_new=is_new,
        in_use=system.key == request.profile.system.key,
        theirs=system in await library.mine(),
        shared=system in await library.shared() if call.chat.in_group else None,
    )
    await call.chat.send((await call.patiently(query.described(request, system, standing))).message)


async def _act(call: Call, request: Request, action: str) -> Message:
    library, system = Library(call.store), await query.named(request)
    if action == "export":
        return views.exported(request.profile.with_own_choices(system or request.profile.system))
    if system is None:
        raise BadInput(
            f"Name the system to {action}.", example=f"/system name=Mine action={action}"
        )
    if not system.is_own:
        raise BadInput("{} is built in: everyone has it, and it stays.", system.name)
    theirs = system in await library.mine()
    if not theirs and not (action == "unshare" and await call.chat.is_admin(call.user)):
        raise BadInput(f"Only its owner can {action} {{}}.", system.name)
    if action == "delete":
        await library.delete(system)
        return views.deleted(
            request.profile.with_own_choices(system),
            was_in_use=system.key == request.profile.system.key,
        )
    if not call.chat.in_group:
        raise BadInput(f"Send that in the group or server that you want to {action} it with.")
    if action == "share":
        await library.share(system)
        return views.shared(system, call.name_tag)
    await library.unshare(system)
    return views.unshared(system)


SYSTEM = untyped_handler(query.COMMAND, _system)
