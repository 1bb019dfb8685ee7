"""Runs a query in a chat."""

from dataclasses import replace
from functools import partial

from bot.commands.context import Call, Handler
from bot.commands.house import load_house
from bot.commands.profiles import load_profile
from bot.queries.query import Query, Request


def in_chat(query: Query) -> Handler:
    return Handler(query.command, partial(_answer, query))


async def _answer(query: Query, call: Call) -> None:
    profile = await load_profile(call)
    rules = (await load_house(call)).rules or profile.rules
    request = Request(call.values, replace(profile, rules=rules), call.services.compute)
    answer = await call.patiently(query.answer(request))
    await call.chat.send(answer.message)
