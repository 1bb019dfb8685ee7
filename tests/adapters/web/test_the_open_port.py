"""What the port refuses, whoever asks. After each refusal, another player's page still works."""

import asyncio
import base64
import json
from contextlib import suppress

import aiohttp
import pytest

from adapters.web import site
from tests.support.world import now

BROKE_A_RULE = 1008
TOO_LARGE = 1009
TOO_BUSY = 1013


@pytest.fixture(autouse=True)
async def bystander(telegram, web):
    page = await web.open(telegram.person("Bob"))
    yield page
    asked_at = now()
    await page.say("/glossary")
    await page.until(lambda: not page.is_at_home)
    assert now() - asked_at < 0.1


async def get(web, path, **headers):
    address = web.local.removesuffix("/count/") + path
    async with web.http.get(address, headers=web.headers | headers, allow_redirects=False) as got:
        await got.read()
        return got


async def test_the_files_are_served_with_or_without_the_addresss_path(web):
    for path in ("/count/", "/", "/count/main.js", "/main.js", "/count/cards.json"):
        assert (await get(web, path)).status == 200
    assert (await get(web, "/count?room=a")).headers["Location"] == "/count/?room=a"


async def test_nothing_else_is_served(web):
    for path in ("/count/site.py", "/count/wire.d.ts", "/count/..%2Fsite.py", "/count/static/"):
        assert (await get(web, path)).status == 404


async def test_a_file_that_the_browser_has_is_not_sent_again(web):
    first = await get(web, "/count/cards.json")
    again = await get(web, "/count/cards.json", **{"If-None-Match": first.headers["ETag"]})
    assert again.status == 304


async def test_the_policy_allows_nothing_inline_and_nothing_foreign_but_telegram(web):
    policy = (await get(web, "/count/")).headers["Content-Security-Policy"]
    sources = dict(directive.split(maxsplit=1) for directive in policy.split("; "))
    assert "unsafe" not in policy
    assert "*" not in policy
    assert sources["default-src"] == sources["base-uri"] == "'none'"
    assert sources["script-src"] == "'self' https://telegram.org/js/telegram-web-app.js"
    assert sources["frame-ancestors"] == "https://web.telegram.org"


@pytest.mark.parametrize("host", ["other.test", "cards.test.other.test", "cards.test:x", "["])
async def test_another_host_name_is_refused(web, host):
    assert (await get(web, "/count/", Host=host)).status == 421
    assert (await web.sign_in({}, Host=host))[0] == 421


@pytest.mark.parametrize(
    "origin",
    ["https://other.test", "http://cards.test", "https://cards.test:8443", "http://localhost", ""],
)
async def test_another_origin_is_refused(web, origin):
    assert await web.sign_in({}, Origin=origin) == (403, "Only the page itself may ask for this.")
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await web.socket(Origin=origin)


async def test_a_proxy_that_drops_websockets_is_named_in_the_log_once(web, caplog):
    assert [(await get(web, "/count/socket")).status for _ in range(2)] == [400, 400]
    assert caplog.text.count("Does the proxy pass on WebSockets?") == 1


async def test_a_sign_in_that_is_too_large_or_malformed_is_refused(web):
    assert (await web.sign_in({"link": "x" * 9000}))[0] == 413
    assert (await web.sign_in(["link"]))[0] == 400
    assert (await web.sign_in({"link": "\ud800"}))[0] == 400


async def test_a_socket_that_does_not_sign_in_is_told_nothing_and_closed(web):
    silent, forward = await web.socket(), await web.socket()
    opened_at = now()
    await forward.send_json({"type": "say", "number": 1, "text": "/stats"})
    assert (await forward.receive()).data == BROKE_A_RULE
    assert now() - opened_at < 0.1
    assert (await silent.receive()).data == BROKE_A_RULE
    assert now() - opened_at < 6


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[" * 5000,
        "null",
        '{"type": "dance"}',
        '{"type": "press", "number": "1", "data": "x"}',
        '{"type": "press", "number": 1, "data": "x", "user": "7"}',
        '{"type": "say", "number": 1, "text": "\\ud800"}',
        '{"type": "say", "number": 1, "text": "", "file": {"name": "a", "data": "a"}}',
        '{"type": "shown", "version": 1e999}',
    ],
    ids=range(9),
)
async def test_a_malformed_message_closes_its_socket(page, text):
    await page.socket.send_str(text)
    assert await page.closed() == BROKE_A_RULE


async def test_a_message_that_is_too_large_closes_its_socket(page):
    with suppress(ConnectionError):  # it is refused before it has all been sent
        await page.say("x" * 500_000)
    assert await page.closed() == TOO_LARGE


async def test_a_long_line_and_a_large_file_are_refused_in_words(page):
    await page.say("/hand " + "x" * 21_000)
    await page.sees("I read up to 20,000")
    await page.say(
        "/notes", file={"name": "a.md", "data": base64.b64encode(bytes(263_000)).decode()}
    )
    await page.sees("too large")


async def test_quick_presses_are_dropped_and_a_flood_closes_the_socket(page):
    toasts = [await page.press("no:1:button") for _ in range(40)]
    assert "not on your screen" in toasts[0]
    assert "Not so fast" in toasts[-1]
    for _ in range(300):
        await page.socket.send_json({"type": "ping"})
    assert await page.closed() == BROKE_A_RULE


async def test_a_reader_who_never_reads_is_dropped(telegram, web):
    token = await web.token_for(telegram.person())
    reader, writer = await asyncio.open_connection("127.0.0.1", 8021, limit=1024)
    handshake = {
        **web.headers,
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": base64.b64encode(bytes(16)).decode(),
    }
    lines = ["GET /socket HTTP/1.1", *(f"{name}: {value}" for name, value in handshake.items())]
    writer.write("\r\n".join([*lines, "", ""]).encode())
    await reader.readuntil(b"\r\n\r\n")

    def send(message):
        payload = json.dumps(message).encode()
        final_text_frame, is_masked, mask_of_zeroes = 0x81, 0x80, bytes(4)
        writer.write(bytes([final_text_frame, is_masked | len(payload)]) + mask_of_zeroes + payload)

    send({"type": "hello", "token": token, "tab": "deaf"})
    began_at = now()
    while not writer.is_closing():
        send({"type": "say", "number": 1, "text": "/chart"})
        await asyncio.sleep(2)
        assert now() - began_at < 60


async def test_too_many_pages_are_turned_away_but_a_reload_is_not(telegram, web, page, monkeypatch):
    monkeypatch.setattr(site, "MOST_PAGES", 2)
    assert (await web.open(telegram.person())).close_code == TOO_BUSY
    assert (await web.connect(page.token)).view


async def test_idle_connections_make_way_for_someone_who_signs_in(telegram, web):
    idle = [
        await asyncio.open_connection("127.0.0.1", 8021) for _ in range(site.MOST_STRANGERS + 50)
    ]
    assert (await web.open(telegram.person())).view
    still_open = [writer for reader, writer in idle if not reader.at_eof()]
    assert len(still_open) <= site.MOST_STRANGERS
    for _, writer in idle:
        writer.close()


async def test_one_person_cannot_keep_opening_sockets(web, page):
    pages = [await web.connect(page.token) for _ in range(40)]
    assert pages[-1].close_code == TOO_BUSY
