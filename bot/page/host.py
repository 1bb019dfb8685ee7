"""What the page's adapter needs of the program, however people sign in."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from adapters.web.host import Credentials, Visitor
from bot.call import Services
from bot.router import Router
from engine.boards.entries import DAY
from engine.chat.events import Event
from engine.chat.message import Message
from engine.chat.port import Place, User
from engine.page import store, views
from engine.page.store import SignIn
from engine.runtime.outcome import Outcome
from engine.runtime.session import Session

SECONDS_SIGNED_IN = 30 * DAY


class PageHost(ABC):
    """The page's `Host`. A subclass says who may sign in, and where each has come from."""

    def __init__(self, services: Services, router: Router) -> None:
        assert services.entrance is not None
        self.entrance = services.entrance
        self._database = services.database
        self._sessions = services.sessions
        self._router = router

    @abstractmethod
    async def sign_in(self, credentials: Credentials) -> str:
        """Trades credentials for a token. Raises Refused."""

    @abstractmethod
    def _as_visitor(self, sign_in: SignIn) -> Visitor | None:
        """Says where a stored sign-in leads, or gives None if it leads nowhere that is served."""

    async def visitor_with(self, token: str) -> Visitor | None:
        sign_in = await store.sign_in_of(self._database, token)
        return self._as_visitor(sign_in) if sign_in else None

    async def sign_out(self, user: User) -> None:
        for session in self._sessions.opened_by(user):
            if session.chat.place.is_on_the_page and session.slot is not None:
                session.end(Outcome.STOPPED)  # it is theirs alone, and they can never see it again
        await self.entrance.sign_out(user)

    def call_on_sign_out(self, close_pages: Callable[[User], None]) -> None:
        self.entrance.on_sign_out.append(close_pages)

    def dispatch(self, event: Event) -> None:
        self._router.dispatch(event)

    def as_news_for_the_group(self, standings: Message) -> Message:
        return views.from_the_room(standings)

    def has_own_game(self, place: Place, user: User) -> bool:
        return self._running(place, slot=user.id) is not None

    def has_shared_game(self, place: Place) -> bool:
        return self._running(place, slot=None) is not None

    def is_in_the_shared_game(self, place: Place, user: User) -> bool:
        game = self._running(place, slot=None)
        return game is not None and game.involves(user.id)

    def _running(self, place: Place, *, slot: str | None) -> Session[Any] | None:
        session = self._sessions.find(place, slot)
        return session if session and not session.ending else None
