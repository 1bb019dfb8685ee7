"""Each adapter's side of the port, with the test in the place of the engine."""

import asyncio

import pytest

from bot.router import Router
from engine.chat.events import Invoked, Press, Toast
from engine.chat.message import Button, Colour, LinkButton, message
from tests.support.discord import BOT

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


async def is_buried(chat, handle):
    """Asks once whatever is on its way to the bot has arrived."""
    await asyncio.sleep(2)
    return chat.is_buried(handle)


async def test_chatter_buries_what_was_sent_before_it_and_an_edit_does_not_help(anyone, events):
    chat = await public_chat(anyone, events)
    first = await chat.send(QUESTION)
    assert not await is_buried(chat, first)
    await anyone.chatter("hello")
    await chat.edit(first, message("Well?"))
    assert await is_buried(chat, first)
    assert not await is_buried(chat, await chat.send(QUESTION))


async def test_the_bots_own_messages_bury_until_they_are_deleted(anyone, events):
    chat = await public_chat(anyone, events)
    table, second, third = [await chat.send(QUESTION) for _ in range(3)]
    await chat.delete(third)
    assert chat.is_buried(table)
    assert not chat.is_buried(second)
    await chat.delete(second)
    assert not chat.is_buried(table)


@pytest.mark.parametrize(
    ("platform", "here", "elsewhere"),
    [
        ("telegram", {"chat": -100, "topic": 5}, {"chat": -100, "topic": 6}),
        ("telegram", {"chat": -100}, {"chat": -100, "topic": 6}),
        ("telegram", {"chat": -100}, {"chat": -200}),
        ("discord", {"server": 50, "channel": 51}, {"server": 50, "channel": 52}),
    ],
)
class TestAnotherPlace:
    @pytest.fixture
    def world(self, request, platform):
        return request.getfixturevalue(platform)

    async def test_its_messages_bury_nothing_here(self, world, events, here, elsewhere):
        chat = await public_chat(world.person(**here), events)
        table = await chat.send(QUESTION)
        bob = world.person("Bob", **elsewhere)
        await (await public_chat(bob, events)).send(QUESTION)
        await bob.chatter("hello")
        assert not await is_buried(chat, table)


async def test_what_telegram_tells_of_buries_even_if_it_is_ignored(telegram, events):
    ann = telegram.person(chat=-100)
    chat = await public_chat(ann, events)
    dice = {"emoji": "🎲", "value": 3}
    for fields in {"dice": dice}, {"text": "/roll@Other_Bot"}, {"new_chat_title": "Cards"}:
        table = await chat.send(QUESTION)
        telegram.push(message=telegram.message(ann.where, **fields, **{"from": ann.sender}))
        assert await is_buried(chat, table)
    assert events.empty()


async def test_a_throttled_message_buries(telegram, events):
    ann = telegram.person(chat=-100, topic=5)
    chat = await public_chat(ann, events)
    table = await chat.send(QUESTION)
    ann_elsewhere = telegram.person(chat=-100, topic=6, user_id=ann.id)
    for _ in range(30):
        await ann_elsewhere.chatter("flood")
    await ann.chatter("dropped")
    assert await is_buried(chat, table)
    assert {events.get_nowait().text for _ in range(events.qsize())} == {"flood"}


async def test_a_message_from_before_a_group_became_a_supergroup_is_buried(telegram, events):
    chat = await public_chat(telegram.person(chat=-100), events)
    table = await chat.send(QUESTION)
    telegram.upgrade(-100, -200)
    assert await is_buried(chat, table)
    assert not await is_buried(chat, await chat.send(QUESTION))


@pytest.mark.parametrize(
    ("public", "after", "buries"), [(False, 0, False), (True, 0, True), (True, 2, False)]
)
async def test_an_answer_on_discord_buries_only_if_all_see_it(
    discord, events, public, after, buries
):
    ann, bob = discord.person(server=50), discord.person("Bob", server=50)
    chat = await public_chat(ann, events)
    table = await chat.send(QUESTION)
    command, saying = await command_from(ann, events)
    await asyncio.sleep(after)
    await command.chat.send(message("The board.", public=public))
    await saying
    await command.chat.send(message("And a word in private."))
    assert (bob.visible[-1].text == "The board.") == buries
    assert await is_buried(chat, table) == buries


async def test_late_news_of_the_bots_own_deleted_message_buries_nothing(discord, events):
    ann = discord.person(server=50)
    chat = await public_chat(ann, events)
    table, notice = await chat.send(QUESTION), await chat.send(message("Shuffling."))
    news = discord.describe(ann.visible[-1]) | {"guild_id": 50}
    await chat.delete(notice)
    await discord.emit("MESSAGE_CREATE", news)
    assert not await is_buried(chat, table)

    await discord.emit("MESSAGE_CREATE", news | {"author": BOT | {"id": "901"}})
    assert await is_buried(chat, table)


async def test_a_servers_message_is_not_read_even_if_its_words_come_with_it(discord, events):
    """Discord gives the words of a message that mentions the bot, whatever the intents."""
    ann = discord.person(server=50)
    await (await public_chat(ann, events)).send(QUESTION)
    mention = discord.describe(ann.visible[-1], ann.user) | {"guild_id": 50, "content": "/help"}
    await discord.emit("MESSAGE_CREATE", mention)
    await asyncio.sleep(2)
    assert events.empty()
