"""`/app`, and the buttons and links that lead to the page."""

from dataclasses import dataclass

from bot.call import Call
from bot.handler import Handler
from engine.chat.events import Toast
from engine.chat.message import Button, LinkButton
from engine.chat.options import Notation, Options, option
from engine.drills import codes
from engine.page import views

_BEFORE_A_TICKET = "room-"  # in the code of a link into a private chat


def page_button(call: Call) -> Button | LinkButton | None:
    """The button by which home leads to the page, if there is one and the caller is not on it."""
    page = call.services.page
    if page is None or call.chat.place.is_on_the_page:
        return None
    if call.chat.capacity().signs_in_to_the_page:
        return views.opening_button(page.url)
    return views.ASK_FOR_IT


async def _open(call: Call, *, drill: str | None) -> None:
    """Gives the caller their way to this chat's room on the page, where `drill` then starts."""
    chat = call.chat
    page = call.services.page
    capacity = chat.capacity()
    if chat.place.is_on_the_page:
        await chat.send(views.ALREADY_THERE)
    elif page is None:
        await chat.send(views.NOT_SET_UP if capacity.stays_open else views.FROM_A_TERMINAL)
    elif capacity.signs_in_to_the_page:
        url = page.address_for(drill=drill)
        await chat.send(views.way_in(url, is_to_a_room=False, is_a_link=False))
    elif not chat.shared:
        url = page.address_for(secret=page.new_link(call.user, chat), drill=drill)
        await chat.send(views.way_in(url, is_to_a_room=chat.in_group, is_a_link=True))
    elif call.pressed and capacity.private_link:
        # All would see a message, so the press itself leads to a private chat.
        link = capacity.private_link(_BEFORE_A_TICKET + page.new_ticket(call.user, chat))
        call.reply.give(Toast("", link=link))
    else:
        await chat.send(views.GROUP_INVITATION)


def _read_drill_code(text: str) -> str:
    codes.decode(text)
    return text


@dataclass(frozen=True, slots=True)
class _FastOptions(Options):
    code: str | None = option("Which drill", Notation("a code", _read_drill_code), example="n2")


@dataclass(frozen=True, slots=True)
class _RoomOptions(Options):
    ticket: str = option("Which group's", Notation("a ticket", str), example="Ab1", default="")


async def _room(call: Call, options: _RoomOptions) -> None:
    """Gives the button to a group's room, in the private chat to which a press there has led."""
    page = call.services.page
    is_good = page is not None and page.room_of(options.ticket, call.user) is not None
    if page and is_good and call.chat.capacity().signs_in_to_the_page:
        url = page.address_for(ticket=options.ticket)
        await call.chat.send(views.way_in(url, is_to_a_room=True, is_a_link=False))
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
    run=lambda call, options: _open(call, drill=options.code),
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
