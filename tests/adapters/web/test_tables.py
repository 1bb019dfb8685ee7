"""Tables and races on the page: alone, and in a group's room."""

import asyncio

import pytest

from engine.runtime.session import Session
from tests.support.page import buttons_of, hi_lo
from tests.support.tables import bank, company
from tests.support.world import now

# Sixteen against a seven, and then small cards.
STACK = "stack=T 7 6 9 2 2 2"


def felt_of(page):
    return page.game["picture"]


def my_seat(page):
    [seat] = [seat for seat in felt_of(page)["seats"] if seat["isMine"]]
    return seat


def ranks(hand):
    return [code and code[0] for code in hand["cards"]]


def cards_on(felt):
    hands = [felt["dealer"], *(hand for seat in felt["seats"] for hand in seat["hands"])]
    return [code for hand in hands for code in hand["cards"]]


async def in_mid_hand(page):
    """Plays for real chips until there is a hand to play."""
    await page.say("/table checks=0")
    while "Hit" not in page.buttons:
        await page.tap("No" if "Insure" in page.buttons else "10")
        await asyncio.sleep(5)


async def room(world, web, *names):
    people = company(world, *names)
    pages = []
    for person in people:
        await person.say("/help")  # to read past what others were sent
        await person.expect("What would you like")
        pages.append(await web.open(person))
    return people, pages


async def sit_down_together(ann, bob, options):
    await ann.say(f"/table {options}")
    await bob.sees("Place your bets")
    await bob.say("/table")
    await ann.until(lambda: ann.game and "Bob" in str(felt_of(ann)))
    await ann.tap("10")
    await bob.tap("10")


async def test_cards_come_one_by_one_and_the_hole_card_is_never_sent(page):
    await page.say(f"/table {STACK}")
    await page.tap("10")
    await page.offered("Hit")
    felts = [message["picture"] for message in page.history if message["picture"]]
    assert [len(cards_on(felt)) for felt in felts][-4:] == [1, 2, 3, 4]
    assert ranks(felt_of(page)["dealer"]) == ["7", None]
    assert not any(code and code[0] == "9" for felt in felts for code in cards_on(felt))


async def test_every_play_has_its_usual_key_and_leaving_has_none(page):
    await page.say("/table LS stack=8 7 8 9")
    await page.tap("10")
    await page.offered("Hit")
    keys = {label: button["key"] for label, button in buttons_of(page.game).items()}
    plays = [keys[play] for play in ("Hit", "Stand", "Double", "Split", "Surrender")]
    assert plays == ["h", "s", "d", "p", "r"]
    tucked_away = {button["label"]: button.get("key") for button in page.game["tuckedAway"]}
    assert (tucked_away["Count"], tucked_away["Leave"]) == ("c", None)


async def test_more_covers_the_table_until_one_of_its_buttons_is_used(page):
    await page.say(f"/table {STACK}")
    await page.sees("Place your bets")
    await page.tap("More…")
    await page.press((await page.offered("Other bet"))["data"], "35")
    await page.offered("Hit")
    assert my_seat(page)["bet"] == 35


@pytest.mark.parametrize("is_a_reload", [True, False])
async def test_a_hand_waits_for_someone_who_is_cut_off(telegram, web, is_a_reload):
    ann = telegram.person()
    page = await web.open(ann)
    await in_mid_hand(page)
    before = felt_of(page)
    chips = await bank(ann)
    await page.close()
    await asyncio.sleep(240)  # eight times the table's timer
    page = await (web.connect(page.token) if is_a_reload else web.reconnect(page))
    await asyncio.sleep(8)
    assert felt_of(page) == before
    assert await bank(ann) == chips
    await page.tap("Stand")
    await page.sees("Round over")


async def test_a_hand_that_nobody_comes_back_to_is_settled(telegram, page):
    await in_mid_hand(page)
    await page.close()
    await asyncio.sleep(900)
    database = telegram.services.database
    assert await database.run("SELECT * FROM stakes") == []
    [(won,)] = await database.run("SELECT sum(net) FROM rounds")
    assert await database.run("SELECT balance - granted FROM wallets") == [(won,)]
    assert not telegram.services.sessions.of_kind(Session)


async def test_a_fast_table_sweeps_up_no_card_while_its_page_is_hidden(page):
    await page.say(f"/table speed=fast {STACK}")
    await page.tap("10")
    await page.offered("Stand")
    page.is_hidden = True
    await page.tap("Stand")
    await asyncio.sleep(45)
    assert ranks(felt_of(page)["dealer"]) == ["7", "9"]
    await page.show_again()
    await page.sees("Round over")


async def test_a_room_shares_one_table_and_its_standings_go_to_the_group(world, any_web):
    (ann_in_chat, _), (ann, bob) = await room(world, any_web, "Ann", "Bob")
    assert bob.view["company"] == ["Ann", "Bob"]
    await sit_down_together(ann, bob, "stack=T 9 7 6 9 T")
    await ann.offered("Hit")
    await bob.offered("Hit")
    assert [ranks(my_seat(page)["hands"][0]) for page in (ann, bob)] == [["T", "6"], ["9", "9"]]
    assert "Hit" in await ann.tap("Hint")
    assert not any("Hit" in toast for toast in bob.toasts)
    assert "not your turn" in (await bob.tap("Hit")).casefold()
    await ann.tap("Stand")
    await bob.sees("Bob to play")
    await bob.tap("Stand")
    await bob.sees("Round over")
    await ann.say("/stop")
    standings = await ann_in_chat.expect("The table is closed")
    assert standings.audience is None
    assert "Bob +10" in standings.text
    assert "Ann -10" in standings.text


async def test_chips_won_in_a_room_are_on_the_groups_board(telegram, web):
    (in_chat,), (page,) = await room(telegram, web, "Ann")
    await in_mid_hand(page)
    await page.say("/stop")
    await in_chat.expect("The table is closed")
    assert "Ann" in (await in_chat.ask("/leaderboard chips")).text


async def test_a_latecomer_finds_the_table_and_another_group_cannot_reach_it(telegram, web):
    _, (ann,) = await room(telegram, web, "Ann")
    await ann.say("/table")
    bet = await ann.offered("10")
    outsider = await web.open(telegram.person("Cat", chat=-200))
    assert outsider.game is None
    assert "not on your screen" in await outsider.press(bet["data"])
    latecomer = await web.open(telegram.person("Bob", chat=-100))
    assert "You have seat 2" in await latecomer.tap("10")
    await asyncio.sleep(1)
    assert [seat["label"] for seat in felt_of(ann)["seats"] if seat["stack"]] == ["Ann", "Bob"]


async def test_a_drill_in_a_room_is_private_and_keeps_the_table_off_its_stage(telegram, web):
    _, (ann, bob) = await room(telegram, web, "Ann", "Bob")
    await bob.say("/drill tags")
    answer = await bob.offered("+1")
    await ann.say("/table")
    await ann.sees("Place your bets")
    assert not any("Tags" in str(message) for message in ann.history)
    assert "not on your screen" in await ann.press(answer["data"])
    assert "Place your bets" not in bob.text
    await bob.tap("Stop")
    await bob.sees("Place your bets")


@pytest.mark.parametrize("how", ["cut off", "hidden", "/start"])
async def test_someone_who_missed_a_round_is_told_the_count_and_not_asked(telegram, web, how):
    _, (ann, bob) = await room(telegram, web, "Ann", "Bob")
    await sit_down_together(ann, bob, "checks=10 stack=T T 7 T T T")
    await ann.tap("Stand")
    await bob.sees("Bob to play")
    await bob.tap("Stand")
    bob.is_hidden = how == "hidden"
    if how == "cut off":
        await bob.close()
    elif how.startswith("/"):
        await bob.say(how)
    await ann.sees("running count")
    await ann.answer(-5)
    await ann.sees("✅ Ann")
    bob = await web.reconnect(bob)
    assert "After round 1 the count was -5" in bob.text
    asked = await telegram.services.database.run("SELECT 1 FROM decisions WHERE topic = 'count'")
    assert len(asked) == 1


async def test_a_race_shows_all_the_same_cards_and_its_result_goes_to_the_group(world, any_web):
    (in_chat, _), (ann, bob) = await room(world, any_web, "Ann", "Bob")
    await ann.say("/race seconds=15")
    await bob.tap("Join")
    await ann.sees("2 so far")
    await ann.tap("Start now")
    while "Race over" not in ann.text:
        anns_frames, bobs_frames = await asyncio.gather(ann.watch(), bob.watch())
        assert anns_frames == bobs_frames
        assert "sealed" in await ann.answer(hi_lo(anns_frames))
        await bob.answer(hi_lo(bobs_frames) + 1)
        await ann.until(lambda: "Race over" in ann.text or (ann.game and ann.game["reel"]))
    standings = await in_chat.expect("Race over")
    assert "🥇 Ann 5 points" in standings.text
    assert "Bob 0 points" in standings.text
    assert "Ann" in (await in_chat.ask("/leaderboard race")).text


@pytest.mark.parametrize("command", ["/start", "/drill deck"])
async def test_a_table_for_one_waits_while_something_covers_it(page, command):
    await page.say(f"/table {STACK}")
    await page.tap("10")
    await page.offered("Hit")
    await page.say(command)
    await asyncio.sleep(120)
    if command != "/start":
        await page.tap("Stop")
        await page.sees("Drill stopped")
    await page.socket.send_json({"type": "back"})
    await page.tap("Hit")
    await page.sees("to play 18")


async def test_in_company_a_call_to_play_brings_the_table_forward(telegram, web):
    _, (ann, bob) = await room(telegram, web, "Ann", "Bob")
    await sit_down_together(ann, bob, "stack=T T 7 T T T")
    await ann.offered("Stand")
    await bob.say("/start")
    await bob.until(lambda: bob.is_at_home)
    await ann.tap("Stand")
    await asyncio.sleep(0.1)
    assert "Stand" in bob.buttons


async def test_someone_who_has_a_seat_in_a_room_cannot_start_a_drill_over_it(telegram, web):
    _, (ann, bob) = await room(telegram, web, "Ann", "Bob")
    await sit_down_together(ann, bob, "checks=0")
    await bob.say("/drill")
    await bob.sees("Leave or finish that first")


@pytest.mark.parametrize("command", ["/leaderboard", "/simulate rounds=1M"])
async def test_what_one_person_asks_for_covers_nobodys_table(telegram, web, command):
    _, (ann, bob) = await room(telegram, web, "Ann", "Bob")
    await sit_down_together(ann, bob, "stack=T T 7 T T T")
    await ann.offered("Stand")
    telegram.services.compute.seconds = 5
    await bob.say(command)
    await asyncio.sleep(3)
    assert ann.sheets == []
    assert felt_of(bob)["kind"] == "felt"


async def test_a_race_waits_for_a_racer_who_reloads_but_not_for_one_who_has_gone(telegram, web):
    _, (ann, bob, cat) = await room(telegram, web, "Ann", "Bob", "Cat")
    await ann.say("/race seconds=30")
    await bob.tap("Join")
    await cat.tap("Join")
    await ann.tap("Start now")
    watching = asyncio.create_task(ann.watch())
    await asyncio.sleep(7)
    await cat.close()
    bob = await web.connect(bob.token)
    reel = await bob.reel()
    began_at = now()
    assert await bob.watch() == await watching
    await bob.sees("running count")
    assert now() - began_at == pytest.approx(
        reel["countdown"] + reel["delay"] * len(reel["frames"])
    )


async def test_a_later_game_has_none_of_an_earlier_ones_remarks(telegram, web):
    _, (ann, bob) = await room(telegram, web, "Ann", "Bob")
    await ann.say("/race seconds=15")
    await bob.tap("Join")
    await ann.tap("Start now")
    await asyncio.gather(ann.watch(), bob.watch())
    await asyncio.gather(ann.answer(0), bob.answer(0))
    await ann.say("/stop")
    await bob.sees("Race over")
    await ann.say("/table")
    await bob.sees("Place your bets")
    assert "racers" not in bob.text
