from tests.support.counter import Counter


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
