"""The bet drill, for ramps that play two hands, leave a shoe or go by the aces."""

import math
import re
from fractions import Fraction
from random import Random

import pytest

from engine.counting.catalog import SYSTEMS
from engine.counting.ramp_notation import read_ramp
from engine.counting.tracker import Position
from engine.counting.true_count import Estimate, TrueCountMethod
from engine.drills.ace_sums import AceSum
from engine.drills.context import DrillContext
from engine.drills.kinds.bet import BetDrill
from engine.drills.landmarks import key_count
from engine.players.drill_settings import AceCount, DrillSettings
from tests.support.blackjack import rules

RAMP = "-3:leave -2:0 0:1 1:1.5 2:2x3 4:2x8"


def by_the_card(count):
    """What RAMP says, as it would be typed."""
    for lowest, answer in [(4, "2x8"), (2, "2x3"), (1, "1.5"), (0, "1"), (-2, "0")]:
        if count >= lowest:
            return answer
    return "leave"


def count_with_aces(question):
    """Works out Hi-Opt II's count to bet by, from a question's words alone."""
    given = re.search(r"count (\S+), (\S+) decks? left, (\d+) of (\d+) aces seen", question)
    running, decks, seen, aces = map(Fraction, given.groups())
    assert 0 <= seen <= aces
    return math.floor((running + 2 * (aces - seen - 4 * decks)) / decks)


def asks(settings, game="2D 62%", ramp=RAMP, estimate=Estimate.HALF):
    context = DrillContext(Random(1), rules(game), TrueCountMethod(estimate), read_ramp(ramp))
    return BetDrill(questions=100).steps(settings, context)


def test_it_asks_both_sides_of_leaving_and_of_the_second_hand_with_the_same_buttons():
    drawn = asks(DrillSettings())
    answers = {ask.subject.count: ask.written(ask.expected) for ask in drawn}
    assert [answers[count] for count in (-3, -2, 1, 2)] == ["leave", "0", "1.5", "2×3"]
    assert len({ask.choices for ask in drawn}) == 1


def test_a_ramp_of_many_steps_has_its_answer_among_twenty_buttons():
    ramp = "-2:leave 0:1 " + " ".join(f"{count}:2x{count}" for count in range(1, 28))
    for ask in asks(DrillSettings(), ramp=ramp):
        assert len(ask.choices) == 20
        assert ask.expected in ask.choices


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("2x3", "2x3"),
        ("2 × 1,5 units", "2x1.5"),
        ("two hands of 3", "2x3"),
        ("1x3", 3),
        ("1.5", 1.5),
        ("23", 23),
        ("Sit out", 0),
        ("2x0", 0),
        ("Leave!", "leave"),
        ("new shoe", "leave"),
        ("3x4", None),
        ("hello", None),
    ],
)
def test_an_answer_is_read_as_people_type_it(typed, answer):
    [ask, *_] = asks(DrillSettings())
    assert ask.form.read(typed) == answer


@pytest.mark.parametrize("game", ["1D 50%", "2D 62%", "6D"])
@pytest.mark.parametrize("estimate", [Estimate.HALF, Estimate.EXACT])
def test_with_the_aces_each_answer_follows_from_what_the_question_gives(game, estimate):
    settings = DrillSettings(system=SYSTEMS["hi-opt-ii"], aces=AceCount.BETS)
    answers = set()
    for ask in asks(settings, game, estimate=estimate):
        answer = by_the_card(count_with_aces(BetDrill().question(ask, settings).text))
        assert ask.form.read(answer) == ask.expected
        answers.add(answer)
    assert answers >= {"leave", "0", "1", "2x3", "2x8"}


@pytest.mark.parametrize(("system", "aces"), [("hi-lo", AceCount.BETS), ("hi-opt-ii", AceCount.ON)])
def test_where_the_aces_change_no_bet_it_gives_the_true_count(system, aces):
    settings = DrillSettings(system=SYSTEMS[system], aces=aces)
    [ask, *_] = asks(settings)
    assert BetDrill().question(ask, settings).text.startswith("True count")


def test_the_working_goes_from_the_aces_to_the_true_count():
    ace_sum = AceSum(Position(5, aces=1, unseen=78), SYSTEMS["hi-opt-ii"], 2, TrueCountMethod())
    assert ace_sum.working() == (
        "7 aces left, 6 expected. With 1 extra ace (+2), the count for bets is +7. "
        "Then +7 over 1.5 decks is a true +4."
    )


def test_a_second_hand_is_a_raise_and_so_can_be_the_key_count():
    assert key_count(SYSTEMS["ko"], 6, read_ramp("-9:1 -6:2x1 -2:2x4")) == -6


async def test_it_is_answered_by_typing_and_by_buttons_and_again_keeps_the_aces(telegram):
    ann = telegram.person()
    await ann.ask(f"/settings rules=2d system=hi-opt-ii ramp={RAMP}")
    await ann.say("/drill bet aces=bets questions=12")
    for number in range(1, 12):
        question = await ann.expect(f"{number}/12")
        answer = by_the_card(count_with_aces(question.text))
        if number % 2:
            await ann.say(answer)
        else:
            await ann.tap(question, answer.replace("x", "×").capitalize())
    await ann.expect("12/12")
    await ann.say("2x5")
    summary = await ann.expect("11 of 12 right")
    await ann.tap(summary, "🔍")
    assert re.search(r"(?s)aces seen.*You said 2×5.*expected", (await ann.expect("Your miss")).text)
    await ann.tap(summary, "Again")
    assert "aces seen" in (await ann.expect("1/12")).text


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("system=omega-ii aces=bets", "Ace side count: bets, at +2 for each extra ace left"),
        ("aces=bets", "it changes no bet"),
        ("ramp=0:leave 1:1 2:4", "you would never play"),
        ("system=ko ramp=-20:leave -19:1 -4:2", "A fresh shoe starts at -20"),
    ],
)
async def test_settings_say_what_the_aces_do_and_refuse_to_leave_a_fresh_shoe(
    telegram, typed, reply
):
    assert reply in (await telegram.person().ask(f"/settings {typed}")).text
