"""Each adapter's side of the port, with the test in the place of the engine."""

import asyncio

import pytest

from bot.router import Router
from engine.chat.events import Invoked, Press, Toast
from engine.chat.message import Button, Colour, LinkButton, message

QUESTION = message("How much?", buttons=[[Button("10", "/help")]])


@pytest.fixture(autouse=True)
def events(monkeypatch):
    """Collects what the adapter dispatches, none of which reaches the bot."""
    dispatched = asyncio.Queue()
    monkeypatch.setattr(Router, "dispatch", lambda router, event: dispatched.put_nowait(event))
    return dispatched


async def command_from(person, events):
    """Has the person send a command, and gives its event before anything has answered it."""
    saying = asyncio.create_task(person.say("/help"))
    while not isinstance(event := await events.get(), Invoked):
        pass
    return event, saying


async def public_chat(person, events):
    """Gives the chat in which everyone at the person's place sees what is sent."""
    command, saying = await command_from(person, events)
    await command.chat.send(message("At your service."))
    await saying
    return command.chat.for_everyone()


async def test_buttons_keep_their_colours_and_rows_when_sent_and_edited(anyone, events):
    chat = await public_chat(anyone, events)
    plays = [
        Button("Hit", "/help", Colour.GREEN),
        Button("Stand", "/stats", Colour.RED),
        Button("Double", "/drill", Colour.BLUE),
    ]
    others = [Button("Hint", "/chart"), LinkButton("Rules", "https://example.org/")]
    handle = await chat.send(message("Your turn.", buttons=[plays, others]))
    assert anyone.visible[-1].rows == (("Hit", "Stand", "Double"), ("Hint", "Rules"))
    assert anyone.visible[-1].colours == {"Hit": "green", "Stand": "red", "Double": "blue"}

    await chat.edit(handle, message("Bets.", buttons=[[Button("Hit", "/help"), plays[2]]]))
    assert anyone.visible[-1].rows == (("Hit", "Double"),)
    assert anyone.visible[-1].colours == {"Double": "blue"}


async def tap_for(toast, person, events, *, after=0):
    """Taps the newest message, answers with a toast, and gives what the response showed."""
    tapping = asyncio.create_task(person.tap(person.visible[-1], "10"))
    press = await events.get()
    assert isinstance(press, Press)
    await asyncio.sleep(after)
    press.reply.give(toast)
    await asyncio.sleep(5)
    return await tapping


async def test_telegram_shows_an_optional_toast(telegram, events):
    ann = telegram.person(chat=-100)
    await (await public_chat(ann, events)).send(QUESTION)
    assert await tap_for(Toast("Bet 10.", is_optional=True), ann, events) == "Bet 10."


@pytest.mark.parametrize("after", [0, 2])
@pytest.mark.parametrize(("server", "echo"), [(None, False), (50, False), (50, True)])
async def test_discord_makes_no_message_of_an_optional_toast(discord, events, server, echo, after):
    ann = discord.person(server=server)
    await (await public_chat(ann, events)).send(QUESTION)
    before = ann.transcript
    await tap_for(Toast("Bet 10.", echo=echo, is_optional=True), ann, events, after=after)
    assert ann.transcript == before
    await tap_for(Toast("Too few chips.", echo=echo), ann, events, after=after)
    assert ann.visible[-1].text == "Too few chips."


@pytest.mark.parametrize("server", [None, 50])
async def test_an_optional_echo_of_several_lines_replaces_the_last(discord, events, server):
    ann = discord.person(server=server)
    command, saying = await command_from(ann, events)
    await command.chat.send(QUESTION)
    await saying
    for text in "Bet 10.\n-2 is the count.", "Bet 20.\nTap OK.":
        assert await tap_for(Toast(text, echo=True, is_optional=True), ann, events) == text
    assert [each.text for each in ann.visible] == ["How much?\n> Bet 20.\n> Tap OK."]


async def test_a_command_on_discord_is_answered_even_by_an_optional_toast(discord, events):
    ann = discord.person(server=50)
    command, saying = await command_from(ann, events)
    command.reply.give(Toast("You are seated.", is_optional=True))
    await saying
    assert [each.text for each in ann.visible] == ["You are seated."]
