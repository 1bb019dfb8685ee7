"""A room is the page's side of one chat: the screens of all who came from there.

A private chat's room has only one screen, and is otherwise like a group's.
"""

import asyncio
import logging
from dataclasses import replace

from adapters.web.host import Host, Visitor
from adapters.web.screen import Position, Posted, Screen, View
from engine.chat.clock import has_passed
from engine.chat.felt import Felt
from engine.chat.message import Message
from engine.chat.port import Chat, ChatError, Handle, Place, User
from engine.chat.tasks import Tasks

log = logging.getLogger(__name__)

# No game waits longer than this for someone who has gone.
_SECONDS_THAT_A_SCREEN_IS_KEPT = 20 * 60


def place_on_the_page(came_from: Chat | Place) -> Place:
    place = came_from if isinstance(came_from, Place) else came_from.place
    return replace(place, is_on_the_page=True)


def _is_turn_of(user: User, message: Message) -> bool:
    if not isinstance(message.picture, Felt):
        return False
    their_seats = [seat for seat in message.picture.seats if seat.person_id == user.id]
    return any(hand.is_active for seat in their_seats for hand in seat.hands)


class Room:
    """The screens that share a table or a race, and the chat that they came from."""

    def __init__(self, came_from: Chat | Place, host: Host, background: Tasks) -> None:
        self.host = host
        self.chat = None if isinstance(came_from, Place) else came_from
        self.screens: dict[str, Screen] = {}  # by user id
        self._came_from = came_from
        self._background = background
        self._games: dict[Handle, Posted] = {}  # those for everyone, which a newcomer is shown too
        self._reporting = asyncio.Lock()  # which keeps standings of several messages in order

    @property
    def place(self) -> Place:
        """It is worked out each time, since a group can change its id."""
        return place_on_the_page(self._came_from)

    @property
    def is_a_groups(self) -> bool:
        return self.chat is not None and self.chat.in_group

    @property
    def names_of_those_here(self) -> list[str]:
        screens = self.screens.values()
        return [screen.user.name for screen in screens if screen.attention.left_at is None]

    def screen_for(self, user: User) -> Screen:
        """Returns a person's screen, which is made if they have none."""
        if user.id not in self.screens:
            self.screens[user.id] = Screen(user)
            for game in self._games.values():
                self.screens[user.id].put(game)
        self.screens[user.id].user = user  # their name may have changed
        return self.screens[user.id]

    def note_coming_or_going(self) -> None:
        """Has every page told who is here now."""
        for screen in self.screens.values():
            screen.attention.note_change()

    def view_of(self, screen: Screen) -> View:
        return screen.view(is_in_own_game=self.host.has_own_game(self.place, screen.user))

    def has_a_game_for(self, user: User) -> bool:
        return self.host.has_shared_game(self.place) or self.host.has_own_game(self.place, user)

    def find(self, handle: Handle) -> Posted | None:
        """Finds a message that anyone still has."""
        on_screens = (screen.find(handle) for screen in self.screens.values())
        return self._games.get(handle) or next(filter(None, on_screens), None)

    def put_for_everyone(self, posted: Posted) -> None:
        if posted.position is Position.GAME:
            self._games[posted.handle] = posted
        for screen in self.screens.values():
            if self._calls_for(screen.user, posted.message):
                screen.uncover_the_game()
            screen.put(posted)

    def _calls_for(self, user: User, message: Message) -> bool:
        """Whether a message cannot wait for one of the room's players to finish reading."""
        is_urgent = bool(message.reel) or user.id in message.mentions or _is_turn_of(user, message)
        return is_urgent and self.host.is_in_the_shared_game(self.place, user)

    def put_in_place(self, posted: Posted) -> None:
        """Shows a new version of a private message to whoever has it."""
        for screen in self.screens.values():
            if screen.find(posted.handle):
                screen.put(posted)

    def remove(self, handle: Handle) -> None:
        self._games.pop(handle, None)
        for screen in self.screens.values():
            screen.remove(handle)

    def report_to_the_group(self, standings: Message) -> None:
        """Sends standings on to the group's own chat, without waiting for that."""
        if self.chat is not None and self.is_a_groups:
            news = self.host.as_news_for_the_group(standings)
            self._background.spawn(self._report(self.chat, news))

    async def _report(self, group: Chat, standings: Message) -> None:
        async with self._reporting:
            try:
                await group.send(standings)
            except ChatError as error:
                log.info("Could not send a room's standings to %s: %s", group.place, error)


class Rooms:
    """Every room that anyone has been in lately."""

    def __init__(self, host: Host) -> None:
        self.reports = Tasks()  # of standings that are on their way to groups
        self._host = host
        self._rooms: list[Room] = []

    def room_for(self, visitor: Visitor) -> Room:
        place = place_on_the_page(visitor.came_from)
        for room in self._rooms:
            if room.place == place:
                return room
        room = Room(visitor.came_from, self._host, self.reports)
        self._rooms.append(room)
        return room

    def forget(self, user: User) -> None:
        """Drops all that a person was being shown."""
        for room in self._rooms:
            if room.place.platform == user.platform:
                room.screens.pop(user.id, None)

    def sweep(self) -> None:
        """Drops the screens of those who are long gone, and the rooms that are then unused."""
        for room in self._rooms:
            for screen in list(room.screens.values()):
                left_at = screen.attention.left_at
                if left_at is not None and has_passed(left_at + _SECONDS_THAT_A_SCREEN_IS_KEPT):
                    del room.screens[screen.user.id]
        self._rooms = [
            room for room in self._rooms if room.screens or self._host.has_shared_game(room.place)
        ]
