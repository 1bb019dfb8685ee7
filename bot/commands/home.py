"""`/start`, `/stop` and the menus' own buttons, which belong to no one game."""

from dataclasses import replace

from bot.call import Call
from bot.commands.drills import drill_here
from bot.commands.lookups import job_of
from bot.commands.page import page_button
from bot.commands.profiles import load_profile
from bot.commands.race import race_here, stop_race
from bot.commands.table import close_table, table_here
from bot.handler import Handler, Throttling
from engine.chat.options import Options
from engine.coaching.reminders.offer import reminder_offer
from engine.home.situation import situation_of
from engine.home.tiles import DRILLS_MENU, home_on_a_screen
from engine.home.views import home
from engine.runtime.fair_play import Stakes
from engine.runtime.outcome import Outcome
from engine.runtime.views import NOTHING_TO_STOP, in_the_middle


async def _start(call: Call, _: Options) -> None:
    if stakes := _stakes_under_way(call):
        await call.chat.send(in_the_middle(stakes, call.name_tag))
        return
    situation = await situation_of(call.store, await load_profile(call))
    remind_me = await reminder_offer(call.store, call.chat)
    if call.chat.capacity().is_a_screen:
        menu = home_on_a_screen(situation, in_group=call.chat.in_group, remind_me=remind_me)
    else:
        menu = home(
            situation,
            call.name_tag,
            in_group=call.chat.in_group,
            remind_me=remind_me,
            page_button=page_button(call),
        )
    await call.chat.send(menu)


async def _drills(call: Call, _: Options) -> None:
    if call.chat.capacity().is_a_screen:  # a chat has no room for so many buttons
        await call.chat.send(DRILLS_MENU)


def _stakes_under_way(call: Call) -> Stakes | None:
    """What the caller is playing for, in any chat, if home's buttons could spoil it."""
    for session in call.services.sessions.opened_by(call.user):
        if session.referee and not session.ending and not session.referee.may_look_things_up:
            return session.referee.stakes
    return None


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
START = Handler(
    name="start",
    summary="Home: your best next step",
    options=Options,
    run=_start,
    spoils_a_test=False,
)
HOME = replace(START, name="home", summary="The same as /start")
DRILLS = Handler(
    name="drills",
    summary="The page's menu of drills",
    options=Options,
    run=_drills,
    spoils_a_test=False,
)
STOP = Handler(
    name="stop",
    summary="End your drill or simulation, or the game here",
    options=Options,
    run=_stop,
    spoils_a_test=False,
    throttling=Throttling.NONE,
)
