"""The page from the host's side: its settings, its port, `check` and `health`."""

import asyncio
import re
import socket
import time
from collections import Counter
from pathlib import Path

import aiohttp
import pytest

from bot.settings import Settings
from tests.support.page import init_data, visitors
from tests.support.process import Platforms, run_to_end, truecount
from tests.support.proxy import free_port
from tests.support.public import behind_a_proxy

pytestmark = pytest.mark.real_time


@pytest.mark.parametrize(
    ("given", "read"),
    [
        ("https://example.com", "https://example.com/"),
        (" HTTPS://Example.com:443/cards ", "https://example.com/cards/"),
        ("https://example.com:8443/a/b/", "https://example.com:8443/a/b/"),
    ],
)
def test_the_address_is_read_as_a_browser_would_write_it(given, read):
    assert Settings(web_url=given).web_url == read


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("web_url", "http://example.com"),
        ("web_url", "example.com"),
        ("web_url", "https://example.com/?a=1"),
        ("web_listen", "8080"),
        ("web_listen", "127.0.0.1:80800"),
    ],
)
async def test_a_bad_setting_is_one_sentence_and_78(tmp_path, name, value):
    code, _, errors = await run_to_end(tmp_path, "serve", **{name: value})
    assert (code, errors.count("\n")) == (78, 1)
    assert errors.startswith(f"TRUECOUNT_{name.upper()}: must be")


def test_the_docker_image_listens_on_every_address():
    dockerfile = (Path(__file__).parents[2] / "Dockerfile").read_text()
    [listen] = re.findall(r"TRUECOUNT_WEB_LISTEN=(\S+)", dockerfile)
    assert Settings(web_listen=listen).web_host_and_port == ("0.0.0.0", 8080)


async def test_with_no_address_no_port_is_opened(tmp_path):
    port = free_port()
    async with Platforms() as platforms:
        platforms.settings["web_listen"] = f"127.0.0.1:{port}"
        async with platforms.served(tmp_path):
            with pytest.raises(ConnectionRefusedError):
                await asyncio.open_connection("127.0.0.1", port)


async def test_check_and_health_say_how_the_page_stands(tmp_path):
    async with behind_a_proxy() as public:
        settings = public.platforms.settings
        code, output, _ = await run_to_end(tmp_path, "check", **settings)
        assert (code, "ok     The page will listen on 127.0.0.1:" in output) == (0, True)
        async with public.platforms.served(tmp_path):
            code, output, _ = await run_to_end(tmp_path, "check", **settings)
            assert (code, "ok     The page is being served" in output) == (0, True)
            await asyncio.sleep(2)  # for the next heartbeat
            code, output, _ = await run_to_end(tmp_path, "health", **settings)
            assert (code, output.endswith("The page is up.\n")) == (0, True)


@pytest.mark.parametrize("command", ["serve", "check", "web"])
async def test_a_port_that_is_taken_is_named(tmp_path, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        arguments = ["--port", str(port)] if command == "web" else []
        async with Platforms() as platforms:
            page = {"web_url": "https://cards.test", "web_listen": f"127.0.0.1:{port}"}
            code, _, errors = await run_to_end(
                tmp_path, command, *arguments, **platforms.settings, **page
            )
    assert (code, errors.count("\n")) == (78, 1)
    assert f"cannot listen on port {port} of 127.0.0.1 (Address already in use)" in errors


async def test_web_is_the_terminals_player_and_its_link_ends_with_it(tmp_path):
    await run_to_end(tmp_path, "play", typed="/settings system=ko\n")
    port = free_port()
    origin = f"http://127.0.0.1:{port}"

    async def first_view(http, token):
        async with http.ws_connect(f"{origin}/socket") as page:
            await page.send_json({"type": "hello", "token": token, "tab": "1"})
            if (await page.receive()).type is not aiohttp.WSMsgType.TEXT:
                return None
            await page.send_json({"type": "say", "number": 1, "text": "/settings"})
            while "Your settings" not in (view := await page.receive_str()):
                pass
            return view

    command = ("web", "--port", str(port), "--no-browser")
    async with aiohttp.ClientSession(headers={"Origin": origin}) as http:
        async with truecount(tmp_path, *command) as process:
            address, _, secret = (await process.stdout.readline()).decode().partition("#link=")
            assert address == f"{origin}/"
            credentials = {"link": secret.strip()}
            token = (await (await http.post(f"{origin}/sign-in", json=credentials)).json())["token"]
            assert "KO" in await first_view(http, token)
            process.terminate()
            _, errors = await process.communicate()
            assert (process.returncode, errors.count(b"\n")) == (0, 1)
        async with truecount(tmp_path, *command) as process:
            await process.stdout.readline()
            assert (await http.post(f"{origin}/sign-in", json=credentials)).status == 403
            assert await first_view(http, token) is None


async def test_a_player_is_served_during_a_flood_and_no_secret_is_logged(tmp_path):
    async with (
        behind_a_proxy() as public,
        public.platforms.served(tmp_path) as process,
        visitors(public.local_url, public.url, time.time) as web,
    ):
        page = await web.open(public.platforms.discord.person())
        credentials = {"telegram": init_data(public.platforms.telegram.person(), time.time())}
        refusals = Counter()

        async def keep_knocking():
            while True:
                refusals[(await web.sign_in(credentials))[0]] += 1
                refusals[(await web.connect(page.token[:-1])).close_code] += 1

        async with asyncio.TaskGroup() as group:
            flood = [group.create_task(keep_knocking()) for _ in range(10)]
            await page.say("/drill tags")
            while "Drill done" not in page.text:
                await page.until(lambda: page.game or page.sheets)
                if question := page.game:
                    await page.press(question["rows"][0][0]["data"])
                await asyncio.sleep(0.15)
            for task in flood:
                task.cancel()
        assert refusals[403] > 10
        assert refusals[4001] > 10
        process.terminate()
        _, log = await process.communicate()
    assert b"Traceback" not in log
    for secret in (page.token[:-1], credentials["telegram"].rpartition("=")[2]):
        assert secret.encode() not in log
