"""What the kinds of drill ask, held to outside figures."""

from io import BytesIO
from random import Random

import numpy as np
import pytest
from PIL import Image

from adapters.render.encode import draw
from bot.commands.drills import DRILL
from engine.chat.message import as_plain
from engine.chat.options import with_options
from engine.chat.pictures import Tray
from engine.counting.catalog import SYSTEMS
from engine.counting.true_count import Estimate, TrueCountMethod
from engine.drills.kinds.catalog import KINDS, SKILLS
from engine.drills.options import DrillOptions, context_for
from engine.drills.steps import Ask, Attempt
from engine.players.drill_settings import AceCount
from engine.players.profile import Profile
from engine.strategy.index_notation import read_indices
from tests.support.blackjack import rules
from tests.support.virtual import InProcess


async def asks(kind, game="", system="hi-lo", estimate="half", questions=200):
    profile = Profile(rules=rules(game), method=TrueCountMethod(Estimate(estimate)))
    [kind] = [with_options(each, {"questions": questions}) for each in KINDS if each.name == kind]
    options = DrillOptions(profile.rules.decks, system=SYSTEMS[system], kind=kind)
    return kind.steps(options, await context_for(options, profile, InProcess(), Random(1)))


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("game", ["1D 50%", "2D", "8D 100%"])
async def test_every_answer_is_among_its_choices_for_any_system_and_shoe(system, game):
    for kind, estimate in zip(
        ("tags", "tray", "tray", "truecount", "truecount", "bet"),
        ("half", "deck", "exact", "deck", "exact", "half"),
        strict=True,
    ):
        for ask in await asks(kind, game, system, estimate, 30):
            assert len(ask.choices) <= 20
            assert not ask.choices or ask.expected in ask.choices


async def test_the_index_drill_asks_each_published_index_from_both_sides():
    asked = {str(ask.subject.item): ask.expected for ask in await asks("index", "LS")}
    assert (asked["insurance @ +2"], asked["insurance @ +3"]) == ("decline", "insure")
    assert (asked["T,T v 5 @ +4"], asked["T,T v 5 @ +5"]) == ("stand", "split")
    # Two cards would be surrendered on both sides, so 16 against a ten takes three.
    sixteens = {
        item: play
        for item, play in asked.items()
        if item.count(",") == 2 and item.endswith(("T @ 0", "T @ -1"))
    }
    assert sorted(sixteens.values()) == ["hit", "stand"]
    assert len(asked) == 2 * 22


async def test_hard_cases_come_more_often_and_the_best_play_for_the_cards_is_accepted():
    drawn = await asks("strategy", "1D", questions=4000)
    hands = [str(ask.subject.item) for ask in drawn]
    assert hands.count("7,T v 9") + hands.count("8,9 v 9") > 3 * hands.count("9,T v 9") > 0
    [*_, ask] = (ask for ask in drawn if str(ask.subject.item) == "2,T v 4")
    assert (ask.expected, "hit" in ask.also_right) == ("stand", True)


@pytest.mark.parametrize(("decks", "discarded"), [(6, 78), (6, 234), (1, 13), (8, 400)])
def test_a_tray_is_drawn_to_scale(decks, discarded):
    pixels = np.array(Image.open(BytesIO(draw(Tray(decks, discarded)).data)).convert("L"))
    column = pixels[:, pixels.shape[1] // 2]
    cards, empty = (column > 190).sum() + 1, (column < 55).sum()
    assert cards / (cards + empty) == pytest.approx(discarded / decks / 52, abs=0.005)
    length = (pixels[np.flatnonzero(column > 190)[-1]] > 190).sum()
    assert cards / length == pytest.approx(discarded * 0.3 / 88, rel=0.02)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
@pytest.mark.parametrize("system", ["hi-lo", "ko"])
async def test_every_kind_words_all_that_it_asks_and_scores_it_under_its_own_skills(kind, system):
    options = DrillOptions(kind=kind, system=SYSTEMS[system], aces=AceCount.ON)
    profile = Profile(indices={system: read_indices("insurance 3, 16 v T stand 0")})
    context = await context_for(options, profile, InProcess(), Random(1))
    questions = [step for step in kind.steps(options, context) if isinstance(step, Ask)]
    assert [ask.is_last for ask in questions] == [False] * (len(questions) - 1) + [True]
    for ask in questions:
        assert ask.skill in kind.skills
        assert kind.question(ask, options).text.endswith("?")
        answer = as_plain(kind.verdict(Attempt(ask, given=None, seconds=1), options).answer)
        assert answer
        assert not set(answer) & set("♠♥♦♣")


def test_no_two_kinds_mean_different_things_by_one_name():
    assert len({kind.name for kind in KINDS}) == len(KINDS)
    assert all(SKILLS[skill.key] == skill for kind in KINDS for skill in kind.skills)
    offered = {option.name: option for option in DRILL.command.options}
    assert len(offered) == len(DRILL.command.options)
    assert all(offered[option.name] == option for kind in KINDS for option in kind.options)


@pytest.mark.parametrize("skill", SKILLS.values(), ids=lambda skill: skill.key)
def test_the_drill_that_is_offered_for_a_skill_trains_it(skill):
    assert skill in DRILL.command.parse(skill.drill_arguments)["kind"].skills


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_every_kind_is_decorated_as_a_dataclass(kind):
    """Without the decorator its options would be no fields, which the type checker cannot see."""
    assert "__dataclass_fields__" in vars(type(kind))


@pytest.mark.parametrize("game", ["1D", "2D", "6D"])
async def test_a_running_count_to_convert_is_one_that_its_discards_could_have_made(game):
    conversions = [ask.subject for ask in await asks("truecount", game)]
    assert all(abs(each.surplus) <= each.tray.discarded for each in conversions)
    assert max(abs(each.surplus) for each in conversions) < 25
    true_counts = {ask.expected for ask in await asks("truecount", game)}
    assert set(range(-4, 7)) <= true_counts
