"""Implements the `Chat` port for the page."""

import asyncio
from contextlib import AbstractContextManager, nullcontext
from itertools import count

from adapters.render.encode import render
from adapters.web.room import Room
from adapters.web.screen import Position, Posted, Screen
from adapters.web.wire import DRAWN_BY_THE_PAGE
from engine.chat.clock import now
from engine.chat.events import Invoked
from engine.chat.message import Message, Role
from engine.chat.port import Arrival, Gone, Handle, Place, Typing, Unavailable, User, WriteCapacity

_SECONDS_TO_WAIT_FOR_A_VIEWER = 60
_HOME = "start"

_message_numbers = count(1)


class PageChat:
    """A room, as the engine writes to it: for one person, or else for everyone.

    What is sent to one person is for them alone, unless it is a public aside. Any other public
    answer, such as a board, would cover what the others are doing.
    """

    address = ""
    typing = Typing.IN_THE_CHAT

    def __init__(self, room: Room, only_for: User | None) -> None:
        self._room = room
        self._only_for = only_for

    @property
    def place(self) -> Place:
        return self._room.place

    @property
    def in_group(self) -> bool:
        return self._room.is_a_groups

    @property
    def shared(self) -> bool:
        return self.in_group and self._only_for is None

    @property
    def listening_since(self) -> float:
        """A room is cut off only while nobody in it is watching."""
        if self._only_for is None:
            times = [screen.attention.watching_the_room_since for screen in self._screens]
        else:
            times = [screen.attention.looking_since for screen in self._screens]
        return min((since for since in times if since is not None), default=now())

    @property
    def _screens(self) -> list[Screen]:
        screens = self._room.screens
        if self._only_for is None:
            return list(screens.values())
        return [screens[self._only_for.id]] if self._only_for.id in screens else []

    async def send(self, message: Message) -> Handle:
        handle = str(next(_message_numbers))
        is_a_remark_to_all = message.public and message.role is Role.ASIDE
        posted = await _posted(handle, message, is_public=is_a_remark_to_all or not self._only_for)
        if posted.is_public:
            self._room.put_for_everyone(posted)
        elif screens := self._screens:
            screens[0].put(posted)
        else:
            raise Gone("they have left the page")
        if message.role is Role.STANDINGS:
            self._room.report_to_the_group(message)
        return handle

    async def edit(self, handle: Handle, message: Message) -> Arrival:
        """Changes a message. A table for one person alone waits until they have seen it."""
        earlier = self._room.find(handle)
        if earlier is None:
            raise Gone("no such message")
        sent_at = now()
        posted = await _posted(handle, message, is_public=earlier.is_public)
        if posted.is_public:
            self._room.put_for_everyone(posted)
        else:
            self._room.put_in_place(posted)
        if posted.is_public and message.fleeting and not self.in_group:
            await self._until_shown()
        return Arrival(sent_at=sent_at, latest=now())

    async def delete(self, handle: Handle) -> None:
        deleted = self._room.find(handle)
        self._room.remove(handle)
        if deleted and deleted.position is Position.SHEET:
            self.go_home_if_blank()

    def go_home_if_blank(self) -> None:
        """Asks for home, for anyone who would otherwise have nothing to look at."""
        for screen in self._screens:
            if not screen.has_sheets and not self._room.has_a_game_for(screen.user):
                screen.make_stale(with_asides=True)
                self._room.host.dispatch(
                    Invoked(self.for_only(screen.user), screen.user, _HOME, "")
                )

    def is_buried(self, handle: Handle) -> bool:
        return False

    def for_everyone(self) -> "PageChat":
        return PageChat(self._room, only_for=None)

    def for_only(self, user: User) -> "PageChat":
        return PageChat(self._room, only_for=user)

    async def is_admin(self, user: User) -> bool:
        return self._room.chat is None or await self._room.chat.is_admin(user)

    def capacity(self) -> WriteCapacity:
        came_from = self._room.chat
        seconds_watched = {
            user_id: now() - since
            for user_id, screen in self._room.screens.items()
            if (since := screen.attention.watching_the_room_since) is not None
        }
        return WriteCapacity(
            is_a_screen=True,
            seconds_watched=seconds_watched,
            stays_open=came_from is not None,  # reminders and news go to that chat's platform
            link_to_share=came_from.capacity().link_to_share if came_from else None,
        )

    def reserve(self, delay: float, *, is_strict: bool = False) -> AbstractContextManager[None]:
        return nullcontext()

    def seconds_until_room(self, frames: int, delay: float) -> float:
        return 0

    async def _until_shown(self) -> None:
        try:
            async with asyncio.timeout(_SECONDS_TO_WAIT_FOR_A_VIEWER):
                for screen in self._screens:
                    await screen.attention.until_the_room_is_seen()
        except TimeoutError:
            raise Unavailable("nobody is looking at the page") from None


async def _posted(handle: Handle, message: Message, *, is_public: bool) -> Posted:
    """Makes a version of a message, with its picture drawn if the page does not do that."""
    png = None
    if message.picture and not isinstance(message.picture, DRAWN_BY_THE_PAGE):
        png = (await render(message.picture)).data
    return Posted(handle=handle, message=message, is_public=is_public, png=png)
