import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from engine.blackjack.rules import Rules, Surrender
from engine.counting.catalog import SYSTEMS
from engine.counting.ramp import FLAT, Ramp
from engine.counting.true_count import Estimate, Rounding, TrueCountMethod
from engine.players.drill_settings import (
    SECONDS_A_DECK,
    SECONDS_A_FRAME,
    AceCount,
    Display,
    DrillSettings,
    FrameSize,
    Pace,
)
from engine.players.profile import Coaching, Profile
from engine.players.settings.rows import (
    UnusableRow,
    read_profile,
    set_aside_name,
    settings_named,
    write_rows,
)
from engine.strategy.indices import Source
from tests.engine.players.own import own_system

DATABASES = sorted((Path(__file__).parents[2] / "data" / "databases").glob("*.sql"))
# A row for every setting, none at its default, as the release stores them.
ROWS = {
    "decks": "4",
    "cards": "1-3",
    "seconds": "39",
    "checks": "0",
    "system": "zen",
    "show": "emoji",
    "aces": "on",
    "rules": "2D S17 DOA DAS SP4 NRSA LS PEEK 3:2 75%",
    "estimate": "quarter",
    "rounding": "truncate",
    "coach": "silent",
    "ramp zen": "-1:0 1:1 3:5",
    "indices zen": "generated",
}


def without(*names):
    return {name: text for name, text in ROWS.items() if name not in names}


def test_every_row_reads_as_the_setting_that_it_names():
    stored = read_profile(ROWS)
    assert stored.unusable == []
    assert stored.profile == Profile(
        drill=DrillSettings(
            decks=4,
            cards=FrameSize(1, 3),
            pace=Pace(39, SECONDS_A_DECK),
            checks=0,
            system=SYSTEMS["zen"],
            show=Display.EMOJI,
            aces=AceCount.ON,
        ),
        rules=Rules(decks=2, surrender=Surrender.LATE),
        method=TrueCountMethod(Estimate.QUARTER, Rounding.TRUNCATE),
        coach=Coaching.SILENT,
        ramps={"zen": Ramp(((-1, 0), (1, 1), (3, 5)))},
        indices={"zen": Source.GENERATED},
    )


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"aces": "off", "cards": "8", "checks": "2.5"},
        {"ramp zen": "flat", "indices zen": "none"},
        {"ramp zen": "default", "indices zen": "own"},
        {"indices zen": "insurance +3, 16 v T stand 0, T,T v 5 split +5"},
    ],
)
def test_rows_are_written_with_the_spelling_that_they_were_read_in(changes):
    rows = ROWS | changes
    profile = read_profile(rows).profile
    options = [name.removesuffix(" zen") for name in rows]
    removed = {"delay": None, "clips": None}
    assert write_rows(profile, settings_named(options, profile.system)) == rows | removed


@pytest.mark.parametrize("dump", DATABASES, ids=lambda path: path.name)
def test_the_settings_in_a_database_of_each_format_are_all_usable(dump):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(dump.read_text("utf-8"))
        rows = dict(connection.execute("SELECT name, value FROM settings WHERE player_id = 1"))
    stored = read_profile(rows)
    assert stored.unusable == []
    assert stored.profile.drill == DrillSettings(system=SYSTEMS["zen"], show=Display.EMOJI)
    ramps = {f"ramp {key}": str(ramp) for key, ramp in stored.profile.ramps.items()}
    assert ramps == {name: text for name, text in rows.items() if name.startswith("ramp")}


def test_only_the_settings_named_are_written_and_one_pace_removes_the_other():
    profile = Profile(drill=DrillSettings(decks=3, pace=Pace(1.25, SECONDS_A_FRAME)))
    assert write_rows(profile, settings_named(["decks"], profile.system)) == {"decks": "3"}
    pace = write_rows(profile, settings_named(["delay"], profile.system))
    assert pace == {"delay": "1.25", "seconds": None}


def test_each_system_has_its_own_ramp_and_indices():
    rows = {"ramp ko": "flat", "ramp hi-lo": "default", "indices own-3": "none"}
    stored = read_profile(rows)
    assert stored.profile == Profile(ramps={"ko": FLAT}, indices={"own-3": Source.NONE})
    assert stored.unusable == []


def test_an_own_system_is_found_by_its_key():
    mine = own_system("Mine", key="own-3")
    stored = read_profile({"system": "own-3"}, [own_system("Other", key="own-2"), mine])
    assert stored.profile.system == mine


@pytest.mark.parametrize("name", ROWS)
@pytest.mark.parametrize("text", ["", " ", "nonsense", "-1", "999", "nan", "#999999999999"])
def test_any_setting_that_holds_nonsense_falls_back_alone(name, text):
    stored = read_profile(ROWS | {name: text})
    assert stored.profile == read_profile(without(name)).profile
    assert stored.unusable == [UnusableRow(name, text, is_reset=True)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("checks", "11"),
        ("decks", "9"),
        ("decks", "0"),
        ("decks", "2.5"),
        ("cards", "9"),
        ("cards", "3-1"),
        ("seconds", "9"),
        ("seconds", "261"),
        ("system", "own-7"),
        ("aces", "1"),
        ("rules", "6D H17 S17"),
        ("rules", "9D"),
        ("ramp zen", "1-12"),
        ("ramp zen", "1:1 1:2"),
        ("ramp zen", "1:0"),
        ("indices zen", "16 v T split 0"),
    ],
)
def test_a_value_past_its_limits_falls_back_alone(name, text):
    stored = read_profile(ROWS | {name: text})
    assert stored.profile == read_profile(without(name)).profile
    assert stored.unusable == [UnusableRow(name, text, is_reset=True)]


@pytest.mark.parametrize("name", ["colour", "", "ramp", "indices ", "decks zen", "Decks"])
def test_a_row_that_is_no_setting_is_left_out(name):
    stored = read_profile(ROWS | {name: "flat"})
    assert stored.profile == read_profile(ROWS).profile
    assert stored.unusable == [UnusableRow(name, "flat", is_reset=False)]


@pytest.mark.parametrize(
    ("seconds", "delay", "pace", "is_reset_by_name"),
    [
        ("39", "1.5", Pace(39, SECONDS_A_DECK), {"delay": False}),
        ("5", "1.5", Pace(1.5, SECONDS_A_FRAME), {"seconds": False}),
        ("5", "99", Pace(2, SECONDS_A_FRAME, is_chosen=False), {"seconds": True, "delay": True}),
    ],
)
def test_of_two_paces_the_first_valid_one_holds(seconds, delay, pace, is_reset_by_name):
    stored = read_profile({"delay": delay, "seconds": seconds})
    assert stored.profile.drill.pace == pace
    assert {row.name: row.is_reset for row in stored.unusable} == is_reset_by_name


def test_a_row_that_is_set_aside_replaces_no_other_and_is_never_read():
    first = set_aside_name("checks", taken=ROWS)
    second = set_aside_name("checks", taken=[first])
    assert first != second
    assert read_profile(ROWS | {first: "11", second: "2"}) == read_profile(ROWS)
