"""`/app`, and the buttons and links that lead to the page."""

from dataclasses import dataclass
from functools import partial

from bot.call import Call
from bot.commands.drills import stop_any_practice
from bot.handler import Handler
from engine.chat.events import Toast
from engine.chat.message import Button, LinkButton
from engine.chat.options import Notation, Options, option
from engine.drills import codes
from engine.page import views

_BEFORE_A_TICKET = "room-"  # in the code of a link into a private chat


def page_button(call: Call) -> Button | LinkButton | None:
    """The button by which home leads to the page, if there is one and the caller is not on it."""
    entrance = call.services.entrance
    if entrance is None or call.chat.place.is_on_the_page:
        return None
    if call.chat.capacity().signs_in_to_the_page:
        return views.opening_button(entrance.url)
    return views.ASK_FOR_IT


async def _open(call: Call, *, drill: str | None) -> None:
    """Gives the caller their way to this chat's room on the page, where `drill` then starts."""
    chat = call.chat
    entrance = call.services.entrance
    capacity = chat.capacity()
    offer = partial(views.way_in, is_to_a_room=chat.in_group, has_a_drill=drill is not None)
    if chat.place.is_on_the_page:
        await chat.send(views.ALREADY_THERE)
    elif entrance is None:
        await chat.send(views.NOT_SET_UP if capacity.stays_open else views.FROM_A_TERMINAL)
    elif capacity.signs_in_to_the_page:
        await chat.send(offer(entrance.address_for(drill=drill), is_a_link=False))
    elif not chat.shared:
        url = entrance.address_for(secret=entrance.new_link(call.user, chat), drill=drill)
        await chat.send(offer(url, is_a_link=True))
        if chat.in_group and not call.pressed:  # the others have seen neither command nor answer
            await chat.for_everyone().send(views.GROUP_INVITATION)
    elif call.pressed and capacity.private_link:
        # All would see a message, so the press itself leads to a private chat.
        ticket = entrance.new_ticket(call.user, chat, drill=drill)
        call.reply.give(Toast("", link=capacity.private_link(_BEFORE_A_TICKET + ticket)))
    else:
        await chat.send(views.GROUP_INVITATION)


def _read_drill_code(text: str) -> str:
    codes.decode(text)
    return text


@dataclass(frozen=True, slots=True)
class _FastOptions(Options):
    code: str | None = option("Which drill", Notation("a code", _read_drill_code), example="n2")


async def _fast(call: Call, options: _FastOptions) -> None:
    """Moves a drill to the page. If it is still running here, it would go on to time out."""
    await _open(call, drill=options.code)
    if call.services.entrance:
        stop_any_practice(call)


@dataclass(frozen=True, slots=True)
class _RoomOptions(Options):
    ticket: str = option("Which group's", Notation("a ticket", str), example="Ab1", default="")


async def _room(call: Call, options: _RoomOptions) -> None:
    """Gives the button to a group's room, in the private chat to which a press there has led."""
    entrance = call.services.entrance
    guest = entrance.holder_of(options.ticket, call.user) if entrance else None
    if entrance and guest and call.chat.capacity().signs_in_to_the_page:
        url = entrance.address_for(ticket=options.ticket, drill=guest.drill)
        has_a_drill = guest.drill is not None
        await call.chat.send(
            views.way_in(url, is_to_a_room=True, is_a_link=False, has_a_drill=has_a_drill)
        )
    else:
        await call.chat.send(views.OLD_TICKET)


def _read_room_link(code: str) -> str | None:
    if not code.startswith(_BEFORE_A_TICKET):
        return None
    return f"ticket={code.removeprefix(_BEFORE_A_TICKET)}"


APP = Handler(
    name="app",
    summary="Open the app: casino speed, and a live table",
    options=Options,
    run=lambda call, _: _open(call, drill=None),
    spoils_a_test=False,
)
FAST = Handler(
    name="fast",
    summary="Run a drill on the page",
    options=_FastOptions,
    run=_fast,
    spoils_a_test=False,
)
ROOM = Handler(
    name="room",
    summary="Enter a group's room on the page",
    options=_RoomOptions,
    run=_room,
    spoils_a_test=False,
    is_always_served=True,  # its ticket was given in a chat that is served
    read_link=_read_room_link,
)
