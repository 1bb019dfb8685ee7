import subprocess
import sys

import pytest

from engine.analysis.learning import Study, Variant, learn
from engine.blackjack.hand import Action
from engine.strategy.chart import Kind, Row
from tests.support.blackjack import rules
from tests.support.virtual import InProcess


async def learned(variant, text, episodes, epsilon=0.1):
    return await learn(
        InProcess(), Study(variant, rules(text), episodes, epsilon, 1), lambda _: None
    )


async def test_hit_stand_agrees_on_nine_cells_in_ten_at_first_and_on_nearly_all_in_the_end():
    early = await learned(Variant.HIT_STAND, "1D", 200_000)
    late = await learned(Variant.HIT_STAND, "1D", 20_000_000)
    assert 0.85 <= early.agreement < 0.98 <= late.agreement
    assert early.curve[0][1] < early.ev < late.ev == pytest.approx(late.ev_chart, abs=0.0003)
    # Baldwin, Cantey, Maisel and McDermott (1956): the least hard total to stand on.
    stands = [
        min(n for n in range(12, 22) if late.exact.cells[Row(Kind.HARD, n), up] == (Action.STAND,))
        for up in (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
    ]
    assert stands == [13, 13, 12, 12, 12, 17, 17, 17, 17, 17]


async def test_casino_learns_to_double_split_and_surrender():
    result = await learned(Variant.CASINO, "2D H17 LS RSA SP3 6:5", 20_000_000)
    plays = {
        (Kind.HARD, 11, 6): "double",
        (Kind.PAIR, 8, 7): "split",
        (Kind.HARD, 16, 10): "surrender",
    }
    assert {key: result.policy.cells[Row(*key[:2]), key[2]][0] for key in plays} == plays
    assert result.ev_chart - 0.001 < result.ev < result.ev_chart + 0.0001


async def test_casino_learns_to_surrender_early():
    result = await learned(Variant.CASINO, "2D ES", 20_000_000)
    assert result.policy.cells[Row(Kind.HARD, 14), 1][0] == "surrender"
    assert result.ev_chart - 0.001 < result.ev


@pytest.mark.parametrize(("episodes", "epsilon"), [(1, 0.1), (3000, 0), (3000, 1)])
async def test_any_size_and_epsilon_give_a_whole_legal_chart(episodes, epsilon):
    result = await learned(Variant.CASINO, "1D D10 SP2 1:1", episodes, epsilon)
    assert result.curve[-1][0] == episodes
    assert -1 < result.ev < result.ev_chart - 0.01
    doubled = {row for (row, _), cell in result.policy.cells.items() if Action.DOUBLE in cell}
    assert doubled <= {Row(Kind.HARD, 10), Row(Kind.HARD, 11), Row(Kind.PAIR, 5)}


def test_the_learner_cannot_reach_the_calculator():
    program = "import sys, engine.kernels.play.learn; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "engine.kernels.play.round" in loaded
    assert not {"engine.kernels.calculator", "engine.kernels.dealer"} & set(loaded)
