"""Results that one real process leaves on disk for the next."""

import shutil
import sys
from pathlib import Path

import pytest

from tests.support.process import run_to_end

pytestmark = pytest.mark.real_time

ROOT = Path(__file__).parents[2]


@pytest.fixture
def imports_are_listed(monkeypatch):
    """Makes each process, workers included, name on standard error every module that it imports."""
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")


@pytest.mark.usefixtures("imports_are_listed")
async def test_the_shell_and_the_terminal_chat_read_what_an_earlier_run_worked_out(tmp_path):
    command = ("chart", "--indices", "generated", "--json")
    code, worked_out, imports = await run_to_end(tmp_path, *command)
    assert (code, "numba" in imports) == (0, True)

    code, read, imports = await run_to_end(tmp_path, *command)
    assert (code, "numba" in imports, read) == (0, False, worked_out)

    code, output, imports = await run_to_end(tmp_path, "play", typed="/edge")
    assert (code, "numba" in imports, "House edge: 0.403%" in output) == (0, False, True)


@pytest.mark.skipif(sys.platform != "linux", reason="finds the cache by Linux's variable")
async def test_a_result_in_the_users_cache_is_not_used_by_other_code(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "xdg"))
    install = tmp_path / "install"
    for package in ("adapters", "bot", "engine", "migrations"):
        shutil.copytree(ROOT / package, install / package)
    _, output, _ = await run_to_end(tmp_path, "edge", "--json", source=install, cache="")
    assert '"ev": -0.00402' in output
    assert len(list((tmp_path / "xdg" / "truecount" / "results").iterdir())) == 1

    with (install / "engine" / "kernels" / "game.py").open("a") as source:
        source.write("\n_upcard_share = lambda *_: 0.5\n")
    _, output, _ = await run_to_end(tmp_path, "edge", "--json", source=install, cache="")
    assert '"ev": 5.0' in output
