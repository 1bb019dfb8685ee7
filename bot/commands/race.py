"""`/race`."""

from dataclasses import replace

from bot.call import Call
from bot.commands.drill_options import DRILL_OPTIONS, changed
from bot.commands.profiles import load_profile
from bot.handler import Throttling, untyped_handler
from engine.chat.commands import Command
from engine.chat.options import Choice, Option
from engine.chat.port import Gone
from engine.compete.race import views
from engine.compete.race.scoring import OPTIONS, Mode, Race, Racer
from engine.compete.race.session import SECONDS_A_WRITE, RaceSession, run_race
from engine.players.drill_settings import SECONDS_A_FRAME, Pace
from engine.runtime.outcome import Outcome
from engine.runtime.views import DONE
from engine.wording.problems import CANNOT_WRITE

_SLOWEST_DELAY = 10


def race_here(call: Call) -> RaceSession | None:
    session = call.services.sessions.find(call.chat.place, None)
    return session if isinstance(session, RaceSession) and not session.ending else None


async def stop_race(call: Call, session: RaceSession) -> None:
    if call.user.is_same(session.opener) or await call.chat.is_admin(call.user):
        session.race.stopped_by = call.user.id
        session.end(Outcome.STOPPED)
        call.reply.give(DONE)
    else:
        await call.tell(views.NOT_ALLOWED)


async def _racer(call: Call) -> Racer:
    return Racer(call.user.id, call.user.name, (await load_profile(call)).system)


async def _race(call: Call) -> None:
    if not call.chat.in_group:
        await call.chat.send(views.ONLY_IN_GROUPS)
        return
    services, chat, racer = call.services, call.chat.for_everyone(), await _racer(call)
    options = changed(OPTIONS, call.values)
    options = replace(options, pace=Pace(min(options.delay, _SLOWEST_DELAY), SECONDS_A_FRAME))
    race = Race(Mode(call.values.get("mode", Mode.POINTS)), options)

    async def script(session: RaceSession) -> None:
        try:
            await run_race(session, services.database, services.random)
        except Gone:  # answering a command needs no permission, but a race's messages do
            await call.chat.send(CANNOT_WRITE)

    if not race_here(call) and chat.room().spare_writes >= 1 / SECONDS_A_WRITE:
        session = RaceSession(chat, call.user, race, services.sessions.chores)
        welcome = session.enter(racer)
        if await services.sessions.start(session, script):
            call.reply.give(welcome)
            return
    running = race_here(call)
    await call.tell(running.enter(racer) if running else views.NO_ROOM)


async def _enter(call: Call) -> None:
    racer = await _racer(call)
    await call.tell(session.enter(racer) if (session := race_here(call)) else views.NO_RACE)


_OPTIONS = (
    Option("mode", "Knockout speeds up until one is left", Choice.of(Mode), "knockout"),
    *(each for each in DRILL_OPTIONS if each.name in ("seconds", "delay", "show")),
)
RACE = untyped_handler(
    Command("race", "Count the same cards as your friends", _OPTIONS),
    _race,
    spoils_a_test=False,
    throttling=Throttling.SENDER_ONLY,
)
ENTER = untyped_handler(
    Command("enter", "Join the race"), _enter, spoils_a_test=False, throttling=Throttling.NONE
)
