"""Gives out the links that lead from a chat to the page, and takes them back.

There are two kinds. Both are kept in memory only, by their hashes.

- A *link* signs in whoever opens it, so it is shown to one person, and works once and briefly.
- A *ticket* names a group's room, for a platform that tells the page by itself who is there. It
  is of no use to anyone but the person to whom it was given.
"""

from collections.abc import Callable
from dataclasses import dataclass

from cachetools import TTLCache

from engine.chat.clock import now
from engine.chat.port import Chat, User
from engine.db.database import Database
from engine.page import store
from engine.page.store import hash_of, new_secret

LINK_SECONDS = 300
TICKET_SECONDS = 12 * 3600
PROOF_SECONDS = 3600  # for so long, a platform's word for who opened the page is taken
_MOST_KEPT = 20_000


@dataclass(frozen=True, slots=True)
class Guest:
    """A person who has asked for the page, and the address of the chat in which they did."""

    user: User
    address: str
    drill: str | None = None  # the code of one that they asked to run there


class Entrance:
    """The page's address, and the ways in that are open."""

    def __init__(self, url: str, database: Database) -> None:
        """`url` ends with a slash."""
        self.url = url
        self.on_sign_out: list[Callable[[User], None]] = []
        self._database = database
        self._links: TTLCache[str, Guest] = TTLCache(_MOST_KEPT, LINK_SECONDS, timer=now)
        self._tickets: TTLCache[str, Guest] = TTLCache(_MOST_KEPT, TICKET_SECONDS, timer=now)
        self._signed_out_at: TTLCache[tuple[str, str], float] = TTLCache(
            _MOST_KEPT, PROOF_SECONDS, timer=now
        )

    def address_for(
        self, *, secret: str | None = None, ticket: str | None = None, drill: str | None = None
    ) -> str:
        """The page's address, with a link's secret, a ticket, or the code of a drill to start.

        A secret is in the fragment, which is never sent to a server, and so is in no log.
        """
        query = "&".join(
            f"{name}={value}" for name, value in (("room", ticket), ("drill", drill)) if value
        )
        address = f"{self.url}?{query}" if query else self.url
        return f"{address}#link={secret}" if secret else address

    def new_link(self, user: User, chat: Chat) -> str:
        """Returns the secret of a new link, which leads to this chat's room."""
        secret = new_secret()
        self._links[hash_of(secret)] = Guest(user, chat.for_everyone().address)
        return secret

    def spend_link(self, secret: str) -> Guest | None:
        """Says whose a link is, unless it is unknown, old or spent."""
        return self._links.pop(hash_of(secret), None)

    def new_ticket(self, user: User, group: Chat, *, drill: str | None) -> str:
        ticket = new_secret()
        self._tickets[hash_of(ticket)] = Guest(user, group.for_everyone().address, drill)
        return ticket

    def holder_of(self, ticket: str, user: User) -> Guest | None:
        """Says what a ticket was given for, if it is still good and is this person's."""
        guest = self._tickets.get(hash_of(ticket))
        return guest if guest and guest.user.is_same(user) else None

    def is_fresh(self, user: User, signed_at: float) -> bool:
        """Whether a platform's word, given at this time, is recent and follows any sign-out."""
        is_recent = abs(self._database.now() - signed_at) <= PROOF_SECONDS
        return is_recent and signed_at > self._signed_out_at.get(user.identity, 0)

    async def sign_out(self, user: User) -> None:
        """Revokes all that lets a person in, and closes the pages that they have open."""
        self._signed_out_at[user.identity] = self._database.now()
        for passes in (self._links, self._tickets):
            for key in [key for key, guest in passes.items() if guest.user.is_same(user)]:
                passes.pop(key, None)
        await store.sign_out(self._database, user)
        for close_pages in self.on_sign_out:
            close_pages(user)
