"""A command that cannot be run gets the nearest thing that it could mean, as a button."""

import pytest

from bot import guesses
from engine.chat.buttons import read_command


def offered(typed):
    line = read_command(typed)
    return [guess.line for guess in guesses.for_a_command(line.name, line.arguments)]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        # No such command.
        ("/balance", "/bank"),
        ("/bet 50", "/blackjack 50"),
        ("/leaderbord week", "/leaderboard week"),
        ("/leader", "/leaderboard"),
        ("/dril ko", "/drill system=ko"),
        ("/bj100", "/bj 100"),
        ("/drill_tags", "/drill tags"),
        ("/ranked", "/drill mode=ranked"),
        ("/hilo", "/system name=hilo"),
        ("/16 v 10", "/hand 16 v 10"),
        ("/insurance", "/glossary term=insurance"),
        ("/decks 2", "/settings decks=2"),
        # A misspelt option or value.
        ("/drill dekcs=2 cards=3", "/drill decks=2 cards=3"),
        ("/drill stratgy", "/drill kind=strategy"),
        ("/table nihgt", "/table mode=night"),
        ("/drill system=zenn", "/drill system=zen"),
        ("/help dril", "/help command=drill"),
        # A value for another option.
        ("/drill 6 decks", "/drill decks=6"),
        ("/drill decks 2 seconds 30", "/drill decks=2 seconds=30"),
        ("/table 10-200", "/table limits=10-200"),
        ("/settings h17", "/settings rules=h17"),
        ("/simulate 10M", "/simulate rounds=10M"),
        ("/table 1,000", "/blackjack bet=1000"),
        ("/help play", "/help topic=play"),
        # A value or an option for another command.
        ("/table $100", "/blackjack bet=100"),
        ("/table bet=100", "/blackjack bet=100"),
        ("/bj night", "/table mode=night"),
        ("/chart 16 v 10", "/hand 16 v 10"),
        ("/help insurance", "/glossary term=insurance"),
        ("/stop now", "/stop"),
    ],
)
def test_the_first_guess(typed, meant):
    assert offered(typed)[0] == meant


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("/xyzzy", []),
        ("/drill decks=9", []),
        ("/table 9D", []),
        ("/course 99", []),
        ("/hand 16", []),
        ("/notes action=delet", []),
        ("/leaderboard remov=1", []),
        ("/note text=@everyone <b>", ["/notes"]),
    ],
)
def test_nothing_far_fetched_destructive_or_marked_up_is_offered(typed, lines):
    assert offered(typed) == lines


@pytest.mark.parametrize(("seconds", "is_offered_whole"), [(30, True), (130, False)])
async def test_a_guess_is_offered_whole_only_if_its_button_fits(
    telegram, seconds, is_offered_whole
):
    options = f"decks=2 cards=3 seconds={seconds} system=ko checks=5 show=emoji"
    assert len(f"!/drill {options}") == (64 if is_offered_whole else 65)
    refusal = await telegram.person().ask(f"/dril {options}")
    assert next(iter(refusal.buttons)) == (f"/drill {options}" if is_offered_whole else "/drill")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("/remind", "/review remind=now – Turn the daily reminder on"),
        ("/reminders off", "/review remind=off? Turn the daily reminder off"),
    ],
)
async def test_a_guess_at_the_reminder_is_described_as_one(telegram, typed, words):
    assert words in (await telegram.person().ask(typed)).text


@pytest.mark.parametrize(
    ("talk", "lines"),
    [
        ("delete my last hand", ["/hand"]),
        ("forget it", []),
        ("that works for me", []),
        ("how do I stop the reminders", ["/review remind=off"]),
        ("remind me at 7pm", ["/review remind=7pm"]),
        ("remind me what a true count is", ["/glossary term=True count"]),
        ("K7QM2XWD", ["/challenge code=K7QM2XWD"]),
        ("KBQMZXWD", ["/challenge code=KBQMZXWD"]),
        ("my code is k7qm2xwd", ["/challenge code=K7QM2XWD"]),
        ("https://t.me/truecount_bot?start=cards-K7QM2XWD", ["/challenge code=K7QM2XWD"]),
        ("whatever", []),
    ],
)
def test_all_that_talk_is_offered(talk, lines):
    assert [guess.line for guess in guesses.for_talk(talk)] == lines


async def test_a_bet_after_table_is_one_tap_from_a_hand(anyone):
    refusal = await anyone.ask("/table 100")
    assert "S17" not in refusal.text
    await anyone.tap(refusal, "/blackjack bet=100")
    await anyone.world.until(lambda: any(each.picture for each in anyone.transcript))


async def test_balance_is_one_tap_from_the_bank_and_the_refusal_goes(telegram):
    ann = telegram.person()
    await ann.tap(await ann.ask("/balance"), "/bank")
    bank = await ann.next()
    await telegram.router.settled()
    assert "1,000" in bank.text
    assert ann.visible == [bank]


async def test_with_no_guess_the_choices_and_an_example_are_given(telegram):
    text = (await telegram.person().ask("/table xyzzy")).text
    assert "S17/H17" in text
    assert "For example: /table rules=" in text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("drill strategy", "/drill strategy"),
        ("where did all the chips go", "/bank"),
        ("https://t.me/truecount_bot?start=cards-K7QM2XWD", "/challenge code=K7QM2XWD"),
        ("when should I take insurance?", "/glossary term=Insurance"),
    ],
)
async def test_talk_that_names_a_command_or_a_term_is_offered_it(telegram, typed, meant):
    assert next(iter((await telegram.person().ask(typed)).buttons)) == meant
