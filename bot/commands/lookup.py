"""Runs a query in a chat."""

from functools import partial

from bot.commands.context import Call, Handler
from bot.commands.profiles import load_profile
from bot.queries.query import Query, Request


def in_chat(query: Query) -> Handler:
    return Handler(query.command, partial(_answer, query))


async def _answer(query: Query, call: Call) -> None:
    request = Request(call.values, await load_profile(call), call.services.compute)
    answer = await call.patiently(query.answer(request))
    await call.chat.send(answer.message)
