"""`/review`, and setting its reminder."""

from dataclasses import replace

from bot.call import Call
from bot.commands.drills import begin
from bot.commands.profiles import load_profile
from bot.handler import Throttling, untyped_handler
from engine.analysis.jobs import HandJob, without_cut_card
from engine.analysis.unseen import off_the_top
from engine.blackjack.composition import full_shoe, minus
from engine.blackjack.rules import Rules
from engine.chat.commands import Command
from engine.chat.options import Notation, Option
from engine.coaching.policy import Reviewer
from engine.coaching.reminders.store import reminder_of, set_reminder
from engine.coaching.reminders.times import Reminder, read_minute, read_zone
from engine.coaching.reviews import views
from engine.coaching.reviews.store import schedule
from engine.drills.context import Kit
from engine.drills.kinds.catalog import kit_for
from engine.drills.options import DrillOptions, Kind
from engine.drills.plays import ask_about
from engine.drills.review_item import ReviewItem
from engine.drills.runner import Drill
from engine.drills.steps import quiz
from engine.errors import BadInput
from engine.players.profile import Profile

_A_SITTING = 20
_OFF, _NOW = "off", "now"


async def _review(call: Call) -> None:
    if call.values:
        await _remind(call)
        return
    profile = await load_profile(call)
    upcoming = [
        it for it in await schedule(call.store, profile.system.key) if _fits(it[0], profile.rules)
    ]
    if not (due := [item for item, wait in upcoming if wait <= 0][:_A_SITTING]):
        reminder = await reminder_of(call.services.database, call.user)
        await call.chat.send(views.nothing_due(upcoming, reminder, call.name_tag))
        return
    kind = Kind.STRATEGY if all(item.count is None for item in due) else Kind.INDEX
    options = DrillOptions(profile.rules.decks, system=profile.system, kind=kind)
    kit = await call.patiently(_kit(call, profile, options, due))
    kit.random.shuffle(due)
    asks, reviewer = (
        quiz([ask_about(item, kit) for item in due]),
        Reviewer(call.store, profile.system),
    )
    await begin(call, Drill(options, lambda *_: asks, kit, reviewer, views.intro(len(due))))


def _fits(item: ReviewItem, rules: Rules) -> bool:
    """Five aces, missed in a six-deck game, cannot be dealt from one deck."""
    return item.matchup is None or min(minus(full_shoe(rules.decks), item.matchup.cards)) >= 0


async def _kit(call: Call, profile: Profile, options: DrillOptions, items: list[ReviewItem]) -> Kit:
    compute, rules = call.services.compute, without_cut_card(profile.rules)
    kit = await kit_for(compute, profile, options, call.services.random)
    evs = dict(kit.evs)
    for it in (item.matchup for item in items if item.matchup and item.matchup.hand[2:]):
        values = await compute.run(HandJob(rules, it.hand, it.up, off_the_top(it, rules)))
        evs[tuple(sorted(it.hand)), it.up] = values.evs
    return replace(kit, evs=evs)


async def _remind(call: Call) -> None:
    database, when = call.services.database, call.values.get("remind")
    if when == _OFF:
        await _quiet(call)
        return
    if not call.chat.room().stays_open:
        raise BadInput(views.NO_REMINDERS_HERE)
    earlier = await reminder_of(database, call.user)
    zone = call.values.get("zone", earlier and earlier.zone != "UTC" and earlier.zone)
    when = earlier.minute if earlier and when is None else when
    if when == _NOW:
        reminder = Reminder.at_this_time(database.now(), zone or "UTC")
    elif zone and when is not None:
        reminder = Reminder(when, zone)
    else:
        example = REVIEW.command.example(*REVIEW.command.options)
        raise BadInput("Give the time and your time zone or city.", example=example)
    await set_reminder(database, call.user, reminder)
    await call.send_privately(views.reminder_set(reminder), "review")


async def _quiet(call: Call) -> None:
    await set_reminder(call.services.database, call.user, None)
    await call.chat.send(views.REMINDER_OFF)


def _when(text: str) -> str | int:
    return text.casefold() if text.casefold() in (_OFF, _NOW) else read_minute(text)


_OPTIONS = (
    Option(
        "remind", "A daily reminder", Notation("a time such as 19:30, now or off", _when), "19:30"
    ),
    Option(
        "zone",
        "Your time zone",
        Notation("a capital or large city such as Berlin, or an offset such as UTC-5", read_zone),
        "Berlin",
    ),
)
REVIEW = untyped_handler(
    Command("review", "Plays that you missed, spaced out", _OPTIONS),
    _review,
    spoils_a_test=False,
    may_be_linked_to=True,
)
QUIET = untyped_handler(
    Command("quiet", "Turn the reminder off"),
    _quiet,
    spoils_a_test=False,
    is_always_served=True,
    throttling=Throttling.NONE,
)
