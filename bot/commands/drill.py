"""Starting and stopping drills."""

from dataclasses import replace
from functools import partial

from bot.commands.context import Call, Handler
from bot.commands.drill_options import DRILL_OPTIONS, changed
from bot.commands.lookup import job_of
from bot.commands.profiles import load_profile
from bot.commands.seating import give_order, table_here
from engine.chat.commands import Command
from engine.chat.options import Choice, Notation, Option
from engine.sessions.drill import run_drill
from engine.sessions.solo import Solo
from engine.sessions.table.session import Control, Order
from engine.training.count_drill import count_drill
from engine.training.drill_code import LESSON_MARK, decode
from engine.training.options import DrillOptions
from engine.training.results import Outcome
from engine.views import drill as views
from engine.views.start import welcome

_COMMAND = Command(
    "drill",
    "Count cards as they flash by",
    (Option("kind", "What to practise", Choice(("count",)), "count"), *DRILL_OPTIONS),
)


async def _begin(call: Call, options: DrillOptions) -> None:
    services = call.services
    kind = partial(count_drill, random=services.random)
    script = partial(run_drill, database=services.database, kind=kind, options=options)
    session = Solo(call.chat, call.user, services.sessions.chores)
    if not await services.sessions.start(session, script):
        await call.chat.send(views.ALREADY_RUNNING)


async def _drill(call: Call) -> None:
    await _begin(call, changed((await load_profile(call)).drill, call.values))


async def _from_code(call: Call) -> None:
    typed = decode(call.values.get("code", ""))
    lesson = typed.pop(LESSON_MARK, None) is not None
    await _begin(
        call, replace(changed(DrillOptions(), await call.read(_COMMAND, typed)), lesson=lesson)
    )


async def _start(call: Call) -> None:
    await call.chat.send(welcome())


async def _stop(call: Call) -> None:
    if session := call.services.sessions.find(call.chat.place, call.user.id):
        session.chat = call.chat
        session.end(Outcome.STOPPED)
    elif job := job_of(call):
        job.end(Outcome.STOPPED)
    elif table := table_here(call):
        await give_order(call, table, Order(Control.CLOSE))
    else:
        await call.chat.send(views.NOTHING_TO_STOP)


START = Handler(Command("start", "New to counting? Begin here"), _start)
DRILL = Handler(_COMMAND, _drill)
STOP = Handler(Command("stop", "End your drill, your simulation or the table"), _stop)
AGAIN = Handler(
    Command("again", "Run a drill", (Option("code", "Which", Notation("a code", str), "n2"),)),
    _from_code,
)
