"""`/review`, and its daily reminder."""

from dataclasses import dataclass

from bot.call import Call
from bot.commands.drills import start_drill
from bot.commands.profiles import load_profile
from bot.handler import Handler, Throttling
from engine.chat.options import Notation, Options, option
from engine.coaching.reminders import views as reminder_views
from engine.coaching.reminders.offer import reminder_offer
from engine.coaching.reminders.store import reminder_of, set_reminder
from engine.coaching.reminders.times import Reminder, When, chosen_reminder, read_when, read_zone
from engine.coaching.reviews import store, views
from engine.coaching.reviews.drill import review_drill
from engine.coaching.reviews.schedule import next_sitting, playable_in
from engine.errors import BadInput


@dataclass(frozen=True, slots=True)
class _ReviewOptions(Options):
    remind: int | When | None = option(
        "A daily reminder", Notation("a time such as 19:30, now or off", read_when), example="19:30"
    )
    zone: str | None = option(
        "Your time zone",
        Notation("a capital or large city such as Berlin, or an offset such as UTC-5", read_zone),
        example="Berlin",
    )


async def _review(call: Call, options: _ReviewOptions) -> None:
    if options.remind is When.OFF:
        await _turn_reminder_off(call, options)
    elif options.given:
        await _set_reminder(call, options)
    else:
        await _start_sitting(call)


async def _start_sitting(call: Call) -> None:
    services = call.services
    profile = await load_profile(call)
    schedule = playable_in(profile.rules, await store.schedule(call.store, profile.system.key))
    items = next_sitting(schedule)
    offers_a_reminder = await reminder_offer(call.store, call.chat) is not None
    if not items:
        reminder = await reminder_of(services.database, call.user)
        await call.chat.send(
            views.nothing_due(
                schedule, reminder, call.name_tag, offers_a_reminder=offers_a_reminder
            )
        )
        return
    drill = await call.patiently(
        review_drill(
            items,
            profile,
            call.store,
            services.compute,
            services.random,
            offers_a_reminder=offers_a_reminder,
        )
    )
    await start_drill(call, drill)


async def _set_reminder(call: Call, options: _ReviewOptions) -> None:
    _check_that_it_can_remind(call)
    database = call.services.database
    earlier = await reminder_of(database, call.user)
    reminder = chosen_reminder(options.remind, options.zone, earlier=earlier, now=database.now())
    if reminder is None:
        example = REVIEW.command.example(*REVIEW.command.options)
        raise BadInput("Give the time and your time zone or city.", example=example)
    await _keep_and_confirm(call, reminder)


async def _turn_reminder_on(call: Call, _: Options) -> None:
    """Sets a reminder for about this time of day. One that the caller has already is kept."""
    _check_that_it_can_remind(call)
    database = call.services.database
    earlier = await reminder_of(database, call.user)
    await _keep_and_confirm(call, earlier or Reminder.for_one_tap(database.now()))


def _check_that_it_can_remind(call: Call) -> None:
    if not call.chat.capacity().stays_open:
        raise BadInput(reminder_views.NO_REMINDERS_HERE)


async def _keep_and_confirm(call: Call, reminder: Reminder) -> None:
    database = call.services.database
    await set_reminder(database, call.user, reminder)
    await call.send_privately(reminder_views.reminder_set(reminder, database.now()), "review")


async def _turn_reminder_off(call: Call, _: Options) -> None:
    await set_reminder(call.services.database, call.user, None)
    await call.chat.send(reminder_views.REMINDER_OFF)


REVIEW = Handler(
    name="review",
    summary="Plays that you missed, spaced out",
    options=_ReviewOptions,
    run=_review,
    spoils_a_test=False,  # `start_drill` reports the help, if there is anything to review
    may_be_linked_to=True,
)
REMIND = Handler(
    name="remind",
    summary="Turn the reminder on",
    options=Options,
    run=_turn_reminder_on,
    spoils_a_test=False,
)
QUIET = Handler(
    name="quiet",
    summary="Turn the reminder off",
    options=Options,
    run=_turn_reminder_off,
    spoils_a_test=False,
    is_always_served=True,
    throttling=Throttling.NONE,
)
