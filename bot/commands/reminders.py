"""Turns the daily reminder on and off: by one tap, or by the options of `/review`."""

from bot.call import Call
from bot.handler import Handler, Throttling
from engine.chat.options import Options
from engine.coaching.reminders import views
from engine.coaching.reminders.store import reminder_of, set_reminder
from engine.coaching.reminders.times import Reminder, When, chosen_reminder
from engine.errors import BadInput


async def choose_reminder(call: Call, when: int | When | None, zone: str | None) -> None:
    """Sets the time or the zone of the caller's reminder, or turns it off."""
    if when is When.OFF:
        await _turn_off(call)
        return
    _check_that_it_can_remind(call)
    database = call.services.database
    earlier = await reminder_of(database, call.user)
    reminder = chosen_reminder(when, zone, earlier=earlier, now=database.now())
    if reminder is None:
        missing = "your time zone or city too" if when is not None else "the time too"
        raise BadInput(f"Give {missing}.", example=views.CHOOSING_A_TIME)
    await _keep_and_confirm(call, reminder)


async def _turn_on(call: Call) -> None:
    """Sets a reminder for about this time of day. One that the caller has already is kept."""
    _check_that_it_can_remind(call)
    database = call.services.database
    earlier = await reminder_of(database, call.user)
    await _keep_and_confirm(call, earlier or Reminder.for_one_tap(database.now()))


async def _turn_off(call: Call) -> None:
    await set_reminder(call.services.database, call.user, None)
    await call.chat.send(views.REMINDER_OFF)


def _check_that_it_can_remind(call: Call) -> None:
    if not call.chat.capacity().stays_open:
        raise BadInput(views.NO_REMINDERS_HERE)


async def _keep_and_confirm(call: Call, reminder: Reminder) -> None:
    database = call.services.database
    await set_reminder(database, call.user, reminder)
    await call.send_privately(views.reminder_set(reminder, database.now()), "review")


REMIND = Handler(
    name="remind",
    summary="Turn the reminder on",
    options=Options,
    run=lambda call, _: _turn_on(call),
    spoils_a_test=False,
)
QUIET = Handler(
    name="quiet",
    summary="Turn the reminder off",
    options=Options,
    run=lambda call, _: _turn_off(call),
    spoils_a_test=False,
    is_always_served=True,
    throttling=Throttling.NONE,
)
