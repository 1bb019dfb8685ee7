from bot.commands.catalog import TYPED
from engine.home.help import TOPICS

# These are ways to the topics themselves, or another name for a command that has one.
IN_NO_TOPIC = {"start", "home", "help", "bj"}


def test_every_command_has_one_topic():
    placed = [name for topic in TOPICS.values() for name in topic.commands]
    assert sorted(placed) == sorted(set(TYPED) - IN_NO_TOPIC)


async def test_help_fits_a_phones_screen(anyone):
    menu = await anyone.ask("/help")
    assert len(menu.text) < 200
    assert len(menu.rows) <= 5
    assert "🏠 Home" in menu.buttons


async def test_a_command_is_two_taps_away_and_the_menus_do_not_pile_up(telegram):
    ann = telegram.person()
    await ann.tap(await ann.ask("/help"), "Compete")
    await ann.tap(await ann.next(), "Back")
    await ann.tap(await ann.next(), "Play blackjack")
    await ann.tap(await ann.next(), "/bank")
    bank = await ann.next()
    await telegram.router.settled()
    assert "1,000" in bank.text
    assert ann.visible == [bank]


async def test_every_page_opens_and_one_lists_every_command(world):
    ann = world.person()
    for key, topic in TOPICS.items():
        assert (await ann.ask(f"/help topic={key}")).text.startswith(topic.title)
    await ann.tap(await ann.ask("/help"), "All commands")
    text = (await ann.expect("All commands")).text
    assert [name for name in TYPED if f"/{name} –" not in text] == []


async def test_one_commands_options_are_still_listed(telegram):
    assert "decks: Decks in the shoe" in (await telegram.person().ask("/help drill")).text


async def test_a_group_is_not_invited_to_use_plain_words(telegram):
    assert "just ask me" in (await telegram.person().ask("/help")).text
    assert "just ask me" not in (await telegram.person(chat=-100).ask("/help")).text
