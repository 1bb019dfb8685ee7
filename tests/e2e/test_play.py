"""`truecount play` with no terminal attached."""

import asyncio
import re

import pytest

from tests.support.counter import tag
from tests.support.process import run_to_end, truecount
from tests.support.world import Posted

pytestmark = pytest.mark.real_time


async def test_a_program_can_count_through_a_pipe_and_the_score_is_kept(tmp_path):
    async with truecount(tmp_path, "play") as process, asyncio.timeout(60):
        process.stdin.write(b"/drill cards=8 delay=0.2 checks=0\n")
        count = 0
        while "running count" not in (line := (await process.stdout.readline()).decode()):
            assert line
            count += sum(tag("hi-lo", card) for each in Posted(0, 0, line).frames for card in each)
        output, errors = await process.communicate(f"{count}\n".encode())
    assert output.decode().startswith("Tap it, or type it.\n✅")
    assert (process.returncode, errors) == (0, b"")
    _, output, _ = await run_to_end(tmp_path, "play", typed="/leaderboard")
    assert "1 of 1 right" in output


async def test_answers_typed_ahead_wait_for_their_question(tmp_path):
    typed = "/drill cards=8 delay=0.2 checks=0\n99\n/stats\nsettings\n"
    _, output, _ = await run_to_end(tmp_path, "play", typed=typed)
    assert "You said +99" in output
    assert "1 drill: 0 of 1 right" in output


async def test_with_no_token_it_plays_and_the_end_of_input_stops_the_drill(tmp_path):
    code, output, errors = await run_to_end(tmp_path, typed="/drill decks=8 delay=40\n")
    assert code == 0
    assert "No Telegram or Discord token" in errors
    assert "Drill stopped" in output


async def test_an_unknown_command_is_bad_input(tmp_path):
    code, _, errors = await run_to_end(tmp_path, "dance")
    assert (code, errors.count("\n")) == (2, 1)


async def test_it_ends_when_nobody_reads_its_output(tmp_path):
    async with truecount(tmp_path, "play") as process, asyncio.timeout(60):
        process._transport.get_pipe_transport(1).close()
        process.stdin.write(b"/drill\n1\n")
        assert (await process.stderr.read(), await process.wait()) == (b"", 0)


async def test_a_script_plays_a_table_by_typing_bets_and_labels_that_are_behind_more(tmp_path):
    lines = ["/table checks=0 stack=T 9 T 9 5 6 6 T 9 9", "15", "count", "stand", "repeat", "leave"]
    _, output, _ = await run_to_end(tmp_path, "play", typed="\n".join(lines) + "\n")
    assert "Hi-Lo: running -2" in output
    assert re.search(r"(?s)Round over. Dealer has 18.*\+15.*to play 11.*is closed", output)
