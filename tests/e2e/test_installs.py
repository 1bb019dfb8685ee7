"""The real process, on hosts that are unlike a developer's."""

import shutil
import sqlite3
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from PIL import Image

from bot.operate import back_up, findings
from bot.settings import Settings
from engine.db.schema import open_database
from engine.errors import BadConfiguration
from tests.support.process import Platforms, run_to_end

pytestmark = pytest.mark.real_time

ROOT = Path(__file__).parents[2]
# With nothing cached, a simulation compiles every kernel while other tests share the cores.
SECONDS_TO_COMPILE = 400


@pytest.fixture
def read_only_host(tmp_path, monkeypatch):
    """Runs the program from a copy in which nothing can be cached, for a user with no home.

    Files stand where the folders would be made, since permissions would not stop root.
    """
    install = tmp_path / "install"
    for package in ("adapters", "bot", "engine", "migrations"):
        shutil.copytree(ROOT / package, install / package, ignore=lambda *_: ["__pycache__"])
    for module in list(install.rglob("__init__.py")):
        module.with_name("__pycache__").touch()
    (tmp_path / "home").touch()
    monkeypatch.setenv("PYTHONPATH", str(install))
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for name in ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "NUMBA_CACHE_DIR"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.timeout(2 * SECONDS_TO_COMPILE)
@pytest.mark.usefixtures("read_only_host")
async def test_the_shell_and_the_terminal_chat_need_no_writable_install_or_home(tmp_path):
    code, output, errors = await run_to_end(tmp_path, "edge", database="", cache="")
    assert (code, errors) == (0, "")
    assert "House edge: 0.403%" in output

    simulate = ("simulate", "--rounds", "10k", "--output", "plot.png")
    code, output, errors = await run_to_end(
        tmp_path, *simulate, database="", seconds=SECONDS_TO_COMPILE
    )
    assert (code, "EV a round" in output, errors.count("nothing will be kept")) == (0, True, 1)
    with Image.open(tmp_path / "plot.png") as plot:
        assert plot.format == "PNG"

    code, output, errors = await run_to_end(tmp_path, "play", typed="/bank reload", database="")
    assert (code, "1,000" in output, errors.count("nothing will be kept")) == (0, True, 1)


@pytest.mark.timeout(2 * SECONDS_TO_COMPILE)
@pytest.mark.usefixtures("read_only_host")
async def test_a_server_needs_only_a_place_for_its_database(tmp_path):
    async with Platforms() as platforms:
        for command in ("check", "serve"):
            code, _, errors = await run_to_end(tmp_path, command, **platforms.settings, database="")
            assert (code, "set TRUECOUNT_DATABASE" in errors) == (78, True)
        ann = platforms.telegram.person()
        ann.world.patience = SECONDS_TO_COMPILE
        platforms.settings["cache"] = ""
        async with platforms.served(tmp_path):
            await ann.say("/simulate rounds=10k")
            await ann.expect("EV a round")
            await ann.world.until(lambda: any(each.picture for each in ann.transcript), seconds=60)


@pytest.mark.parametrize("command", ["check", "serve"])
@pytest.mark.parametrize(
    "line", ['TRUECOUNT_ALLOWED_CHATS="-1001","5678"', "TRUECOUNT_ALLOWED_CHAT="]
)
async def test_a_slip_in_the_env_file_does_not_open_the_bot_to_everyone(tmp_path, command, line):
    (tmp_path / ".env").write_text(f"TRUECOUNT_WORKERS=1\n{line}\n")
    code, output, errors = await run_to_end(tmp_path, command)
    assert (code, output, errors.count("\n")) == (78, "", 1)
    assert errors.startswith("Line 2 of .env")


async def test_a_database_in_memory_does_for_the_terminal_but_not_for_a_server(tmp_path):
    (tmp_path / ".env").write_text("TRUECOUNT_DATABASE=:memory:\n")
    code, output, errors = await run_to_end(tmp_path, "play", typed="/stats", database="")
    assert (code, "Your stats" in output, errors) == (0, True, "")
    assert not (tmp_path / ":memory:").exists()
    code, output, _ = await run_to_end(tmp_path, "check", database="")
    assert (code, "A server cannot use :memory:" in output) == (78, True)


async def test_an_sqlite_that_is_too_old_is_named_as_the_cause(tmp_path, monkeypatch):
    path = tmp_path / "bot.sqlite3"
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.36.0")
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    cause = "has SQLite 3.36.0, and truecount needs 3.37"
    with pytest.raises(BadConfiguration, match=cause):
        await open_database(path).__aenter__()
    with pytest.raises(BadConfiguration, match=cause):
        back_up(path, tmp_path / "backup")
    *_, of_the_database = [finding async for finding in findings(Settings(database=path))]
    assert (of_the_database.is_well, cause in of_the_database.sentence) == (False, True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("package", "last_wheel"), [("numba", "0.62.1"), ("llvmlite", "0.45.1"), ("numpy", "2.3.5")]
)
def test_an_intel_mac_may_have_the_last_numba_for_it_and_others_are_pinned(package, last_wheel):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = [*project["dependencies"], *(ROOT / "constraints.txt").read_text().splitlines()]
    requirements = [each for each in map(Requirement, lines) if each.name == package]

    def allows_it(machine):
        host = {"sys_platform": "darwin", "platform_machine": machine}
        in_force = [each for each in requirements if not each.marker or each.marker.evaluate(host)]
        return all(last_wheel in each.specifier for each in in_force)

    assert (allows_it("x86_64"), allows_it("arm64")) == (True, False)
