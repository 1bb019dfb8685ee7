"""Real Chromium, kept to loopback, and a player who knows only what its page shows."""

import asyncio
import os
import re
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from tests.support.counter import tag
from tests.support.process import truecount

NO_BROWSER = (
    "No Chromium was found, so the page cannot be tested in a browser. "
    "Put chromium or google-chrome on PATH, or set CHROMIUM to its file."
)
PHONE = {
    "viewport": {"width": 360, "height": 700},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PUBLIC_HOST = "cards.test"

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_PATIENCE_MS = 60_000  # the first hand waits for the calculator to be compiled
# Every name but the page's own is unknown, so not even Telegram's script can be fetched.
_FLAGS = (
    f"--host-resolver-rules=MAP {PUBLIC_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--ignore-certificate-errors",
)
# Notes the cards of each frame that goes on the stage, by the names that a screen reader is given.
_WATCH_THE_STAGE = """
    window.framesSeen = [];
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        if (!target.closest?.(".reel, .deck")) continue;
        for (const node of addedNodes) {
          const cards = [...(node.querySelectorAll?.("img") ?? [])]
            .filter((card) => !card.closest("[aria-hidden]"));
          if (cards.length > 0) {
            framesSeen.push({
              at: performance.now(),
              cards: cards.map((card) => card.alt),
              wasLoaded: cards.every((card) => card.complete && card.naturalWidth > 0),
            });
          }
        }
      }
    }).observe(document, { childList: true, subtree: true });
"""
_RANKS = {"jack": "J", "queen": "Q", "king": "K", "ace": "A"}
_SUITS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}

expect.set_options(timeout=_PATIENCE_MS)


def find_chromium():
    """Gives the browser's file, from the setting CHROMIUM or else from PATH, or None."""
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else _NAMES
    return next(filter(None, map(shutil.which, names)), None)


def hi_lo(cards):
    """Counts cards that are given by their names, such as "king of hearts"."""
    named = (card.split(" of ") for card in cards)
    return round(sum(tag("hi-lo", _RANKS.get(rank, rank) + _SUITS[suit]) for rank, suit in named))


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS)
        try:
            yield browser
        finally:
            await browser.close()


@asynccontextmanager
async def local_page(folder):
    """Runs `truecount web`, and gives the link that it prints."""
    async with truecount(folder, "web", "--port", "0", "--no-browser") as process:
        line = await asyncio.wait_for(process.stdout.readline(), 60)
        yield line.decode().strip()


class Tab:
    """One person's tab. `faults` has each script error, and each breach of the page's policy."""

    def __init__(self, page):
        self.page = page
        self.faults = []
        self.stage = page.locator("#stage")
        self.controls = page.locator("#controls")
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("console", self._note_breach)

    @classmethod
    async def open(cls, context, url):
        tab = cls(await context.new_page())
        tab.page.set_default_timeout(_PATIENCE_MS)
        await tab.page.add_init_script(_WATCH_THE_STAGE)
        await tab.page.goto(url)
        return tab

    def _note_breach(self, line):
        if "Content Security Policy" in line.text:
            self.faults.append(line.text)

    def button(self, label):
        """The button with exactly this label, or with one that a pattern is found in."""
        return self.page.get_by_role("button", name=label, exact=True)

    async def tap(self, label):
        await self.button(label).click()

    async def sees(self, words):
        await expect(self.page.get_by_text(words).filter(visible=True).first).to_be_visible()

    async def is_offered(self, label):
        await expect(self.button(label)).to_be_visible()

    async def say(self, line):
        await self.tap("Command line and sign out")
        await self.page.get_by_role("textbox").fill(line)
        await self.page.keyboard.press("Enter")

    async def type_number(self, number):
        await self.page.keyboard.type(f"{number}\n")

    async def frames_seen(self):
        return await self.page.evaluate("framesSeen")

    async def cards_seen(self):
        """The cards of every frame so far. Each must have been ready as it went up."""
        frames = await self.frames_seen()
        assert all(frame["wasLoaded"] for frame in frames)
        return [card for frame in frames for card in frame["cards"] if " of " in card]

    async def until_frames(self, count):
        while len(await self.frames_seen()) < count:  # noqa: ASYNC110 (the page has no event for it)
            await asyncio.sleep(0.02)

    async def cards_of(self, spot):
        """The cards in front of "Dealer", "Your seat" or "Seat 2"."""
        cards = self.page.get_by_role("group", name=spot, exact=True).get_by_role("img")
        return await cards.evaluate_all("cards => cards.map((card) => card.alt)")

    async def ranks_of(self, spot):
        return [card.split()[0] for card in await self.cards_of(spot)]

    async def at_home(self):
        await self.is_offered(re.compile("Drills and quizzes"))

    async def play_until_offered(self, label):
        """Goes past any insurance and any blackjack at a casual table, to a hand to be played."""
        next_step = self.controls.get_by_role(
            "button", name=re.compile(f"^({label}|No|Deal again)$")
        )
        while (offered := await next_step.inner_text()) != label:
            await self.tap(offered)
            await expect(self.button(offered)).to_be_hidden()
