"""`/system` in a chat, where a person can also save, share and delete systems of their own."""

from dataclasses import replace

from bot.call import Call
from bot.commands import notes
from bot.commands.lookups import request_of
from bot.handler import Handler
from bot.queries import system as query
from bot.queries.query import Request
from bot.queries.system import SystemOptions
from engine.chat.message import Message
from engine.counting.system import System
from engine.errors import BadInput
from engine.files.checks import check_whole
from engine.files.systems import NoCountFile
from engine.lookups.views.systems import SystemStatus
from engine.players.profile import Profile
from engine.players.settings.store import forget_indices, forget_ramp, save_system
from engine.players.systems import views
from engine.players.systems.keeping import SystemAction, outdated_choices, with_findable_name
from engine.players.systems.store import Library


async def _system(call: Call, options: SystemOptions) -> None:
    request = await request_of(call)
    library = Library(call.store)
    options = await _with_action_from_name(library, options)
    if restarted := await _saved_system_with_new_start(library, options):
        await _save(call, request.profile, options, restarted)
        return
    definition = await query.definition_in(call.finder, options, call.upload)
    try:
        defined = await call.patiently(query.defined_system(request.compute, options, definition))
    except NoCountFile as complaint:
        assert definition.file is not None
        await notes.offer_to_keep(call, definition.file, complaint)
        return
    if defined:
        if options.action:
            raise BadInput(f"Send the system first, and {options.action} it afterwards.")
        await _save(call, request.profile, options, defined)
    elif options.action is SystemAction.LIST:
        listing = views.listing(await library.mine(), await library.shared(), call.name_tag)
        await call.chat.send(listing)
    elif options.action:
        named = await query.named_system(call.finder, options)
        await call.chat.send(await _act(call, request.profile, options.action, named))
    elif named := await query.named_system(call.finder, options):
        await _show(call, request, options, named)
    else:
        answer = await call.patiently(query.compare_built_in_systems(request, options))
        await call.chat.send(answer.message)


async def _with_action_from_name(library: Library, options: SystemOptions) -> SystemOptions:
    """Reads `/system delete Mine` as an action and a name, unless a system is called just that."""
    if options.action or options.name is None:
        return options
    first_word, _, rest = options.name.partition(" ")
    action = first_word.casefold()
    if action not in tuple(SystemAction) or await library.find(options.name):
        return options
    return replace(options, action=SystemAction(action), name=rest or None)


async def _saved_system_with_new_start(library: Library, options: SystemOptions) -> System | None:
    """Returns a saved system with another start, if its name and a start are all that was given."""
    if options.action or options.name is None or set(options.given) != {"name", "start"}:
        return None
    saved = await library.find(options.name)
    if saved is None:
        return None
    return check_whole(replace(saved, start=options.start))


async def _save(call: Call, profile: Profile, options: SystemOptions, new: System) -> None:
    """Saves a system, makes it the caller's, and sends them a copy of any that it replaces."""
    system, earlier = await Library(call.store).save(with_findable_name(new))
    outdated = outdated_choices(system, earlier=earlier)
    if outdated.ramp:
        await forget_ramp(call.store, system)
    if outdated.indices:
        await forget_indices(call.store, system)
    await save_system(call.store, system)
    if earlier and earlier != system:
        # The copy holds the choices that were just forgotten, so nothing is lost.
        await call.chat.send(views.replaced(profile.with_own_choices(earlier)))
    await _show(call, await request_of(call), options, system, is_just_saved=True)


async def _show(
    call: Call,
    request: Request,
    options: SystemOptions,
    system: System,
    *,
    is_just_saved: bool = False,
) -> None:
    library = Library(call.store)
    status = SystemStatus(
        is_just_saved=is_just_saved,
        is_in_use=system.key == request.profile.system.key,
        is_theirs=system in await library.mine(),
        is_shared=(system in await library.shared()) if call.chat.in_group else None,
    )
    answer = await call.patiently(query.describe_system(request, options, system, status))
    await call.chat.send(answer.message)


async def _act(
    call: Call, profile: Profile, action: SystemAction, system: System | None
) -> Message:
    """Exports, deletes, shares or unshares a system, and returns what to say."""
    if action is SystemAction.EXPORT:
        return views.exported(profile.with_own_choices(system or profile.system))
    if system is None:
        raise BadInput(
            f"Name the system to {action}.", example=f"/system name=Mine action={action}"
        )
    await _check_allowed(call, action, system)
    library = Library(call.store)
    if action is SystemAction.DELETE:
        await library.delete(system)
        was_in_use = system.key == profile.system.key
        return views.deleted(profile.with_own_choices(system), was_in_use=was_in_use)
    if not call.chat.in_group:
        raise BadInput(f"Send that in the group or server that you want to {action} it with.")
    if action is SystemAction.SHARE:
        await library.share(system)
        return views.shared(system, call.name_tag)
    await library.unshare(system)
    return views.unshared(system)


async def _check_allowed(call: Call, action: SystemAction, system: System) -> None:
    """Refuses anyone but a system's owner, except that a chat's admins may unshare it."""
    if not system.is_own:
        raise BadInput("{} is built in: everyone has it, and it stays.", system.name)
    if system in await Library(call.store).mine():
        return
    if action is SystemAction.UNSHARE and await call.chat.is_admin(call.user):
        return
    raise BadInput(f"Only its owner can {action} {{}}.", system.name)


SYSTEM = Handler(
    name=query.SYSTEM.name,
    summary=query.SYSTEM.summary,
    options=SystemOptions,
    run=_system,
)
