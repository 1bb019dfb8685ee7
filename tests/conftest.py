import asyncio
import logging
import os
from types import SimpleNamespace

import aiohappyeyeballs
import async_solipsism
import httpx
import pytest
from aiohttp import web
from hypothesis import settings

from tests.support.browser import NO_BROWSER, find_chromium
from tests.support.discord import Discord
from tests.support.loopback import refuse_other_hosts
from tests.support.telegram import Telegram
from tests.support.virtual import PORT, running
from tests.support.world import now

refuse_other_hosts()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Neither the developer's own tokens nor a proxy may reach the code under test.
for name in list(os.environ):
    if name.startswith("TRUECOUNT_") or name.lower().endswith("_proxy"):
        del os.environ[name]


def pytest_asyncio_loop_factories(config, item):
    if item.get_closest_marker("real_time"):
        return {"real": asyncio.new_event_loop}
    return {"virtual": async_solipsism.EventLoop}


def pytest_runtest_setup(item):
    if item.get_closest_marker("browser") and find_chromium() is None:
        if os.environ.get("REQUIRE_BROWSER"):
            pytest.fail(NO_BROWSER, pytrace=False)
        pytest.skip(NO_BROWSER)


def pytest_terminal_summary(terminalreporter):
    if any(NO_BROWSER in str(report.longrepr) for report in terminalreporter.getreports("skipped")):
        terminalreporter.write_line(NO_BROWSER, yellow=True)


@pytest.fixture(autouse=True, scope="session")
def cache_apart_from_the_developers(tmp_path_factory):
    os.environ["TRUECOUNT_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True)
def no_logged_errors(request, caplog):
    """The bot catches its own bugs and logs them, which must still fail a test."""
    yield
    records = caplog.get_records("call")
    errors = [each.getMessage() for each in records if each.levelno >= logging.ERROR]
    assert bool(errors) == bool(request.node.get_closest_marker("logs_errors")), errors


@pytest.fixture
async def telegram_server(monkeypatch):
    """httpx cannot use the virtual loop's sockets, so its requests are handed straight over."""
    world = Telegram()

    async def hand_over(transport, request):
        content_type = request.headers.get("Content-Type", "")
        status, body = await world.handle(request.url.path, content_type, await request.aread())
        return httpx.Response(status, **{"content" if isinstance(body, bytes) else "json": body})

    monkeypatch.setattr(httpx.AsyncHTTPTransport, "handle_async_request", hand_over)
    return world


@pytest.fixture
def bot_options():
    """How the bot of `telegram` and `discord` is set up. A folder or a test can override it."""
    return {}


@pytest.fixture
async def telegram(telegram_server, bot_options):
    async with running(telegram_server, **bot_options) as world:
        yield world


@pytest.fixture
async def discord(monkeypatch, bot_options):
    connect = async_solipsism.aiohappyeyeballs_start_connection
    monkeypatch.setattr(aiohappyeyeballs, "start_connection", connect)
    for module in ("client", "routes"):  # tokens expire by the wall clock
        monkeypatch.setattr(f"adapters.discord.{module}.time", SimpleNamespace(time=now))
    world = Discord()
    runner = web.AppRunner(world.application(), access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", PORT).start()
    try:
        async with running(world, **bot_options):
            yield world
    finally:
        await runner.cleanup()


@pytest.fixture(params=["telegram", "discord"])
def world(request):
    """A test that takes `world` runs on both platforms."""
    return request.getfixturevalue(request.param)


PLACES = {
    "telegram-private": {},
    "telegram-group": {"chat": -100},
    "telegram-topic": {"chat": -100, "topic": 5},
    "discord-dm": {},
    "discord-server": {"server": 50},
    "discord-thread": {"server": 50, "channel": 51, "channel_type": 11},
}


def pytest_generate_tests(metafunc):
    """A test that takes `anyone` runs in every kind of chat."""
    if "anyone" in metafunc.fixturenames:
        metafunc.parametrize("anyone", PLACES, indirect=True)


@pytest.fixture
def anyone(request):
    return request.getfixturevalue(request.param.split("-")[0]).person(**PLACES[request.param])
