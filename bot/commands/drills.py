"""Starting and stopping drills."""

from dataclasses import replace

from bot.call import Call, Handler
from bot.commands.drill_options import DRILL_OPTIONS, KIND, ONE_DRILL_OPTIONS, for_one_drill
from bot.commands.lookups import job_of
from bot.commands.profiles import load_profile
from bot.commands.race import race_here, stop_race
from bot.commands.seating import give_order, table_here
from engine.chat.commands import Command
from engine.chat.message import message
from engine.chat.options import Notation, Number, Option
from engine.coaching.diagnosis import views as miscounts
from engine.coaching.diagnosis.habits import diagnose
from engine.coaching.history import count_samples, miscount
from engine.coaching.policy import Follower
from engine.compete.ranked import views as ranked_views
from engine.compete.ranked.policy import Ranker
from engine.compete.shoes import ranked_count
from engine.drills import views
from engine.drills.codes import LESSON_MARK, decode
from engine.drills.kinds.catalog import KINDS, kit_for
from engine.drills.options import DrillOptions, Kind
from engine.drills.plays import index_entries
from engine.drills.results import Outcome
from engine.drills.runner import Drill, run_drill
from engine.drills.solo import Solo
from engine.errors import BadInput
from engine.home.views import welcome
from engine.players.profile import Profile
from engine.table.session import Control, Order, TableSession

_COMMAND = Command(
    "drill", "Count cards, or practise one skill", (KIND, *DRILL_OPTIONS, *ONE_DRILL_OPTIONS)
)


def _drills(call: Call) -> list[Solo]:
    """The caller's, in whichever chats they are."""
    sessions = call.services.sessions.owned_by(call.user)
    return [each for each in sessions if isinstance(each, Solo) and not each.ending]


def _ranked_run(call: Call) -> Solo | None:
    return next((each for each in _drills(call) if each.ranked), None)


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


async def note_command(call: Call, *, helps: bool) -> None:
    """A look-up, in any chat, spoils the caller's ranked run or test."""
    if run := _ranked_run(call):
        run.meddled = True
    if not helps:
        return
    sessions, spoiled = call.services.sessions, False
    for run in _drills(call):
        if run.forbids_help and not run.helped:
            run.helped = spoiled = True
    for table in sessions.of_kind(TableSession):
        exam = table.table.setup.exam
        if exam and table.opener.is_same(call.user) and not (exam.helped or table.ending):
            exam.helped = spoiled = True
    if spoiled:
        await call.chat.send(message((ranked_views.NOW_PRACTICE, call.name)))


async def begin(call: Call, drill: Drill) -> None:
    async def script(session: Solo) -> None:
        # Checked and marked with no await between, so two chats cannot both start one.
        if drill.follower.ranked and _ranked_run(call):
            await call.chat.send(ranked_views.ONE_AT_A_TIME)
            return
        session.ranked, session.forbids_help = drill.follower.ranked, drill.follower.forbids_help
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
    await _begin(call, profile, for_one_drill(profile.drill, profile.rules, call.values))


async def _from_code(call: Call) -> None:
    profile, typed = await load_profile(call), decode(call.values.get("code", ""))
    lesson = typed.pop(LESSON_MARK, None) is not None
    options = for_one_drill(DrillOptions(), profile.rules, await call.read(_COMMAND, typed))
    await _begin(call, profile, replace(options, lesson=lesson))


async def _show_me(call: Call) -> None:
    attempt_id = call.values.get("id", 0)
    if not (found := await miscount(call.store, attempt_id)):
        await call.tell(miscounts.NOT_YOURS)
        return
    if isinstance(running := call.services.sessions.find(call.chat.place, call.user.id), Solo):
        running.pause()  # nobody can read this and count too
    sample, system = found
    habit = diagnose(await count_samples(call.store, system), system)
    page = call.values.get("page", 1)
    await call.chat.send(miscounts.replay(sample, system, habit, attempt_id, page, call.name))


async def _start(call: Call) -> None:
    await call.chat.send(welcome())


async def _stop(call: Call) -> None:
    if session := call.services.sessions.find(call.chat.place, call.user.id):
        session.chat = call.chat
        session.end(Outcome.STOPPED)
    elif job := job_of(call):
        job.end(Outcome.STOPPED)
    elif race := race_here(call):
        await stop_race(call, race)
    elif table := table_here(call):
        await give_order(call, table, Order(Control.CLOSE))
    else:
        await call.chat.send(views.NOTHING_TO_STOP)


START = Handler(Command("start", "New to counting? Begin here"), _start)
DRILL = Handler(_COMMAND, _drill)
STOP = Handler(Command("stop", "End your drill or simulation, or the game here"), _stop)
AGAIN = Handler(
    Command("again", "Run a drill", (Option("code", "Which", Notation("a code", str), "n2"),)),
    _from_code,
)
_WHICH = (
    Option("id", "Of an answer", Number(1, 10**15, whole=True), "1"),
    Option("page", "Of a long stretch", Number(1, 9, whole=True), "2"),
)
SHOW_ME = Handler(Command("showme", "A miscount, card by card", _WHICH), _show_me)
