"""`/race`, and the button that joins one."""

from dataclasses import dataclass

from bot.call import Call
from bot.commands.profiles import load_profile
from bot.drill_setting_options import DELAY, SECONDS, SHOW, chosen_pace
from bot.handler import Handler, Throttling
from engine.chat.options import Choice, Options, option, shared_option
from engine.chat.port import Gone
from engine.compete.race import views
from engine.compete.race.scoring import USUAL_PACE, Mode, Race, Racer, race_options
from engine.compete.race.session import RaceSession, has_room_for_a_race, run_race
from engine.players.drill_settings import Display
from engine.players.profile import Profile
from engine.runtime.views import DONE
from engine.wording.problems import CANNOT_WRITE


def race_here(call: Call) -> RaceSession | None:
    session = call.services.sessions.find(call.chat.place, slot=None)
    if isinstance(session, RaceSession) and not session.ending:
        return session
    return None


async def stop_race(call: Call, session: RaceSession) -> None:
    """Stops a race, if the caller opened it or is an admin."""
    if call.user.is_same(session.opener) or await call.chat.is_admin(call.user):
        session.stop(call.user)
        call.reply.give(DONE)
    else:
        await call.tell(views.NOT_ALLOWED)


@dataclass(frozen=True, slots=True)
class _RaceOptions(Options):
    mode: Mode = option(
        "Knockout speeds up until one is left",
        Choice.of(Mode),
        example="knockout",
        default=Mode.POINTS,
    )
    seconds: float | None = shared_option(SECONDS)
    delay: float | None = shared_option(DELAY)
    show: Display = shared_option(SHOW, default=Display.AUTO)


async def _race(call: Call, options: _RaceOptions) -> None:
    """Opens a race, or enters the one that is open here."""
    if not call.chat.in_group:
        await call.chat.send(views.ONLY_IN_GROUPS)
        return
    profile = await load_profile(call)
    racer = _as_racer(call, profile)
    pace = chosen_pace(seconds=options.seconds, delay=options.delay) or USUAL_PACE
    show = options.show
    if show is Display.AUTO and not profile.clips_play:
        show = Display.IMAGES
    race = Race(options.mode, race_options(pace, show))
    if not race_here(call) and await _open(call, race, racer):
        return
    running = race_here(call)
    await call.tell(running.enter(racer) if running else views.NO_ROOM)


async def _open(call: Call, race: Race, opener: Racer) -> bool:
    """Opens a race's lobby. Returns False if the chat is too busy, or has a game already."""
    services = call.services
    chat = call.chat.for_everyone()
    if not has_room_for_a_race(chat):
        return False

    async def script(session: RaceSession) -> None:
        try:
            await run_race(session, services.database, services.random)
        except Gone:  # answering a command needs no permission, but a race's messages do
            await call.chat.send(CANNOT_WRITE)

    session = RaceSession(chat, call.user, race, services.sessions.background)
    welcome = session.enter(opener)
    if not await services.sessions.start(session, script):
        return False
    call.reply.give(welcome)
    return True


async def _enter(call: Call, _: Options) -> None:
    racer = _as_racer(call, await load_profile(call))
    session = race_here(call)
    await call.tell(session.enter(racer) if session else views.NO_RACE)


def _as_racer(call: Call, profile: Profile) -> Racer:
    return Racer(call.user.id, call.user.name, profile.system)


RACE = Handler(
    name="race",
    summary="Race a group to the right count",
    options=_RaceOptions,
    run=_race,
    spoils_a_test=False,
    throttling=Throttling.SENDER_ONLY,
)
ENTER = Handler(
    name="enter",
    summary="Join the race",
    options=Options,
    run=_enter,
    spoils_a_test=False,
    throttling=Throttling.NONE,
)
