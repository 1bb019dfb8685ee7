"""The buttons that open a drill's misses."""

from dataclasses import dataclass

from bot.call import Call
from bot.commands.drills import drill_here
from bot.handler import Handler, Throttling
from engine.chat.message import Message
from engine.chat.options import Options, WholeNumber, option
from engine.coaching import history
from engine.coaching.diagnosis.habits import diagnose
from engine.coaching.misses import views
from engine.coaching.misses.store import Miss, find_miss


@dataclass(frozen=True, slots=True)
class _ShowMeOptions(Options):
    id: int = option("Of an answer", WholeNumber(1, 10**15), example="1", default=0)
    page: int = option("Of a long stretch", WholeNumber(1, 9), example="2", default=1)


async def _show_me(call: Call, options: _ShowMeOptions) -> None:
    miss = await find_miss(call.store, options.id)
    if miss is None:
        await call.tell(views.NOT_YOURS)
        return
    if drill := drill_here(call):
        drill.pause()  # nobody can read this and count too
    if miss.explanation:
        opened = views.explained(miss, miss.explanation, call.name_tag, is_shared=call.chat.shared)
    else:
        opened = await _card_by_card(call, miss, page=options.page)
    await call.chat.send(opened)


async def _card_by_card(call: Call, miss: Miss, *, page: int) -> Message:
    count = await history.past_count(call.store, miss.id)
    diagnosis = diagnose(await history.count_samples(call.store, count.system), count.system)
    return views.card_by_card(
        miss, count, diagnosis, call.name_tag, page=page, is_shared=call.chat.shared
    )


SHOW_ME = Handler(
    name="showme",
    summary="Open a miss",
    options=_ShowMeOptions,
    run=_show_me,
    throttling=Throttling.SENDER_ONLY,
)
