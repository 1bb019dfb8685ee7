"""`/stats`."""

from bot.call import Call
from bot.commands.profiles import load_profile
from bot.handler import Throttling, untyped_handler
from bot.workers.drawing import drawn
from engine.analysis.jobs import game_of
from engine.chat.commands import Command
from engine.chat.options import Option, WholeNumber
from engine.coaching import history
from engine.coaching.diagnosis import views as miscounts
from engine.coaching.diagnosis.habits import diagnose
from engine.coaching.history import count_samples, miscount
from engine.coaching.stats import store as scores
from engine.coaching.stats import views as stats
from engine.drills.solo import Solo
from engine.drills.summary import Afterword
from engine.runtime.job import send_gently


async def _stats(call: Call) -> None:
    store, compute, profile = call.store, call.services.compute, await load_profile(call)
    found = diagnose(await history.count_samples(store, profile.system), profile.system)
    summary = stats.statistics(
        await scores.statistics(store.database, call.user),
        await history.skills(store),
        await history.counting_drills(store),
        miscounts.afterword(found, profile.system) if found else Afterword(),
        call.name_tag,
    )
    messages, plays = [await call.patiently(drawn(compute, summary))], await history.plays(store)
    if any(play.wrong for play in plays):
        chart = (await call.patiently(game_of(compute, profile.rules))).chart
        messages.insert(0, stats.errors_on_chart(plays, chart, call.name_tag))
    await send_gently(call.chat, messages)


STATS = untyped_handler(Command("stats", "Your accuracy and speed"), _stats)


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
    await call.chat.send(miscounts.replay(sample, system, habit, attempt_id, page, call.name_tag))


_WHICH = (
    Option("id", "Of an answer", WholeNumber(1, 10**15), "1"),
    Option("page", "Of a long stretch", WholeNumber(1, 9), "2"),
)
SHOW_ME = untyped_handler(
    Command("showme", "A miscount, card by card", _WHICH),
    _show_me,
    throttling=Throttling.SENDER_ONLY,
)
