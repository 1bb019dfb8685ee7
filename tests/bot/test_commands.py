import asyncio

from tests.support.counter import Counter


async def test_one_pace_replaces_the_other_and_a_refusal_changes_nothing(telegram):
    ann = telegram.person()
    await ann.ask("/settings delay=3 decks=4")
    await ann.ask("/settings seconds=78")
    assert "pace once" in (await ann.ask("/settings decks=2 seconds=30 delay=1")).text
    assert "from 1 to 8" in (await ann.ask("/settings checks=1 decks=0")).text
    intro = await ann.ask("/drill")
    assert "4 decks" in intro.text
    assert "1.5 s a frame" in intro.text
    assert "Decks: 1" in (await telegram.person("Bob").ask("/settings")).text


async def test_a_drills_options_are_not_saved(telegram):
    ann = telegram.person()
    await ann.say("/drill decks=3")
    await ann.say("/stop")
    await ann.say("/settings")
    assert "Decks: 1" in (await ann.expect("Your settings")).text


async def test_the_board_ranks_by_proof_and_shows_my_row_beyond_the_top_ten(telegram):
    people = [telegram.person(f"P{number}", chat=-100) for number in range(12)]
    for number, person in enumerate(people):
        person.in_company = True
        await person.say(f"/drill show=emoji cards=8 checks={10 if number == 5 else 0}")
        await Counter(person).play(slips={0} if number in (0, 5) else ())
    board = (await people[0].ask("/leaderboard")).text.splitlines()
    assert board[1].startswith("🥇 P5 ")
    assert board[2] == "🥈 P1 · 1 of 1 right (100%)"
    assert board[11] == "#12 P0 · 0 of 1 right (0%) ◀"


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
    assert "/leaderboard" in (await ann.ask("Help")).text
    assert "No question is open" in (await ann.ask("+3")).text


async def test_a_flood_of_commands_is_cut_short_and_holds_up_nobody(telegram):
    ann, bob = telegram.person(), telegram.person("Bob")
    for _ in range(50):
        await ann.say("/help")
    answer = await bob.ask("/help")
    await asyncio.sleep(60)
    assert len(ann.visible) <= 6
    assert answer.at < ann.visible[1].at
