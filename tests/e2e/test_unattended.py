"""The real process: crashes, signals, and the operator's commands."""

import asyncio
import os
import signal
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.support.crashes import crash_and_audit, query
from tests.support.process import Platforms, run_to_end
from tests.support.telegram import Refusal

pytestmark = pytest.mark.real_time


@pytest.fixture
async def platforms():
    async with Platforms() as platforms:
        yield platforms


@pytest.mark.parametrize("seed", [0, 2, 5])
async def test_kill_9_at_a_random_moment(platforms, tmp_path, seed):
    _, _, sessions = await crash_and_audit(platforms, tmp_path, Random(seed), longest=12)
    assert sessions


def is_running(pid):
    return Path(f"/proc/{pid}").exists()


def workers_of(process):
    children = Path(f"/proc/{process.pid}/task").glob("*/children")
    pids = [pid for each in children for pid in each.read_text().split()]
    return [int(pid) for pid in pids if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]


def libraries_of(pid):
    return Path(f"/proc/{pid}/maps").read_text()


finds_workers = pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="needs /proc")


@finds_workers
async def test_a_server_loads_every_worker_though_its_game_is_on_disk(platforms, tmp_path):
    await run_to_end(tmp_path, "edge")
    platforms.settings |= {"warm_up": "", "workers": 2}  # which leaves the first at its default
    async with platforms.served(tmp_path) as process:
        async for line in process.stderr:
            if b"warm_up" in line:
                break
        assert b"loaded in 2 of 2 workers" in line
        libraries = [libraries_of(pid) for pid in workers_of(process)]
        assert ["llvmlite" in each and "matplotlib" in each for each in libraries] == [True, True]


@finds_workers
async def test_a_server_answers_and_stops_cleanly_while_it_compiles(
    platforms, tmp_path, monkeypatch
):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "numba"))
    platforms.settings |= {"warm_up": True, "workers": 2}
    ann = platforms.telegram.person()
    async with platforms.served(tmp_path) as process:
        while not workers_of(process):  # noqa: ASYNC110 (no event tells of another's child)
            await asyncio.sleep(0.1)
        assert (await ann.ask("/help")).buttons
        [worker] = workers_of(process)
        process.terminate()
        _, log = await process.communicate()
    assert (process.returncode, is_running(worker)) == (0, False)
    assert not [line for line in log.splitlines() if b" INFO " not in line]


@finds_workers
async def test_a_simulation_outlives_a_dead_worker_and_sigterm_leaves_none(platforms, tmp_path):
    ann, bob = platforms.telegram.person(), platforms.discord.person()
    ann.world.patience = 180
    async with platforms.served(tmp_path) as process:
        await ann.say("/simulate rounds=20M")
        await ann.expect("Playing")
        os.kill(workers_of(process)[0], signal.SIGKILL)
        await ann.expect("EV a round")
        await ann.say("/simulate rounds=1B")
        await bob.say("/drill")
        await ann.expect("Playing")
        await bob.expect("Frame")
        workers = workers_of(process)
        process.terminate()
        await process.wait()
        assert (process.returncode, bool(workers)) == (0, True)
        assert not any(map(is_running, workers))
    await ann.expect("have to restart")
    assert not bob.cards_in_view


async def test_check_finds_each_fault_and_changes_nothing(platforms, tmp_path):
    async def check(**changes):
        return await run_to_end(tmp_path, "check", **platforms.settings | changes)

    code, output, errors = await check()
    assert (code, errors, output.count("ok ")) == (0, "", 4)
    # View Channel, Send Messages, Attach Files and Send Messages in Threads.
    assert f"permissions={1 << 10 | 1 << 11 | 1 << 15 | 1 << 38}" in output
    assert (platforms.telegram.menus, list(tmp_path.iterdir())) == ({}, [])
    await run_to_end(tmp_path, "play", typed="/bank reload")
    assert "Every chip is accounted for" in (await check())[1]
    with closing(sqlite3.connect(tmp_path / "bot.sqlite3")) as connection, connection:
        connection.execute("UPDATE wallets SET balance = balance + 10")
    code, output, errors = await check(
        telegram_token="1:SECRET", discord_api_url="http://127.0.0.1:1"
    )
    assert (code, output.count("FAILED"), errors.count("\n")) == (78, 3, 1)
    assert all(it in output for it in ("Telegram rejected", "Cannot reach Discord", "unaccounted"))
    assert "SECRET" not in output + errors


async def test_a_backup_made_while_serving_restores(platforms, tmp_path):
    ann, restored = platforms.telegram.person(), tmp_path / "restored"
    restored.mkdir()
    async with platforms.served(tmp_path):
        await ann.ask("/settings system=zen")
        await ann.say("/table timer=300")
        await ann.tap(await ann.expect("Place your bets"), "100")
        assert (await run_to_end(tmp_path, "backup", "restored/bot.sqlite3"))[0] == 0
        for taken in ("bot.sqlite3", "bot.sqlite3.health", "no/such/folder"):
            code, _, errors = await run_to_end(tmp_path, "backup", taken)
            assert (code, errors.count("\n")) == (2, 1)
    assert [each.name for each in restored.iterdir()] == ["bot.sqlite3"]
    async with platforms.served(restored):
        await ann.say("/settings")
        await ann.expect("System: Zen Count")
    assert query(restored, "SELECT * FROM stakes") == []
    assert (await run_to_end(restored, "check", **platforms.settings))[0] == 0


async def test_health_fails_when_stopped_or_frozen_but_not_for_one_revoked_token(
    platforms, tmp_path
):
    async def health():
        code, output, errors = await run_to_end(tmp_path, "health")
        return code, (output + errors).strip()

    async def until_healthy_on(names):
        async with asyncio.timeout(60):
            while await health() != (0, f"Serving {names}."):  # noqa: ASYNC110
                await asyncio.sleep(0.5)

    async def revoked(fields):
        raise Refusal(401, "Unauthorized")

    assert (await health())[0] == 1
    async with platforms.served(tmp_path) as process:
        await until_healthy_on("Telegram and Discord")
        platforms.telegram._get_updates = revoked
        await platforms.telegram.person().say("/help")  # ends the poll that is under way
        await until_healthy_on("Discord")
        assert "Welcome" in (await platforms.discord.person().ask("/start")).text
        process.send_signal(signal.SIGSTOP)
        os.utime(tmp_path / "bot.sqlite3.health", (time.time() - 60,) * 2)
        code, said = await health()
        assert (code, "no sign of life" in said) == (1, True)


async def test_a_backup_replaces_only_a_backup_and_never_with_nothing(platforms, tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as connection:
        connection.executescript("CREATE TABLE precious (a); PRAGMA user_version = 3")
    await run_to_end(tmp_path, "play", typed="/bank reload")
    (tmp_path / "served.db").write_bytes((tmp_path / "bot.sqlite3").read_bytes())
    targets = ("good.db", "good.db", "other.db", "served.db")
    assert [(await run_to_end(tmp_path, "backup", it))[0] for it in targets] == [0, 0, 2, 2]
    kept = {name: (tmp_path / name).read_bytes() for name in targets}
    (tmp_path / "bot.sqlite3").write_bytes(b"")
    assert (await run_to_end(tmp_path, "backup", "good.db"))[0] == 78
    code, _, errors = await run_to_end(tmp_path, "serve", **platforms.settings, database="other.db")
    assert (code, "another program's" in errors) == (78, True)
    no_gateway = platforms.settings | {"discord_gateway_url": "ws://127.0.0.1:1"}
    _, output, _ = await run_to_end(tmp_path, "check", **no_gateway)
    assert all(words in output for words in ("is empty", "its gateway"))
    assert kept == {name: (tmp_path / name).read_bytes() for name in targets}
