"""Says what the page needs of the program that serves it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from engine.chat.events import Event
from engine.chat.message import Message
from engine.chat.port import Chat, Place, User


class Refused(Exception):
    """A sign-in was refused. Its text tells the person what to do, and holds no secret."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Credentials:
    """What a browser found in the address that opened it."""

    link: str = ""  # the secret of a link
    telegram: str = ""  # or Telegram's init data
    room: str = ""  # with that, perhaps a ticket to a group's room


@dataclass(frozen=True, slots=True, kw_only=True)
class Visitor:
    """Someone who is signed in."""

    user: User
    came_from: Chat | Place  # the chat whose room they are in, or just its place if none is open
    seconds_left: float  # until their sign-in ends


class Host(Protocol):
    """The program, as the page sees it."""

    async def sign_in(self, credentials: Credentials) -> str:
        """Trades credentials for a token. Raises Refused."""

    async def visitor_with(self, token: str) -> Visitor | None:
        """Says whose a token is, or gives None if it lets nobody in."""

    async def sign_out(self, user: User) -> None:
        """Revokes all of a person's tokens, and has their pages closed."""

    def call_on_sign_out(self, close_pages: Callable[[User], None]) -> None:
        """Has a function called for each person who signs out or is forgotten, wherever."""

    def dispatch(self, event: Event) -> None:
        """Takes an input, and returns at once."""

    def as_news_for_the_group(self, standings: Message) -> Message:
        """Words a room's standings for the chat that the room belongs to."""

    def has_own_game(self, place: Place, user: User) -> bool:
        """Whether this person has a drill running in a place."""

    def is_in_the_shared_game(self, place: Place, user: User) -> bool:
        """Whether this person has a seat at a place's table, or is in its race."""

    def has_shared_game(self, place: Place) -> bool:
        """Whether a table or a race is running in a place."""
