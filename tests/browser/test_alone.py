"""`truecount web` in a browser."""

import re
import time
import zipfile

import pytest
from playwright.async_api import expect

from tests.support.browser import DESKTOP, PHONE, hi_lo

pytestmark = [pytest.mark.real_time, pytest.mark.browser]

# A pair of eights against a six. They draw a three and a ten, and the first then draws a nine.
SPLIT = "/table stack=8 6 8 T 3 9 T T checks=0"
_HIDE_THE_TAB = """(isHidden) => {
    Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
_WHAT_STICKS_OUT = """() => [...document.querySelectorAll("#game :is(.card, .button, .badge)")]
    .filter((element) => {
      const box = element.getBoundingClientRect();
      return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    })
    .map((element) => element.outerHTML)"""
# A card's rank is in its top left corner.
_CARDS_WITH_A_HIDDEN_CORNER = """() => [...document.querySelectorAll(".spot .card")]
    .filter((card) => {
      const { left, top, width, height } = card.getBoundingClientRect();
      return document.elementFromPoint(left + 0.2 * width, top + 0.2 * height) !== card;
    })
    .map((card) => card.alt)"""


async def at_home(new_tab, link, device=PHONE):
    tab = await new_tab(link, device)
    await tab.at_home()
    return tab


async def test_a_drill_is_counted_from_the_screen_alone(new_tab, link, either_size):
    tab = await at_home(new_tab, link, either_size)
    await tab.say("/drill seconds=10 checks=0")
    await tab.sees("What's the running count?")
    cards = await tab.cards_seen()
    assert len(set(cards)) == len(cards) >= 40
    assert await tab.stage.get_by_role("img").count() == 0
    if either_size is DESKTOP:
        await tab.type_number(hi_lo(cards))
    else:
        await tab.tap("Other…")
        keypad = tab.page.get_by_role("dialog")
        for key in [*str(hi_lo(cards)).replace("-", "−"), "OK"]:
            await keypad.get_by_role("button", name=key).click()
    await tab.sees("1 of 1 right")
    await tab.sees(f"over {len(cards)} cards")


async def test_a_hidden_tab_pauses_and_no_card_is_lost_or_shown_twice(new_tab, link):
    tab = await at_home(new_tab, link)
    await tab.say("/drill seconds=10 checks=0")
    await tab.until_frames(5)
    await tab.page.evaluate(_HIDE_THE_TAB, True)
    await tab.sees("Paused")
    last_card = (await tab.cards_seen())[-1]
    await expect(tab.stage.get_by_role("img", name=last_card)).to_be_visible()
    await tab.page.evaluate(_HIDE_THE_TAB, False)
    await tab.page.keyboard.press("Space")
    await tab.sees("What's the running count?")
    cards = await tab.cards_seen()
    assert len(set(cards)) == len(cards)
    await tab.type_number(hi_lo(cards))
    await tab.sees("1 of 1 right")


async def test_a_deck_is_counted_down_at_ones_own_pace(new_tab, link):
    tab = await at_home(new_tab, link)
    await tab.tap(re.compile("Drills and quizzes"))
    await tab.tap(re.compile("Count down a deck"))
    await tab.sees("for each card")
    for _ in range(5):
        await tab.stage.tap()
    await tab.sees(re.compile("^5 of 4[789]$"))
    cards = await tab.cards_seen()
    await tab.page.reload()
    await tab.sees(re.compile("^5 of "))
    for _ in range(45):
        await tab.page.keyboard.press("Space")
    await tab.sees("That was the last card")
    await tab.type_number(hi_lo({*cards, *await tab.cards_seen()}))
    await tab.sees(re.compile(r"That's [\d.]+ s a deck"))


async def test_a_hand_with_a_split(new_tab, link, either_size):
    tab = await at_home(new_tab, link, either_size)

    async def play(label, key):
        await tab.is_offered(label)
        await (tab.page.keyboard.press(key) if either_size is DESKTOP else tab.tap(label))

    await tab.say(SPLIT)
    await tab.tap("10")
    await tab.is_offered("Split")
    assert await tab.ranks_of("Dealer") == ["6", "face-down"]
    await play("Split", "p")
    await tab.sees("to play 11")
    await play("Double", "d")
    await tab.sees("to play 18")
    await play("Stand", "s")
    await tab.sees("Dealer busts with 26")
    assert await tab.ranks_of("Your seat") == ["8", "3", "9", "8", "10"]
    assert await tab.ranks_of("Dealer") == ["6", "10", "10"]
    await tab.sees("+30")


async def test_a_reload_in_mid_hand_finds_the_same_hand_and_chips(new_tab, link, either_size):
    tab = await at_home(new_tab, link, either_size)
    await tab.say("/blackjack bet=50")
    await tab.play_until_offered("Hit")

    async def all_in_view():
        await tab.is_offered("Hit")
        chips = await tab.page.locator("#who").inner_text()
        return await tab.cards_of("Your seat"), await tab.cards_of("Dealer"), chips

    before = await all_in_view()
    await tab.page.reload()
    assert await all_in_view() == before
    await tab.tap("Stand")
    await tab.sees("Round over")


async def test_a_second_tab_takes_over_and_the_first_can_take_it_back(new_tab, link):
    first = await at_home(new_tab, link)
    assert "#" not in first.page.url
    second = await new_tab(first.page.url, beside=first)
    await second.at_home()
    await first.sees("open in another tab")
    await first.tap("Use it here")
    await first.at_home()
    await second.sees("open in another tab")


async def test_without_the_link_or_after_signing_out_there_is_only_a_notice(new_tab, link):
    address, _, _ = link.partition("#")
    await (await new_tab(address)).sees("To sign in")
    await (await new_tab(f"{link}x")).sees("from an earlier run")
    tab = await at_home(new_tab, link)
    await tab.tap("Command line and sign out")
    await tab.tap("Sign out")
    await tab.sees("You're signed out")
    await tab.page.reload()
    await tab.sees("To sign in")


@pytest.mark.parametrize("viewport", [(320, 568), (568, 320), (1280, 800)])
async def test_a_full_table_fits_with_every_rank_in_view(new_tab, link, viewport):
    width, height = viewport
    device = {"viewport": {"width": width, "height": height}, "reduced_motion": "reduce"}
    tab = await at_home(new_tab, link, device)
    await tab.say("/table bots=6 seat=1 speed=blitz checks=0 stack=8 2 3 4 5 2 3 7 8 3 2 4 4 5 2 T")
    await tab.tap("10")
    await tab.tap("Split")
    await tab.sees("hand 1 of 2")
    assert len(await tab.page.locator(".spot .card").all()) == 17
    assert await tab.page.evaluate(_WHAT_STICKS_OUT) == []
    assert await tab.page.evaluate(_CARDS_WITH_A_HIDDEN_CORNER) == []


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
async def test_cards_move_unless_no_motion_is_asked_for_and_make_no_sound(
    new_tab, link, motion, moves
):
    tab = await at_home(new_tab, link, DESKTOP | {"reduced_motion": motion})
    await tab.page.evaluate("""() => {
        window.made = new Set();
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...given) {
          made.add("motion");
          return animate.apply(this, given);
        };
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (...given) {
          made.add("sound");
          return start.apply(this, given);
        };
    }""")
    await tab.say(SPLIT)
    await tab.tap("10")
    await tab.is_offered("Split")
    assert await tab.page.evaluate("[...made]") == (["motion"] if moves else [])
    await tab.tap("Sound")
    assert "sound" in await tab.page.evaluate("[...made]")


async def test_the_keyboard_alone_goes_from_home_through_a_quiz(new_tab, link):
    tab = await at_home(new_tab, link, DESKTOP)
    keyboard = tab.page.keyboard
    await keyboard.press("Tab")
    focused = tab.page.locator(":focus")
    await expect(focused).to_contain_text("First drill")
    await expect(focused).to_have_css("outline-style", "solid")
    await keyboard.type("/drill tags\n")
    for number in (1, 2):
        await tab.sees(f"{number}/")
        cards = await tab.stage.get_by_role("img").evaluate_all("all => all.map((c) => c.alt)")
        await tab.type_number(hi_lo(cards))
    await tab.sees("2 right")
    assert "\n3/" in await tab.page.locator("#game-words").inner_text()
    await keyboard.press("Escape")
    await tab.at_home()
    await keyboard.press("Escape")
    await tab.sees("3/")


async def test_a_bet_on_two_hands_can_be_keyed_in(new_tab, link):
    tab = await at_home(new_tab, link, DESKTOP)
    await tab.say("/table stack=T T 9 9 T 8 checks=0")
    await tab.is_offered("10")
    await tab.page.keyboard.type("2x10\n")
    await tab.sees("to play 19")
    await tab.tap("Stand")
    await tab.sees("to play 20")


async def test_a_plan_opens_at_its_top(new_tab, link):
    tab = await at_home(new_tab, link, PHONE)
    await tab.say("/plan 2D $25; 2D H17 $25 bankroll=30k hands=2 leave=-2 enter=1 indices=i18")
    await expect(tab.page.get_by_text("What could change")).to_be_attached(timeout=120_000)
    await expect(tab.page.get_by_text("the best first")).to_be_in_viewport()


async def test_notes_are_only_ever_text(new_tab, link):
    markup = "<img src=x onerror=alert(1)><b>bold</b>"
    tab = await at_home(new_tab, link)
    await tab.tap("Command line and sign out")
    file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": markup.encode()}
    await tab.page.locator("#file").set_input_files(file)
    await tab.tap("Send")
    await tab.tap("1")
    await tab.sees(markup)
    assert await tab.page.locator("#sheets :is(img, b)").count() == 0


async def test_a_double_tap_presses_nothing_that_its_first_half_brings_up(new_tab, link):
    """The keypad's OK lies over the drill's Stop."""
    tab = await at_home(new_tab, link)
    await tab.say("/drill truecount")
    await tab.tap(re.compile("Other|Type"))
    await tab.page.get_by_role("dialog").get_by_role("button", name="3").click()
    box = await tab.button("OK").bounding_box()
    touch = await tab.page.context.new_cdp_session(tab.page)
    tap = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    began_at = time.time()
    # The taps carry their own times, so that a slow machine cannot part them.
    for count, seconds in ((1, 0), (2, 0.15)):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "clickCount": count, "timestamp": began_at + seconds}
            await touch.send("Input.dispatchMouseEvent", tap | event)
    await tab.sees("2/20")


async def test_an_export_is_saved_and_forgetting_says_that_it_is_done(new_tab, link):
    tab = await at_home(new_tab, link)
    await tab.say("/export")
    async with tab.page.expect_download() as download:
        await tab.tap("Save truecount-export.zip")
    assert zipfile.is_zipfile(await (await download.value).path())
    await tab.tap(re.compile("Forget me"))
    await tab.tap("Yes, delete it all")
    await tab.sees("You're signed out")
    await tab.sees("Everything that I had about you is deleted")
