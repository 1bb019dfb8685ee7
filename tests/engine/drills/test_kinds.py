"""What the kinds of drill ask, held to outside figures."""

from dataclasses import replace
from io import BytesIO
from random import Random

import numpy as np
import pytest
from PIL import Image

from adapters.render.encode import draw
from engine.analysis.simulation.jobs import Flaws, PlayError
from engine.analysis.simulation.run import BENCHMARK, difference, simulate
from engine.blackjack.cards import DECK
from engine.blackjack.hand import Action
from engine.chat.pictures import Tray
from engine.counting.catalog import SYSTEMS
from engine.counting.ramp import FLAT
from engine.counting.true_count import Estimate, TrueCountMethod
from engine.drills.codes import encode
from engine.drills.kinds.catalog import KINDS, kit_for
from engine.drills.options import DrillOptions, Kind
from engine.players.drill_settings import SECONDS_A_FRAME, Display, FrameSize, Pace
from engine.players.profile import Profile
from engine.strategy.chart import Kind as RowKind
from engine.strategy.chart import Row
from tests.support.blackjack import rules
from tests.support.virtual import InProcess


async def asks(kind, game="", system="hi-lo", estimate="half", questions=200):
    profile = Profile(rules=rules(game), method=TrueCountMethod(Estimate(estimate)))
    options = DrillOptions(
        profile.rules.decks, system=SYSTEMS[system], kind=kind, questions=questions
    )
    return KINDS[kind](options, await kit_for(InProcess(), profile, options, Random(1)))


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("game", ["1D 50%", "2D", "8D 100%"])
async def test_every_answer_is_among_its_choices_for_any_system_and_shoe(system, game):
    for kind, estimate in zip(
        (Kind.TAGS, Kind.TRAY, Kind.TRAY, Kind.TRUE_COUNT, Kind.TRUE_COUNT, Kind.BET),
        ("half", "deck", "exact", "deck", "exact", "half"),
        strict=True,
    ):
        for ask in await asks(kind, game, system, estimate, 30):
            assert len(ask.choices) <= 20
            assert not ask.choices or ask.expected in ask.choices


async def test_the_index_drill_asks_each_published_index_from_both_sides():
    asked = {str(ask.subject.item): ask.expected for ask in await asks(Kind.INDEX, "LS")}
    assert (asked["insurance @ +2"], asked["insurance @ +3"]) == ("decline", "insure")
    assert (asked["T,T v 5 @ +4"], asked["T,T v 5 @ +5"]) == ("stand", "split")
    # Two cards would be surrendered on both sides, so 16 against a ten takes three.
    sixteens = {
        k: it for k, it in asked.items() if k.count(",") == 2 and k.endswith(("T @ 0", "T @ -1"))
    }
    assert sorted(sixteens.values()) == ["hit", "stand"]
    assert len(asked) == 2 * 22


async def test_hard_cases_come_more_often_and_the_best_play_for_the_cards_is_accepted():
    drawn = await asks(Kind.STRATEGY, "1D", questions=4000)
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


def test_the_longest_drill_fits_in_a_button():
    options = DrillOptions(
        8, FrameSize(1, 3), Pace(12.25, SECONDS_A_FRAME), 2.25, SYSTEMS["canfield-expert"]
    )
    options = replace(options, show=Display.IMAGES, aces=False, distract=True, focus="pictures")
    assert len(f"/again {encode(options)}") <= 64


async def test_each_flaw_costs_what_arithmetic_says():
    async def cost(flaws, betting=BENCHMARK.betting):
        scenario = replace(BENCHMARK, rounds=6_400_000, betting=betting)
        perfect, flawed = [
            await simulate(InProcess(), it, lambda _: None)
            for it in (scenario, replace(scenario, flaws=flaws))
        ]
        return difference(flawed, perfect), flawed.result

    # Standing on 11 against a 6 gives up about 0.82 of a bet, in about one round in 250.
    stands = PlayError(Row(RowKind.HARD, 11), 6, Action.STAND, 1)
    assert (await cost(Flaws(plays=(stands,)), FLAT))[0].ev == pytest.approx(0.0035, abs=0.001)
    # Whoever counts nothing at all bets one unit always.
    blind = tuple(-BENCHMARK.system.tag(card) for card in DECK)
    assert (await cost(Flaws(shifts=blind)))[1].average_bet == 1
    assert (await cost(Flaws(slips=(0, 1))))[1].average_bet > 10
    assert (await cost(Flaws(slips=(0.1, 0.1)), FLAT))[0].ev == 0  # the cards are the same
    assert (await cost(Flaws(bets=(0, 1))))[1].average_bet > 2
