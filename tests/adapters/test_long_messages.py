"""Messages that are too long for a platform, from the bot's commands and through the port."""

import asyncio

import pytest

from engine.chat.events import Press, Toast
from engine.chat.message import Button, File, block, message
from engine.chat.pictures import FaceDown
from engine.chat.port import Gone
from tests.adapters.test_port import public_chat
from tests.support.telegram import Refusal
from tests.support.world import THINKING

LINES = [f"Line {number:03} of a *long* message 🃏" for number in range(300)]
LONG = message(*LINES, buttons=[[Button("Next", "/help")]])
SHORT = message("Short", buttons=[[Button("Next", "/help")]])


def lines_of(parts):
    return [line for part in parts for line in part.text.splitlines() if line.strip()]


def in_view(person):
    return [each for each in person.visible if each.text not in ("At your service.", THINKING)]


async def answer_to(person, command):
    """Gives the messages that answer a command, in their order."""
    before = {each.id for each in person.visible}
    await person.say(command)
    await asyncio.sleep(60)
    return [each for each in person.visible if each.id not in before]


@pytest.fixture
def events(monkeypatch):
    """Collects what the adapter dispatches, none of which reaches the bot. It must come first."""
    dispatched = asyncio.Queue()
    monkeypatch.setattr("bot.router.Router.dispatch", lambda _, event: dispatched.put_nowait(event))
    return dispatched


async def press_on(person, posted, events):
    """Has the person press Next, and gives its event before anything has answered it."""
    pressing = asyncio.create_task(person.tap(posted, "Next"))
    while not isinstance(event := await events.get(), Press):
        pass
    return event, pressing


async def test_the_chart_with_every_index_comes_whole_as_text(anyone):
    *earlier, last = parts = await answer_to(anyone, "/chart indices=generated show=text")
    assert earlier
    assert not any(part.buttons for part in earlier)
    assert "Plain chart" in last.buttons
    lines = lines_of(parts)
    assert "Hard 16 v 10: S 0+" in lines
    assert any(line.startswith("Pair A,A v A: ") for line in lines)
    assert all(table in parts[0].text for table in ("Hard  2  3", "Soft  2  3", "Pair  2  3"))


async def test_a_picture_that_must_be_written_out_comes_whole(telegram):
    telegram.switched_off.add("photos")
    ann = telegram.person(chat=-100)
    parts = await answer_to(ann, "/chart indices=generated")
    assert "Hard 16 v 10: S 0+" in lines_of(parts)
    assert "Plain chart" in parts[-1].buttons


@pytest.mark.parametrize(
    "attached", [{}, {"picture": FaceDown(slots=1)}, {"file": File("a.txt", b"a")}]
)
async def test_every_line_arrives_with_the_attachment_first_and_the_buttons_last(
    events, anyone, attached
):
    chat = await public_chat(anyone, events)
    await chat.send(message(*LINES[:100], block(LINES[100:]), buttons=LONG.buttons, **attached))
    first, *middle, last = parts = in_view(anyone)
    assert lines_of(parts) == LINES
    assert (bool(first.picture), list(last.buttons)) == (bool(attached), ["Next"])
    assert not any(part.picture for part in (*middle, last))
    assert not any(part.buttons for part in (first, *middle))


async def test_a_handle_stands_for_all_the_parts(events, anyone):
    chat = await public_chat(anyone, events)
    handle = await chat.send(LONG)
    assert not chat.is_buried(handle)
    for version in (SHORT, message("Shorter"), LONG, LONG):
        await chat.edit(handle, version)
        assert lines_of(in_view(anyone)) == version.text.splitlines()
        assert not chat.is_buried(handle)
    await chat.delete(handle)
    assert in_view(anyone) == []


async def test_a_press_on_the_last_part_stands_for_them_all(events, anyone):
    saying = asyncio.create_task(anyone.say("/help"))
    await (await events.get()).chat.send(SHORT)
    await saying
    for version in (LONG, LONG, SHORT, LONG):
        press, pressing = await press_on(anyone, in_view(anyone)[-1], events)
        await press.chat.edit(press.message, version)
        press.reply.give(None)
        await pressing
        assert lines_of(in_view(anyone)) == version.text.splitlines()
    press, pressing = await press_on(anyone, in_view(anyone)[-1], events)
    await press.chat.delete(press.message)
    press.reply.give(None)
    await pressing
    assert in_view(anyone) == []


async def test_a_handle_still_stands_for_a_message_that_a_press_has_sent_anew(events, telegram):
    ann = telegram.person()
    chat = await public_chat(ann, events)
    handle = await chat.send(LONG)
    press, pressing = await press_on(ann, in_view(ann)[-1], events)
    await press.chat.edit(press.message, LONG)
    press.reply.give(None)
    await pressing
    await chat.delete(handle)
    assert in_view(ann) == []


async def test_no_part_is_left_of_a_message_that_could_not_be_sent_whole(events, telegram):
    def refuse_the_last_part(method, fields):
        if method == "sendMessage" and "Line 299" in fields["text"]:
            raise Refusal(403, "Forbidden: not now")

    ann = telegram.person()
    chat = await public_chat(ann, events)
    telegram.interfere = refuse_the_last_part
    with pytest.raises(Gone):
        await chat.send(LONG)
    assert any("Line 000" in each.text for each in ann.transcript)
    assert in_view(ann) == []


@pytest.mark.parametrize(
    ("text", "shown"), [("word " * 50, "word " * 39 + "word…"), ("🃏" * 150, "🃏" * 99 + "…")]
)
async def test_a_toast_that_telegram_has_no_room_for_shows_that_it_is_cut(
    events, telegram, text, shown
):
    ann = telegram.person()
    await (await public_chat(ann, events)).send(SHORT)
    press, pressing = await press_on(ann, in_view(ann)[-1], events)
    press.reply.give(Toast(text))
    assert await pressing == shown
