"""`/drill` and its buttons, and how any command starts a drill."""

from dataclasses import dataclass, replace
from typing import Any

from bot.call import Call
from bot.commands.profiles import load_profile
from bot.drill_request import DrillRequest
from bot.handler import Handler, Throttling
from engine.chat.options import Notation, Options, option
from engine.coaching.pace.practice import practice_drill
from engine.compete.daily.drill import is_daily
from engine.compete.daily.views import under_way
from engine.compete.ranked.drill import ranked_drill
from engine.compete.ranked.views import ONE_AT_A_TIME
from engine.drills import codes
from engine.drills.kinds.count import CountDrill
from engine.drills.options import DrillOptions, context_for
from engine.drills.runner import Drill, DrillSession, run_drill
from engine.drills.views.opening import ALREADY_RUNNING
from engine.errors import BadInput
from engine.players.drill_settings import DrillSettings
from engine.players.profile import Profile
from engine.runtime.fair_play import Stakes
from engine.runtime.outcome import Outcome
from engine.runtime.session import Session


def drill_here(call: Call) -> DrillSession | None:
    """The caller's drill in this chat, which may be about to end."""
    session = call.services.sessions.find(call.chat.place, call.user.id)
    return session if isinstance(session, DrillSession) else None


def stop_any_practice(call: Call) -> None:
    """Ends the caller's drill here, unless it is a test or a ranked run."""
    running = drill_here(call)
    if running and running.referee.stakes is Stakes.PRACTICE:
        running.end(Outcome.STOPPED)


def _make_way_on_a_screen(call: Call) -> None:
    """A screen shows one game at a time, so whoever chooses a drill there has left the last.

    Raises BadInput if they are in a game with others, who would be kept waiting.
    """
    if not call.chat.capacity().is_a_screen:
        return
    shared_game = call.services.sessions.find(call.chat.place, slot=None)
    if call.chat.in_group and shared_game and shared_game.involves(call.user.id):
        raise BadInput("You're at this room's table, or in its race. Leave or finish that first.")
    stop_any_practice(call)


async def may_start_drill(call: Call, *, is_ranked: bool = False) -> bool:
    """Whether the caller can start a drill here. If not, this tells them why.

    It is for a command that must know before it does something that cannot be undone.
    """
    _make_way_on_a_screen(call)
    running = drill_here(call)
    if running and not running.ending:
        await _say_that_one_is_running(call)
        return False
    if is_ranked and _oldest_ranked_run(call):
        await call.chat.send(ONE_AT_A_TIME)
        return False
    call.services.sessions.check_room_for(call.user)
    return True


async def start_drill(call: Call, drill: Drill) -> None:
    """Starts a drill for the caller, or tells them why it cannot start."""
    sessions = call.services.sessions
    _make_way_on_a_screen(call)
    drill = replace(drill, may_offer_the_page=call.services.entrance is not None)

    async def script(session: DrillSession) -> None:
        # Sessions are listed as they start, so of two that start at once, only one is the oldest.
        if drill.policy.stakes is Stakes.RANKED and _oldest_ranked_run(call) not in (session, None):
            await call.chat.send(ONE_AT_A_TIME)
            return
        await call.report_help(apart_from=session)  # any drill shows tags or gives answers
        await run_drill(session, call.services.database)

    if not await sessions.start(
        DrillSession(call.chat, call.user, sessions.background, drill), script
    ):
        await _say_that_one_is_running(call)


async def _say_that_one_is_running(call: Call) -> None:
    """Offers to stop the drill that is in the way, unless that would cost the day's one try."""
    running = drill_here(call)
    if running and is_daily(running):
        await call.chat.send(under_way(call.name_tag))
    else:
        await call.chat.send(ALREADY_RUNNING)


def _oldest_ranked_run(call: Call) -> Session[Any] | None:
    """The caller's ranked run or daily, in whichever chat it is."""
    for session in call.services.sessions.opened_by(call.user):
        if session.referee and session.referee.stakes is Stakes.RANKED:
            return session
    return None


async def _drill(call: Call, request: DrillRequest) -> None:
    profile = await load_profile(call)
    await _prepare_and_start(call, request.drill_options(profile.drill, profile.rules), profile)


@dataclass(frozen=True, slots=True)
class _AgainOptions(Options):
    code: str = option("Which", Notation("a code", str), example="n2", default="")


async def _again(call: Call, again: _AgainOptions) -> None:
    """Starts the drill of a code. What a code leaves out is at its default, and not as saved."""
    profile = await load_profile(call)
    decoded = codes.decode(again.code)
    request = await DRILL.read_options(call, decoded.typed)
    options = request.drill_options(DrillSettings(), profile.rules)
    if decoded.is_lesson and isinstance(options.kind, CountDrill) and not options.is_ranked:
        options = replace(options, kind=replace(options.kind, is_lesson=True))
    await _prepare_and_start(call, options, profile)


async def _prepare_and_start(call: Call, options: DrillOptions, profile: Profile) -> None:
    compute = call.services.compute
    random = call.services.random
    if options.is_ranked:
        drill = await call.patiently(
            ranked_drill(options, call.store, call.chat.place, compute, random)
        )
    else:
        context = await call.patiently(context_for(options, profile, compute, random))
        options.kind.check_context(context)
        drill = await practice_drill(options, context, call.store, call.chat.capacity())
    await start_drill(call, drill)


def _read_drill_link(code: str) -> str | None:
    return code if codes.is_code(code) else None


# Neither spoils a test by being sent, so that a double tap is harmless. `start_drill` reports the
# help if a drill does start.
DRILL = Handler(
    name="drill",
    summary="Count cards, or practise one skill",
    options=DrillRequest,
    run=_drill,
    spoils_a_test=False,
    throttling=Throttling.SENDER_ONLY,
)
AGAIN = Handler(
    name="again",
    summary="Run a drill",
    options=_AgainOptions,
    run=_again,
    spoils_a_test=False,
    throttling=Throttling.SENDER_ONLY,
    read_link=_read_drill_link,
)
