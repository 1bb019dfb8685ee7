"""`/stats`."""

from bot.call import Call, Handler
from bot.commands.profiles import load_profile
from bot.workers.drawing import drawn
from engine.analysis.jobs import game_of
from engine.chat.commands import Command
from engine.coaching import history
from engine.coaching.diagnosis import views as miscounts
from engine.coaching.diagnosis.habits import diagnose
from engine.coaching.stats import store as scores
from engine.coaching.stats import views as stats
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
        call.name,
    )
    messages, plays = [await call.patiently(drawn(compute, summary))], await history.plays(store)
    if any(play.wrong for play in plays):
        chart = (await call.patiently(game_of(compute, profile.rules))).chart
        messages.insert(0, stats.errors_on_chart(plays, chart, call.name))
    await send_gently(call.chat, messages)


STATS = Handler(Command("stats", "Your accuracy and speed"), _stats)
