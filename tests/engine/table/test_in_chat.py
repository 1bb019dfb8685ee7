"""Tables, through the real Telegram and Discord libraries."""

import asyncio
import csv
import re
from io import StringIO
from random import Random

import pytest

from engine.runtime.outcome import Outcome
from engine.runtime.session import Session
from engine.table.session import TableSession
from tests.support.counter import number_after
from tests.support.tables import (
    Regular,
    bank,
    chips_at_risk,
    chips_in_all,
    chips_staked,
    company,
    count_so_far,
    is_discord,
    join,
    open_more,
    open_table,
    stack_shoes,
    table_message,
    tap_more,
)
from tests.support.telegram import Refusal


@pytest.fixture
def ann(telegram):
    return telegram.person()


async def test_three_players_and_two_computers_play_whole_shoes(world):
    ann, bob, cat, dan = company(world, "Ann", "Bob", "Cat", "Dan")
    await bob.ask("/settings system=zen")
    await ann.say("/table rules=4D LS bots=2 show=emoji checks=2 shoes=3 buyin=5000")
    bets = await ann.expect("Place your bets")
    for person in bob, dan:  # Dan never says another word
        await join(person)
    await ann.tap(bets, "10")
    regulars = [Regular(ann, seed=1), Regular(bob, "zen", seed=2), Regular(cat, seed=3)]

    async def latecomer():
        for _ in range(3):
            await cat.expect("Round over")
        told = await cat.tap(await cat.expect("Place your bets"), "10")
        assert number_after("count is", told) == count_so_far(cat)
        await regulars[2].play()

    closing, *_ = await asyncio.gather(regulars[0].play(), regulars[1].play(), latecomer())
    said = "\n".join(message.text for message in ann.transcript)
    taken = {action for regular in regulars for action in regular.actions}
    assert taken >= {"Hit", "Stand", "Double", "Split", "Surrender", "Insure"}
    assert "hand 2 of 2" in said
    assert f"@{dan.id} seems to be away" in said
    assert said.count("🔀 Shuffle") == 2
    for name in "Ann", "Bob", "Cat":
        assert said.count(f"✅ {name}") > 5
        assert f"❌ {name}" not in said
    assert closing.text.count("Ann") == 2  # chips, and skill
    assert not ann.cards_in_view
    assert await bank(ann) == 1000  # a night's chips are the table's own


async def test_seven_players_stay_inside_a_groups_budget_and_computers_give_way(telegram):
    people = company(telegram, *(f"P{number}" + "🃏" * 11 for number in range(7)))
    bets = await open_table(people, "bots=6 rules=2D shoes=2", bet="")
    assert "no free spot" in await telegram.person("Late", chat=-100).tap(bets, "10")
    await asyncio.gather(*(Regular(person, seed=n).play() for n, person in enumerate(people)))
    assert not any("away" in message.text for message in telegram.history)
    assert not any("🤖" in message.text for message in telegram.history if message.frames)


async def test_a_discord_table_runs_for_hours(discord):
    [ann] = company(discord, "Ann")
    await ann.say("/table bots=6 show=emoji shoes=4 buyin=100000 rules=8D timer=300")
    closing = await Regular(ann, slowest=130).play()
    assert closing.at > 2 * 3600
    assert "sorry" not in closing.text


async def test_every_card_stays_up_long_enough_and_a_round_is_one_message(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    await open_table([ann, bob], "bots=5 stack=A 2 2 2 2 2 A 9 K 3 3 3 3 3 K")
    last = await ann.expect("Round over")
    await ann.expect("Place your bets")
    [gone] = [each for each in telegram.history if each.deleted]
    assert gone.at - last.at >= 0.7 * len(last.frames[0]) > 10
    messages_so_far = {each.id for each in telegram.history if each.at <= gone.at - 1}
    assert len(messages_so_far) == 2  # the round's, and the opening


async def test_the_picture_is_the_default(anyone):
    await anyone.say("/table stack=8 6 8 T 3 K")
    await anyone.tap(await anyone.expect("Place your bets"), "10")
    turn = await anyone.expect("to play 16")
    assert turn.picture.startswith(b"\x89PNG")
    assert sorted(card[0] for card in turn.frames[0]) == ["6", "8", "8"]


async def test_one_player_joins_and_stop_closes_it(world):
    ann, bob = company(world, "Ann", "Bob")
    await open_table([ann, bob], bet="")
    await bob.say("/stop")
    await bob.expect("Only whoever opened")
    await ann.say("/stop")
    await ann.expect("closed")


async def test_an_admin_may_pause_unseat_and_close(world):
    ann, bob, boss = company(world, "Ann", "Bob", "Boss")
    world.admins.add(boss.id)
    await open_table([ann, bob], bet="")
    assert "Only whoever" in await tap_more(bob, "Manage")
    await tap_more(boss, "Manage")
    menu = await boss.expect("Manage the table")
    await boss.tap(menu, "Unseat Bob")
    await ann.expect("Bob was unseated")
    await tap_more(ann, "Sit out")
    await boss.tap(menu, "Pause")
    paused = await ann.expect("paused")
    await asyncio.sleep(300)
    assert not any("Place your bets" in message.text for message in ann.visible)
    await boss.tap(paused, "Resume")
    await ann.expect("Place your bets")
    await boss.tap(menu, "Close")
    await ann.expect("closed")


async def test_the_only_players_blackjack_is_paid_and_the_next_round_starts(ann, monkeypatch):
    stack_shoes(monkeypatch, "A 9 K 7")
    await open_table([ann], bet="20")
    result = await ann.expect("Round over")
    assert "has 1,030" in result.text
    await ann.tap(result, "Deal again")
    assert "Ann bets 20" in (await ann.expect("Dealer:")).text


async def test_a_silent_seat_is_mentioned_stood_and_unseated_and_can_rejoin(world):
    people = ann, bob, cat = company(world, "Ann", "Bob", "Cat")
    one_round = "T T T 9 9 9 9 T"
    await open_table(people, f"stack={one_round} {one_round}")
    for misses in 1, 2:
        await ann.tap(await ann.expect("Ann to play"), "Stand")
        turn = await ann.expect("Bob to play")
        assert (await ann.expect(f"@{bob.id}")).at - turn.at == pytest.approx(10, abs=2)
        following = await ann.expect("Cat to play")
        assert following.at - turn.at == pytest.approx(30, abs=2)
        await cat.tap(following, "Stand")
        bets = await ann.expect("Place your bets")
        assert ("Bob" in bets.text) == (misses == 1)
        if misses == 1:
            for person in people:
                await person.tap(bets, "Same again")
    [word] = [message for message in ann.visible if f"@{bob.id}" in message.text]
    assert "seems to be away" in word.text
    await bob.tap(word, "Sit down again")
    await ann.expect("2 Bob")


async def test_two_topics_hold_two_tables_and_an_idle_one_closes_itself(telegram):
    busy, idle = (telegram.person(chat=-100, topic=topic) for topic in (5, 6))
    await busy.say("/table show=emoji shoes=1 rules=4D")
    await idle.say("/table show=emoji")
    closing, abandoned = await asyncio.gather(Regular(busy).play(), idle.expect("closed"))
    assert "nobody is playing" in abandoned.text
    assert abandoned.at == pytest.approx(300, abs=15)
    assert "nobody" not in closing.text


async def test_double_taps_old_buttons_and_other_seats_buttons(world):
    ann, bob, eve = company(world, "Ann", "Bob", "Eve")
    bets = await open_table([ann, bob], "stack=2 T 9 3 9 T 4 5", bet="")
    for person in ann, ann, bob:
        await person.tap(bets, "10")
    turn = await ann.expect("Ann to play 5")
    assert "Ann bets 10" in turn.text
    assert "not your turn" in await bob.tap(turn, "Hit")
    assert "no seat yet" in await eve.tap(turn, "Hit")
    too_late = [await ann.tap(bets, "20")]
    await ann.tap(turn, "Hit")
    too_late.append(await ann.tap(turn, "Hit"))
    # On Discord those words would stay, and the table itself shows what became of the press.
    assert set(too_late) == {None if is_discord(world) else "That button has had its turn."}
    assert "Ann bets 10" in (await ann.expect("Ann to play 9")).text
    await ann.say("/stop")
    await ann.expect("closed")
    await asyncio.sleep(2)
    assert "over" in await ann.tap_as_it_goes(turn, "Hit")


async def test_one_insurance_question_for_all_and_silence_declines(telegram, monkeypatch):
    stack_shoes(monkeypatch, "T T T A 9 9 9 K")
    people = ann, bob, _ = company(telegram, "Ann", "Bob", "Cat")
    await open_table(people)
    offer = await ann.expect("Insurance?")
    assert "decline was right" in await ann.tap(offer, "Insure")
    assert "first answer stands" in await ann.tap(offer, "No")
    await bob.tap(offer, "No")
    over = await ann.expect("Round over")
    assert "⚪ Ann push  🔴 Bob -10  🔴 Cat -10" in over.text
    assert re.findall(r"\n\d (\w+).*(insurance .*)", over.text) == [("Ann", "insurance +10")]


async def test_two_spots_are_each_bet_and_settled(ann, monkeypatch):
    stack_shoes(monkeypatch, "T T 8 T 9 T")
    await open_table([ann], "spots=2", bet="50")
    for seat in 1, 2:
        await ann.tap(await ann.expect(f"(seat {seat})"), "Stand")
    await ann.expect("Round over")
    assert await bank(ann) == 1100


async def test_insurance_is_staked_for_both_of_two_spots(ann, monkeypatch):
    stack_shoes(monkeypatch, "T T A T 9 5")
    await open_table([ann], "spots=2", bet="100")
    await ann.tap(await ann.expect("Insurance?"), "Insure")
    await ann.expect("to play 20")
    # Two bets of 100, each insured for 50.
    assert "🏦 700 chips\nOn a table now: 300" in (await ann.ask("/bank")).text


async def test_a_second_split_is_staked_beside_the_first(ann, monkeypatch):
    stack_shoes(monkeypatch, "8 6 8 T 8 2")
    await open_table([ann], "limits=300-900", bet="300")
    for _ in range(2):
        await ann.tap(await ann.expect("to play 16"), "Split")
    turn = await ann.expect("hand 1 of 3")
    assert "🏦 100 chips\nOn a table now: 900" in (await ann.ask("/bank")).text
    assert "Double" not in turn.buttons


@pytest.mark.parametrize("how", ["leave", "stop", "shutdown", "blocked"])
async def test_going_away_on_16_against_a_ten_stands_and_settles(ann, telegram, monkeypatch, how):
    stack_shoes(monkeypatch, "T T 6 T 5")
    await open_table([ann], bet="100")
    await ann.expect("to play 16")
    if how == "blocked":

        def refuse(method, fields):
            raise Refusal(403, "Forbidden: bot was blocked by the user")

        telegram.interfere = refuse
    elif how == "shutdown":
        await telegram.router.close(Outcome.INTERRUPTED)
    else:
        await (tap_more(ann, "Leave") if how == "leave" else ann.say("/stop"))
    await asyncio.sleep(120)
    assert await telegram.services.database.run("SELECT balance FROM wallets") == [(9000,)]
    assert how == "blocked" or "Ann -100" in ann.visible[-1].text


async def test_betting_everything_then_reloading_or_sitting_elsewhere_makes_no_chips(
    ann, telegram, monkeypatch
):
    stack_shoes(monkeypatch, "5 T 6 T")
    await open_table([ann], "limits=10-1000", bet="1,000")
    turn = await ann.expect("to play 11")
    assert "Double" not in turn.buttons
    await ann.say("/bank reload")
    assert "🏦 0 chips\nOn a table now: 1,000" in (await ann.expect("🏦")).text
    elsewhere = telegram.person(chat=-100, user_id=ann.id)
    assert "don't have the chips" in await elsewhere.tap(
        await open_table([elsewhere], bet=""), "10"
    )
    await ann.tap(turn, "Stand")
    await ann.expect("Round over")
    await ann.say("/bank reload")
    assert "1,000 chips\nWon or lost in all: -1,000" in (await ann.expect("🏦")).text


async def test_hint_and_count_are_private_and_by_ones_own_system_and_indices(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    await ann.ask("/settings indices=published")
    await bob.ask("/settings system=ko")
    await open_table([ann, bob], "stack=T 4 T 6 5 9")
    turn = await ann.expect("Ann to play")
    assert (await ann.tap(turn, "Hint")).startswith("Stand. Index: stand from 0")
    assert "own decisions" in await bob.tap(turn, "Hint")
    assert await tap_more(ann, "Count") == "Hi-Lo: running +1, true 0, 6 decks left. Ramp: bet 10."
    assert await tap_more(bob, "Count") == "KO: running -19, 6 decks left. Ramp: bet 10."
    await ann.tap(turn, "Stand")
    await ann.say("/stop")
    assert "Ann: plays 0 of 1, bets 1 of 1, 2 hints" in (await ann.expect("closed")).text


async def test_answers_are_sealed_and_count_is_off_during_a_question(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    await ann.say("/table show=emoji checks=10 stack=A A 2 K K 3")
    bets = await ann.expect("Place your bets")
    menu = await open_more(ann)
    for person in bob, ann:
        await person.tap(bets, "10")
    await ann.expect("running count")
    assert "Not while" in await ann.tap_as_it_goes(menu, "Count")
    await ann.say("-2")
    await ann.say("7")
    await asyncio.sleep(10)
    assert not any("✅" in message.text for message in ann.visible)
    await bob.say("5")
    verdict = await ann.expect("count is")
    assert verdict.text == "✅ Ann: Hi-Lo count is -2\n❌ Bob: Hi-Lo count is -2, not +5"


async def test_a_pitch_games_cards_are_not_counted_until_shown(ann):
    await open_table([ann], "bots=1 deal=pitch count=shown stack=5 K 8 6 Q 9")
    turn = await ann.expect("to play")
    assert (turn.text.count("🂠"), number_after("count", turn.text)) == (3, 2)
    await ann.tap(turn, "Stand")
    over = await ann.expect("Round over")
    assert (over.text.count("🂠"), number_after("Hi-Lo count", over.text)) == (0, 0)


@pytest.mark.parametrize(
    ("coach", "at_once", "afterwards"),
    [("on", True, True), ("silent", False, True), ("off", False, False)],
)
async def test_coach(ann, coach, at_once, afterwards):
    bets = await open_table([ann], f"coach={coach} stack=T 6 3 T T", bet="")
    assert ("ramp said bet 10" in await ann.tap(bets, "40")) == at_once
    reply = await ann.tap(await ann.expect("to play 13"), "Hit")
    assert ("stand was right, not hit" in (reply or "")) == at_once
    await ann.say("/stop")
    assert ("plays 0 of 1, bets 0 of 1" in (await ann.expect("closed")).text) == afterwards


async def test_a_bet_is_judged_by_the_count_before_its_round(ann):
    # Six small cards make +6 with a deck left, for 10 units. The next round brings it to +2.
    await open_table([ann], "rules=1D stack=2 6 3 5 4 6 K K Q A")
    await ann.tap(await ann.expect("to play 5"), "Hit")
    await ann.tap(await ann.expect("to play 9"), "Stand")
    await ann.tap(await ann.expect("Round over"), "100")
    await ann.expect("Round over")
    await ann.say("/mistakes")
    assert "2 of your last 2 bets followed" in (await ann.expect("latest slips")).text


async def test_the_coach_asks_for_no_more_than_the_table_maximum(ann):
    # Six small cards make +6 with a deck left, for 10 units: twice what this table takes.
    await open_table([ann], "rules=1D limits=10-50 stack=2 6 3 5 4 6 K K Q A")
    await ann.tap(await ann.expect("to play 5"), "Hit")
    await ann.tap(await ann.expect("to play 9"), "Stand")
    assert "ramp says bet 50" in await ann.tap(await ann.expect("Round over"), "Hint")


async def test_mistakes_are_priced_for_the_cards_then_unseen(ann):
    await open_table([ann], "rules=SP2 stack=T T 6 9")
    await ann.tap(await ann.expect("to play 16"), "Stand")
    await ann.say("/stop")
    await ann.say("/mistakes")
    listing = await ann.expect("latest slips")
    # Farmer's figures for T,6 v T off the top of six decks: hit -0.534676, stand -0.540954.
    assert "10,6 v 10 at -1: hit, not stand. Cost 0.6% of the bet." in listing.text
    assert "1 of your last 1 bet followed" in listing.text
    await ann.tap(listing, "CSV")
    [row] = csv.DictReader(StringIO((await ann.expect("newest first")).picture.decode()))
    assert (row["hand"], row["chosen"], row["running_count"]) == ("T,6 v T", "stand", "-1")
    assert float(row["cost_in_bets"]) == pytest.approx(0.540954 - 0.534676, abs=2e-6)


async def test_a_slip_that_the_shoe_favoured_says_so(ann):
    await open_table([ann], "rules=1D bots=3 stack=T 5 5 4 T 6 5 6 4 9")
    await ann.tap(await ann.expect("to play 16"), "Stand")
    await ann.say("/mistakes")
    assert "happened to favour the slip" in (await ann.expect("latest slips")).text


async def test_long_private_replies_never_fall_back_to_the_group(telegram):
    [ann] = company(telegram, "Ann")
    await open_table([ann], "rules=6:5", bet="")
    await tap_more(ann, "Rules")
    link = (await ann.expect("eyes only")).buttons["Open it in private"]
    private = telegram.person(user_id=ann.id)
    assert "Pays 6 to 5" in (await private.ask(f"/start {link.split('=')[1]}")).text
    await tap_more(ann, "Rules")
    await private.expect("Pays 6 to 5")
    assert not any("Pays" in message.text for message in ann.transcript)


async def test_a_groups_rules_are_for_its_admins_and_serve_its_tables_and_lookups(world):
    ann, boss = company(world, "Ann", "Boss")
    world.admins.add(boss.id)
    assert "Only an admin" in (await ann.ask("/rules rules=H17")).text
    await boss.say("/rules rules=2D H17 limits=5-50")
    await boss.expect("Saved")
    await ann.say("/hand hand=11 v A")
    assert "double" in (await ann.expect("6,5 v A")).text.splitlines()[0]
    await ann.say("/table rules=80%")
    in_words = "2 decks, dealer hits soft 17, blackjack pays 3:2, 80% dealt."
    assert in_words in (await ann.expect("is open")).text
    assert "(5-50)" in (await ann.expect("Place your bets")).text


async def spoil_house_setting(world, name, text):
    await world.services.database.run(
        "UPDATE community_settings SET value = ? WHERE name = ?", text, name
    )


def times_told(person, words):
    return len([message for message in person.transcript if words in message.text])


@pytest.mark.parametrize(
    ("command", "answer"),
    [("/table", "Place your bets"), ("/rules", "Tables here"), ("/hand hand=11 v A", "6,5 v A")],
)
async def test_house_rules_that_no_longer_validate_fall_back_and_the_chat_is_told_once(
    world, command, answer
):
    ann, boss = company(world, "Ann", "Boss")
    world.admins.add(boss.id)
    await boss.ask("/rules rules=2D limits=5-50")
    await spoil_house_setting(world, "rules", "2D CHARLIE")
    await ann.say(command)
    await ann.expect(answer)
    await boss.say("/rules")
    terms = await boss.expect("Tables here")
    assert "Rules: 6D" in terms.text
    assert "Bets: 5-50" in terms.text
    assert times_told(boss, "saved rules, 2D CHARLIE, so the default holds") == 1


async def test_every_unreadable_house_setting_is_kept_and_can_be_set_again(ann, telegram):
    for unreadable in "5-9000", "lots":
        await ann.ask("/rules limits=5-50")
        assert "Bets: 5-50" in (await ann.ask("/rules")).text
        await spoil_house_setting(telegram, "limits", unreadable)
        await ann.tap(await ann.ask("/rules"), "Table rules")
        for _ in range(2):
            assert "Bets: 10-200" in (await ann.next()).text
    kept = await telegram.services.database.run("SELECT value FROM community_settings")
    assert sorted(kept) == [("5-9000",), ("lots",)]


async def begin_a_test_in_private(person):
    """Starts the course's betting test in a person's own chat, and gives its session."""
    alone = person.world.person(person.name, user_id=person.id)
    await alone.tap(await alone.ask("/course bets"), "Take the test")
    await alone.expect("How many units")
    [test] = [each for each in person.world.services.sessions.of_kind(Session) if each.referee]
    return test


@pytest.mark.parametrize("how", ["opens", "types", "taps"])
async def test_a_seat_at_a_table_spoils_a_test_in_another_chat(world, how):
    ann, bob = company(world, "Ann", "Bob")
    test = await begin_a_test_in_private(ann)
    bets = None if how == "opens" else await open_table([bob], bet="")
    assert test.referee.can_pass_a_test
    if how == "taps":
        await ann.tap(bets, "10")
    else:
        await ann.say("/table")
    await ann.expect("That's help")
    assert not test.referee.can_pass_a_test


async def test_a_table_that_is_full_or_refused_spoils_no_test(telegram):
    ann, *others = company(telegram, "Ann", "Bob", "Cat", "Dan", "Eve")
    await open_table(others, bet="")
    for person in others[:3]:
        await tap_more(person, "1 or 2 spots")
    racer = telegram.person("Ann", chat=-101, user_id=ann.id)
    await telegram.person("Fay", chat=-101).ask("/race")
    test = await begin_a_test_in_private(ann)

    assert "no free spot" in await join(ann)
    await ann.say("/table bots=1")
    await ann.expect("already open")
    await racer.say("/table")
    await racer.expect("A race is on")
    assert test.referee.can_pass_a_test


async def test_a_test_out_is_spoiled_by_a_seat_at_another_one_but_not_by_its_own(telegram):
    [ann] = company(telegram, "Ann")
    [bob] = company(telegram, "Bob", number=1)
    calls_for_bets = {}
    for candidate in ann, bob:
        await candidate.tap(await candidate.ask("/course testout"), "Take the test")
        calls_for_bets[candidate] = await candidate.expect("Place your bets")
    anns, bobs = telegram.services.sessions.of_kind(TableSession)
    assert "seats 1 and 4" in await tap_more(ann, "1 or 2 spots")
    guest = telegram.person("Bob", chat=-100, user_id=bob.id)
    await join(guest)
    await guest.expect("That's help")
    # With a guest seated, the table outlasts its candidate's leaving and coming back.
    await tap_more(ann, "Leave")
    assert "You have seat" in await join(ann)
    await asyncio.sleep(1)
    assert not anns.referee.had_help
    assert bobs.referee.had_help


async def test_a_missing_permission_is_named(discord):
    [ann] = company(discord, "Ann")
    discord.forbidden.add(ann.where)
    await ann.say("/table")
    await ann.expect("Send Messages")


async def test_the_last_hand_is_replayed_with_its_own_cards_and_no_chips(ann, monkeypatch):
    with monkeypatch.context() as patch:
        stack_shoes(patch, "T 5 9 2 6 7 4 K 3")
        await open_table([ann], "bots=1")
        await ann.tap(await ann.expect("to play 12"), "Hit")
        await ann.tap(await ann.expect("to play 16"), "Stand")
        first = await ann.expect("Round over")
        await ann.say("/stop")
    chips = await bank(ann)
    await ann.say("/replay show=emoji")
    await ann.tap(await ann.expect("Place your bets"), "10")
    await ann.tap(await ann.expect("to play 12"), "Hit")
    await ann.tap(await ann.expect("to play 16"), "Stand")
    again = await ann.expect("Round over")
    assert again.frames[0] == first.frames[0][: len(again.frames[0])]
    await ann.expect("closed")
    assert await bank(ann) == chips


async def test_a_finished_shoes_code_deals_a_friend_the_same_cards(ann, telegram):
    await ann.say("/table show=emoji rules=1D bots=2 shoes=1 checks=0")
    closing = await Regular(ann).play()
    assert not any("/replay" in message.text for message in ann.transcript[:-1])
    bob = telegram.person("Bob")
    assert "No finished shoe" in (await bob.ask("/replay AAAAAAAA")).text
    await bob.say(f"/replay {closing.text.split('code=')[1].lower()} show=emoji")
    await Regular(bob).play()
    first_rounds = [next(m.frames for m in each.transcript if m.frames) for each in (ann, bob)]
    assert first_rounds[0] == first_rounds[1]


async def test_a_practice_shoe_can_be_restarted(ann):
    await open_table([ann], "count=shown")
    before = await ann.expect("Dealer:")
    await ann.say("stand")
    await ann.expect("Round over")
    await tap_more(ann, "Manage")
    await ann.tap(await ann.expect("Manage the table"), "Restart")
    await ann.expect("same shoe")
    await ann.tap(await ann.expect("Place your bets"), "10")
    assert (await ann.expect("Dealer:")).frames == before.frames


async def test_an_outage_costs_nobody_their_hand(telegram):
    [ann] = company(telegram, "Ann")
    await open_table([ann], "stack=2 T 3 T 2")
    await ann.tap(await ann.expect("to play 5"), "Hit")

    def down(method, fields):
        raise Refusal(502, "Bad Gateway")

    telegram.interfere = down
    await asyncio.sleep(100)
    telegram.interfere = None
    assert "Hit" in (await ann.expect("to play 7")).buttons


async def test_leaving_and_coming_back_frees_neither_the_count_nor_the_hand(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    await open_table([ann, bob], "stack=T 5 9 T 6 9")
    turn = await ann.expect("Ann to play")
    await tap_more(bob, "Leave")
    assert "count" not in await join(bob)
    await tap_more(bob, "Count")
    await ann.tap(turn, "Stand")
    await ann.expect("Round over")
    assert not any("Bob to play" in message.text for message in ann.transcript)
    await ann.say("/stop")
    assert "Bob: bets 1 of 1, 1 hint" in (await ann.expect("closed")).text


@pytest.mark.parametrize("where", [{}, {"chat": -100}])
async def test_a_word_typed_twice_does_not_answer_a_turn_that_is_not_yet_shown(telegram, where):
    ann = telegram.person(**where)
    await open_table([ann], "stack=2 T 3 T 2 2")
    await ann.expect("to play 5")
    for _ in range(2):
        await ann.say("h")
        await asyncio.sleep(0.5)
    await asyncio.sleep(8)
    assert "to play 7" in table_message(ann).text


async def test_an_earlier_tables_menu_is_dead_and_a_stop_shows_the_dealer(ann):
    await open_table([ann], bet="")
    await tap_more(ann, "Manage")
    menu = await ann.expect("Manage the table")
    await ann.tap(menu, "Close")
    await ann.expect("closed")
    await open_table([ann], "stack=T 6 9 T 4")
    await ann.expect("to play 19")
    assert "over" in await ann.tap_as_it_goes(menu, "Close")
    await ann.say("/stop")
    assert "dealer's 6,10,4 (20)" in (await ann.expect("closed")).text


async def test_a_coach_chosen_for_the_table_outlasts_a_change_of_spots(ann):
    bets = await open_table([ann], "coach=off", bet="")
    await tap_more(ann, "1 or 2 spots")
    assert await ann.tap(bets, "40") == "You bet 40 on each spot."


async def test_a_silent_turn_and_a_look_at_ones_mistakes_count_against_skill(ann):
    await open_table([ann], "stack=T T 9 9 T T 9 9")
    bets = await ann.expect("Round over")
    await ann.tap(bets, "40")
    await ann.expect("bets 40")
    await ann.say("/mistakes")
    await ann.say("/stop")
    # A right bet, a silent turn, and a bet off the ramp.
    assert "Ann: plays 0 of 1, bets 1 of 2, 1 hint" in (await ann.expect("closed")).text


async def act_at_random(people, random, table_command):
    """Has one person open a table, type something, keep silent, or press any button."""
    person, roll = random.choice(people), random.random()
    live = [message for message in person.visible if ":" in "".join(message.buttons.values())]
    keys = [
        (message, data)
        for message in random.choice([live, live, live, person.transcript[-20:]])
        for data in message.buttons.values()
        if not data.startswith(("http", "/replay", "/mistakes", "/howto", "/table"))
    ]
    if roll < 0.05 or not keys:
        await person.say(table_command)
    elif roll < 0.08:
        await person.say(random.choice(["/stop", "/bank reload", "333", "hit"]))
    elif roll < 0.12:
        await asyncio.sleep(random.choice([11, 35]))
    else:
        await person.press(*random.choice(keys))


async def raise_the_stakes(person):
    """Presses the button in view that puts more chips on the table, or else stands."""
    for label in "Insure", "Split", "Double", "Stand", "10":
        for message in person.visible:
            if label in message.buttons:
                await person.tap(message, label)
                return


async def check_the_chips(world):
    """Checks that no chip was made or lost, and that what is staked is what can be lost."""
    assert await chips_in_all(world) == 0
    at_risk = chips_at_risk(world)
    if at_risk is not None:
        assert await chips_staked(world) == at_risk


@pytest.mark.parametrize("seed", range(8))
async def test_random_presses_timeouts_and_stops_never_hang_or_change_the_chips(telegram, seed):
    random = Random(seed)
    people = company(telegram, "Ann", "Bob", "Cat", "Dan")
    telegram.services.random.seed(seed)
    game = random.choice(["1D 100% RSA LS", "2D ENHC LS 6:5", "6D"])
    table_command = f"/table {game} show=emoji bots=3 deal=pitch limits=50-900"
    for _ in range(400):
        await act_at_random(people, random, table_command)
        await asyncio.sleep(random.random() * 2)
        await check_the_chips(telegram)
    await asyncio.sleep(1800)
    database = telegram.services.database
    assert await database.run("SELECT count(*) FROM stakes") == [(0,)]
    assert (await database.run("SELECT count(*) FROM rounds"))[0][0] > 3
    assert await chips_in_all(telegram) == 0
    assert not people[0].cards_in_view
    assert "no drill or table" in (await telegram.person(chat=-100).ask("/stop")).text


async def test_random_presses_among_splits_doubles_and_insurance_stake_what_can_be_lost(
    telegram, monkeypatch
):
    """Chance alone seldom raises a stake, so here shoes are rich in pairs and people are keen."""
    random = Random(0)
    people = ann, bob = company(telegram, "Ann", "Bob")
    table_command = "/table RSA show=emoji checks=0 spots=2"
    purposes = set()
    for _ in range(10):
        cards = random.sample(["A", "T", "5"], counts=[24, 46, 10], k=80)
        with monkeypatch.context() as patch:
            stack_shoes(patch, " ".join(cards))
            await ann.say(table_command)
            await bob.say("/table")
            for _ in range(80):
                if random.random() < 0.7:
                    await raise_the_stakes(random.choice(people))
                else:
                    await act_at_random(people, random, table_command)
                await asyncio.sleep(random.random() * 2)
                await check_the_chips(telegram)
                stakes = await telegram.services.database.run("SELECT purpose FROM stakes")
                purposes.update(purpose.split()[0] for (purpose,) in stakes)
        await ann.say("/stop")
        await asyncio.sleep(1800)
    assert purposes == {"bet", "insure", "double", "split"}
    assert any(len(re.findall("Ann bets.*insured", each.text)) == 2 for each in ann.transcript)
    assert any("hand 1 of 3" in message.text for message in ann.transcript)


async def test_the_coach_says_why_and_a_bust_is_named(telegram, monkeypatch):
    stack_shoes(monkeypatch, "T 6 4 9 K")
    ann = telegram.person()
    await open_table([ann])
    remark = await ann.tap(await ann.expect("to play 14"), "Hit")
    assert remark.endswith("The dealer often busts from a 6, so don't risk busting first.")
    assert "You went over 21." in (await ann.expect("Round over")).text


@pytest.mark.parametrize(("play", "reason"), [("Split", "Index: split"), ("Hit", "usually bust")])
async def test_the_coach_names_an_index_only_if_it_bears_on_the_slip(
    telegram, monkeypatch, play, reason
):
    stack_shoes(monkeypatch, "T 5 T 9 K K K")
    ann = telegram.person()
    await ann.ask("/settings indices=published")
    await open_table([ann])
    assert reason in await ann.tap(await ann.expect("to play 20"), play)
