"""`/stats`, and the Show me button under a miscount."""

from dataclasses import dataclass

from bot.call import Call
from bot.commands.drills import drill_here
from bot.commands.profiles import load_profile
from bot.handler import Handler, Throttling
from bot.workers.drawing import drawn
from engine.analysis.jobs import game_of
from engine.chat.options import Options, WholeNumber, option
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


@dataclass(frozen=True, slots=True)
class _ShowMeOptions(Options):
    id: int = option("Of an answer", WholeNumber(1, 10**15), example="1", default=0)
    page: int = option("Of a long stretch", WholeNumber(1, 9), example="2", default=1)


async def _show_me(call: Call, options: _ShowMeOptions) -> None:
    answer = await history.past_count(call.store, options.id)
    if answer is None:
        await call.tell(diagnosis_views.NOT_YOURS)
        return
    if drill := drill_here(call):
        drill.pause()  # nobody can read this and count too
    diagnosis = diagnose(await history.count_samples(call.store, answer.system), answer.system)
    stretch = diagnosis_views.card_by_card(
        answer.sample,
        answer.system,
        diagnosis,
        attempt_id=options.id,
        page=options.page,
        name_tag=call.name_tag,
    )
    await call.chat.send(stretch)


STATS = Handler(name="stats", summary="Your accuracy and speed", options=Options, run=_stats)
SHOW_ME = Handler(
    name="showme",
    summary="A miscount, card by card",
    options=_ShowMeOptions,
    run=_show_me,
    throttling=Throttling.SENDER_ONLY,
)
