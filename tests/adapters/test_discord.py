import asyncio

import pytest
import simcord

from adapters.budget import Allowance, Limit
from adapters.discord.api import Api
from adapters.discord.client import Client
from adapters.discord.markup import to_payload
from bot.commands.catalog import COMMANDS
from bot.router import Router
from engine.chat.buttons import command_button
from engine.chat.message import message
from engine.errors import BadConfiguration
from engine.runtime.outcome import Outcome
from tests.support.counter import Counter, number_after
from tests.support.discord import Refusal
from tests.support.virtual import PORT, in_memory_services, platform_for, running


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
    await ann.tap(await Counter(ann).watch(), "Other…")
    question = await ann.expect("and then OK")
    before = len(ann.visible)
    for key in ("-1", "2"):
        await ann.tap(question, key)
    assert len(ann.visible) == before
    assert ann.visible[-1].text.endswith("or use the Type button.\n> -12 · tap OK to send")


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
    for allowance in "CHANNEL", "TOKEN":
        monkeypatch.setattr(f"adapters.discord.api.{allowance}", Allowance([Limit(5, 0.01)], 1))
    async with in_memory_services() as services:
        router = Router(services)
        client = Client(COMMANDS, router.dispatch, Api())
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
    question = await counter.watch()
    discord.miss_next = True
    await counter.key_in(question, counter.count + 1)
    await counter.play()
    assert counter.verdicts[:2] == ["❌", "✅"]


async def test_a_long_stretch_that_nobody_watches_ends_before_its_token_dies(discord):
    ann = discord.person(server=50)
    await ann.say("/drill decks=8 checks=0 delay=5 show=emoji")
    await ann.expect("seem to be away")
    assert not any("Resume" in label for each in ann.visible for label in each.buttons)


async def test_private_drills_in_one_channel_are_all_live_at_full_pace(discord):
    people = [discord.person(name, server=50) for name in ("Ann", "Bob", "Cat")]
    for person in people:
        await person.say("/drill delay=1.25 checks=0")
    summaries = await asyncio.gather(*(Counter(person).play() for person in people))
    assert not any(each.is_clip for each in discord.history)
    for summary in summaries:
        assert number_after("Pace:", summary.text) == pytest.approx(65, rel=0.03)


async def test_emoji_frames_are_a_heading_and_keep_their_wording(discord):
    ann = discord.person()
    await ann.say("/drill show=emoji cards=2")
    frame = await ann.expect("Frame 1")
    number, cards = frame.text.splitlines()
    assert (number, frame.headings) == ("Frame 1", (cards,))
    assert len(frame.frames[0]) == 2


async def test_a_drills_title_shows_no_asterisks(discord):
    intro = await discord.person().ask("/drill")
    assert intro.text.splitlines()[0] == "Hi-Lo · 1 deck"


@pytest.mark.parametrize("server", [None, 50])
async def test_an_answer_by_button_is_acknowledged_before_its_question_goes(discord, server):
    ann = discord.person(server=server)
    await ann.say("/drill cards=8 checks=10 show=emoji")
    counter = Counter(ann)
    await counter.play(keypad=True)
    assert len(counter.verdicts) > 3
    assert discord.failed_presses == []


async def test_the_help_for_help_is_answered(discord):
    ann = discord.person(server=50)
    assert "/help" in (await ann.ask("/help command=help")).text


async def test_no_message_can_repeat_a_buttons_id():
    same = [command_button("Help", "help"), command_button("All commands", "help")]
    payload = await to_payload(message("Which?", buttons=[same, same]))
    ids = [button.custom_id for button in payload.view.children]
    assert ids
    assert len(set(ids)) == len(ids)


@pytest.mark.parametrize(("server", "advice"), [(None, "type it"), (50, "use the Type button")])
async def test_a_question_says_how_to_type_where_it_is_asked(discord, server, advice):
    ann = discord.person(server=server)
    await ann.say("/drill cards=8 checks=0")
    assert (await ann.expect("running count")).text.endswith(f"or {advice}.")


async def test_commands_are_offered_only_where_the_bot_can_write(discord):
    servers, direct_messages, installed_in_a_server = 0, 1, 0
    for command in discord.commands.values():
        assert command["contexts"] == [servers, direct_messages]
        assert command["integration_types"] == [installed_in_a_server]


@pytest.mark.logs_errors
async def test_refused_commands_are_an_error_with_its_cause_and_fail_the_check(discord, caplog):
    def refuse_commands(method, path):
        if method == "PUT":
            raise Refusal(403, 50001, "Missing Access")

    discord.interfere = refuse_commands
    async with running(discord):
        assert "refused the slash commands" in caplog.text
        assert "Missing Access" in caplog.text

    platform = platform_for(discord, f"127.0.0.1:{PORT}", dispatch=None)
    with pytest.raises(BadConfiguration, match=r"refused the slash commands.*Missing Access"):
        await platform.verify()
    await platform.close()
