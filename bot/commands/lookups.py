"""Runs a query in a chat."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from bot.call import Call
from bot.commands.house import load_house
from bot.commands.profiles import load_profile
from bot.handler import Handler, Throttling, untyped_handler
from bot.options import RULES
from bot.queries.query import Answer, Labour, Query, Request
from bot.workers.drawing import drawn
from engine.analysis.jobs import Progress
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import packed, with_changes
from engine.chat.commands import Command
from engine.chat.message import Message
from engine.chat.port import ChatError
from engine.errors import BadInput
from engine.lookups.views.glossary import glossary
from engine.runtime import views
from engine.runtime.job import JobSession, send_gently
from engine.runtime.outcome import Outcome
from engine.runtime.session import Session
from engine.wording.problems import bad_input


def in_chat(query: Query) -> Handler[Any]:
    return untyped_handler(query.command, partial(_answer, query))


def job_of(call: Call) -> JobSession | None:
    """The caller's, in whichever chat it is."""
    sessions = call.services.sessions.opened_by(call.user)
    return next((session for session in sessions if isinstance(session, JobSession)), None)


async def request_of(call: Call) -> Request:
    services, profile = call.services, await load_profile(call)
    return Request(
        call.values,
        replace(profile, rules=(await load_house(call)).rules or profile.rules),
        *(services.compute, services.random, call.finder),
        name=call.name_tag,
        most_rounds=services.caps.rounds,
    )


async def _answer(query: Query, call: Call) -> None:
    async def prepare() -> list[Message] | Labour:
        answer = await query.answer(await request_of(call))
        return answer if isinstance(answer, Labour) else await _messages(call, answer)

    if isinstance(prepared := await call.patiently(prepare()), Labour):
        await _start(call, prepared)
    else:
        await send_gently(call.chat, prepared)


async def _messages(call: Call, answer: Answer) -> list[Message]:
    return [await drawn(call.services.compute, message) for message in answer.messages]


async def _start(call: Call, labour: Labour) -> None:
    sessions = call.services.sessions

    async def work(progress: Progress) -> list[Message]:
        try:
            return await _messages(call, await labour.work(progress))
        except BadInput as error:
            return [bad_input(error)]

    async def script(session: JobSession) -> None:
        messages = await session.perform(work)
        session.end(Outcome.FINISHED)
        if messages and (drill := sessions.find(call.chat.place, call.user.id)):
            sessions.chores.spawn(after(drill, messages))
        else:
            await send_gently(session.chat, messages or ())

    async def after(drill: Session[Any], messages: list[Message]) -> None:
        """A result would push their cards off the screen."""
        await sessions.ended(drill)
        with suppress(ChatError):
            await send_gently(drill.chat, messages)

    if job_of(call):
        await call.chat.send(views.ONE_JOB_AT_A_TIME)
    elif len(sessions.of_kind(JobSession)) >= call.services.caps.jobs:
        await call.chat.send(views.TOO_MANY_JOBS)
    else:
        await sessions.start(
            JobSession(call.chat, call.user, sessions.chores, labour.title), script
        )


async def _cancel(call: Call) -> None:
    if job := job_of(call):
        job.end(Outcome.STOPPED)
    else:
        await call.chat.send(views.NOTHING_TO_CANCEL)


CANCEL = untyped_handler(
    Command("cancel", "Cancel your simulation"),
    _cancel,
    spoils_a_test=False,
    throttling=Throttling.NONE,
)


async def _glossary(call: Call) -> None:
    rules = with_changes(Rules(), call.values.get("rules", {}))
    link_code = packed(rules).replace("#", "glossary-")
    await call.send_privately(glossary(rules), link_code)


def _read_glossary_link(code: str) -> str | None:
    name, _, digits = code.partition("-")
    return f"#{digits}" if name == "glossary" and digits.isdecimal() else None


GLOSSARY = untyped_handler(
    Command("glossary", "The rules in plain words", (RULES,)),
    _glossary,
    throttling=Throttling.NONE,
    read_link=_read_glossary_link,
)
