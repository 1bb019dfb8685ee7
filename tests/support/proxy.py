"""An operator's HTTPS proxy on loopback, with the network between it and the browser."""

import asyncio
import socket
import ssl
from contextlib import asynccontextmanager, suppress

import trustme

from tests.support.world import now


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Proxy:
    """Passes bytes each way, after `delay` seconds. While `is_cut`, they are lost in silence."""

    def __init__(self, upstream_port):
        self.delay = 0
        self.is_cut = False
        self.port = None
        self.bytes_to_browsers = 0
        self._upstream_port = upstream_port
        self._connections = set()

    @asynccontextmanager
    async def running(self, host_name):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        trustme.CA().issue_cert(host_name).configure_cert(context)
        server = await asyncio.start_server(self._connect, "127.0.0.1", 0, ssl=context)
        self.port = server.sockets[0].getsockname()[1]
        try:
            yield self
        finally:
            server.close()
            for writer in self._connections:
                writer.transport.abort()
            await asyncio.sleep(self.delay + 0.05)

    async def _connect(self, from_browser, to_browser):
        self._connections.add(to_browser)
        with suppress(OSError):
            from_bot, to_bot = await asyncio.open_connection("127.0.0.1", self._upstream_port)
            await asyncio.gather(
                self._pass_on(from_browser, to_bot, is_to_browser=False),
                self._pass_on(from_bot, to_browser, is_to_browser=True),
            )
        to_browser.close()

    async def _pass_on(self, reader, writer, *, is_to_browser):
        loop = asyncio.get_running_loop()
        has_lost_bytes = False  # after which the rest would make no sense
        with suppress(OSError):
            while data := await reader.read(2**16):
                has_lost_bytes = has_lost_bytes or self.is_cut
                if has_lost_bytes:
                    continue
                if is_to_browser:
                    self.bytes_to_browsers += len(data)
                loop.call_at(now() + self.delay, _write_if_open, writer, data)
        loop.call_at(now() + self.delay, writer.close)


def _write_if_open(writer, data):
    if not writer.is_closing():
        writer.write(data)
