"""Asks one person for the count."""

from contextlib import suppress
from typing import Any

from engine.chat.events import Toast
from engine.chat.message import message
from engine.chat.port import ChatError, Handle
from engine.counting.notation import parse_count
from engine.sessions.session import Ended, Session, now
from engine.sessions.solo import Solo
from engine.training import keypad
from engine.training.results import Outcome
from engine.training.steps import Ask, Attempt
from engine.views import question as views

ANSWER_SECONDS = 60


async def ask(session: Solo, question: Ask, *, halves: bool, after_clip: bool) -> Attempt:
    prompt = session.next_prompt()
    handle = await session.chat.send(
        views.question(question, prompt, session.name, halves=halves, after_clip=after_clip)
    )
    asked_at = now()
    try:
        given, at = await _hear_count(session, until=asked_at + ANSWER_SECONDS)
    finally:
        session.next_prompt()
        await take_down(session, handle)
    return Attempt(question, given, max(at - asked_at, 0))


async def take_down(session: Session[Any], handle: Handle) -> None:
    """Removes a message whose buttons are dead. If it stays, no harm is done."""
    with suppress(ChatError):
        await session.chat.delete(handle)


async def _hear_count(session: Solo, until: float) -> tuple[float | None, float]:
    """The first count given, or None if time runs out, and when."""
    entry = ""
    nudged = False
    while heard := await session.listen(until):
        if heard.key == views.DID_NOT_PLAY:
            raise Ended(Outcome.VOID)
        if heard.text is not None:
            if (count := parse_count(heard.text)) is not None:
                return count, heard.at
            if heard.key == "":  # from a text box, which can be answered privately
                heard.reply.give(Toast(views.NO_NUMBER, echo=True))
            elif not nudged:  # once only: it may be talk meant for someone else
                nudged = True
                await session.chat.send(message((views.NO_NUMBER, session.name)))
        elif heard.key == keypad.ENTER and (count := parse_count(entry)) is not None:
            return count, heard.at
        else:
            entry = keypad.after_key(entry, heard.key or "")
            heard.reply.give(views.display(entry))
    return None, until
