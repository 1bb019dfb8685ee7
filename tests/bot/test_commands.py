import asyncio

from tests.support.counter import Counter


async def test_only_a_clean_drill_sets_a_speed_record(telegram):
    ann = telegram.person()
    for options, slips in ("seconds=39", ()), ("seconds=26", {0}), ("seconds=52 show=clip", ()):
        await ann.say(f"/drill cards=4 checks=0 {options}")
        await Counter(ann).play(slips)
    stats = (await ann.ask("/stats")).text
    assert "3 drills: 2 of 3 right (66%)" in stats
    assert "live drill with no slip or pause: 39 s" in stats
    assert "clip drill with no slip or pause: 52 s" in stats


async def test_mistyped_input_gets_a_pointer(telegram):
    ann = telegram.person()
    assert "Did you mean /drill?" in (await ann.ask("/dril")).text
    assert "don't know the command" in (await ann.ask("/again n2")).text
    assert "takes no options" in (await ann.ask("/stop now")).text
    assert "names no drill" in (await ann.ask("/start bad_link")).text
    assert "from 1 to 8" in (await ann.ask("/start n99_c1")).text
    assert "/drill system=knockout" in (await ann.ask("/drill Knockout")).text
    assert "/drill checks=6" in (await ann.ask("/drill 6 checks")).text
    assert "What would you like to do?" in (await ann.ask("Help")).text
    assert "No question is open" in (await ann.ask("+3")).text


async def test_a_flood_of_commands_is_cut_short_and_holds_up_nobody(telegram):
    ann, bob = telegram.person(), telegram.person("Bob")
    for _ in range(50):
        await ann.say("/help")
    answer = await bob.ask("/help")
    await asyncio.sleep(60)
    assert len(ann.visible) <= 6
    assert answer.at < ann.visible[1].at
