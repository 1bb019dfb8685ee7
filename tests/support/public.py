"""`truecount serve` with its page behind an HTTPS proxy, beside both stand-in platforms."""

import time
from contextlib import asynccontextmanager
from dataclasses import dataclass
from urllib.parse import urlencode

from tests.support.browser import PUBLIC_HOST
from tests.support.page import address_from_the_chat, init_data
from tests.support.process import Platforms
from tests.support.proxy import Proxy, free_port
from tests.support.telegram import TelegramPerson


@dataclass(frozen=True)
class Published:
    platforms: Platforms
    proxy: Proxy
    url: str  # the public one
    local_url: str  # where the proxy sends its requests


@asynccontextmanager
async def behind_a_proxy():
    """Sets everything up but the bot itself, which `platforms.served` starts."""
    port = free_port()
    async with Platforms() as platforms, Proxy(port).running(PUBLIC_HOST) as proxy:
        url = f"https://{PUBLIC_HOST}:{proxy.port}/count/"
        platforms.settings |= {"web_url": url, "web_listen": f"127.0.0.1:{port}"}
        yield Published(platforms, proxy, url, local_url=f"http://127.0.0.1:{port}/count/")


@asynccontextmanager
async def published(folder):
    async with behind_a_proxy() as server, server.platforms.served(folder):
        yield server


async def address_opened_by(person):
    """The address that a person's platform opens for them, once they have sent /app."""
    address = await address_from_the_chat(person)
    if not isinstance(person, TelegramPerson):
        return address
    launch = {"tgWebAppData": init_data(person, time.time()), "tgWebAppVersion": "9.0"}
    return f"{address}#{urlencode(launch)}"
