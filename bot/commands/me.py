"""`/me`."""

from bot.call import Call
from bot.commands.profiles import load_profile
from bot.handler import Handler
from engine.chat.options import Options
from engine.home.me import views
from engine.home.me.record import record_of


async def _me(call: Call, _: Options) -> None:
    profile = await load_profile(call)
    record = await record_of(call.store, profile, call.chat.place, in_group=call.chat.in_group)
    await call.chat.send(views.me(record, call.name_tag))


ME = Handler(
    name="me",
    summary="Your streak, stage, ranks and chips",
    options=Options,
    run=_me,
    spoils_a_test=False,
)
