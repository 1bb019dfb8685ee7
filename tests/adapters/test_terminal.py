import asyncio

import pytest
from textual.widgets import Static

from adapters.terminal.widgets import ButtonWidget
from adapters.terminal.window import Window
from bot.router import Router
from engine.runtime.outcome import Outcome
from tests.support.counter import tag
from tests.support.virtual import in_memory_services
from tests.support.world import SUITS


def on_screen(window):
    return "\n".join(str(each.content) for each in window.query(Static))


@pytest.mark.real_time
async def test_cards_vanish_from_the_window_and_the_keypad_answers(monkeypatch):
    monkeypatch.setenv("LOGNAME", "[red]ann")
    async with in_memory_services() as services, asyncio.timeout(60):
        router = Router(services)
        # As Textual does outside its tests, on Python 3.12 and later.
        asyncio.get_running_loop().set_task_factory(getattr(asyncio, "eager_task_factory", None))
        window = Window(router.dispatch)
        async with window.run_test(size=(80, 50)) as pilot:
            await pilot.press(*"/drill cards=8 delay=1 checks=0", "enter")
            cards = set()
            while "running count" not in (screen := on_screen(window)):
                cards |= {word for word in screen.split() if len(word) > 1 and word[-1] in SUITS}
                await asyncio.sleep(0.02)
            assert len(cards) == 40
            assert not set(SUITS) & set(screen)
            await pilot.pause()
            for label in (str(int(sum(tag("hi-lo", card) for card in cards))), "OK"):
                buttons = window.query(ButtonWidget)
                await pilot.click(next(button for button in buttons if button.label == label))
            await router.settled()
            await pilot.press(*"leaderboard", "enter")
            await router.settled()
            assert "✅" in on_screen(window)
            assert "[red]ann · 1 of 1 right" in on_screen(window)
        await router.close(Outcome.STOPPED)
