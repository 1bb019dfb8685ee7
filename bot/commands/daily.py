"""`/daily`, and the button that starts the day's try."""

from bot.call import Call
from bot.commands.drills import may_start_drill, start_drill
from bot.commands.profiles import load_profile
from bot.handler import Handler
from engine.boards import store as boards
from engine.boards.entries import day_of
from engine.chat.options import Options
from engine.compete.daily import store as daily_store
from engine.compete.daily import views
from engine.compete.daily.drill import daily_drill, ending_of, is_daily, shoe_of_the_day
from engine.compete.daily.today import seconds_left_of, today_for


async def _daily(call: Call, _: Options) -> None:
    """Shows today's result, or offers the try, or the rest of it, in private."""
    database = call.services.database
    day = day_of(database.now())
    await boards.join(database, call.user, call.chat.place)
    result = await daily_store.result_of(call.store, day)
    if any(map(is_daily, call.services.sessions.opened_by(call.user))):
        await call.chat.send(views.under_way(call.name_tag))
    elif result is None:
        await _offer_the_try(call, day)
    elif result.can_go_on:
        await call.send_privately(views.broken_off(result), "daily")
    else:
        ending = await ending_of(result, await load_profile(call), call.store, call.chat)
        seconds_left = seconds_left_of(day, database.now())
        await call.chat.send(
            views.already_tried(
                ending,
                seconds_left=seconds_left,
                in_group=call.chat.in_group,
                name_tag=call.name_tag,
            )
        )


async def _offer_the_try(call: Call, day: int) -> None:
    shoe = await shoe_of_the_day(call.services.database, day, call.services.random)
    lost_streak = await daily_store.untold_loss(call.store, day)
    profile = await load_profile(call)
    today = await today_for(call.store)
    offer = views.ready(today, profile.system, day=day, shoe=shoe, lost_streak=lost_streak)
    has_arrived = await call.send_privately(offer, "daily")
    if has_arrived and lost_streak:
        await daily_store.note_loss_told(call.store)


async def _attempt(call: Call, options: Options) -> None:
    services = call.services
    profile = await load_profile(call)
    if call.chat.shared:  # nobody else may see the cards
        await _daily(call, options)
        return
    today = day_of(services.database.now())
    shoe = await shoe_of_the_day(services.database, today, services.random)
    if not await may_start_drill(call, is_ranked=True):
        return
    await services.sessions.wait_for_endings(call.user)  # a try that was just quit stays quit
    streak_before = await daily_store.streak_before(call.store, today)
    lost_streak = await daily_store.untold_loss(call.store, today)
    so_far = await daily_store.begin_try(call.store, today, streak_before)
    if not so_far.can_go_on:
        await _daily(call, options)
        return
    drill = daily_drill(
        shoe,
        so_far,
        streak_before=streak_before,
        lost_streak=lost_streak,
        profile=profile,
        store=call.store,
        chat=call.chat,
        random=services.random,
    )
    await start_drill(call, drill)


DAILY = Handler(
    name="daily",
    summary="Today's challenge: one try, the same for all",
    options=Options,
    run=_daily,
    spoils_a_test=False,
    may_be_linked_to=True,
)
ATTEMPT = Handler(
    name="attempt",
    summary="Start today's challenge",
    options=Options,
    run=_attempt,
    spoils_a_test=False,
)
