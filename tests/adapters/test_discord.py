import asyncio

import pytest
import simcord

from adapters.budget import Allowance, Limit
from adapters.discord.client import Client
from bot.commands.catalog import COMMANDS
from bot.router import Router
from engine.runtime.outcome import Outcome
from tests.support.counter import Counter
from tests.support.virtual import in_memory_services


async def test_options_are_typed_bounded_and_suggested(discord):
    options = {each["name"]: each for each in discord.commands["drill"]["options"]}
    decks = options["decks"]
    assert (decks["type"], decks["min_value"], decks["max_value"]) == (4, 1, 8)
    assert {each["value"] for each in options["show"]["choices"]} >= {"emoji", "images", "clip"}
    assert not any(option["required"] for option in options.values())
    assert await discord.person().suggestions("/drill system=Hi Opt") == ["hi-opt-i", "hi-opt-ii"]


async def test_every_option_is_published_with_its_name_and_summary(discord):
    for command in COMMANDS:
        published = discord.commands[command.name].get("options", [])
        assert [(option["name"], option["description"]) for option in published] == [
            (option.name, option.summary) for option in command.options
        ]


async def test_examples_use_discords_own_syntax(discord):
    assert "/drill cards:1-3" in (await discord.person().ask("/drill cards=9")).text


async def test_drills_in_a_server_are_private_and_the_board_is_public(discord):
    people = [discord.person(name, server=50) for name in ("Ann", "Bob", "Cat", "Dan")]
    bystander = discord.person("Eve", server=50)
    for person in people:
        await person.say("/drill cards=3")
    counters = [Counter(person) for person in people]
    await asyncio.gather(*(counter.play(keypad=True) for counter in counters))
    assert {verdict for counter in counters for verdict in counter.verdicts} == {"✅"}
    assert bystander.transcript == []
    await asyncio.sleep(5)
    await people[0].say("/leaderboard")
    board = await bystander.next()
    assert all(person.name in board.text for person in people)


async def test_a_servers_channels_share_one_board(discord):
    ann = discord.person(server=50, channel=51)
    await ann.say("/drill cards=8 checks=0")
    await Counter(ann).play()
    assert "Ann" in (await discord.person("Bob", server=50, channel=52).ask("/leaderboard")).text
    assert "Ann" not in (await discord.person("Bob", server=60).ask("/leaderboard")).text


async def test_the_keypad_echoes_in_the_question_and_sends_no_message(discord):
    ann = discord.person(server=50)
    await ann.say("/drill cards=8 checks=0")
    question = await Counter(ann).watch()
    before = len(ann.visible)
    for key in ("-1", "2"):
        await ann.tap(question, key)
    assert len(ann.visible) == before
    assert ann.visible[-1].text.endswith("or type it.\n> -12 · tap OK to send")


async def test_a_text_box_answers_only_the_question_that_opened_it(discord):
    ann = discord.person(server=50)
    await ann.say("/drill checks=10")
    counter = Counter(ann)
    await counter.watch()
    box = await ann.open_box()
    assert "no number" in await ann.type_into(box, "dunno")
    await counter.watch("Time's up")
    await counter.watch()
    assert "had its turn" in await ann.type_into(box, "99")
    await ann.say(str(counter.count))
    await counter.watch("count is")
    assert counter.verdicts == ["❌", "✅"]


async def test_a_command_that_must_wait_its_turn_is_deferred_then_answered(discord):
    people = [discord.person(f"P{number}", server=50) for number in range(12)]
    await asyncio.gather(*(person.say("/stats") for person in people))
    await asyncio.sleep(15)
    assert all(["Your stats" in each.text for each in one.visible] == [True] for one in people)


async def test_a_drill_survives_a_lost_gateway(discord):
    ann = discord.person(server=50)
    await ann.say("/drill cards=2 checks=0")
    counter = Counter(ann)
    await counter.watch("Frame 2")
    await discord.socket.close(code=4000)
    await counter.play()
    assert counter.verdicts == ["✅"]


@pytest.mark.real_time
async def test_an_independent_simulator_accepts_our_commands_and_buttons(monkeypatch):
    # simcord has no rate limits, and would wait for the budget's timers to run out.
    monkeypatch.setattr("adapters.discord.chat.CHANNEL", Allowance([Limit(5, 0.01)], 1))
    async with in_memory_services() as services:
        router = Router(services)
        client = Client(COMMANDS, router.dispatch)
        client.shard_count = 1  # simcord cannot be asked how many
        async with simcord.run(client) as env:
            channel = env.create_guild().create_text_channel("cards")
            ann = env.guild.add_member(env.create_user("ann"))
            result = await ann.slash(channel, "settings", decks=2, system="Omega 2")
            assert result.ephemeral
            assert "Omega II\nAce side count: off\nDecks: 2" in result.response.content
            await ann.click(result.response.message, label="Pace")
            assert "seconds a deck" in result.response.content
            await router.close(Outcome.STOPPED)


@pytest.mark.parametrize("server", [None, 50])
async def test_a_drill_survives_an_acknowledgement_that_came_too_late(discord, server):
    ann = discord.person(server=server)
    await ann.say("/drill cards=4 checks=5")
    counter = Counter(ann)
    await ann.tap(question := await counter.watch(), "9")
    discord.miss_next = True
    await ann.tap(question, "OK")
    await counter.play()
    assert counter.verdicts[:2] == ["❌", "✅"]


async def test_a_long_stretch_that_nobody_watches_ends_before_its_token_dies(discord):
    ann = discord.person(server=50)
    await ann.say("/drill decks=8 checks=0 delay=5 show=emoji")
    await ann.expect("seem to be away")
    assert not any("Resume" in label for each in ann.visible for label in each.buttons)


async def test_whose_clips_do_not_play_gets_live_cards_even_in_a_busy_channel(discord):
    ann, bob = discord.person(server=50), discord.person("Bob", server=50)
    await ann.ask("/drill delay=1.25 decks=8 checks=0 show=emoji")
    await bob.say("/drill cards=8")
    await bob.tap(await bob.expect("running count"), "Didn't play")
    assert not (await bob.expect("Frame 1")).is_clip
