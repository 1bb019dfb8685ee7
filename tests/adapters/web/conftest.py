"""The page beside a stand-in platform, on the virtual clock."""

from contextlib import asynccontextmanager

import aiohappyeyeballs
import async_solipsism
import pytest

from adapters.web.site import serving
from bot.page.public import PublicHost
from bot.settings import Settings
from tests.support.page import visitors
from tests.support.telegram import TOKEN

PUBLIC = "https://cards.test/count/"


@pytest.fixture
def bot_options():
    return {"page_url": PUBLIC}


@asynccontextmanager
async def page_beside(world, port=8021):
    host = PublicHost(
        Settings(telegram_token=TOKEN), world.services, world.router, [world.platform]
    )
    listener = async_solipsism.ListenSocket(("127.0.0.1", port))
    async with (
        serving(listener, PUBLIC, host, is_in_telegram=True),
        visitors(f"http://127.0.0.1:{port}/count/", PUBLIC, world.services.database.now) as web,
    ):
        yield web


@pytest.fixture(autouse=True)
def virtual_sockets(monkeypatch):
    connect = async_solipsism.aiohappyeyeballs_start_connection
    monkeypatch.setattr(aiohappyeyeballs, "start_connection", connect)


@pytest.fixture
async def web(telegram):
    """Opens pages of the bot that serves `telegram`."""
    async with page_beside(telegram) as opener:
        yield opener


@pytest.fixture
async def any_web(world):
    """The same for `world`, and so on both platforms."""
    async with page_beside(world) as opener:
        yield opener


@pytest.fixture
async def page(telegram, web):
    """One player's page, at home."""
    return await web.open(telegram.person())
