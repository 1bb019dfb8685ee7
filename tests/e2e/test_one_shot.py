"""The one-shot commands and their JSON, through the real process and its workers."""

import asyncio
import json
import math
import shlex

import pytest
from PIL import Image

from tests.support.files import UNBALANCED
from tests.support.process import run_to_end, truecount

pytestmark = pytest.mark.real_time


@pytest.fixture
def ask(tmp_path):
    async def ask(line):
        code, output, errors = await run_to_end(tmp_path, *shlex.split(line), "--json")
        assert (code, errors) == (0, "")
        return json.loads(output)

    return ask


async def test_edge(ask):
    edge = await ask('edge --rules "6D H17"')
    assert (edge["ev"], edge["ev_chart"]) == pytest.approx((-0.0061538912, -0.0061814881))


async def test_chart(ask, tmp_path):
    chart = await ask("chart ls --output chart.png")
    assert chart["soft"]["18"][1] == ["double", "stand"]
    assert chart["hard"]["16"][8] == ["surrender", "hit"]
    assert chart["pair"]["A"][9] == ["split", "hit"]
    with Image.open(tmp_path / "chart.png") as picture:
        assert picture.height > picture.width > 600


async def test_what_scripts_have_always_had_keeps_its_reading_and_the_other_is_named(tmp_path):
    tags = "0 1 1 1 1 1 0 0 -1 -1"
    code, output, errors = await run_to_end(tmp_path, "system", "--tags", tags, "--json")
    assert (code, json.loads(output)["tags"]["A"]) == (0, -1)
    assert '"2-6:+1 7-8:0 9-K:-1 A:0" for the ace first' in errors


async def test_any_other_doubt_names_both_readings_and_is_refused(tmp_path):
    code, output, errors = await run_to_end(tmp_path, "edge", "H17 3/4", "--json")
    assert (code, output) == (2, "")
    assert '"H17 75% pen"' in errors
    assert '"H17 4D 75% pen"' in errors


async def test_the_shell_says_what_it_assumed_and_keeps_the_shoes_ramp(ask):
    run = await ask("simulate 2D,H17,56% --rounds 1000")
    assert run["assumed"] == "DOA DAS SP4 NRSA NS PEEK 3:2"
    assert run["ramp"] == "1:1 2:2 3:4 4:6 5:8 6:10 7:12"


async def test_hand(ask):
    hand = await ask(
        'hand "T,6 v T" --rules SP2 --unseen "A:10 2:6 3:5 4:3 5:6 6:4 7:10 8:5 9:7 T:33"'
    )
    assert hand["ev"]["stand"] == pytest.approx(-0.618951215447)
    assert (hand["best"], hand["play"], "insure" in hand) == ("stand", "hit", False)
    counted = await ask('hand "11 v A" --count -1')
    assert (counted["play"], counted["insure"]) == ("hit", False)


async def test_indices(ask):
    listed = await ask("indices --rules 8D --system hilo")
    assert listed["source"] == "published"
    assert listed["indices"][0] == {
        "hand": "insurance",
        "up": "A",
        "action": "insure",
        "index": 3,
        "below": "decline",
    }
    assert {"hand": "T,T", "up": "6", "action": "split", "index": 4, "below": "stand"} in (
        listed["indices"]
    )


async def test_deal(ask):
    dealt = await ask(
        'deal --cards "8 A 8 7 3 K 9 5" --actions "insure split double stand" --system ko'
    )
    assert dealt["hands"] == [
        {"cards": ["8", "3", "T"], "total": 21, "net": 2},
        {"cards": ["8", "9"], "total": 17, "net": -1},
    ]
    assert dealt["dealer"] == {"cards": ["A", "7"], "total": 18}
    assert (dealt["net"], dealt["running_count"]) == (0.5, -20)


async def test_system(ask):
    system = await ask("system red-seven --decks 2")
    assert (len(system["tags"]), system["tags"]["7"], system["tags"]["Q"]) == (13, 0.5, -1)
    assert (system["balanced"], system["initial_count"]) == (False, -4)
    assert system["betting_correlation"] == pytest.approx(0.98, abs=0.015)


@pytest.mark.parametrize("line", ["edge S17 H17", "edge 2D --rules 1D", "chart --output no/c.png"])
async def test_bad_input_is_two_lines_at_most_and_exit_code_2(tmp_path, line):
    code, output, errors = await run_to_end(tmp_path, *line.split(), "--json")
    assert (code, output) == (2, "")
    assert 1 <= errors.count("\n") <= 2


async def test_an_empty_list_counts_as_not_given_and_any_other_empty_value_is_refused(
    ask, tmp_path
):
    # The dealer has a blackjack under a ten, so the round needs no action.
    dealt = await ask('deal --cards "9 T 9 A" --actions "" --rules ""')
    assert (dealt["net"], dealt["rules"].split()[0]) == (-1, "6D")
    code, output, errors = await run_to_end(tmp_path, "deal", "--cards", "")
    assert (code, output) == (2, "")
    assert "cards needs a value" in errors


async def test_workers_do_not_outlive_a_killed_parent(tmp_path):
    async with truecount(tmp_path, "play") as process, asyncio.timeout(120):
        process.stdin.write(b"/edge\n")
        await process.stdout.readuntil(b"House edge")
        process.kill()
        await process.stdout.read()  # ends only when every process that shares it has gone
        assert process.stdout.at_eof()


async def test_a_seed_gives_one_result_whatever_the_workers_and_the_run_is_kept(ask, tmp_path):
    line = 'simulate --rounds 3,200,001 --ramp "0:0 1:1 3:8" --indices published --seed 4'
    one = await ask(f"{line} --workers 1")
    three = await ask(f"{line} --workers 3")
    assert one | {"id": 2} == three == await ask("runs 2")
    counts = one["by_count"]

    def units_at(count):
        if count >= 3:
            return 8
        return 1 if count >= 1 else 0

    assert one["rounds"] == 3_200_001
    assert sum(each["frequency"] for each in counts) == pytest.approx(1)
    assert one["ev"] == pytest.approx(
        sum(units_at(row["count"]) * row["frequency"] * row["ev"] for row in counts)
    )
    commonest = max(counts, key=lambda row: row["frequency"])
    error_with_luck = commonest["sd"] / math.sqrt(commonest["frequency"] * one["rounds"])
    # Over 24 seeds, this count's EV varies by about a 25th of that.
    assert error_with_luck / 60 < commonest["standard_error"] < error_with_luck / 5
    assert one["score"] * one["n0"] == pytest.approx(1e6)
    advice = await ask("bankroll --run 1 --units 400 --output paths.png")
    assert advice["risk_of_ruin"] == pytest.approx(math.exp(-800 * one["ev"] / one["sd"] ** 2))
    assert (tmp_path / "paths.png").read_bytes().startswith(b"\x89PNG")


async def test_a_plan_keeps_its_limits_and_simulate_agrees_on_another_seed(ask, tmp_path):
    plan = await ask(
        "plan --games '6D H17 LS 4.5/6 $25; 2D H17 62% $50' --bankroll 30000 --spread 1-12"
        " --risk 5% --hands 2 --leave=-2 --output card.png"
    )
    assert (tmp_path / "card.png").read_bytes().startswith(b"\x89PNG")
    assert plan == await ask("plans 1")
    first, second = plan["games"]
    assert (first["minimum"], second["minimum"]) == (50, 25)
    assert first["win_per_hour"] > second["win_per_hour"] > 0
    leaving, *bets = first["bets"]
    assert leaving == {"count": -2, "hands": 0, "bet": 0}
    assert [row["count"] for row in bets] == list(range(-1, len(bets) - 1))
    assert 50 <= bets[0]["bet"] < bets[-1]["bet"] <= 12 * bets[0]["bet"]
    assert (bets[0]["hands"], bets[-1]["hands"]) == (1, 2)

    run = await ask(
        f"simulate --rules '{first['rules']}' --ramp '{first['ramp']}' --indices {first['indices']}"
        f" --players {first['players']} --rounds 4M --seed 99"
    )
    to_money_an_hour = first["unit"] * first["rounds_per_hour"]
    error = math.hypot(first["standard_error"], run["standard_error"] * to_money_an_hour)
    assert first["win_per_hour"] == pytest.approx(run["ev"] * to_money_an_hour, abs=3 * error)
    assert first["sd_per_hour"] == pytest.approx(
        run["sd"] * first["unit"] * math.sqrt(first["rounds_per_hour"]), rel=0.02
    )
    ruin = math.exp(-2 * 30000 * first["win_per_hour"] / first["sd_per_hour"] ** 2)
    assert 0.04 < first["risk_of_ruin"] == pytest.approx(ruin)
    assert first["risk_of_ruin"] <= 0.05


async def test_bankroll_from_figures_needs_no_database(ask, tmp_path):
    hall = await ask("bankroll --ev 0.0151 --sd 1.9715 --units 300 --goal 300")
    assert hall["ruin_before_goal"] == pytest.approx(0.089, abs=0.0005)
    losing = await ask("bankroll --ev -0.005 --sd 1.15 --units 300")
    assert (losing["risk_of_ruin"], losing["n0"]) == (1, None)
    assert list(tmp_path.iterdir()) == []


async def test_learn(ask):
    learned = await ask("learn --game hit-stand --episodes 1M --seed 2")
    assert learned["policy"]["hard"]["20"] == [["stand"]] * 10
    assert learned["policy"]["soft"]["12"][8] == ["hit"]
    assert 0.9 < learned["agreement"] <= 1
    assert learned["ev_chart"] - 0.005 < learned["ev"] <= learned["ev_chart"]


async def test_a_system_file_by_its_path_in_the_shell_and_the_terminal_chat(ask, tmp_path):
    (tmp_path / "my count.knt").write_bytes(UNBALANCED)
    system = await ask("system 'my count.knt' --decks 6 --count 4 --cards-left 208")
    assert (system["initial_count"], system["condition"], system["tags"]["7"]) == (-20, "good", 1)
    assert (await ask("deal --system './my count.knt'"))["running_count"] == -22
    typed = "/system my count.knt\n/notes file=my count.knt\n"
    _, chat, _ = await run_to_end(tmp_path, "play", typed=typed)
    assert "Saved 1 page" in chat
    assert (await ask("deal --system mycount"))["running_count"] == -22
