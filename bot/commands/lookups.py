"""Runs queries in a chat, where a long one is a job that can be cancelled."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from bot.call import Call
from bot.commands.house import load_house
from bot.commands.profiles import load_profile
from bot.handler import Handler, Throttling
from bot.queries.query import Answer, LongQuery, OptionsT, Query, Request
from bot.workers.drawing import drawn
from engine.analysis.jobs import Progress
from engine.chat.message import Message
from engine.chat.options import Options
from engine.chat.port import ChatError
from engine.errors import BadInput
from engine.runtime import views
from engine.runtime.job import JobSession, send_gently
from engine.runtime.outcome import Outcome
from engine.runtime.session import Session
from engine.wording.problems import bad_input


def in_chat(query: Query[OptionsT]) -> Handler[OptionsT]:
    """Makes the chat's command for a query."""
    return Handler(
        name=query.name,
        summary=query.summary,
        options=query.options,
        run=partial(_answer, query),
    )


def job_of(call: Call) -> JobSession | None:
    """Returns the job that the caller is waiting for, in whichever chat it is."""
    for session in call.services.sessions.opened_by(call.user):
        if isinstance(session, JobSession):
            return session
    return None


async def request_of(call: Call) -> Request:
    """Makes the request for a call. A group's saved rules take the place of the caller's own."""
    profile = await load_profile(call)
    house = await load_house(call)
    return Request(
        profile=replace(profile, rules=house.rules or profile.rules),
        compute=call.services.compute,
        random=call.services.random,
        finder=call.finder,
        name_tag=call.name_tag,
        most_rounds=call.services.caps.rounds,
    )


async def _answer(query: Query[OptionsT], call: Call, options: OptionsT) -> None:
    async def prepare() -> list[Message] | LongQuery:
        answer = await query.answer(await request_of(call), options)
        if isinstance(answer, LongQuery):
            return answer
        return await _drawn_messages(call, answer)

    prepared = await call.patiently(prepare())
    if isinstance(prepared, LongQuery):
        await _start_job(call, prepared)
    else:
        await send_gently(call.chat, prepared)


async def _drawn_messages(call: Call, answer: Answer) -> list[Message]:
    return [await drawn(call.services.compute, message) for message in answer.messages]


async def _start_job(call: Call, query: LongQuery) -> None:
    sessions = call.services.sessions
    if job_of(call):
        await call.chat.send(views.ONE_JOB_AT_A_TIME)
    elif len(sessions.of_kind(JobSession)) >= call.services.caps.jobs:
        await call.chat.send(views.TOO_MANY_JOBS)
    else:
        job = JobSession(call.chat, call.user, sessions.background, query.title)
        await sessions.start(job, partial(_run_job, call, query))


async def _run_job(call: Call, query: LongQuery, job: JobSession) -> None:
    """Does a long query's work, and sends the result unless the job was cut short."""

    async def work(progress: Progress) -> list[Message]:
        try:
            return await _drawn_messages(call, await query.work(progress))
        except BadInput as error:
            return [bad_input(error)]

    messages = await job.perform(work)
    job.end(Outcome.FINISHED)
    if messages is None:
        return
    sessions = call.services.sessions
    if drill := sessions.find(call.chat.place, call.user.id):
        sessions.background.spawn(_send_after(call, drill, messages))
    else:
        await send_gently(job.chat, messages)


async def _send_after(call: Call, drill: Session[Any], messages: list[Message]) -> None:
    """Sends a result once a drill has ended, since it would push the cards off the screen."""
    await call.services.sessions.ended(drill)
    with suppress(ChatError):
        await send_gently(drill.chat, messages)


async def _cancel(call: Call, _: Options) -> None:
    if job := job_of(call):
        job.end(Outcome.STOPPED)
    else:
        await call.chat.send(views.NOTHING_TO_CANCEL)


CANCEL = Handler(
    name="cancel",
    summary="Cancel your simulation",
    options=Options,
    run=_cancel,
    spoils_a_test=False,
    throttling=Throttling.NONE,
)
