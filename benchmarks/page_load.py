"""Two hundred pages on one real server, in drills and at tables, each with a socket of its own.

A press is timed until its answer has come and the page has the next thing to show. Everyone
thinks for one to three seconds, which is quicker than people are.
"""

import asyncio
import gc
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.timing import percentile, say
from tests.support.page import Page, Visitors, buttons_of, init_data, visitors
from tests.support.public import published
from tests.support.telegram import Telegram

_COUNTING = 60
_IN_QUIZZES = 40
_AT_TABLES_ALONE = 60
_ROOMS = 10
_PEOPLE_A_ROOM = 4
_SECONDS_TO_WARM_UP = 30
_SECONDS_TIMED = 90
_TARGET_SECONDS = 0.1
_LOWEST_TOTAL_TO_STAND_ON = 15

_random = Random(1)
_seconds_by_activity: defaultdict[str, list[float]] = defaultdict(list)


async def think() -> None:
    await asyncio.sleep(_random.uniform(1, 3))


async def timed_press(page: Page, activity: str, data: str, text: str | None = None) -> None:
    earlier = page.game
    pressed_at = time.perf_counter()
    await page.press(data, text)
    await page.until(lambda: page.sheets or page.game not in (None, earlier))
    _seconds_by_activity[activity].append(time.perf_counter() - pressed_at)


async def drill(page: Page, command: str, activity: str) -> None:
    """Runs drills for ever, and gives any answer."""
    while True:
        await page.say(command)
        await page.until(lambda: not page.sheets)
        while not page.sheets:
            game = await page.until(lambda: page.game or page.sheets) and page.game
            if game and (reel := game["reel"]):
                await asyncio.sleep(reel["countdown"] + reel["delay"] * len(reel["frames"]))
                await timed_press(page, activity, reel["whenSeen"])
            elif game:
                await think()
                if page.game is game:
                    await timed_press(page, activity, game["rows"][0][0]["data"])
        await think()


def move_for(page: Page) -> str | None:
    """The label of the button to press at a table, if the table is waiting for this player."""
    if page.game is None or page.game["picture"] is None:
        return None
    buttons = buttons_of(page.game)
    seat = next((seat for seat in page.game["picture"]["seats"] if seat["isMine"]), None)
    if "Deal again" in buttons:
        return "Deal again"
    if seat is None or not seat["isAwaited"]:
        return None
    if "Hit" in buttons:
        [total] = [hand["total"] for hand in seat["hands"] if hand["isActive"]]
        return "Hit" if int(total.split()[-1]) < _LOWEST_TOTAL_TO_STAND_ON else "Stand"
    return next((label for label in ("No", "10") if label in buttons), None)


async def play_at_a_table(page: Page, activity: str) -> None:
    while True:
        await page.until(lambda: move_for(page))
        await think()
        if label := move_for(page):
            await timed_press(page, activity, buttons_of(page.game)[label]["data"])


async def alone(web: Visitors, telegram: Telegram) -> Page:
    _, token = await web.sign_in({"telegram": init_data(telegram.person(), time.time())})
    return await web.connect(token)


async def in_a_room(web: Visitors, telegram: Telegram, group: int) -> list[Page]:
    pages = []
    for _ in range(_PEOPLE_A_ROOM):
        page = await web.open(telegram.person(chat=group))
        await page.say("/table checks=0" if not pages else "/table")
        await page.until(lambda page=page: page.game)
        pages.append(page)
    return pages


async def load(web: Visitors, telegram: Telegram) -> None:
    rooms = await asyncio.gather(*(in_a_room(web, telegram, -1 - group) for group in range(_ROOMS)))
    players = [play_at_a_table(page, "in rooms") for room in rooms for page in room]
    for _ in range(_COUNTING):
        players.append(drill(await alone(web, telegram), "/drill decks=6 seconds=15", "counting"))
    for _ in range(_IN_QUIZZES):
        players.append(drill(await alone(web, telegram), "/drill strategy", "in quizzes"))
    for _ in range(_AT_TABLES_ALONE):
        page = await alone(web, telegram)
        await page.say("/table checks=0 bots=2")
        players.append(play_at_a_table(page, "at tables alone"))

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(player) for player in players]
        await asyncio.sleep(_SECONDS_TO_WARM_UP)
        _seconds_by_activity.clear()
        await asyncio.sleep(_SECONDS_TIMED)
        for task in tasks:
            task.cancel()
    report(f"{len(tasks)} pages", [each for part in _seconds_by_activity.values() for each in part])
    for activity, seconds in sorted(_seconds_by_activity.items()):
        report(f"  {activity}", seconds)


def report(who: str, seconds: list[float]) -> None:
    on_target = sum(each <= _TARGET_SECONDS for each in seconds) / len(seconds)
    say(
        f"{who}: {len(seconds)} presses, {on_target:.1%} within {1000 * _TARGET_SECONDS:.0f} ms. "
        f"Half within {1000 * median(seconds):.0f} ms, "
        f"99% within {1000 * percentile(seconds, 0.99):.0f} ms"
    )


async def main() -> None:
    gc.disable()  # a collection in this process would be timed as the server's delay
    with tempfile.TemporaryDirectory() as folder:
        async with (
            published(Path(folder)) as public,
            visitors(public.local_url, public.url, time.time) as web,
        ):
            await load(web, public.platforms.telegram)


if __name__ == "__main__":
    asyncio.run(main())
