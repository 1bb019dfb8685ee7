import asyncio
import re
from io import BytesIO, StringIO

import pytest
from textual.widgets import Static

from adapters.terminal.lines import Lines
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
            for label in ("Other…", str(int(sum(tag("hi-lo", card) for card in cards))), "OK"):
                buttons = window.query(ButtonWidget)
                await pilot.click(next(button for button in buttons if button.label == label))
                await router.settled()
                await pilot.pause()
            await pilot.press(*"leaderboard", "enter")
            await router.settled()
            assert "✅" in on_screen(window)
            assert "[red]ann · 1 of 1 right" in on_screen(window)
        await router.close(Outcome.STOPPED)


@pytest.mark.real_time
@pytest.mark.parametrize(
    ("kind", "answer", "what_is_asked_about"),
    [
        ("strategy", "hit", "Dealer: .+\nYou: "),
        ("truecount", "0", "[▰▱]{24}"),
        ("tray", "3", "[▰▱]{24}"),
        ("bet", "1", "True count "),
    ],
    ids=["strategy", "truecount", "tray", "bet"],
)
async def test_a_pipe_gets_each_question_of_a_quiz_once_and_then_its_verdict(
    kind, answer, what_is_asked_about
):
    output = StringIO()
    typed = BytesIO("\n".join([f"/drill {kind} questions=6", *[answer] * 6]).encode())
    async with in_memory_services() as services, asyncio.timeout(120):
        router = Router(services)
        await Lines(output).run(typed, router.dispatch, router.settled)
        await router.close(Outcome.STOPPED)
    printed = output.getvalue()
    _, *questions = re.split(r"(?m)^\d/6 · ", printed)
    assert len(questions) == 6
    for question in questions:
        assert len(re.findall(what_is_asked_about, question)) == 1
        assert len(re.findall(r"(?m)^[✅❌]", question)) == 1
    assert "❌" in printed
    assert "Next" not in printed  # a pipe does not wait while a miss is read
