"""The ways from a chat to the page, and all that must not get in by them."""

import asyncio
import base64
import io
import logging
import re
import zipfile

import pytest

from tests.adapters.web.conftest import PUBLIC, page_beside
from tests.support.page import address_from_the_chat, credentials_in, init_data
from tests.support.tables import company
from tests.support.virtual import running

SIGNED_OUT = 4001
DAY = 86_400


@pytest.fixture
async def discord_web(discord):
    async with page_beside(discord) as opener:
        yield opener


async def link_for(person):
    return credentials_in(await address_from_the_chat(person), person, signed_at=None)


async def test_app_opens_home_as_the_player_of_the_chat(world, any_web):
    ann = world.person("Ann")
    await ann.ask("/settings system=ko")
    page = await any_web.open(ann)
    assert page.view["name"] == "Ann"
    assert page.is_at_home
    await page.tap("Settings")
    await page.sees("System: KO")


async def test_telegrams_menu_button_and_home_open_the_page_in_one_tap(telegram):
    assert telegram.menu_button["web_app"]["url"] == PUBLIC
    home = await telegram.person().ask("/start")
    assert home.buttons["⚡ Open the app"] == PUBLIC


async def test_home_on_discord_leads_to_a_link_that_only_its_presser_sees(discord):
    ann, bob = company(discord, "Ann", "Bob")
    await ann.tap(await ann.ask("/start"), "Open the app")
    offer = await ann.expect("works once")
    assert offer.buttons["⚡ Enter the room"].startswith(f"{PUBLIC}#link=")
    assert bob.visible == []


@pytest.mark.parametrize("bot_options", [{}])
async def test_with_no_address_nothing_leads_to_the_page(telegram):
    ann = telegram.person()
    assert telegram.menu_button is None
    assert "app" not in [name for menu in telegram.menus.values() for name in menu]
    assert not any("app" in label for label in (await ann.ask("/start")).buttons)
    for command in ("/privacy", "/help topic=play"):
        assert not re.search(r"\bapp\b", (await ann.ask(command)).text)
    assert "hasn't switched the app on" in (await ann.ask("/app")).text
    assert (await ann.ask("/drill seconds=26")).buttons == {}


async def test_a_drill_that_is_too_fast_for_the_chat_offers_itself_on_the_page(world, any_web):
    ann = world.person()
    await ann.tap(await ann.ask("/drill seconds=13 cards=2"), "Full speed")
    [address] = (await ann.expect("⚡ The app")).buttons.values()
    _, token = await any_web.sign_in(credentials_in(address, ann, any_web.clock()))
    code = address.partition("drill=")[2].partition("#")[0]
    reel = await (await any_web.connect(token, link_code=code)).reel()
    assert (reel["delay"], reel["frames"][0]["slots"]) == (0.5, 2)
    await ann.expect("Drill stopped")


async def test_full_speed_from_a_telegram_group_keeps_its_drill(telegram):
    ann = telegram.person(chat=-100)
    link = await ann.tap(await ann.ask("/drill seconds=13"), "Full speed")
    offer = await telegram.person(user_id=ann.id).ask(f"/start {link.partition('start=')[2]}")
    assert re.fullmatch(
        rf"{PUBLIC}\?room=[\w-]+&drill=\w*s13\w*", offer.buttons["⚡ Enter the room"]
    )


async def test_app_in_a_discord_server_invites_the_others_without_its_link(discord):
    ann, bob = company(discord, "Ann", "Bob")
    await ann.say("/app")
    assert (await bob.next()).buttons == {"⚡ Enter the room": "/app"}


async def test_one_person_cannot_sign_in_without_end(telegram, web):
    credentials = {"telegram": init_data(telegram.person(), web.clock())}
    statuses = [(await web.sign_in(credentials))[0] for _ in range(12)]
    assert statuses == [200] * 10 + [403] * 2


async def test_a_drill_that_the_chat_can_hold_offers_nothing(telegram):
    assert (await telegram.person().ask("/drill delay=4")).buttons == {}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data.replace("%22id%22%3A+1", "%22id%22%3A+2"),
        lambda data: data.replace("auth_date=1", "auth_date=2"),
        lambda data: f"{data}&user=%7B%22id%22%3A7%7D",
        lambda data: data.partition("&hash=")[0],
        lambda data: data.partition("&hash=")[0] + "&hash=é",
        lambda data: "nonsense",
    ],
    ids=["another id", "another date", "a second user", "no hash", "no hex", "no fields"],
)
async def test_altered_init_data_is_refused(telegram, web, spoil):
    good = init_data(telegram.person(), web.clock())
    assert spoil(good) != good
    status, refusal = await web.sign_in({"telegram": spoil(good)})
    assert (status, refusal[:24]) == (403, "I can't tell who you are")
    assert (await web.sign_in({"telegram": good}))[0] == 200


async def test_init_data_for_another_bot_or_from_another_hour_is_refused(telegram, web):
    ann = telegram.person()
    for data in (
        init_data(ann, web.clock(), token="654321:another-bots"),
        init_data(ann, web.clock() - 3700),
        init_data(ann, web.clock() + 3700),
    ):
        assert (await web.sign_in({"telegram": data}))[0] == 403
    assert await telegram.services.database.run("SELECT * FROM players") == []


async def test_a_link_works_once_and_for_five_minutes(discord, discord_web):
    ann = discord.person()
    first, second = await link_for(ann), await link_for(ann)
    await asyncio.sleep(290)
    assert (await discord_web.sign_in(first))[0] == 200
    status, refusal = await discord_web.sign_in(first)
    assert status == 403
    assert "Send /app" in refusal
    await asyncio.sleep(20)
    assert (await discord_web.sign_in(second))[0] == 403


@pytest.mark.parametrize("credentials", [{}, {"link": "guess"}, {"room": "guess"}])
async def test_made_up_credentials_are_refused(web, credentials):
    assert (await web.sign_in(credentials))[0] == 403


async def test_a_ticket_to_a_room_is_no_use_to_anyone_else(telegram, web):
    ann = telegram.person("Ann", chat=-100)
    outsider = telegram.person("Bob")
    address = await address_from_the_chat(ann)
    status, refusal = await web.sign_in(credentials_in(address, outsider, web.clock()))
    assert (status, "someone else's" in refusal) == (403, True)
    ticket = address.partition("room=")[2]
    assert "someone else's" in (await outsider.ask(f"/start room-{ticket}")).text
    assert (await web.sign_in({"link": ticket}))[0] == 403


async def test_a_forged_or_altered_token_is_shown_nothing(telegram, web):
    token = await web.token_for(telegram.person())
    [(stored,)] = await telegram.services.database.run("SELECT token_hash FROM page_sign_ins")
    for wrong in ("", token[:-1], token.swapcase(), stored):
        page = await web.connect(wrong)
        assert (page.close_code, page.view) == (SIGNED_OUT, None)


@pytest.mark.parametrize(("chat", "days"), [(None, 30), (-100, 1)])
async def test_a_sign_in_ends_even_while_its_page_is_open(telegram, web, chat, days):
    token = await web.token_for(telegram.person(chat=chat))
    telegram.skipped = days * DAY - 60
    page = await web.connect(token)
    assert page.view
    await asyncio.sleep(61)
    assert page.close_code == SIGNED_OUT
    assert (await web.connect(token)).close_code == SIGNED_OUT


async def test_signing_out_revokes_every_token_and_the_init_data_too(telegram, web):
    ann = telegram.person()
    credentials = {"telegram": init_data(ann, web.clock())}
    tokens = [(await web.sign_in(credentials))[1] for _ in range(2)]
    page = await web.connect(tokens[0])
    await page.socket.send_json({"type": "sign-out"})
    assert await page.closed() == SIGNED_OUT
    assert [(await web.connect(token)).close_code for token in tokens] == [SIGNED_OUT] * 2
    assert (await web.sign_in(credentials))[0] == 403
    await asyncio.sleep(2)
    assert (await web.open(ann)).view


async def test_forget_in_the_chat_closes_the_page_and_spends_its_links(discord, discord_web):
    ann = discord.person()
    page = await discord_web.open(ann)
    unused = await link_for(ann)
    await ann.tap(await ann.ask("/forget"), "Yes")
    assert await page.closed() == SIGNED_OUT
    assert (await discord_web.sign_in(unused))[0] == 403
    assert await discord.services.database.run("SELECT * FROM page_sign_ins") == []


async def test_the_page_can_export_and_forget(telegram, web, page):
    await page.say("/privacy")
    await page.sees("If you open the app")
    await page.tap("Send me a copy")
    await page.sees("as CSV files")
    with zipfile.ZipFile(io.BytesIO(base64.b64decode(page.sheets[0]["file"]["data"]))) as export:
        sign_ins = export.read("page_sign_ins.csv").decode()
    assert len(sign_ins.splitlines()) == 2
    assert page.token not in sign_ins
    await page.tap("Forget me")
    await page.tap("Yes")
    assert await page.closed() == SIGNED_OUT
    assert "is deleted" in page.text
    assert await telegram.services.database.run("SELECT * FROM players") == []
    assert (await web.connect(page.token)).close_code == SIGNED_OUT


async def test_only_the_allowed_chats_have_rooms(telegram_server):
    ann = telegram_server.person(chat=-100)
    async with (
        running(telegram_server, allowed=["-100"], page_url=PUBLIC) as world,
        page_beside(world) as web,
    ):
        token = await web.token_for(ann)
        assert (await web.connect(token)).view["company"] == ["Ann"]
        status, refusal = await web.sign_in({"telegram": init_data(ann, web.clock())})
        assert (status, "its host has chosen" in refusal) == (403, True)
        async with (
            running(world, allowed=["-200"], services=world.services, page_url=PUBLIC),
            page_beside(world, port=8022) as restarted,
        ):
            assert (await restarted.connect(token)).close_code == SIGNED_OUT


async def test_no_secret_is_logged_or_stored(discord, discord_web, caplog):
    caplog.set_level(logging.DEBUG, logger="adapters")
    caplog.set_level(logging.DEBUG, logger="aiohttp")
    caplog.set_level(logging.DEBUG, logger="bot")
    credentials = await link_for(discord.person())
    _, token = await discord_web.sign_in(credentials)
    await discord_web.sign_in(credentials | {"telegram": 5})
    await discord_web.connect(token, unknown_field=1)
    await discord_web.connect(token)
    reader, writer = await asyncio.open_connection("127.0.0.1", 8021)
    writer.write(f"GET /?{token} HTTP/1.1\r\n{token}\r\n\r\n".encode())
    assert b" 400 " in await reader.readline()
    writer.close()
    stored = str(await discord.services.database.run("SELECT * FROM page_sign_ins"))
    for secret in (token, credentials["link"]):
        assert secret not in caplog.text + stored
