"""Answers a question about a hand that was asked in plain words, without `/hand`."""

from dataclasses import dataclass

from bot.call import Call
from bot.commands.lookups import request_of
from bot.handler import Handler
from bot.queries.hand import HandOptions, consultation_for
from engine.chat.options import Notation, Options, option
from engine.errors import BadInput
from engine.lookups.hand_questions import AceInDoubt, HandQuestion, NoUpcard, read_plain_question
from engine.lookups.views import plain_hand as views

_EXAMPLE = "16 against a 10"


def _read_question(text: str) -> HandQuestion | NoUpcard | AceInDoubt:
    try:
        return read_plain_question(text)
    except (NoUpcard, AceInDoubt) as incomplete:
        return incomplete
    except BadInput as error:
        error.example = error.example or f"/hand hand={_EXAMPLE}"
        raise


@dataclass(frozen=True, slots=True)
class _AskOptions(Options):
    hand: HandQuestion | NoUpcard | AceInDoubt = option(
        "Your cards against the dealer's",
        Notation("a question about a hand", _read_question),
        example=_EXAMPLE,
        default=read_plain_question(_EXAMPLE),
    )


async def _ask(call: Call, options: _AskOptions) -> None:
    question = options.hand
    if isinstance(question, NoUpcard):
        await call.chat.send(views.which_upcard(question.so_far))
        return
    if isinstance(question, AceInDoubt):
        await call.chat.send(views.which_hand(question))
        return
    request = await request_of(call)
    consultation = await call.patiently(consultation_for(request, HandOptions(hand=question)))
    await call.chat.send(views.advice(consultation, asked_about=question.play))


ASK = Handler(name="ask", summary="The play for a hand, in words", options=_AskOptions, run=_ask)
