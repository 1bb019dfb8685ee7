"""What commands declare of themselves, and what the router makes of it."""

import pytest

from bot.commands import catalog
from bot.handler import Handler
from engine.chat.options import Options
from engine.drills.runner import DrillSession
from engine.table.session import TableSession
from tests.support.learner import Learner


def test_a_command_that_declares_nothing_spoils_a_test_and_has_no_privileges():
    new = Handler(name="new", summary="", options=Options, run=None)
    assert (new.spoils_a_test, new.is_always_served, new.may_be_linked_to) == (True, False, False)


@pytest.mark.parametrize(
    ("code", "line"),
    [
        *((name, f"/{name}") for name in ("mistakes", "csv", "notes", "review", "course")),
        ("daily", "/daily"),
        ("export", "/export"),
        ("glossary-5000200002", "/howto #5000200002"),
        ("n2_kcou", "/again n2_kcou"),
        ("cards-K7QM2XWD", "/challenge K7QM2XWD"),
        *(
            (code, "None")
            for code in (
                "erase",
                "forget",
                "stop",
                "remind",
                "send",
                "accept",
                "notes-hello",
                "glossary-x",
            )
        ),
    ],
)
def test_a_link_runs_only_a_command_that_allows_it(code, line):
    assert str(catalog.read_link(code)) == line


async def take_test(telegram, stage, meanwhile):
    """Answers a test rightly, while `meanwhile` is sent in another chat.

    Gives the warnings that were sent there, and the test's summary.
    """
    ann = telegram.person()
    learner = Learner(ann)
    for lesson in "tags", "bets":
        learner.study((await ann.ask(f"/course {lesson}")).text)
    await ann.tap(await ann.ask(f"/course {stage}"), "Take the test")
    first_question = await ann.expect("?")
    elsewhere = telegram.person(chat=-5, user_id=ann.id)
    await elsewhere.ask(meanwhile)
    await learner._respond(first_question)
    summary = await learner.sit()
    warnings = [posted for posted in elsewhere.transcript if "That's help" in posted.text]
    return warnings, summary


@pytest.mark.parametrize("stage", ["tags", "bets"])
@pytest.mark.parametrize(
    "typed",
    [
        "/system hi-lo",
        "/settings",
        "/export",
        "/runs",
        "/drill",
        "/drill bet",
        "/table",
        "/help system",
        "/glossary tag",
    ],
)
async def test_whatever_could_show_an_answer_makes_a_test_practice_and_says_so(
    telegram, stage, typed
):
    warnings, summary = await take_test(telegram, stage, typed)
    assert len(warnings) == 1
    assert "(100%)" in summary.text
    assert "Practice" in summary.text
    assert "Passed" not in summary.text


@pytest.mark.parametrize(
    "typed",
    [
        "/start",
        "/help",
        "/help topic=lookup",
        "/bank",
        "/leaderboard",
        "/privacy",
        "/drill decks=0",
        "/review",
        "/replay",
    ],
)
async def test_what_shows_no_answer_spoils_nothing(telegram, typed):
    warnings, summary = await take_test(telegram, "tags", typed)
    assert warnings == []
    assert "Passed" in summary.text


async def test_a_second_tap_on_take_the_test_spoils_nothing(telegram):
    ann = telegram.person()
    learner = Learner(ann)
    lesson = await ann.ask("/course tags")
    learner.study(lesson.text)
    await ann.tap(lesson, "Take the test")
    first_question = await ann.expect("?")
    await ann.tap_as_it_goes(lesson, "Take the test")
    await ann.expect("already have a drill")
    await learner._respond(first_question)
    assert "Passed" in (await learner.sit()).text


async def begin_the_tags_test(person):
    """Starts the course's first test, and gives its referee."""
    await person.tap(await person.ask("/course tags"), "Take the test")
    await person.expect("?")
    [test] = person.world.services.sessions.of_kind(DrillSession)
    return test.referee


async def test_opening_the_test_out_spoils_a_test_in_another_chat(telegram):
    ann = telegram.person()
    elsewhere = telegram.person(chat=-5, user_id=ann.id)
    last_lesson = await elsewhere.ask("/course testout")
    referee = await begin_the_tags_test(ann)
    await elsewhere.tap(last_lesson, "Take the test")
    assert "practice" in (await elsewhere.expect("That's help")).text
    assert not referee.can_pass_a_test
    [test_out] = telegram.services.sessions.of_kind(TableSession)
    assert test_out.referee.can_pass_a_test


async def test_a_test_out_that_cannot_open_spoils_nothing(telegram):
    ann = telegram.person()
    elsewhere = telegram.person(chat=-5, user_id=ann.id)
    last_lesson = await elsewhere.ask("/course testout")
    await telegram.person("Bob", chat=-5).ask("/race")
    referee = await begin_the_tags_test(ann)
    assert "race" in await elsewhere.tap(last_lesson, "Take the test")
    assert referee.can_pass_a_test


@pytest.mark.parametrize(
    ("name", "reply", "can_pass"),
    [("cat.pdf", "What is that file", True), ("tags.md", "Saved 1 page", False)],
)
async def test_a_file_spoils_a_test_only_if_it_is_read(telegram, name, reply, can_pass):
    ann = telegram.person()
    referee = await begin_the_tags_test(ann)
    await ann.upload(name, b"Low cards are plus one.", None)
    await ann.expect(reply)
    assert referee.can_pass_a_test is can_pass
