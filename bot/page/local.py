"""Does `truecount web`, which serves the page to the terminal's player, on this computer only."""

import asyncio
import hmac
import socket
import webbrowser
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from threading import Thread

import click

from adapters.terminal.chat import TerminalChat, local_user
from adapters.web.host import Credentials, Refused, Visitor
from adapters.web.listening import listen_on
from bot.app import open_services, shorten_collections, stop_signal
from bot.call import Services
from bot.page.host import SECONDS_SIGNED_IN, PageHost
from bot.play import local_router
from bot.router import Router
from bot.settings import Settings
from bot.workers.warm_up import warm_up
from engine.errors import BadConfiguration
from engine.page import store
from engine.page.store import SignIn, new_secret

USUAL_PORT = 8021

_LOOPBACK = "127.0.0.1"
_ANY_FREE_PORT = 0
_WRONG_LINK = "That link is from an earlier run. Open the one that truecount web has printed."


async def web(
    database: Path, settings: Settings, *, port: int | None, opens_a_browser: bool
) -> None:
    """Serves until Ctrl+C or SIGTERM. Raises BadConfiguration if the port is taken."""
    from adapters.web.site import serving  # aiohttp is slow to import

    with _listener(port) as listener:
        url = f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"
        async with (
            open_services(database, settings, page_url=url) as services,
            AsyncExitStack() as site,  # which outlasts the router, so that games can say goodbye
            local_router(database, services) as router,
        ):
            host = LocalHost(services, router)
            await site.enter_async_context(serving(listener, url, host, is_in_telegram=False))
            shorten_collections()
            if settings.warm_up:  # to load every worker would take much memory, for one player
                services.sessions.background.spawn(warm_up(services.compute, workers=1))
            stopping = asyncio.create_task(stop_signal())
            await asyncio.sleep(0)  # so that it is listening for Ctrl+C before that is invited
            click.echo(
                "Open this link, which works on this computer only. Ctrl+C stops it.", err=True
            )
            click.echo(host.link)
            if opens_a_browser:  # in a thread, since a browser in the terminal does not return
                Thread(target=webbrowser.open, args=[host.link], daemon=True).start()
            await stopping


def _listener(port: int | None) -> socket.socket:
    """Listens on the port that was asked for, or else on the usual one or any that is free."""
    cure = "choose another with --port"
    if port is not None:
        return listen_on(_LOOPBACK, port, cure=cure)
    with suppress(BadConfiguration):
        return listen_on(_LOOPBACK, USUAL_PORT, cure=cure)
    return listen_on(_LOOPBACK, _ANY_FREE_PORT, cure=cure)


class LocalHost(PageHost):
    """Lets in whoever has the link that this run printed, as the terminal's player."""

    def __init__(self, services: Services, router: Router) -> None:
        super().__init__(services, router)
        self._secret = new_secret()
        self._this_run = new_secret()  # stored as a sign-in's address, so that it ends with the run
        self.link = self.entrance.address_for(secret=self._secret)

    async def sign_in(self, credentials: Credentials) -> str:
        if not hmac.compare_digest(credentials.link.encode(), self._secret.encode()):
            raise Refused(_WRONG_LINK)
        return await store.sign_in(
            self._database, local_user(), address=self._this_run, seconds=SECONDS_SIGNED_IN
        )

    def _as_visitor(self, sign_in: SignIn) -> Visitor | None:
        if sign_in.address != self._this_run:
            return None
        return Visitor(
            user=sign_in.user, came_from=TerminalChat.place, seconds_left=sign_in.seconds_left
        )
