"""`/review`: a sitting of the plays that are due. Its options set the daily reminder."""

from dataclasses import dataclass

from bot.call import Call
from bot.commands.drills import start_drill
from bot.commands.profiles import load_profile
from bot.commands.reminders import choose_reminder
from bot.handler import Handler
from engine.chat.options import Notation, Options, option
from engine.coaching.reminders.offer import reminder_offer
from engine.coaching.reminders.store import reminder_of
from engine.coaching.reminders.times import When, read_when, read_zone
from engine.coaching.reviews import store, views
from engine.coaching.reviews.drill import review_drill
from engine.coaching.reviews.schedule import next_sitting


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
    if options.given:
        await choose_reminder(call, options.remind, options.zone)
    else:
        await _start_sitting(call)


async def _start_sitting(call: Call) -> None:
    services = call.services
    profile = await load_profile(call)
    schedule = await store.playable_schedule(call.store, profile)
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


REVIEW = Handler(
    name="review",
    summary="Plays that you missed, spaced out",
    options=_ReviewOptions,
    run=_review,
    spoils_a_test=False,  # `start_drill` reports the help, if there is anything to review
    may_be_linked_to=True,
)
