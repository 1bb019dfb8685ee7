"""Serves the page at its public address, to people who come from Telegram or Discord."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from adapters.platform import Platform
from adapters.web.host import Credentials, Refused, Visitor
from adapters.web.listening import SERVER_NAME, listen_on
from bot.call import Services
from bot.health import Finding
from bot.page.host import SECONDS_SIGNED_IN, PageHost
from bot.router import Router
from bot.settings import Settings
from engine.boards.entries import DAY
from engine.chat.throttle import Throttle
from engine.errors import BadConfiguration
from engine.page import store
from engine.page.entrance import Guest
from engine.page.store import SignIn
from engine.page.views import OLD_TICKET
from engine.wording.problems import NOT_SERVED

log = logging.getLogger(__name__)

_SECONDS_SIGNED_IN_TO_A_ROOM = DAY  # the bot is not told when someone leaves a group
_SECONDS_FOR_A_CHECK = 3
_CURE_FOR_A_TAKEN_PORT = "set TRUECOUNT_WEB_LISTEN"
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}

_OLD_LINK = "That link has been used, or is too old. Send /app to the bot for a new one."
_OLD_OPENING = "I can't tell who you are. Close this, and open it again from the chat."
_TOO_OFTEN = "You have signed in many times just now. Please try again in a minute."


@asynccontextmanager
async def serving_the_page(
    settings: Settings, services: Services, router: Router, platforms: Sequence[Platform]
) -> AsyncIterator[None]:
    """Listens for as long as the block lasts. Raises BadConfiguration if it cannot."""
    from adapters.web.site import serving  # aiohttp is slow to import

    host = PublicHost(settings, services, router, platforms)
    url = host.entrance.url
    with listen_on(*settings.web_host_and_port, cure=_CURE_FOR_A_TAKEN_PORT) as listener:
        async with serving(listener, url, host, is_in_telegram=bool(settings.telegram_token)):
            log.info("Serving the page on %s, for %s", settings.web_listen, url)
            yield


class PublicHost(PageHost):
    """Lets in those whom a platform vouches for, and those who were sent a link."""

    def __init__(
        self, settings: Settings, services: Services, router: Router, platforms: Sequence[Platform]
    ) -> None:
        super().__init__(services, router)
        self._telegram_token = settings.telegram_token
        self._platforms = {platform.name: platform for platform in platforms}
        self._sign_ins = Throttle(burst=10, seconds_each=6)  # since each is written to the disk

    async def sign_in(self, credentials: Credentials) -> str:
        if credentials.telegram:
            guest = await self._guest_from_telegram(credentials.telegram, credentials.room)
        elif from_a_link := self.entrance.spend_link(credentials.link):
            guest = from_a_link
        else:
            raise Refused(_OLD_LINK)
        chat = self._platforms[guest.user.platform].reopen(guest.address)
        if not self._router.serves(chat.place):
            raise Refused(NOT_SERVED)
        if not self._sign_ins.admits(guest.user.identity):
            raise Refused(_TOO_OFTEN)
        seconds = _SECONDS_SIGNED_IN_TO_A_ROOM if chat.in_group else SECONDS_SIGNED_IN
        return await store.sign_in(
            self._database, guest.user, address=guest.address, seconds=seconds
        )

    async def _guest_from_telegram(self, init_data: str, ticket: str) -> Guest:
        if self._telegram_token is None:
            raise Refused(_OLD_OPENING)
        from adapters.telegram.init_data import read_init_data  # only where Telegram is served

        opening = read_init_data(init_data, self._telegram_token.get_secret_value())
        if opening is None or not self.entrance.is_fresh(opening.user, opening.signed_at):
            raise Refused(_OLD_OPENING)
        user = opening.user
        if not ticket:
            private_chat = await self._platforms[user.platform].direct(user.id)
            return Guest(user, private_chat.address)
        guest = self.entrance.holder_of(ticket, user)
        if guest is None:
            raise Refused(OLD_TICKET.text)
        return Guest(user, guest.address)

    def _as_visitor(self, sign_in: SignIn) -> Visitor | None:
        platform = self._platforms.get(sign_in.user.platform)
        if platform is None:
            return None
        chat = platform.reopen(sign_in.address)
        if not self._router.serves(chat.place):
            return None
        return Visitor(user=sign_in.user, came_from=chat, seconds_left=sign_in.seconds_left)


async def check_the_page(settings: Settings) -> Finding:
    """Checks that the page can listen where it is told to, or that a truecount already does."""
    host, port = settings.web_host_and_port
    where = f"on {settings.web_listen}, for {settings.web_url}"
    if await _is_truecount_at(_LOOPBACK_FOR.get(host, host), port):
        return Finding(is_well=True, sentence=f"The page is being served {where}")
    try:
        listen_on(host, port, cure=_CURE_FOR_A_TAKEN_PORT).close()
    except BadConfiguration as error:
        return Finding(is_well=False, sentence=str(error))
    return Finding(is_well=True, sentence=f"The page will listen {where}")


async def _is_truecount_at(host: str, port: int) -> bool:
    import httpx  # it is slow to import, and every command would wait for it

    async with httpx.AsyncClient(trust_env=False, timeout=_SECONDS_FOR_A_CHECK) as client:
        try:
            response = await client.head(httpx.URL(scheme="http", host=host, port=port))
        except httpx.HTTPError:
            return False
    return bool(response.headers.get("Server") == SERVER_NAME)
