"""Each adapter's side of the port, with the test in the place of the engine."""

import asyncio

import pytest

from bot.router import Router
from engine.chat.events import Invoked
from engine.chat.message import Button, Colour, LinkButton, message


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
