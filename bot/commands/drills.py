"""Starting and stopping drills."""

from dataclasses import replace

from bot.call import Call
from bot.commands.drill_options import DRILL_OPTIONS, KIND, ONE_DRILL_OPTIONS, for_one_drill
from bot.commands.profiles import load_profile
from bot.handler import Throttling, untyped_handler
from engine.chat.commands import Command
from engine.chat.options import Notation, Option
from engine.coaching.policy import Follower
from engine.compete.ranked import views as ranked_views
from engine.compete.ranked.policy import Ranker
from engine.compete.shoes import ranked_count
from engine.drills import views
from engine.drills.codes import LESSON_MARK, decode
from engine.drills.kinds.catalog import KINDS, kit_for
from engine.drills.options import DrillOptions, Kind, as_options
from engine.drills.plays import index_entries
from engine.drills.runner import Drill, run_drill
from engine.drills.solo import Solo
from engine.errors import BadInput
from engine.players.profile import Profile
from engine.runtime.fair_play import Stakes

_COMMAND = Command(
    "drill", "Count cards, or practise one skill", (KIND, *DRILL_OPTIONS, *ONE_DRILL_OPTIONS)
)


async def is_free(call: Call, *, ranked: bool = False) -> bool:
    """Whether they can start a drill here. If not, tells them why."""
    here = call.services.sessions.find(call.chat.place, call.user.id)
    if here and not here.ending:
        await call.chat.send(views.ALREADY_RUNNING)
    elif ranked and _ranked_run(call):
        await call.chat.send(ranked_views.ONE_AT_A_TIME)
    else:
        return True
    return False


async def begin(call: Call, drill: Drill) -> None:
    async def script(session: Solo) -> None:
        # Checked and marked with no await between, so two chats cannot both start one.
        if drill.follower.ranked and _ranked_run(call):
            await call.chat.send(ranked_views.ONE_AT_A_TIME)
            return
        session.ranked = drill.follower.ranked
        if drill.follower.forbids_help:
            session.rulings.stakes = Stakes.TEST
        await call.report_help(apart_from=session)
        await run_drill(session, call.services.database, drill)

    sessions = call.services.sessions
    if not await sessions.start(Solo(call.chat, call.user, sessions.chores), script):
        await call.chat.send(views.ALREADY_RUNNING)


async def _begin(call: Call, profile: Profile, options: DrillOptions) -> None:
    services, steps = call.services, KINDS[options.kind]
    follower, title = Follower(call.store, options.system), None
    if options.ranked:
        profile, title = Profile(), ranked_views.title(options)
        steps = steps if options.is_quiz else ranked_count
        if options.is_quiz or not options.system.is_own:
            follower = Ranker(call.store, options, call.chat.place)
    kit = await call.patiently(kit_for(services.compute, profile, options, services.random))
    if options.kind is Kind.INDEX and not index_entries(kit):
        raise BadInput("None of your indices changes a play in this game. See /indices.")
    await begin(call, Drill(options, steps, kit, follower, title))


async def _drill(call: Call) -> None:
    profile = await load_profile(call)
    await _begin(
        call, profile, for_one_drill(as_options(profile.drill), profile.rules, call.values)
    )


async def _from_code(call: Call) -> None:
    profile, typed = await load_profile(call), decode(call.values.get("code", ""))
    lesson = typed.pop(LESSON_MARK, None) is not None
    options = for_one_drill(DrillOptions(), profile.rules, await call.read(_COMMAND, typed))
    await _begin(call, profile, replace(options, lesson=lesson))


DRILL = untyped_handler(_COMMAND, _drill, spoils_a_test=False, throttling=Throttling.SENDER_ONLY)
AGAIN = untyped_handler(
    Command("again", "Run a drill", (Option("code", "Which", Notation("a code", str), "n2"),)),
    _from_code,
    spoils_a_test=False,
    throttling=Throttling.SENDER_ONLY,
    read_link=lambda code: code if "_" in code else None,
)


def _ranked_run(call: Call) -> Solo | None:
    for session in call.services.sessions.opened_by(call.user):
        if isinstance(session, Solo) and session.ranked:
            return session
    return None
