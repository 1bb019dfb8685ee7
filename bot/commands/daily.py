"""`/daily`."""

from dataclasses import replace

from bot.call import Call
from bot.commands.drills import begin, is_free
from bot.commands.profiles import load_profile
from bot.handler import untyped_handler
from engine.boards import store as standings
from engine.boards.entries import day_of
from engine.chat.commands import Command
from engine.compete import shoes as ranked
from engine.compete.daily import store as daily
from engine.compete.ranked import views
from engine.compete.ranked.policy import DailyKeeper
from engine.drills.context import Kit
from engine.drills.runner import Drill


async def _daily(call: Call) -> None:
    database = call.services.database
    today = day_of(database.now())
    await standings.join(database, call.user, call.chat.place)
    if result := await daily.result_of(call.store, today):
        await call.chat.send(views.daily_done(result, database.now(), call.name_tag))
    else:
        yesterday = await daily.result_of(call.store, today - 1)
        await call.send_privately(views.daily_ready(yesterday.streak if yesterday else 0), "daily")


async def _attempt(call: Call) -> None:
    services, profile = call.services, await load_profile(call)
    today = day_of(services.database.now())
    if call.chat.shared:
        await _daily(call)
        return
    fresh = ranked.stretches(services.random, ranked.DAILY.cards.most)
    shoe = await daily.shoe_of(services.database, today, fresh)
    if not await is_free(call, ranked=True):
        return
    if not (begun := await daily.begin_attempt(call.store, today)):
        await _daily(call)
        return
    options = replace(ranked.DAILY, system=profile.system, show=profile.drill.show)
    keeper = DailyKeeper(call.store, profile.system, call.chat.place, begun)
    title, kit = views.daily_title(profile.system, today), Kit(services.random)
    await begin(call, Drill(options, lambda it, _: ranked.dealt(shoe, it), kit, keeper, title))


DAILY = untyped_handler(
    Command("daily", "Today's shoe: one try, the same for all"),
    _daily,
    spoils_a_test=False,
    may_be_linked_to=True,
)
ATTEMPT = untyped_handler(Command("attempt", "Start today's shoe"), _attempt, spoils_a_test=False)
