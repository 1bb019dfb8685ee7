"""Drills on the page, whose device keeps the time."""

import asyncio
import base64

import pytest

from engine.compete.ranked.views import ONE_AT_A_TIME
from tests.support.counter import number_after
from tests.support.page import hi_lo

TAKEN_OVER = 4002


async def count_to_the_end(page, count=0):
    """Counts every reel and answers every question, until the summary."""
    while "Drill done" not in page.text:
        count += hi_lo(await page.watch())
        await page.answer(count)
        await page.until(lambda: "Drill done" in page.text or (page.game and page.game["reel"]))


async def test_a_deck_in_ten_seconds_comes_a_stretch_at_a_time(page):
    await page.say("/drill decks=2 seconds=10 checks=3")
    await count_to_the_end(page)
    reels = [message["reel"] for message in page.history if message["reel"]]
    assert len(reels) > 1
    assert {reel["delay"] for reel in reels} == {0.19}
    assert f"{len(reels)} of {len(reels)} right" in page.text
    assert number_after("Pace:", page.text) == pytest.approx(10, abs=0.2)


async def test_a_saved_choice_of_emoji_or_of_no_clips_does_not_slow_the_page(telegram, web):
    ann = telegram.person()
    await ann.ask("/settings show=emoji")
    page = await web.open(ann)
    await page.say("/drill seconds=13")
    assert (await page.reel())["delay"] == 0.25
    await page.tap("Stop")
    await page.say("/drill strategy")
    await page.offered("Hit")
    assert page.game["picture"]["kind"] == "dealt"


async def test_whole_rounds_are_timed_on_the_device_too(page):
    await page.say("/drill layout=table delay=1")
    assert {frame["kind"] for frame in (await page.reel())["frames"]} == {"felt"}


async def test_a_ranked_pace_goes_on_the_board_of_clips(telegram, web):
    ann = telegram.person()
    page = await web.open(ann)
    await page.say("/drill mode=ranked seconds=26")
    await count_to_the_end(page)
    boards = await telegram.services.database.run("SELECT DISTINCT board FROM standings")
    assert ("clip",) in boards
    assert ("speed",) not in boards


async def test_a_pause_goes_on_from_the_next_frame_and_shows_the_last(page):
    await page.say("/drill seconds=20 checks=0")
    reel = await page.reel()
    await page.press(reel["whenPaused"], "7")
    await page.sees("These were the last cards")
    assert page.game["picture"] == reel["frames"][6]
    await page.tap("Resume")
    assert (await page.reel())["frames"] == reel["frames"][7:]
    await count_to_the_end(page, count=hi_lo(reel["frames"][:7]))
    assert "1 of 1 right" in page.text


async def test_a_pause_makes_a_ranked_run_practice(page):
    await page.say("/drill mode=ranked")
    await page.press((await page.reel())["whenPaused"], "2")
    await page.sees("A pause makes the rest of this run practice")


async def test_another_tab_takes_over_and_its_cards_start_again_from_a_known_count(web, page):
    await page.say("/drill seconds=20 checks=0")
    reel = await page.reel()
    second = await web.connect(page.token)
    assert await page.closed() == TAKEN_OVER
    await second.sees("Those cards will come again, so go back to 0")
    assert not any(message["reel"] for message in second.history)
    await second.tap("Resume")
    assert (await second.reel())["frames"] == reel["frames"]


async def test_a_tab_that_was_cut_off_does_not_take_back_over_by_itself(web, page):
    await page.close()
    second = await web.connect(page.token)
    assert (await web.reconnect(page)).close_code == TAKEN_OVER
    assert second.close_code is None


async def test_a_dropped_signal_neither_pauses_the_cards_nor_runs_out_a_question(web, page):
    await page.say("/drill seconds=20 checks=0")
    reel = await page.reel()
    await page.close()
    await asyncio.sleep(100)
    page = await web.reconnect(page)
    await page.press(reel["whenSeen"])
    await page.sees("running count")
    await page.close()
    await asyncio.sleep(200)
    page = await web.reconnect(page)
    await page.answer(hi_lo(reel["frames"]))
    await page.sees("1 of 1 right")


async def test_cards_that_nobody_saw_are_never_asked_about(telegram, page):
    await page.say("/drill seconds=20")
    await page.sees("you seem to be away")
    assert "No answers yet" in page.text
    assert await telegram.services.database.run("SELECT * FROM attempts") == []


async def test_a_reload_does_not_put_a_decks_clock_back(web, page):
    await page.say("/drill deck")
    await page.sees("The clock is running")
    deck = page.game["picture"]
    await asyncio.sleep(30)
    page = await web.connect(page.token)
    await page.answer(hi_lo([deck]))
    await page.sees("Drill done")
    assert number_after("Answer time:", page.text) == pytest.approx(30, abs=0.2)


async def test_one_ranked_run_at_a_time_holds_across_the_chat_and_the_page(telegram, web):
    ann = telegram.person()
    page = await web.open(ann)
    await page.say("/drill mode=ranked")
    await page.reel()
    assert (await ann.ask("/drill mode=ranked")).text == ONE_AT_A_TIME.text
    assert len(await telegram.services.database.run("SELECT * FROM runs")) == 1


async def test_every_button_of_home_and_of_its_drills_leads_somewhere(page):
    async def labels_at(*way):
        await page.say("/stop")
        await page.until(lambda: not page.view["isPlaying"])
        await asyncio.sleep(1)
        await page.say("/start")
        await page.until(lambda: page.is_at_home)
        for label in way:
            await page.tap(label)
            await asyncio.sleep(1)
        return list(page.buttons)

    ways = [[label] for label in await labels_at()]
    menu = "🎯 Drills and quizzes"
    ways += [[menu, label] for label in await labels_at(menu) if "Home" not in label]
    assert len(ways) > 20
    for way in ways:
        assert await labels_at(*way), way
        assert not page.is_at_home, way
        assert "Sorry" not in page.text, way


async def test_an_answer_takes_the_place_of_the_last_and_a_closed_menu_leads_home(page):
    await page.say("/privacy")
    await page.sees("What I store")
    await page.say("16 against a 10?")
    await page.until(lambda: "What I store" not in page.text)
    assert len(page.sheets) == 1
    await page.socket.send_json({"type": "back"})
    await page.until(lambda: page.is_at_home)


async def test_a_picture_that_the_page_does_not_draw_comes_as_a_png(page):
    await page.say("/chart")
    picture = await page.until(lambda: page.sheets[0]["picture"])
    assert base64.b64decode(picture["data"]).startswith(b"\x89PNG")
    assert "Hard" in picture["text"]


async def test_a_file_can_be_sent_from_the_page(page):
    data = base64.b64encode(b"# My page\n\nAlways split aces.").decode()
    await page.say("", file={"name": "mine.md", "data": data})
    await page.sees("Saved 1 page")
    await page.tap("1")
    await page.sees("Always split aces")


async def test_a_reel_that_is_run_slowly_sets_no_speed(telegram, page):
    await page.say("/drill mode=ranked seconds=26")
    await page.reel()
    await asyncio.sleep(10)
    await count_to_the_end(page)
    assert "5 of 5 right" in page.text
    boards = await telegram.services.database.run("SELECT DISTINCT board FROM standings")
    assert ("accuracy",) in boards
    assert ("clip",) not in boards


async def test_closing_the_page_at_a_question_does_not_void_a_ranked_run(telegram, page):
    await page.say("/drill mode=ranked")
    await page.watch()
    await page.close()
    await asyncio.sleep(600)
    assert await telegram.services.database.run("SELECT outcome FROM runs") == [("abandoned",)]


async def test_choosing_another_drill_ends_practice_but_not_a_ranked_run(page):
    await page.say("/drill tags")
    await page.offered("+1")
    await page.say("/drill strategy mode=ranked")
    await page.offered("Hit")
    await page.say("/drill tags")
    await page.tap("Stop it")
    await asyncio.sleep(1)
    assert "Drill stopped" in page.text
    assert "home" not in [sheet["role"] for sheet in page.sheets]


async def test_signing_out_ends_a_drill(telegram, web):
    ann = telegram.person()
    page = await web.open(ann)
    await page.say("/drill")
    await page.reel()
    await page.socket.send_json({"type": "sign-out"})
    await asyncio.sleep(2)
    assert (await web.open(ann)).is_at_home


@pytest.mark.parametrize(("minutes", "is_kept"), [(19, True), (22, False)])
async def test_a_screen_is_kept_for_twenty_minutes(web, page, minutes, is_kept):
    await page.say("/privacy")
    await page.sees("What I store")
    await page.close()
    await asyncio.sleep(60 * minutes)
    assert ("What I store" in (await web.reconnect(page)).text) is is_kept
