"""The page in Chromium, at a phone's size: its weight, its frames' timing, and a tap on Hit."""

import asyncio
import tempfile
from pathlib import Path
from statistics import median

from playwright.async_api import Browser

from benchmarks.timing import lateness, percentile, say
from tests.support.browser import PHONE, Tab, chromium, hi_lo, local_page
from tests.support.public import Published, address_opened_by, published

_SECONDS_EACH_WAY = 0.3
_DECKS_TIMED = 10
_SECONDS_A_DECK = 15
_SECONDS_A_FRAME = 0.29  # which the bot says that it makes of that
_HANDS = 10
_HITS_A_HAND = 5
# Two twos against a seven, and then cards so small that every Hit leaves a hand to play.
_STACK = "2 7 2 T 2 3 2 3 3"

# Resolves to the milliseconds from a click until a frame with one more card has been drawn.
_TIME_THE_NEXT_HIT = """() => {
    const cards = () => document.querySelectorAll('[aria-label="Your seat"] img').length;
    const before = cards();
    window.hit = new Promise((resolve) => {
      addEventListener("click", (click) => {
        const look = () => {
          if (cards() > before) setTimeout(() => resolve(performance.now() - click.timeStamp));
          else requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
      }, { once: true, capture: true });
    });
}"""


async def weigh(browser: Browser, public: Published) -> None:
    """Counts all that the proxy sends, headers and socket too, with the cards held back."""
    tab = await Tab.open(await browser.new_context(**PHONE), "about:blank")
    is_at_home = asyncio.Event()

    async def hold_back(route) -> None:
        await is_at_home.wait()
        await route.continue_()

    await tab.page.route("**/cards.json", hold_back)
    await tab.page.goto(await address_opened_by(public.platforms.discord.person()))
    await tab.at_home()
    to_home = public.proxy.bytes_to_browsers
    is_at_home.set()
    await tab.say("/drill tags")
    await tab.stage.get_by_role("img").wait_for()
    for_the_cards = public.proxy.bytes_to_browsers - to_home
    say(f"First visit, to home: {to_home / 1000:.0f} kB")
    say(f"All the cards: {for_the_cards / 1000:.0f} kB more")


async def time_frames(browser: Browser, public: Published) -> None:
    public.proxy.delay = _SECONDS_EACH_WAY
    address = await address_opened_by(public.platforms.discord.person())
    tab = await Tab.open(await browser.new_context(**PHONE), address)
    await tab.at_home()
    errors = []
    for _ in range(_DECKS_TIMED):
        await tab.page.evaluate("framesSeen.length = 0")
        await tab.say(f"/drill seconds={_SECONDS_A_DECK} checks=0")
        await tab.sees(f"{_SECONDS_A_FRAME} s a card")
        await tab.sees("What's the running count?")
        times = [frame["at"] / 1000 for frame in await tab.frames_seen()]
        errors += lateness(times, _SECONDS_A_FRAME)
        await tab.type_number(hi_lo(await tab.cards_seen()))
        await tab.sees("1 of 1 right")
    say(
        f"{len(errors)} frames at {_SECONDS_A_DECK} s a deck, {_SECONDS_EACH_WAY} s away: "
        f"99% within {1000 * percentile(errors, 0.99):.0f} ms of their time, "
        f"and all within {1000 * max(errors):.0f} ms"
    )


async def time_hits(browser: Browser, link: str) -> None:
    tab = await Tab.open(await browser.new_context(**PHONE), link)
    await tab.at_home()
    times = []
    for hand in range(_HANDS):
        upcard = 2 + hand % 8  # so that most hands have not been worked out before
        await tab.say(f"/table checks=0 stack={_STACK.replace('7', str(upcard))}")
        await tab.tap("10")
        for _ in range(_HITS_A_HAND):
            await tab.is_offered("Hit")
            await asyncio.sleep(0.5)
            await tab.page.evaluate(_TIME_THE_NEXT_HIT)
            await tab.tap("Hit")
            times.append(await tab.page.evaluate("hit"))
        await tab.say("/stop")
        await tab.sees("The table is closed")
    say(
        f"A tap on Hit to its card, {len(times)} times: {median(times):.0f} ms; "
        f"at worst {max(times):.0f} ms"
    )


async def main() -> None:
    async with chromium() as browser:
        with tempfile.TemporaryDirectory() as folder:
            async with published(Path(folder)) as public:
                await weigh(browser, public)
                await time_frames(browser, public)
        with tempfile.TemporaryDirectory() as folder:
            async with local_page(Path(folder)) as link:
                await time_hits(browser, link)


if __name__ == "__main__":
    asyncio.run(main())
