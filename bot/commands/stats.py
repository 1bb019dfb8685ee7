"""`/stats`."""

from bot.call import Call
from bot.commands.profiles import load_profile
from bot.handler import Handler
from bot.workers.drawing import drawn
from engine.analysis.jobs import game_of
from engine.chat.options import Options
from engine.coaching import history
from engine.coaching.diagnosis import views as diagnosis_views
from engine.coaching.diagnosis.habits import diagnose
from engine.coaching.stats import views
from engine.coaching.stats.store import table_totals, totals
from engine.runtime.job import send_gently


async def _stats(call: Call, _: Options) -> None:
    store = call.store
    compute = call.services.compute
    profile = await load_profile(call)
    diagnosis = diagnose(await history.count_samples(store, profile.system), profile.system)
    summary = views.statistics(
        totals=await totals(store),
        tables=await table_totals(store),
        skills=await history.scores_by_skill(store),
        drills=await history.counting_drills(store),
        coach=diagnosis_views.afterword(diagnosis, profile.system),
        name_tag=call.name_tag,
    )
    messages = [await call.patiently(drawn(compute, summary))]
    plays = await history.plays(store)
    if any(play.wrong_action for play in plays):
        game = await call.patiently(game_of(compute, profile.rules))
        messages.insert(0, views.errors_on_chart(plays, game.chart, call.name_tag))
    await send_gently(call.chat, messages)


STATS = Handler(name="stats", summary="Your accuracy and speed", options=Options, run=_stats)
