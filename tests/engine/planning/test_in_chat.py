"""`/plan`, `/plans` and Train in a chat."""

import asyncio
import re

import pytest

from tests.support.tables import company

TWO_GAMES = "/plan 6D H17 LS 4.5/6 €25; 2D H17 62% €50 bankroll=30.000"


@pytest.fixture
def ann(telegram):
    return telegram.person()


def money_after(words, text):
    return float(re.search(rf"{re.escape(words)}([\d,.]*\d)", text)[1].replace(",", ""))


async def rest_of_a_plan(person):
    """Gives the best game's message, and the last one, which has the plot and the buttons."""
    game = await person.expect("SD an hour")
    return game, await person.next()


async def test_three_questions_by_button_plan_my_saved_game(anyone):
    await anyone.ask("/settings rules=2D H17")
    question = await anyone.ask("/plan")
    for answer, next_words in [("20,000", "2 of 3"), ("25", "3 of 3")]:
        await anyone.tap(question, answer)
        question = await anyone.expect(next_words)
    await anyone.tap(question, "3")
    game, last = await rest_of_a_plan(anyone)
    assert "2D H17 75%, minimum 25. It wins about" in game.text
    assert "3 players, 105 rounds an hour" in game.text
    assert "Bankroll: 20,000" in game.text
    assert last.picture.startswith(b"\x89PNG")


async def test_a_lone_sum_is_the_bankroll(ann):
    assert "Your bankroll is $5,000" in (await ann.ask("/plan $5000")).text


async def test_games_are_ranked_in_my_currency_and_an_offer_is_one_tap(telegram, ann):
    object.__setattr__(telegram.services.caps, "rounds", 3 * 10**7)
    await ann.say(f"{TWO_GAMES} speed=100 indices=i18")
    ranking = await ann.expect("the best first")
    assert re.findall(r"(?m)^\d\. (\dD)", ranking.text) == ["6D", "2D"]
    for words in ("Bets: €", "SD €", "risk ", "SCORE ", "N0 ", "carry €"):
        assert ranking.text.count(words) >= 2
    game, last = await rest_of_a_plan(ann)
    assert "$" not in ranking.text + game.text + last.text
    assert "×" not in game.text
    adds = money_after("(hands=2): it adds about €", last.text)

    await ann.tap(last, "Add a hand")
    assert "Plan 2" in (await ann.expect("the best first")).text
    with_two, _ = await rest_of_a_plan(ann)
    assert "2 × €" in with_two.text
    gain = money_after("wins about €", with_two.text) - money_after("wins about €", game.text)
    assert gain == pytest.approx(adds, abs=10)
    assert "€20,000" in (await ann.ask("/plan")).buttons


async def test_a_plan_is_listed_and_reopened_with_each_games_card(telegram, ann):
    assert "no plans" in (await ann.ask("/plans")).text
    await ann.say(f"{TWO_GAMES} leave=-2")
    game, _ = await rest_of_a_plan(ann)
    await ann.tap(await ann.ask("/plans"), "Plan 1")
    again, last = await rest_of_a_plan(ann)
    assert again.text == game.text
    await ann.tap(last, "Game 2")
    second = await ann.expect("Plan 1, game 2")
    await ann.tap(second, "The card")
    card = await ann.expect("Your card for 6D H17 LS 75%, minimum €25")
    assert card.picture.startswith(b"\x89PNG")
    assert "not for use at a table" in card.text
    assert "has no game 3" in (await ann.ask("/plans 1 game=3")).text
    assert "no plan 1" in (await telegram.person("Bob").ask("/plans 1")).text


async def test_train_saves_the_card_as_my_settings_and_says_how_to_go_back(ann):
    before = await ann.ask("/settings rules=8D LS ramp=0:1 3:5 indices=insurance 3")
    await ann.say("/plan 2D H17 $25 bankroll=30k hands=2 leave=-3 indices=i18 estimate=quarter")
    _, last = await rest_of_a_plan(ann)
    await ann.tap(last, "Train this plan")
    training = await ann.expect("Your game is now 2D H17")
    assert "Drill indices" in training.buttons
    settings = (await ann.ask("/settings")).text
    assert all(
        words in settings for words in ("2D H17", " NS ", "-3:leave", "2x", "i18", "quarter")
    )

    [way_back] = re.findall(r"/settings .*", training.text)
    restored = await ann.ask(way_back)
    for label in ("Game:", "units\\):", "Indices:", "rue count"):
        assert re.search(f"{label}.*", before.text)[0] in restored.text


async def test_in_a_group_the_practice_table_has_the_plans_game_and_takes_its_top_bet(telegram):
    [ann] = company(telegram, "Ann")
    await ann.say("/plan 2D H17 $5 bankroll=100k spread=1-30 chip=5")
    _, last = await rest_of_a_plan(ann)
    await ann.tap(last, "Train this plan")
    await ann.tap(await ann.expect("Your game is now"), "Practice table")
    await ann.expect("2 decks")
    await ann.expect("10-300")


async def test_the_way_back_from_another_system_restores_its_ramp_too(ann):
    await ann.ask("/settings system=ko ramp=-4:1 1:7")
    await ann.ask("/settings system=hi-lo")
    await ann.say("/plan 6D ¥1000 bankroll=3M system=ko spread=¥2000-¥20000")
    _, last = await rest_of_a_plan(ann)
    await ann.tap(last, "Train this plan")
    for command in re.findall(r"/settings .*", (await ann.expect("Your game is now")).text):
        settings = await ann.ask(command)
    assert "Hi-Lo" in settings.text
    assert "-4:1 1:7" in (await ann.ask("/settings system=ko")).text


async def test_a_card_with_no_indices_is_trained_with_none_in_the_course_either(ann):
    await ann.say("/plan 2D H17 $10 bankroll=30k enter=1")
    _, last = await rest_of_a_plan(ann)
    await ann.tap(last, "Train this plan")
    training = await ann.expect("Your game is now")
    assert "Drill indices" not in training.buttons
    assert "one unit where the card sits out" in training.text
    await ann.tap(training, "Test-out")
    await ann.expect("play by the chart, with no insurance")


async def test_train_brings_back_a_system_of_my_own_that_has_changed_since(ann):
    await ann.ask("/system name=Mine tags=1 1 2 2 1 1 0 0 -2 0")
    await ann.say("/plan 2D $25 bankroll=30k system=mine aces=bets")
    _, last = await rest_of_a_plan(ann)
    await ann.ask("/system name=Mine tags=1 1 1 1 1 0 0 0 -1 -1")
    await ann.tap(last, "Train this plan")
    assert "2 for each extra ace" in (await ann.expect("Your game is now")).text
    assert re.search(r"Mine\W+2", (await ann.ask("/settings")).text)


async def test_a_game_beyond_my_bankroll_says_what_it_needs_and_a_losing_one_has_no_card(ann):
    await ann.say("/plan 2D $100 bankroll=2000 kelly=half")
    game, last = await rest_of_a_plan(ann)
    assert money_after("For a risk of 1.83% you would need about $", game.text) > 20_000
    assert "0.5 of Kelly" in last.text
    await ann.say("/plan 8D 6:5 50% $10 bankroll=2000")
    game, last = await rest_of_a_plan(ann)
    assert "It loses about $" in game.text
    assert "No clear gain from: " in last.text
    assert not any("Train" in label or "card" in label for label in last.buttons)


async def test_it_shows_progress_and_a_cancelled_plan_is_not_kept(telegram, ann):
    telegram.services.compute.seconds = 2
    notice = await ann.ask(TWO_GAMES)
    assert "Planning 2 games" in notice.text
    assert " 0%" not in (await ann.next()).text
    await ann.tap(notice, "Cancel")
    await ann.expect("Cancelled")
    await asyncio.sleep(200)
    assert "no plans" in (await ann.ask("/plans")).text


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("/plan 6D $25", "depend on your bankroll"),
        ("/plan bankroll=9000 hands=2", "a minimum for yours"),
        ("/plan 6D $25 bankroll=9000 hands=3", "from 1 to 2"),
        ("/plan 6D $25 bankroll=9000 kelly=1/0", "kelly must be"),
        ("/plan from=4", "no plan 4"),
        ("/plans show=card", "no plans yet"),
    ],
)
async def test_bad_input_names_its_cause(ann, typed, words):
    assert words in (await ann.ask(typed)).text
