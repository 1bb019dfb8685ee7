"""`/simulate`, `/runs`, `/bankroll` and `/learn` in a chat."""

import asyncio
import re
from itertools import pairwise

import pytest

from tests.support.counter import number_after


@pytest.fixture
def ann(telegram):
    return telegram.person()


async def simulated(person, options="", words="EV a round"):
    """Runs a simulation, and returns the first message that has these words."""
    await person.say(f"/simulate {options}")
    return await person.expect(words)


def row(label, text):
    """Returns the cells of the table row whose label matches this pattern."""
    return re.search(rf"^{label} +(.*)", text, re.MULTILINE)[1].split()


async def test_with_no_options_my_ramp_stands_beside_flat_betting_in_my_game(anyone):
    await anyone.ask("/settings system=zen ramp=0:1 4:9")
    await anyone.ask("/settings rules=6:5")
    await anyone.say("/simulate")
    counts = await anyone.next()
    result = await anyone.next()
    assert counts.picture.startswith(b"\x89PNG")
    *_, bet_at_lowest_counts = row(r"<\S+", counts.text)
    *_, bet_at_highest_counts = row(r"≥\S+", counts.text)
    assert (bet_at_lowest_counts, bet_at_highest_counts) == ("1", "9")
    assert row("", result.text) == ["flat", "ramp"]
    assert all(words in result.text for words in ("6:5", "Zen Count", "0:1 4:9", "you would lose"))
    assert float(row("EV a round", result.text)[0]) == pytest.approx(-0.018, abs=0.002)
    assert row("SCORE", result.text) == ["–", "–"]


async def test_too_few_rounds_cannot_be_told_from_zero(ann):
    result = await simulated(ann, "rounds=1000 seed=1")
    assert "cannot be told from zero" in result.text
    flat_ev, *_ = row("EV a round", result.text)
    _, decimals = flat_ev.split(".")
    assert len(decimals) == 2
    assert "🎯 Refine run 1" in result.buttons
    await ann.tap(result, "Bankroll")
    assert "may be a losing game" in (await ann.next()).text


async def test_one_button_tries_a_change_against_the_run_on_the_same_cards(ann):
    first = await simulated(ann, "game=benchmark seed=1 ramp=flat")
    assert "SP2" in first.text
    await ann.tap(first, "Try 6:5")
    compared = await ann.expect("Run 2 against run 1")
    assert "Rules: 3:2 → 6:5\n" in compared.text
    # A blackjack that is paid comes 4.53 times in 100, and now pays 0.3 units less.
    assert number_after("run 2 makes about", compared.text) == pytest.approx(13.6, abs=0.15)
    assert "an hour less" in compared.text
    await ann.tap(first, "Try insurance")
    assert "no insurance → chart only, insurance at +3" in (await ann.expect("against")).text
    assert "75% → 50%" in (await simulated(ann, "change=half the penetration")).text


async def test_a_run_with_two_hands_and_leaving_is_kept_whole_and_bankroll_keeps_both(ann):
    await ann.say("/simulate seed=1 rounds=1M ramp=-2:leave 0:1 2:2x4")
    counts = await ann.expect("by true count")
    result = await ann.next()
    assert (row("<0", counts.text)[-1], row(r"\+3", counts.text)[-1]) == ("1", "2x4")
    assert 1 < float(row(r"\+3", counts.text)[1].rstrip("%")) < 1.6  # the edge of one hand
    assert not re.search(r"(?m)^<?-2 ", counts.text)
    assert "You leave a shoe once in" in result.text
    await ann.say("/runs 1")
    assert (await ann.expect("EV a round")).text in result.text
    bets = await ann.ask("/bankroll 20000 minimum=10 spread=1-8")
    assert row("-2 or less", bets.text) == ["leave"]
    assert row(r"from \+2", bets.text)[:2] == ["2", "×"]


async def test_a_side_count_of_aces_is_taken_from_the_settings_and_can_be_compared(ann):
    await ann.ask("/settings system=hi-opt-ii aces=bets")
    assert "2 for each extra ace" in (await simulated(ann, "2D rounds=1M seed=1")).text
    compared = await simulated(ann, "run=1 aces=on")
    assert "an hour less" in compared.text
    assert "changes no bet" in (await simulated(ann, "system=hi-lo rounds=1000")).text


async def test_another_system_does_not_inherit_hi_los_numbers(ann):
    await simulated(ann, "rounds=200k indices=published")
    compared = await simulated(ann, "run=1 system=ko")
    assert "→ -5:1 -4:2" in compared.text
    assert "→ chart only, no insurance" in compared.text


async def test_runs_are_listed_reopened_and_compared_but_not_by_strangers(telegram, ann):
    made = [await simulated(ann, f"rounds=1000 players={n + 1}") for n in range(7)]
    listing = await ann.ask("/runs")
    assert re.findall(r"Run (\d):", listing.text) == list("765432")
    await ann.tap(listing, "Compare")
    assert "Players: 6 → 7" in (await ann.next()).text
    await ann.tap(listing, "Older")
    await ann.tap(await ann.next(), "Run 1")
    assert (await ann.expect("EV a round")).text == made[0].text
    assert "no run 1" in (await telegram.person("Bob").ask("/runs 1")).text


async def test_progress_shows_and_only_its_owner_can_cancel(telegram):
    ann = telegram.person(chat=-100)
    bob = telegram.person("Bob", chat=-100)
    telegram.services.compute.seconds = 10
    notice = await ann.ask("/simulate seed=5")
    assert "until the hourly win is known" in notice.text
    assert " 0%" in notice.text
    await ann.expect("25%")  # one job of the four that this host allows
    assert "still working" in (await ann.ask("/learn")).text
    assert await bob.tap(notice, "Cancel")
    await ann.tap(notice, "Cancel")
    await ann.expect("Cancelled")
    await asyncio.sleep(100)
    assert not any("Playing" in each.text for each in ann.visible)
    assert "no runs" in (await ann.ask("/runs")).text


async def test_the_queue_and_the_size_are_capped_and_stop_frees_a_place(telegram, ann):
    assert "the most I play here is 4M" in (await ann.ask("/simulate rounds=1M players=5")).text
    assert "the most I play here is 4M" in (await ann.ask("/learn episodes=5M")).text
    telegram.services.compute.seconds = 60
    others = [telegram.person("Bob", user_id=n) for n in (2, 3, 4)]
    for person in others:
        await person.ask("/simulate")
    same_person_in_a_group = telegram.person("Bob", chat=-5, user_id=2)
    assert "still working" in (await same_person_in_a_group.ask("/simulate")).text
    assert "as many simulations as I can" in (await ann.ask("/simulate")).text
    await others[0].say("/stop")
    await others[0].expect("Cancelled")
    await asyncio.sleep(2)
    assert "Playing" in (await ann.ask("/simulate")).text


async def test_a_drill_keeps_its_pace_and_its_players_result_waits_for_its_end(discord):
    ann = discord.person(server=50)
    discord.services.compute.seconds = 2
    await ann.ask("/simulate seed=5")
    await ann.say("/drill checks=0 show=emoji")
    await ann.expect("What's the running count?")
    times = [each.at for each in ann.transcript if each.text.startswith("Frame")]
    assert len(times) > 40
    assert max(later - earlier for earlier, later in pairwise(times)) == pytest.approx(2, abs=0.1)
    assert not any("EV a round" in each.text for each in ann.visible)
    await ann.say("/stop")
    await ann.expect("EV a round")


async def test_bankroll_advice_comes_from_the_stored_run(telegram, ann):
    assert "no runs" in (await ann.ask("/bankroll")).text
    result = await simulated(ann, "2D LS RSA indices=insurance 3 seed=1")
    telegram.services.compute.seconds = 1  # enough for a plot, and not for a simulation
    await ann.tap(result, "Bankroll")
    assert number_after("for life:", (await ann.next()).text) == pytest.approx(5, abs=0.7)
    bets = await ann.ask("/bankroll 30k minimum=15 spread=1-8 risk=2% goal=10k hours=40")
    amounts = [int(each) for each in re.findall(r"(?m)^(?:below|from) \S+ +(\d+)$", bets.text)]
    assert amounts == sorted(amounts)
    assert 15 <= amounts[0] < amounts[-1] <= 8 * amounts[0]
    advice = await ann.next()
    assert advice.picture
    assert 1 < number_after("for life:", advice.text) <= 2
    assert number_after("winning 10,000:", advice.text) < number_after("for life:", advice.text)


async def test_a_losing_game_is_called_one(ann):
    await simulated(ann, "6:5 seed=1")
    assert "No ramp in that spread beats" in (await ann.ask("/bankroll 5000 spread=1-4")).text
    advice = await ann.next()
    assert "This is a losing game" in advice.text
    assert "for life: 100%" in advice.text


async def test_a_short_run_does_not_fit_its_ramp_to_its_own_luck(ann):
    # Fitted to its own 100k rounds, this seed's ramp seemed to win 30 an hour.
    result = await simulated(ann, "6:5 rounds=100k ramp=1-50 seed=24")
    assert "you would win" not in result.text
    bets = await ann.ask("/bankroll 50.000 spread=1-50")
    assert "these bets follow its luck" in bets.text
    assert "A bankroll of 50,000" in (await ann.next()).text
    await ann.tap(bets, "Refine run 1")
    assert "100k, seed 24 → 4M, seed 24" in (await ann.expect("Run 2 against run 1")).text
    assert "its luck" not in (await ann.ask("/bankroll 50.000 spread=1-50")).text
    await ann.next()
    assert "doesn't cover the top bet" in (await ann.ask("/bankroll 50 minimum=100")).text


async def test_a_saved_spread_is_the_ramp_that_a_simulation_finds(ann):
    saved = await ann.ask("/settings ramp=1-12")
    steps = re.search(r"units\): (.*)", saved.text)[1].split()
    assert steps[0] in ("0:1", "1:1")
    assert steps[-1].endswith(":12")


async def test_learn_sends_maps_a_grid_and_a_curve_and_offers_the_course(anyone):
    await anyone.say("/learn seed=1")
    maps, grid, curve = [await anyone.next() for _ in range(3)]
    assert maps.picture != curve.picture
    assert all(name in grid.text for name in ("Hard", "Soft", "Pair", "*"))
    assert 170 <= number_after("play in", curve.text) < 196
    assert any("Course" in label for label in curve.buttons)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("/simulate rounds=lots", "rounds must be"),
        ("/simulate 10M", "/simulate rounds=10M"),
        ("/simulate change=6:5", "no run to change"),
        ("/simulate h17 indices=published", "published indices only"),
        ("/simulate ramp=0:leave 1:1", "you would never play"),
        ("/simulate system=ko ramp=-10:leave 0:1", "starts at -20"),
        ("/simulate players=7 ramp=0:1 3:2x4", "no seat for a second hand"),
        ("/bankroll ev=0.01", "both ev and sd"),
        ("/bankroll 500 ev=0.01 sd=2", "as units"),
        ("/bankroll run=9", "no run 9"),
        ("/learn epsilon=2", "from 0 to 1"),
    ],
)
async def test_bad_input_names_its_cause(ann, typed, words):
    assert words in (await ann.ask(typed)).text
