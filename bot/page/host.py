"""What the page's adapter needs of the program, however people sign in."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from adapters.web.host import Credentials, Visitor
from bot.call import Services
from bot.router import Router
from engine.chat.events import Event
from engine.chat.port import Place, User
from engine.page import store
from engine.page.store import SignIn


class PageHost(ABC):
    """The page's `Host`. A subclass says who may sign in, and where each has come from."""

    def __init__(self, services: Services, router: Router) -> None:
        assert services.page is not None
        self.entrance = services.page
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
        await self.entrance.sign_out(user)

    def call_on_sign_out(self, close_pages: Callable[[User], None]) -> None:
        self.entrance.on_sign_out.append(close_pages)

    def dispatch(self, event: Event) -> None:
        self._router.dispatch(event)

    def has_own_game(self, place: Place, user: User) -> bool:
        return any(
            session.slot is not None and session.chat.place == place
            for session in self._sessions.opened_by(user)
        )

    def has_shared_game(self, place: Place) -> bool:
        session = self._sessions.find(place, slot=None)
        return session is not None and not session.ending
