"""Uses every feature that stores something."""

import asyncio

from tests.support.answers import tap_count
from tests.support.counter import Counter
from tests.support.friends import play_as_a_friend, send_a_drill
from tests.support.learner import Learner


async def live_a_little(telegram, ann):
    """`ann` is in private on Telegram."""
    in_group, rival = telegram.person(ann.name, -100, user_id=ann.id), telegram.person("Bob", -100)
    for typed in (
        "/settings show=emoji ramp=1:1 3:5",
        "/rules limits=5-50",
        "/notes 16 v 10: stand",
    ):
        await ann.ask(typed)
    await send_a_drill(ann, slips={0})
    friend = telegram.person(rival.name, user_id=rival.id)
    _, from_the_friend = await send_a_drill(friend)
    await play_as_a_friend(ann, from_the_friend)
    await ann.say("/table show=emoji")
    await ann.tap(await ann.expect("Place your bets"), "10")
    await ann.expect("Dealer")
    await ann.say("/stop")
    await ann.expect("closed")
    await ann.say("/simulate rounds=1000")
    await ann.expect("EV a round")
    await ann.say("/plan games=1D $5 bankroll=1000")
    await ann.expect("Risk of ruin")
    await ann.next()
    learner = Learner(ann)
    lesson = await ann.ask("/course tags")
    learner.study(lesson.text)
    await ann.tap(lesson, "Take the test")
    await learner.sit()
    await ann.tap(await ann.ask("/course strategy"), "Take the test")
    await ann.expect("To pass")  # by silence, which also leaves a play to review
    await ann.ask("/review remind=now")
    await ann.tap(await ann.ask("/daily"), "Start")
    await ann.expect("ended early")
    lobby = await in_group.ask("/race show=emoji")
    await rival.tap(lobby, "Join")
    counter = Counter(in_group)
    counter.count = 0
    question = await counter.watch("the running count?")
    await tap_count(in_group, question, counter.count)
    await tap_count(rival, question, counter.count + 1)
    await in_group.expect("Race over")
    await in_group.ask("/system name=Mine tags=1 1 2 2 2 1 0 0 -2 -1")
    await in_group.ask("/system mine action=share")
    await asyncio.sleep(5)
