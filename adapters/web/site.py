"""Answers the page's HTTP: its files, the sign-in, and the socket.

Without a good token, only the files are served. Until a connection has shown one it is a
*stranger*, and the oldest strangers are dropped to make room for new ones.
"""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiohttp import WSMsgType, web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler
from pydantic import TypeAdapter, ValidationError
from yarl import URL

from adapters.web.assets import load_assets
from adapters.web.connection import Connection, Farewell, Limits
from adapters.web.guard import Guard
from adapters.web.host import Credentials, Host, Refused, Visitor
from adapters.web.inputs import LARGEST_INPUT, Hello
from adapters.web.room import Rooms
from engine.chat.port import User
from engine.chat.tasks import Tasks

log = logging.getLogger(__name__)

# Together these stay under the 1,024 open files that a process is usually allowed.
MOST_PAGES = 600
MOST_STRANGERS = 300

_LARGEST_SIGN_IN = 8192  # bytes
_SECONDS_TO_SAY_HELLO = 5
_SECONDS_TO_SAY_GOODBYE = 0.5
_SECONDS_BETWEEN_SWEEPS = 60
_CREDENTIALS = TypeAdapter(Credentials)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Keeps bad requests out of the log, since aiohttp would quote them there."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError | ConnectionError)


log.addFilter(_is_our_fault)


class Site:
    """The page's routes, and the sockets that are open."""

    def __init__(self, url: URL, host: Host, guard: Guard) -> None:
        self._url = url
        self._host = host
        self._guard = guard
        self._assets = load_assets()
        self._rooms = Rooms(host)
        self._limits = Limits()
        self._connections: dict[tuple[str, str], Connection] = {}  # one for each person
        self._signed_in: set[web.RequestHandler] = set()
        self._has_warned_of_the_proxy = False
        host.call_on_sign_out(self._close_pages_of)

    def application(self) -> web.Application:
        """The routes. They are under the address's path and at the root, as proxies differ."""
        application = web.Application(
            middlewares=[self._refuse_other_hosts], client_max_size=_LARGEST_SIGN_IN
        )
        application.on_response_prepare.append(self._add_headers)
        if self._url.path != "/":
            application.router.add_get(self._url.path.rstrip("/"), self._add_the_slash)
        for folder in dict.fromkeys([self._url.path, "/"]):
            application.router.add_post(f"{folder}sign-in", self._sign_in)
            application.router.add_get(f"{folder}socket", self._socket)
            application.router.add_get(folder + "{name:[^/]*}", self._file)
        return application

    def _close_pages_of(self, user: User) -> None:
        """Closes the page of someone who has signed out, and drops what it was showing."""
        if connection := self._connections.get(user.identity):
            connection.end(Farewell.SIGNED_OUT)
        self._rooms.forget(user)

    def make_room_for_a_stranger(self, server: web.Server) -> None:
        strangers = [each for each in server.connections if each not in self._signed_in]
        for oldest in strangers[:-MOST_STRANGERS]:
            if oldest.transport:
                oldest.transport.abort()

    async def keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)
            self._rooms.sweep()

    async def close(self) -> None:
        """Ends every socket, and gives standings a moment to reach their groups."""
        for connection in self._connections.values():
            connection.end(Farewell.GOING_AWAY)
        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_TO_SAY_GOODBYE):
                await self._rooms.reports.join()
        await self._rooms.reports.cancel()

    # Every request.

    @web.middleware
    async def _refuse_other_hosts(
        self, request: web.Request, handler: Handler
    ) -> web.StreamResponse:
        if not self._guard.is_for_this_host(request):
            raise web.HTTPMisdirectedRequest(text="This is not the page's host name.")
        return await handler(request)

    async def _add_headers(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(self._guard.headers)

    def _refuse_other_origins(self, request: web.Request) -> None:
        if not self._guard.is_from_the_page(request):
            raise web.HTTPForbidden(text="Only the page itself may ask for this.")

    def _warn_of_the_proxy(self) -> None:
        if not self._has_warned_of_the_proxy:
            self._has_warned_of_the_proxy = True
            log.warning("The page could not open its socket. Does the proxy pass on WebSockets?")

    # The routes.

    async def _add_the_slash(self, request: web.Request) -> web.Response:
        raise web.HTTPPermanentRedirect(self._url.relative().with_query(request.query))

    async def _file(self, request: web.Request) -> web.Response:
        asset = self._assets.get(request.match_info["name"])
        if asset is None:
            raise web.HTTPNotFound
        return asset.response_to(request)

    async def _sign_in(self, request: web.Request) -> web.Response:
        self._refuse_other_origins(request)
        try:
            token = await self._host.sign_in(_CREDENTIALS.validate_json(await request.read()))
        except ValidationError:
            raise web.HTTPBadRequest(text="That is no sign-in.") from None
        except Refused as refusal:
            raise web.HTTPForbidden(text=str(refusal)) from None
        return web.json_response({"token": token}, headers={"Cache-Control": "no-store"})

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        self._refuse_other_origins(request)
        page_socket = web.WebSocketResponse(max_msg_size=LARGEST_INPUT, compress=False)
        if not page_socket.can_prepare(request).ok:
            self._warn_of_the_proxy()
        await page_socket.prepare(request)
        try:
            farewell = await self._greet_and_serve(page_socket, request.protocol)
            with suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_TO_SAY_GOODBYE):
                    await page_socket.close(code=farewell)
        finally:
            self._signed_in.discard(request.protocol)
            # A connection that is merely closed stays until its reader has read everything.
            if request.transport and request.transport.get_write_buffer_size():
                request.transport.abort()
        return page_socket

    async def _greet_and_serve(
        self, page_socket: web.WebSocketResponse, protocol: web.RequestHandler
    ) -> Farewell:
        hello = await _hello_from(page_socket)
        if hello is None:
            return Farewell.BROKE_A_RULE
        visitor = await self._host.visitor_with(hello.token)
        if visitor is None:
            return Farewell.SIGNED_OUT
        if not self._limits.inputs.admits(visitor.user.identity):
            return Farewell.TOO_BUSY
        earlier = self._connections.get(visitor.user.identity)
        if earlier is None and len(self._connections) >= MOST_PAGES:
            return Farewell.TOO_BUSY
        if earlier and earlier.tab_id != hello.tab and hello.is_retry:
            return Farewell.TAKEN_OVER  # while this page was cut off
        if earlier:
            earlier.end(Farewell.TAKEN_OVER)
        self._signed_in.add(protocol)
        return await self._serve(page_socket, visitor, hello)

    async def _serve(
        self, page_socket: web.WebSocketResponse, visitor: Visitor, hello: Hello
    ) -> Farewell:
        identity = visitor.user.identity
        room = self._rooms.room_for(visitor)
        connection = Connection(page_socket, visitor.user, room, self._limits, tab_id=hello.tab)
        self._connections[identity] = connection
        try:
            farewell = await connection.run(
                seconds_left=visitor.seconds_left, link_code=hello.link_code
            )
        finally:
            if self._connections.get(identity) is connection:
                del self._connections[identity]
        if farewell is not Farewell.TAKEN_OVER:  # it may have last words, as from /forget
            with suppress(TimeoutError, ConnectionError):
                async with asyncio.timeout(_SECONDS_TO_SAY_GOODBYE):
                    await connection.flush()
        return farewell


async def _hello_from(page_socket: web.WebSocketResponse) -> Hello | None:
    with suppress(TimeoutError, ValidationError):
        async with asyncio.timeout(_SECONDS_TO_SAY_HELLO):
            received = await page_socket.receive()
        if received.type is WSMsgType.TEXT:
            return Hello.model_validate_json(received.data)
    return None


@asynccontextmanager
async def serving(
    listener: socket.socket, url: str, host: Host, *, is_in_telegram: bool
) -> AsyncIterator[None]:
    """Serves the page that is known by `url`, for as long as the block lasts."""
    site = Site(URL(url), host, Guard(URL(url), is_in_telegram=is_in_telegram))
    runner = web.AppRunner(
        site.application(), access_log=None, logger=log, shutdown_timeout=_SECONDS_TO_SAY_GOODBYE
    )
    await runner.setup()

    def accept() -> web.RequestHandler:
        assert runner.server is not None
        site.make_room_for_a_stranger(runner.server)
        return runner.server()

    server = await asyncio.get_running_loop().create_server(accept, sock=listener)
    background = Tasks()
    background.spawn(site.keep_sweeping())
    try:
        yield
    finally:
        server.close()
        await background.cancel()
        await site.close()
        await runner.cleanup()
