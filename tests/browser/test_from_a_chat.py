"""The page of `truecount serve`, opened from Telegram and Discord through an HTTPS proxy."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.support.browser import DESKTOP, PHONE, hi_lo
from tests.support.public import address_opened_by, behind_a_proxy
from tests.support.tables import company

pytestmark = [pytest.mark.real_time, pytest.mark.browser]

_TELEGRAMS_SCRIPT = """
    window.asked = [];
    const note = (what) => () => asked.push(what);
    window.Telegram = { WebApp: {
      ready: note("ready"),
      expand: note("expand"),
      BackButton: { show: note("show"), hide: note("hide"), onClick: (go) => (window.back = go) },
      HapticFeedback: { impactOccurred: note("bump") },
    } };
"""


async def test_a_drill_from_telegram_shows_in_the_chats_stats(new_tab, public, either_size):
    """Telegram's own script cannot be fetched here, and the page must do without it."""
    ann = public.platforms.telegram.person("Ann")
    tab = await new_tab(await address_opened_by(ann), either_size)
    await tab.at_home()
    await tab.say("/drill seconds=10 cards=3 checks=0")
    await tab.sees("What's the running count?")
    await tab.type_number(hi_lo(await tab.cards_seen()))
    await tab.sees("1 of 1 right")
    await ann.say("/stats")
    await ann.expect("1 of 1")


async def test_telegrams_script_is_used_inside_telegram_and_nowhere_else(new_tab, public):
    tab = await new_tab("about:blank")
    fetched = []

    async def serve_a_stand_in(route):
        fetched.append(route.request.url)
        await route.fulfill(body=_TELEGRAMS_SCRIPT, content_type="text/javascript")

    await tab.page.route("https://telegram.org/**", serve_a_stand_in)
    await tab.page.goto(await address_opened_by(public.platforms.discord.person()))
    await tab.at_home()
    assert fetched == []

    await tab.page.goto("about:blank")
    await tab.page.goto(await address_opened_by(public.platforms.telegram.person()))
    await tab.tap(re.compile("Settings"))
    await tab.sees("Your settings")
    assert {"ready", "expand", "bump", "show"} <= set(await tab.page.evaluate("asked"))
    await tab.page.evaluate("back()")
    await tab.at_home()


@pytest.mark.parametrize("platform", ["telegram", "discord"])
async def test_two_browsers_sit_at_one_table(new_tab, public, platform):
    bobs_name = "<b>Bob</b>"
    ann_in_chat, bob_in_chat = company(getattr(public.platforms, platform), "Ann", bobs_name)
    ann = await new_tab(await address_opened_by(ann_in_chat), PHONE)
    bob = await new_tab(await address_opened_by(bob_in_chat), DESKTOP)
    await ann.sees(f"2: Ann, {bobs_name}")
    await ann.say("/table stack=T 9 7 6 9 T checks=0")
    await bob.tap("More…")
    await bob.tap("Join")
    await ann.sees(bobs_name)
    await ann.tap("10")
    await bob.tap("20")

    for tab in (ann, bob):
        await tab.sees("Ann to play 16")
    assert await ann.cards_of("Your seat") == await bob.cards_of("Seat 1")
    assert await bob.ranks_of("Your seat") == ["9", "9"]
    await ann.tap("Hint")
    await expect(ann.page.get_by_role("status").last).to_contain_text("Hit")
    await expect(bob.page.locator("#toast")).not_to_contain_text("Hit")
    await ann.tap("Stand")
    await bob.sees("to play 18")
    await bob.tap("Stand")
    await ann.sees("Round over")
    assert await ann.page.locator("#main b").count() == 0
    await ann.say("/stop")
    assert f"{bobs_name} +20" in (await ann_in_chat.expect("The table is closed")).text


async def test_a_dropped_signal_says_so_and_comes_back_to_the_same_hand(new_tab, public):
    tab = await new_tab(await address_opened_by(public.platforms.discord.person()))
    await tab.at_home()
    await tab.say("/table stack=T 7 6 9 2 checks=0")
    await tab.tap("10")
    await tab.is_offered("Hit")
    public.proxy.is_cut = True
    await tab.sees("Connection lost")
    public.proxy.is_cut = False
    await expect(tab.page.get_by_text("Connection lost")).to_be_hidden()
    await tab.tap("Hit")
    await tab.sees("to play 18")


async def test_a_drill_runs_on_through_a_dropped_signal(new_tab, public):
    tab = await new_tab(await address_opened_by(public.platforms.discord.person()))
    await tab.at_home()
    await tab.say("/drill seconds=10 checks=0")
    await tab.until_frames(1)
    public.proxy.is_cut = True
    await tab.until_frames(40)
    await expect(tab.stage.get_by_role("img")).to_have_count(0, timeout=5000)
    public.proxy.is_cut = False
    await tab.sees("What's the running count?")
    cards = await tab.cards_seen()
    assert len(set(cards)) == len(cards)
    await tab.type_number(hi_lo(cards))
    await tab.sees("1 of 1 right")


async def test_a_spent_link_opens_only_in_the_browser_that_spent_it(new_tab, public):
    address = await address_opened_by(public.platforms.discord.person())
    first = await new_tab(address)
    await first.at_home()
    await (await new_tab(address)).sees("That link has been used")
    await (await new_tab(address, beside=first)).at_home()


async def test_the_page_outlives_a_crash_and_its_bet_is_returned(new_tab, tmp_path):
    async with behind_a_proxy() as public:
        ann = public.platforms.telegram.person()
        async with public.platforms.served(tmp_path):
            tab = await new_tab(await address_opened_by(ann))
            await tab.at_home()
            await tab.say("/blackjack bet=50")
            await tab.play_until_offered("Hit")
            chips = float(re.sub(r"[^\d.]", "", await tab.page.locator("#who").inner_text()))
        await tab.sees("Connection lost")
        await asyncio.sleep(1)
        async with public.platforms.served(tmp_path):
            await tab.sees("That game ended while you were cut off")
            await tab.say("/bank")
            await tab.sees(f"{chips + 50:,g}")
