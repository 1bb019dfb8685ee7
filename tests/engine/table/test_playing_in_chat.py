"""A table as people play it, alone and for an evening, through both real libraries."""

import asyncio
import re

import pytest

from tests.support.counter import number_after
from tests.support.tables import (
    Regular,
    bank,
    company,
    is_discord,
    open_more,
    open_table,
    stack_shoes,
    table_message,
    tap_more,
)


@pytest.fixture
def ann(telegram):
    return telegram.person()


def seats_in(message):
    """Who is in which seat of an emoji table."""
    return dict(re.findall(r"(?m)^(\d) (\S+)", message.text))


def without_what_was_assumed(opening):
    return re.sub(r"Not given, so assumed: .*\n", "", opening.text)


def private_messages(person):
    return {each.id for each in person.transcript if each.audience == person.id}


# Dealing at once.


@pytest.mark.parametrize("command", ["/blackjack", "/bj"])
async def test_blackjack_deals_at_once_and_again_when_i_am_ready(anyone, monkeypatch, command):
    stack_shoes(monkeypatch, "T 9 T 9 8 7 3 T")
    await anyone.say(f"{command} 50")
    turn = await anyone.expect("to play 20")
    assert not any("Place your bets" in message.text for message in anyone.transcript)
    await asyncio.sleep(120)  # alone, nobody hurries me
    await anyone.tap(turn, "Stand")
    result = await anyone.expect("Round over")
    assert "Ann +50" in result.text
    await asyncio.sleep(240)
    assert anyone.visible[-1] == result
    await anyone.tap(result, "Deal again")
    following = await anyone.expect("to play 11")
    assert following.text.startswith("Last round: Ann +50\n")
    assert len(following.frames[0]) == 3
    await anyone.say("/bank")
    assert "1,000 chips\nOn a table now: 50" in re.sub(
        " · Ann", "", (await anyone.expect("🏦")).text
    )


async def test_blackjack_at_an_open_table_bets_on_its_next_round(world):
    ann, bob = company(world, "Ann", "Bob")
    await open_table([ann], "stack=T 9 T 9 T T 9 T T 9")
    turn = await ann.expect("Ann to play")
    await bob.say("/blackjack 35")
    await bob.expect("from the next round")
    await ann.tap(turn, "Stand")
    bets = await ann.expect("Place your bets")
    assert "Bob bets 35" in bets.text
    assert "Waiting for Ann" in bets.text


@pytest.mark.parametrize(("bet", "cause"), [("500", "10-200 chips, not 500"), ("lots", "whole")])
async def test_a_bet_that_cannot_be_opens_no_table(ann, bet, cause):
    assert cause in (await ann.ask(f"/blackjack {bet}")).text
    assert "no drill or table" in (await ann.ask("/stop")).text


async def test_a_bet_takes_a_seat_and_the_first_deal_waits_for_friends(world):
    ann, bob = company(world, "Ann", "Bob")
    bets = await open_table([ann])
    await asyncio.sleep(3)
    await bob.tap(bets, "20")
    dealt = await ann.expect("Dealer:")
    assert re.findall(r"(\w+) bets (\d+)", dealt.text) == [("Ann", "10"), ("Bob", "20")]


async def test_out_of_chips_the_reload_is_one_tap(world, monkeypatch):
    stack_shoes(monkeypatch, "9 K 9 A")
    [ann] = company(world, "Ann")
    await open_table([ann], "mode=casual limits=10-1000", bet="")
    assert "Reload to 1,000" not in table_message(ann).buttons
    await ann.say("/blackjack 1000")
    result = await ann.expect("Round over")
    assert "has 0" in result.text
    await ann.tap(result, "Reload")
    reloaded = await ann.expect("has 1,000")
    assert "Reload to 1,000" not in reloaded.buttons
    assert await bank(ann) == 1000


async def test_a_bet_beyond_ones_chips_is_refused_on_the_table_with_a_reload(ann, monkeypatch):
    stack_shoes(monkeypatch, "9 K 9 A")
    await ann.ask("/rules limits=10-1000")
    await ann.say("/blackjack 900")
    await ann.expect("Round over")
    await ann.say("/blackjack 500")
    refusal = await ann.expect("you have 100")
    await ann.tap(refusal, "Reload")
    assert "you have 100" not in (await ann.expect("Place your bets")).text


async def test_a_typed_bet_outside_the_limits_is_refused_where_it_can_be_seen(ann):
    await open_table([ann], "stack=A 9 K 9", bet="5000")
    await ann.expect("Bets here are whole chips, 10-200")
    await ann.say("10")
    await ann.expect("Round over")
    await ann.say("5000")
    assert "Bets here are whole chips" in (await ann.expect("Round over")).text


async def test_a_newcomers_other_bet_takes_a_seat(discord):
    ann, bob = company(discord, "Ann", "Bob")
    await open_table([ann], bet="")
    await open_more(bob)
    await bob.type_into(await bob.open_box("Other bet"), "35")
    await ann.expect("Bob bets 35")


async def test_talk_over_a_result_is_no_bet(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    await open_table([ann, bob], "stack=A A 9 K K 9")
    await ann.expect("Round over")
    await bob.chatter("21!")
    assert "Bob thinking" in (await ann.expect("Place your bets")).text


@pytest.mark.parametrize("how", ["bet", "pause"])
async def test_alone_a_result_is_shown_even_if_the_next_step_was_chosen_during_the_hand(ann, how):
    await open_table([ann], "stack=T 9 T 9")
    await ann.expect("to play")
    if how == "bet":
        await ann.say("/blackjack 20")
        await ann.expect("Your next bet is 20")
    else:
        await tap_more(ann, "Manage")
        await ann.tap(await ann.expect("Manage the table"), "Pause")
    await ann.say("stand")
    result = await ann.expect("Round over")
    following = await ann.expect("bets 20" if how == "bet" else "paused")
    assert following.at - result.at >= 3


async def test_count_gives_the_new_shoes_bet_over_the_last_result_of_a_shoe(ann):
    await ann.ask("/settings ramp=1:1 2:5")
    await open_table([ann], "rules=1D 50% stack=" + "2 3 4 5 6 7 " * 4)
    while "That was the last round" not in (message := await ann.next()).text:
        for label in {"Stand", "No", "10"} & message.buttons.keys():
            await ann.tap(message, label)
    told = await tap_more(ann, "Count")
    assert number_after("running", told) > 10
    assert "Ramp: bet 10." in told


async def test_a_lone_casual_table_gives_way_to_its_player_and_when_deserted(world, monkeypatch):
    stack_shoes(monkeypatch, "T 9 T 9")
    ann, bob = company(world, "Ann", "Bob")
    await ann.say("/blackjack")
    turn = await ann.expect("to play")
    for person in ann, bob:
        await person.say("/table mode=night")
        await person.expect("already open")
    await ann.tap(turn, "Stand")
    await ann.expect("Round over")
    await ann.say("/table")
    await ann.expect("Keep the count")
    await ann.say("/stop")
    await ann.expect("is closed")
    await ann.say("/blackjack")
    await ann.expect("to play")
    await asyncio.sleep(61)
    await bob.say("/table mode=night")
    await bob.expect("Table night")
    assert await bank(ann) == 1020


async def test_a_lone_casual_table_gives_way_to_a_replay_in_a_group(world, monkeypatch):
    [ann] = company(world, "Ann")
    with monkeypatch.context() as patch:
        stack_shoes(patch, "A 9 K 9")
        await ann.say("/blackjack")
        await ann.expect("Round over")
    await ann.say("/replay")
    await asyncio.sleep(30)
    assert "Place your bets" in ann.visible[-1].text


async def test_a_mode_needs_no_name_and_play_again_keeps_a_casual_tables_terms(ann):
    opening = await ann.ask("/table 2D Casual H17 limits=5-500")
    assert "Just for fun" in opening.text
    assert "2 decks, dealer hits soft 17" in opening.text
    await ann.say("/stop")
    await ann.tap(await ann.expect("is closed"), "Play again")
    assert (await ann.next()).text == without_what_was_assumed(opening)
    await ann.expect("(5-500)")


async def test_a_bet_outlasts_a_pause_and_a_change_of_seat(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    bets = await open_table([ann, bob], bet="")
    await bob.tap(bets, "20")
    await bob.say("/table seat=5")
    await tap_more(ann, "Manage")
    await ann.tap(await ann.expect("Manage the table"), "Pause")
    paused = await ann.expect("is paused")
    assert await bank(bob) == 1000
    await ann.tap(paused, "Resume")
    assert "5 Bob bets 20" in (await ann.expect("Place your bets")).text


async def test_a_change_of_spots_returns_the_bet_says_so_and_stops_the_timer(discord):
    ann, bob = company(discord, "Ann", "Bob")
    await ann.tap(await open_table([ann, bob], bet=""), "40")
    assert "Your bet is back with you" in await tap_more(ann, "1 or 2 spots")
    await asyncio.sleep(100)
    assert not any("your bet. I deal" in message.text for message in ann.transcript)
    assert await bank(ann) == 1000


async def test_two_players_of_one_name_are_told_apart(telegram):
    await open_table(company(telegram, "Ann", "Ann"), "stack=A T 9 K T 9", bet="10")
    await telegram.until(lambda: any("Ann (2) to play" in it.text for it in telegram.history))


# Buttons and words.


async def test_a_turn_has_few_buttons_in_colour_and_in_the_usual_order(world):
    [ann] = company(world, "Ann")
    bets = await open_table([ann], "rules=LS stack=8 6 8 T")
    assert bets.rows == (("10", "20", "40", "60"), ("80", "100", "120"), ("Hint", "More…"))
    turn = await ann.expect("to play")
    assert turn.rows == (("Hit", "Stand", "Double"), ("Split", "Surrender"), ("Hint", "More…"))
    assert turn.colours == {"Hit": "green", "Stand": "red", "Double": "blue", "Split": "blue"}


async def test_more_is_a_private_menu_in_a_server_that_outlasts_the_round(discord):
    ann, bob = company(discord, "Ann", "Bob")
    bets = await open_table([ann, bob], "stack=A A 9 K K 9", bet="")
    menu = await open_more(ann)
    assert menu.audience == ann.id
    assert "Leave" not in table_message(bob).buttons
    for person in ann, bob:
        await person.tap(bets, "10")
    await ann.expect("Round over")
    await ann.expect("Place your bets")
    assert "running -4" in await ann.tap(menu, "Count")
    await ann.tap(menu, "Sit out")
    await bob.expect("Ann sits out")


async def test_more_opens_and_closes_in_place_where_nothing_is_private(ann):
    await open_table([ann], bet="")
    opened = await open_more(ann)
    await ann.expect("Place your bets")
    await ann.tap(opened, "Less")
    assert "Leave" not in (await ann.next()).buttons


async def test_rules_are_said_in_words_with_the_shorthand_behind_a_button(ann):
    opening = await ann.ask("/table rules=2D H17 LS")
    assert "2 decks, dealer hits soft 17, late surrender, blackjack pays 3:2." in opening.text
    assert "H17" not in opening.text
    await ann.tap(opening, "Rules")
    await ann.expect("2D H17 DOA DAS SP4 NRSA LS")


# The result.


async def test_the_dealers_draw_is_a_moment_of_its_own_where_there_are_writes_for_it(anyone):
    await open_table([anyone], "stack=T 6 9 T 4")
    await anyone.tap(await anyone.expect("to play"), "Stand")
    await anyone.expect("Round over")
    dealers = [re.search("Dealer: (.*)", each.text) for each in anyone.transcript if each.frames]
    totals = [re.findall(r"\((\d+)\)", dealer[1]) for dealer in dealers]
    is_a_telegram_group = not is_discord(anyone.world) and anyone.where[0] < 0
    assert totals == ([[], ["20"]] if is_a_telegram_group else [[], ["16"], ["20"]])
    assert not any("-10" in each.text for each in anyone.transcript[:-1])


async def test_in_company_a_result_stays_for_its_cards_and_then_heads_the_next_round(world):
    ann, bob = company(world, "Ann", "Bob")
    await open_table([ann, bob], "bots=5 stack=T T T T T T T 9 T T T T T T 8 T")
    for person in ann, bob:
        turn = await ann.expect(f"{person.name} to play")
        await asyncio.sleep(8)
        await person.tap(turn, "Stand")
    result = await ann.expect("Round over")
    bets = await ann.expect("Place your bets")
    assert len(result.frames[0]) == 16
    assert bets.at - result.at >= 16 * 0.4
    assert "Last round: Ann +10 · Bob -10\n" in bets.text
    assert not bets.frames


async def test_alone_the_tray_that_i_bet_by_holds_the_round_just_played(ann):
    await open_table([ann], "rules=2D bots=6 stack=T T T T T T T 9 T T T T T T T 9")
    turn = await ann.expect("to play")
    await ann.tap(turn, "Stand")
    result = await ann.expect("Round over")
    # A block is 13 cards, and the round has 16.
    assert [message.text.count("▰") for message in (turn, result)] == [0, 1]
    assert "Discards" in turn.text


async def test_a_shoe_is_replayed_from_the_seat_that_i_choose(ann):
    await ann.say("/table show=emoji rules=1D bots=2 seat=3 shoes=1 checks=0")
    code = (await Regular(ann).play()).text.split("code=")[1]
    first = next(each for each in ann.transcript if each.frames)
    await ann.expect("That's the night")
    await ann.say(f"/replay {code} seat=3 show=emoji")
    await ann.tap(await ann.expect("Place your bets"), "10")
    again = await ann.expect("Dealer:")
    assert (seats_in(again), again.frames) == (seats_in(first), first.frames)


# Seats.


async def test_seats_never_move_for_a_split_or_a_missed_bet(world):
    ann, bob, cat = company(world, "Ann", "Bob", "Cat")
    bets = await open_table([ann, bob, cat], "bots=1 stack=8 T T 6 8 T T T 3 2", bet="")
    for person in ann, cat:
        await person.tap(bets, "10")
    await ann.tap(await ann.expect("Ann to play"), "Split")
    split = await ann.expect("hand 1 of 2")
    assert seats_in(split) == {"1": "Ann", "2": "🤖", "3": "Bob", "4": "Cat"}


async def test_seat_chooses_where_i_sit_and_a_taken_one_is_refused(world):
    ann, bob = company(world, "Ann", "Bob")
    bets = await open_table([ann], "bots=2 seat=7 stack=2 3 T 6 T T 9", bet="")
    assert seats_in(bets) == {"1": "🤖", "2": "🤖", "7": "Ann"}
    await bob.say("/table seat=7")
    await bob.expect("Seat 7 is taken")
    await ann.tap(bets, "10")
    await ann.expect("Ann to play 19 against 6 (seat 7)")


async def test_a_player_silent_at_the_betting_is_waited_for_mentioned_and_told(world):
    ann, bob = company(world, "Ann", "Bob")
    bets = await open_table([ann, bob], "stack=A 9 K 9 A 9 K 9", bet="")
    for _ in range(2):
        await ann.tap(bets, "10")
        waiting = await ann.expect("Waiting for Bob")
        mention = await ann.expect(f"@{bob.id}, your bet")
        result = await ann.expect("Round over")
        assert mention.at - waiting.at == pytest.approx(10, abs=2)
        assert result.at - waiting.at == pytest.approx(30, abs=3)
        if "10" not in result.buttons:
            bets = await ann.expect("Place your bets")
    await asyncio.sleep(5)
    [word] = [message for message in bob.visible if f"@{bob.id}" in message.text]
    assert "freed the seat" in word.text


async def test_a_solo_table_waits_as_long_as_it_says(ann):
    bets = await open_table([ann], bet="")
    assert "30 s" not in bets.text
    assert "I wait 5 minutes" in bets.text
    assert (await ann.expect("nobody is playing")).at - bets.at == pytest.approx(300, abs=3)


async def test_the_table_moves_back_to_the_bottom_when_others_write(world):
    ann, bob = company(world, "Ann", "Bob")
    await open_table([ann], "stack=2 T 3 T 2 2")
    first = await ann.expect("to play 5")
    await ann.tap(first, "Hit")
    second = await ann.expect("to play 7")
    await bob.chatter("nice hand")
    await asyncio.sleep(1)
    await ann.tap(second, "Hit")
    third = await ann.expect("to play 9")
    await asyncio.sleep(3)
    assert first.id == second.id < third.id
    assert [message.id for message in ann.visible if message.frames] == [third.id]


async def test_no_message_is_ever_sent_with_cards_in_it(world, monkeypatch):
    """Its answer could be lost, and then it could never be deleted."""
    stack_shoes(monkeypatch, "2 T 3 T 2 T 9 T 9")
    [ann] = company(world, "Ann")
    await ann.say("/blackjack")
    turn = await ann.expect("to play 5")
    await ann.chatter("hmm")
    await asyncio.sleep(1)
    await ann.tap(turn, "Hit")
    await ann.tap(await ann.expect("to play 7"), "Stand")
    await ann.tap(await ann.expect("Round over"), "Deal again")
    await ann.expect("to play 20")
    first_versions = {}
    for version in ann.transcript:
        first_versions.setdefault(version.id, version)
    assert len({version.id for version in ann.transcript if version.frames}) == 3
    assert not any(version.frames for version in first_versions.values())


# The coach.


async def test_a_bet_off_the_ramp_does_not_spoil_a_right_play(ann):
    bets = await open_table([ann], "stack=T 6 T T 9", bet="")
    assert await ann.tap(bets, "40") == "Coach: your ramp said bet 10, not 40."
    await ann.tap(await ann.expect("to play 20"), "Stand")
    await ann.say("/stop")
    assert "Ann: plays 1 of 1, bets 0 of 1\n" in (await ann.expect("closed")).text


async def test_the_coach_speaks_of_a_bet_only_once_it_is_final_and_never_gives_the_count(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    await ann.ask("/settings indices=published")
    bets = await open_table([ann, bob], "stack=T 4 T 6 5 9", bet="")
    assert await ann.tap(bets, "40") == "You bet 40."
    await bob.tap(bets, "10")
    said = await ann.tap(await ann.expect("Ann to play"), "Hit")
    assert "stand was right, not hit. Index: stand from 0" in said
    assert "ramp said bet 10, not 40" in said
    assert "running" not in said
    assert "true" not in said


async def test_a_word_on_a_bet_that_comes_after_its_round_says_so(ann):
    await open_table([ann], "stack=A 9 K 9 A 9 K 9")
    await ann.tap(await ann.expect("Round over"), "120")
    said = await ann.tap(await ann.expect("Round over"), "10")
    assert said == "Coach: last round, your ramp said bet 10, not 120."


async def test_on_a_night_the_coach_is_silent_until_the_end(telegram, monkeypatch):
    stack_shoes(monkeypatch, "T 6 3 T T")
    [ann] = company(telegram, "Ann")
    bets = await open_table([ann], "mode=night coach=on", bet="")
    assert await ann.tap(bets, "40") == "You bet 40."
    assert await ann.tap(await ann.expect("to play 13"), "Hit") is None
    await ann.say("/stop")
    assert "plays 0 of 1, bets 0 of 1" in (await ann.expect("closed")).text


async def test_a_coach_given_on_opening_is_the_tables_default_and_each_may_differ(telegram):
    people = _, _, cat = company(telegram, "Ann", "Bob", "Cat")
    bets = await open_table(people, "coach=off stack=T T T 6 T T T T", bet="")
    await cat.say("/table coach=on")
    await cat.expect("Your coach here is on")
    for person in people:
        await person.tap(bets, "10")
    replies = []
    for person in people:
        turn = await person.expect(f"{person.name} to play 20")
        replies.append(await person.tap(turn, "Double"))
    assert [bool(reply) for reply in replies] == [False, False, True]


async def test_a_casual_table_asks_nothing_and_coaches_only_on_request(ann, telegram, monkeypatch):
    stack_shoes(monkeypatch, "T 6 3 T T")
    await ann.say("/table mode=casual show=emoji")
    await ann.tap(await ann.expect("Place your bets"), "50")
    turn = await ann.expect("to play 13")
    assert (await ann.tap(turn, "Hint")).startswith("Stand")
    assert await ann.tap(turn, "Hit") is None
    playing = asyncio.create_task(Regular(ann).play())
    await asyncio.sleep(400)
    await ann.say("/stop")
    assert "Skill" not in (await playing).text
    assert len([each for each in ann.transcript if "Round over" in each.text]) > 30
    assert not any("running count" in each.text for each in ann.transcript)
    topics = await telegram.services.database.run("SELECT DISTINCT topic FROM decisions")
    assert ("bet",) not in topics


async def test_two_spots_are_offered_and_told_their_share_of_the_ramps_bet(ann):
    await ann.ask("/settings ramp=0:8")
    bets = await open_table([ann], "spots=2", bet="")
    assert "60" in bets.buttons
    assert "ramp says bet 60 on each spot" in await ann.tap(bets, "Hint")


async def test_counts_at_a_table_count_for_simulating_ones_own_play(ann):
    await ann.say("/table show=emoji bots=6 checks=10 shoes=3 buyin=100000")
    await Regular(ann).play()
    assert len([each for each in ann.transcript if each.text.startswith("✅")]) >= 26
    await ann.say("/simulate as=me")
    needed = await ann.expect("more ")
    assert "more plays" in needed.text
    assert "more counts" not in needed.text


# A night.


async def test_four_players_and_two_computers_play_a_night_counting_from_the_pictures(world):
    people = ann, *_ = company(world, "Ann", "Bob", "Cat", "Dan")
    await ann.say("/table mode=night bots=2 shoes=2 checks=3")
    await ann.expect("Table night")
    regulars = [Regular(person, seed=seed) for seed, person in enumerate(people)]
    await asyncio.gather(*(regular.play() for regular in regulars))
    podium = await ann.expect("That's the night")

    said = [message.text for message in ann.transcript]
    verdicts = [line for text in said if text[0] in "✅❌" for line in text.splitlines()]
    assert len(verdicts) >= 4 * 15
    assert all(line.startswith("✅") for line in verdicts)
    assert not any(suit in text for text in said for suit in "♠♥♦♣")
    assert any("hand 2 of 2" in text for text in said)

    [between_shoes] = [text for text in said if "After shoe 1 of 2" in text]
    assert len(re.findall(r"(Ann|Bob|Cat|Dan) ([+-]\d|even)", between_shoes)) == 4
    [closing] = [text for text in said if "is closed" in text]
    richest = re.search(r"🥇 (\w+)", closing)[1]
    assert f"Most chips: {richest}" in podium.text
    assert podium.picture.startswith(b"\x89PNG")
    assert not ann.cards_in_view
    assert all(not private_messages(person) for person in people)
    assert await bank(ann) == 1000


async def test_rematch_opens_the_same_night_and_seats_whoever_taps_it(world):
    ann, bob = company(world, "Ann", "Bob")
    await open_table([ann], "rules=2D H17 buyin=300 shoes=2 limits=5-50 bots=1", bet="5")
    opening = ann.transcript[0]
    await ann.expect("Dealer:")
    await ann.say("/stop")
    podium = await ann.expect("That's the night")
    await asyncio.gather(*(person.tap(podium, "Rematch") for person in (bob, ann)))
    assert (await ann.expect("Table night")).text == without_what_was_assumed(opening)
    await asyncio.sleep(10)
    bets = table_message(ann)
    assert sorted(seats_in(bets).values()) == ["Ann", "Bob", "🤖"]
    assert bets.text.count("has 300") == 2
    assert "(5-50)" in bets.text


async def test_nobody_waits_for_a_player_who_is_out_and_a_night_ends_when_all_are(
    telegram, monkeypatch
):
    stack_shoes(monkeypatch, "9 9 K 9 9 A 9 K 9 A")
    ann, bob = company(telegram, "Ann", "Bob")
    bets = await open_table([ann, bob], "buyin=20", bet="")
    await ann.tap(bets, "20")
    await bob.tap(bets, "10")
    await ann.expect("Round over")
    bets = await ann.expect("Place your bets")
    assert "Ann has 0, out of chips" in bets.text
    assert "Reload to 1,000" not in bets.buttons
    await bob.tap(bets, "10")
    assert (await ann.expect("Round over")).at - bets.at < 10
    await ann.expect("That's the night")


async def test_a_whole_shoe_on_discord_leaves_even_bad_players_few_private_messages(discord):
    people = ann, *_ = company(discord, "Ann", "Bob", "Cat", "Dan")
    await ann.say("/table show=emoji checks=3")
    regulars = [Regular(person, seed=seed) for seed, person in enumerate(people)]
    playing = asyncio.gather(*(regular.play() for regular in regulars))
    await discord.until(lambda: any("🔀 Shuffle" in it.text for it in ann.visible), seconds=3600)
    left_behind = [len(private_messages(person)) for person in people]
    await ann.say("/stop")
    await playing
    [(slips,)] = await discord.services.database.run(
        "SELECT count(*) FROM decisions WHERE NOT correct"
    )
    assert slips > 4 * 8
    assert min(left_behind) > 0
    assert max(left_behind) <= 5


# Practice.


async def test_a_hot_shoe_is_practice_and_says_so(ann):
    opening = await ann.ask("/table shoe=hot show=emoji count=shown shoes=1 bots=3")
    assert "Practice table" in opening.text
    assert "Hot shoes" in opening.text
    await Regular(ann).play()
    true_counts = [
        int(count) for it in ann.transcript for count in re.findall(r"true (\S+)", it.text)
    ]
    assert len([count for count in true_counts if count >= 3]) > len(true_counts) / 5
    assert await bank(ann) == 1000


async def test_a_chat_says_that_it_cannot_hold_a_speed(ann):
    assert "too slow for a speed" in (await ann.ask("/table speed=fast")).text


def is_wrong(result):
    """Checks a solo emoji result by adding the cards up, as a player would."""

    def total(line):
        ranks = re.findall(r"(10|[2-9AJQK])[♠♥♦♣]", line)
        points = {"A": 1, "J": 10, "Q": 10, "K": 10}
        hard = sum(points.get(rank) or int(rank) for rank in ranks)
        return hard + 10 if "A" in ranks and hard <= 11 else hard

    dealer, _, hand = result.text.splitlines()[:3]
    if "BJ" in hand:
        due = "push" if "BJ" in dealer else "+15"
    elif "BJ" in dealer or total(hand) > 21 or total(hand) < total(dealer) <= 21:
        due = "-10"
    elif total(hand) == total(dealer):
        due = "push"
    else:
        due = "+10"
    misread = [
        line for line in (dealer, hand) if "BJ" not in line and f"({total(line)}" not in line
    ]
    return bool(misread) or not hand.endswith(due)


async def play_to_a_result(person):
    while "Round over" not in (message := await person.next()).text:
        for label in "Stand", "No":
            if label in message.buttons:
                assert "(" not in message.text.split("\n\n")[0]  # no totals are given away
                await person.tap(message, label)
    return message


async def test_a_sloppy_dealer_is_caught_missed_and_falsely_called(ann):
    await open_table([ann], "dealer=sloppy bots=2")  # whose hands must never be the mistake
    mistakes = 0
    has_called_falsely = False
    while mistakes < 6:
        result = await play_to_a_result(ann)
        if is_wrong(result):
            mistakes += 1
            calls_it = mistakes <= 4
            await ann.tap(result, "Dealer mistake!" if calls_it else "Deal again")
            result = await ann.expect("Ann caught it" if calls_it else "Missed one")
            assert not is_wrong(result)
        elif not has_called_falsely:
            has_called_falsely = True
            await ann.tap(result, "Dealer mistake!")
            result = await ann.expect("False call by Ann")
        await ann.tap(result, "Deal again")
    await ann.say("/stop")
    assert "Ann: 4 caught, 2 missed, 1 false call" in (await ann.expect("closed")).text


async def test_in_company_a_late_catch_stays_up_to_be_read(telegram, monkeypatch):
    monkeypatch.setattr("engine.table.sloppy._CHANCE_OF_MISPAYING", 1)
    ann, bob = company(telegram, "Ann", "Bob")
    await open_table([ann, bob], "dealer=sloppy stack=A A 9 K K 9")
    result = await ann.expect("Round over")
    await asyncio.sleep(7)
    await asyncio.gather(*(person.tap(result, "Dealer mistake!") for person in (ann, bob)))
    caught = await ann.expect("caught it")
    assert "Ann, Bob" in caught.text or "Bob, Ann" in caught.text
    assert (await ann.expect("Place your bets")).at - caught.at >= 4


async def test_a_careful_dealer_makes_no_mistake_and_has_no_button_for_one(ann):
    await open_table([ann], "chips=practice")
    for _ in range(30):
        while "Round over" not in (result := await ann.next()).text:
            for label in {"Stand", "No"} & result.buttons.keys():
                await ann.tap(result, label)
        assert not is_wrong(result)
        assert "Dealer mistake!" not in result.buttons
        await ann.tap(result, "Deal again")


async def test_a_latecomers_bet_that_takes_a_seat_is_not_graded(telegram):
    ann, bob = company(telegram, "Ann", "Bob")
    await open_table([ann], "stack=T 9 T 9 T T 9 T T 9")
    await ann.tap(await ann.expect("to play"), "Stand")
    assert "count is 0" in await bob.tap(await ann.expect("Round over"), "100")
    await ann.tap(await ann.expect("Place your bets"), "10")
    await ann.expect("Bob bets 100")
    await ann.expect("to play")
    await ann.say("/stop")
    assert "Bob: bets" not in (await ann.expect("closed")).text
