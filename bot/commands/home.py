"""`/start` and `/stop`, which belong to no one game."""

from bot.call import Call
from bot.commands.drills import drill_here
from bot.commands.lookups import job_of
from bot.commands.race import race_here, stop_race
from bot.commands.table import close_table, table_here
from bot.handler import Handler, Throttling
from engine.chat.options import Options
from engine.home.views import welcome
from engine.runtime.outcome import Outcome
from engine.runtime.views import NOTHING_TO_STOP


async def _start(call: Call, _: Options) -> None:
    await call.chat.send(welcome())


async def _stop(call: Call, _: Options) -> None:
    """Ends the first of these that there is: the caller's drill here, their job, the game here."""
    if drill := drill_here(call):
        drill.stop(call.chat)
    elif job := job_of(call):
        job.end(Outcome.STOPPED)
    elif race := race_here(call):
        await stop_race(call, race)
    elif table := table_here(call):
        await close_table(call, table)
    else:
        await call.chat.send(NOTHING_TO_STOP)


async def _close(call: Call, _: Options) -> None:
    """Has nothing to do: its button closes its menu, as the router sees to."""


CLOSE = Handler(
    name="close",
    summary="Close a menu",
    options=Options,
    run=_close,
    spoils_a_test=False,
    throttling=Throttling.NONE,
)
START = Handler(name="start", summary="New to counting? Begin here", options=Options, run=_start)
STOP = Handler(
    name="stop",
    summary="End your drill or simulation, or the game here",
    options=Options,
    run=_stop,
    spoils_a_test=False,
    throttling=Throttling.NONE,
)
