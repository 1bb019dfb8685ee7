"""Asks one person one question."""

from engine.blackjack.moves import MOVE_WORDS
from engine.chat import keypad
from engine.chat.events import Toast
from engine.chat.message import Text, message
from engine.counting.notation import parse_count
from engine.drills import question as views
from engine.drills.options import DrillOptions
from engine.drills.solo import Heard, Solo
from engine.drills.steps import Answer, Ask, Attempt
from engine.runtime.answers import keypad_display
from engine.runtime.outcome import Outcome
from engine.runtime.session import Ended, now
from engine.text import squash

ANSWER_SECONDS = 60
_SECONDS_FOR_EACH_CARD_IN_VIEW = 3


async def ask(
    session: Solo, question: Ask, options: DrillOptions, *, after_clip: bool, above: Text | None
) -> Attempt:
    prompt = session.next_prompt()
    handle = await session.chat.send(
        views.question(
            question, options, prompt, session.name_tag, after_clip=after_clip, above=above
        )
    )
    asked_at = now()
    counting = _SECONDS_FOR_EACH_CARD_IN_VIEW * len(question.cards) * bool(question.place)
    try:
        given, at = await _hear(
            session, question, asked_at + ANSWER_SECONDS + counting, after_clip=after_clip
        )
    finally:
        session.next_prompt()
        await session.take_down(handle)
    return Attempt(question, given, max(at - asked_at, 0))


async def _hear(
    session: Solo, question: Ask, until: float, *, after_clip: bool
) -> tuple[Answer | None, float]:
    """The first answer given, or None if time runs out, and when."""
    entry = ""
    nudged = False
    while heard := await session.listen(until):
        if heard.key == views.DID_NOT_PLAY and after_clip:
            raise Ended(Outcome.VOID)
        if (answer := _answer_in(heard, question, entry)) is not None:
            heard.reply.give(None)
            return answer, heard.at
        if heard.text is None:
            entry = keypad.after_key(entry, heard.key or "")
            heard.reply.give(keypad_display(entry))
        elif heard.key == "":  # from a text box, which can be answered privately
            heard.reply.give(Toast(views.no_answer(question), echo=True))
        elif not nudged:  # once only: it may be talk meant for someone else
            nudged = True
            await session.chat.send(message((views.no_answer(question), session.name_tag)))
    return None, until


def _answer_in(heard: Heard, question: Ask, entry: str) -> Answer | None:
    if heard.text is None:
        chosen = dict(zip(views.choice_keys(question), question.choices, strict=True))
        return parse_count(entry) if heard.key == keypad.ENTER else chosen.get(heard.key or "")
    if not isinstance(question.expected, str):
        return parse_count(heard.text)
    word = squash(heard.text)
    words = (word, MOVE_WORDS.get(word), f"the{word}")
    return next((each for each in question.choices if squash(str(each)) in words), None)
