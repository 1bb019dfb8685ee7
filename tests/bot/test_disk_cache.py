import asyncio
import multiprocessing
import os
from contextlib import aclosing
from dataclasses import fields, is_dataclass
from enum import Enum
from fractions import Fraction
from pathlib import Path

import pytest

from bot.settings import Settings
from bot.workers.disk_cache import DiskCache
from bot.workers.pool import Workers
from bot.workers.result_json import FORMATS
from engine.analysis.jobs import GameJob, HandJob, IndexJob, RemovalJob
from engine.blackjack.composition import full_shoe
from engine.counting.catalog import HI_LO
from engine.counting.scale import Scale
from engine.counting.true_count import TrueCountMethod
from tests.support.blackjack import rules
from tests.support.virtual import InProcess

pytestmark = pytest.mark.real_time

GAME = GameJob(rules())
JOBS = [GAME, IndexJob(rules("LS"), Scale.of(HI_LO, 6), 10, TrueCountMethod()), RemovalJob()]


@pytest.fixture
async def game():
    return await InProcess().run(GAME)


@pytest.fixture
async def cache(tmp_path):
    return await DiskCache.open(tmp_path)


@pytest.mark.parametrize("job", JOBS, ids=lambda job: type(job).__name__)
async def test_a_result_comes_back_exactly_after_a_restart_and_starts_no_worker(tmp_path, job):
    async with aclosing(Workers(1, await DiskCache.open(tmp_path))) as workers:
        worked_out = await workers.run(job)
    async with aclosing(Workers(1, await DiskCache.open(tmp_path))) as workers:
        read = await workers.run(job)
        assert multiprocessing.active_children() == []
    assert read == worked_out
    # This tells apart what equality does not: the order of keys, 3 from 3.0, and enums from text.
    is_written_alike = repr(read) == repr(worked_out)
    assert is_written_alike


def test_a_jobs_repr_shows_all_of_it_and_nothing_that_differs_between_processes():
    def check(value):
        if is_dataclass(value):
            for field in fields(value):
                part = getattr(value, field.name)
                assert f"{field.name}={part!r}" in repr(value)
                check(part)
        elif isinstance(value, tuple):
            for part in value:
                check(part)
        else:
            assert isinstance(value, int | float | Fraction | Enum)

    assert {type(job) for job in JOBS} == FORMATS.keys()
    for job in JOBS:
        check(job)


async def test_a_hand_is_not_stored(tmp_path, cache):
    job = HandJob(rules(), (10, 6), 10, full_shoe(6))
    await cache.keep(job, await InProcess().run(job))
    assert (await cache.find(job), list(tmp_path.iterdir())) == (None, [])


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: b"\xff" * len(data),
        lambda data: data.replace(b'"ev": -0.004', b'"ev": -0.005'),
    ],
    ids=["empty", "truncated", "not text", "one digit"],
)
async def test_a_damaged_result_is_passed_over_and_replaced(tmp_path, cache, game, damage):
    await cache.keep(GAME, game)
    [file] = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert await cache.find(GAME) is None
    await cache.keep(GAME, game)
    assert await cache.find(GAME) == game


async def test_a_file_cannot_pass_for_another_jobs(tmp_path, cache, game):
    other = GameJob(rules("H17"))
    await cache.keep(other, await InProcess().run(other))
    [others_file] = tmp_path.iterdir()
    await cache.keep(GAME, game)
    [file] = set(tmp_path.iterdir()) - {others_file}
    file.replace(others_file)
    assert await cache.find(other) is None


async def test_the_least_recently_used_is_dropped_and_no_other_file(tmp_path, game):
    (tmp_path / "notes.txt").touch()
    cache = await DiskCache.open(tmp_path, most_results=2)
    first, second, third = (GameJob(rules(f"{decks}D")) for decks in (1, 2, 4))
    for seconds, job in enumerate([first, second]):
        before = set(tmp_path.iterdir())
        await cache.keep(job, game)
        [file] = set(tmp_path.iterdir()) - before
        os.utime(file, (seconds, seconds))
    await cache.find(first)
    await cache.keep(third, game)
    assert [await cache.find(job) for job in (first, second, third)] == [game, None, game]
    assert (tmp_path / "notes.txt").exists()


async def test_caches_that_share_a_folder_give_the_right_result_or_none(tmp_path, game):
    async def use(decks):
        cache = await DiskCache.open(tmp_path, most_results=2)
        job = GameJob(rules(f"{decks}D"))
        expected = await InProcess().run(job)
        for _ in range(5):
            await cache.keep(job, expected)
            found = await cache.find(job)
            assert found in (expected, None)
            hits.append(found is not None)

    hits = []
    await asyncio.gather(*(use(decks) for decks in (1, 1, 2, 2, 6)))
    assert any(hits)
    assert 1 <= len(list(tmp_path.iterdir())) <= 2


async def test_a_folder_that_cannot_be_made_costs_only_time(tmp_path, game):
    (tmp_path / "file").touch()
    async with aclosing(Workers(1, await DiskCache.open(tmp_path / "file" / "results"))) as workers:
        assert await workers.run(GAME) == game


async def test_a_full_disk_keeps_nothing_and_a_read_only_one_answers(cache, game, monkeypatch):
    def refuse(*_):
        raise OSError("The disk takes no writes")

    await cache.keep(GAME, game)
    monkeypatch.setattr(Path, "write_bytes", refuse)
    monkeypatch.setattr(os, "utime", refuse)
    other = GameJob(rules("H17"))
    await cache.keep(other, game)
    assert (await cache.find(GAME), await cache.find(other)) == (game, None)


async def test_nothing_is_kept_once_the_code_has_changed_under_it(tmp_path, game, monkeypatch):
    monkeypatch.setattr("bot.workers.disk_cache._SOURCE_FOLDERS", [tmp_path])
    cache = await DiskCache.open(tmp_path / "results")
    (tmp_path / "upgrade.py").touch()
    await cache.keep(GAME, game)
    assert await cache.find(GAME) is None


async def test_there_is_no_cache_without_a_home_folder(monkeypatch):
    def no_home(_):
        raise RuntimeError("Could not determine home directory.")

    monkeypatch.setattr("bot.settings.user_cache_path", no_home)
    assert await DiskCache.open(Settings(cache=None).results_folder) is None
