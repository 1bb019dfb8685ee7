"""A profile as it is stored: a row of text for each setting that its player has chosen.

A setting with no row follows the default. A row has the name of the setting's option, and its
value as it would be typed. A ramp or indices belong to one system, so their rows have names such as
`ramp hi-lo`.

A row that cannot be used costs only its own setting. It is then *set aside*: kept under a name
such as `set aside 1: checks`, which is never read as a setting, and which `/export` still shows.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

from engine.analysis.index_sets import IndexChoice, read_stored_index_choice
from engine.blackjack.shoe import MAX_DECKS
from engine.blackjack.shorthand import parse_rules, shorthand
from engine.chat.options import ON_OR_OFF, Choice, Number, WholeNumber
from engine.counting.catalog import find_system
from engine.counting.ramp import Ramp
from engine.counting.ramp_notation import read_ramp
from engine.counting.system import System
from engine.counting.true_count import Estimate, Rounding, TrueCountMethod
from engine.errors import BadInput
from engine.players.drill_settings import (
    MAX_CHECKS,
    SECONDS_A_DECK,
    SECONDS_A_FRAME,
    AceCount,
    Display,
    DrillSettings,
    FrameSize,
    Pace,
    PaceUnit,
)
from engine.players.profile import Coaching, Profile
from engine.strategy.index_notation import write_indices
from engine.strategy.indices import Indices

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

_PACE = "pace"
_RAMP = "ramp"
_INDICES = "indices"
_DEFAULT_RAMP = "default"
_SET_ASIDE = "set aside "


@dataclass(frozen=True)
class Setting(Generic[T_co]):
    """One thing that a player can choose, and how its row is read and written."""

    name: str
    read: Callable[[str], T_co]  # raises ValueError or BadInput
    write: Callable[[Profile], str | None]  # None where that profile has no row for it


@dataclass(frozen=True, slots=True)
class UnusableRow:
    """A stored row that no longer validates, or that is no setting."""

    name: str
    text: str
    is_reset: bool  # whether a default takes its place


@dataclass(frozen=True, slots=True)
class StoredProfile:
    """The profile that a player's rows give, and those of the rows that have no part in it."""

    profile: Profile
    unusable: Sequence[UnusableRow]


def _write_cards(profile: Profile) -> str | None:
    cards = profile.drill.cards
    return str(cards) if cards.is_chosen else None


def _pace_setting(unit: PaceUnit) -> Setting[Pace]:
    """The pace in one of its two units. Only the unit that was chosen has a row."""

    def read(text: str) -> Pace:
        return Pace(Number(unit.fastest, unit.slowest).parse(text), unit)

    def write(profile: Profile) -> str | None:
        pace = profile.drill.pace
        return f"{pace.value:g}" if pace.is_chosen and pace.unit == unit else None

    return Setting(unit.name, read=read, write=write)


def system_setting(own_systems: Iterable[System] = ()) -> Setting[System]:
    """The counting system, which is a built-in one or one of the player's `own_systems`."""
    own_by_key = {system.key: system for system in own_systems}
    return Setting(
        "system",
        read=lambda key: own_by_key.get(key) or find_system(key),
        write=lambda profile: profile.system.key,
    )


def ramp_setting(system_key: str) -> Setting[Ramp | None]:
    """The ramp for one system. It reads as None if the player went back to the default."""

    def read(text: str) -> Ramp | None:
        if text == _DEFAULT_RAMP:
            return None
        ramp = read_ramp(text)
        if not isinstance(ramp, Ramp):  # a spread is saved as the ramp that was found for it
            raise ValueError(text)
        return ramp

    def write(profile: Profile) -> str:
        return str(profile.ramps.get(system_key, _DEFAULT_RAMP))

    return Setting(f"{_RAMP} {system_key}", read=read, write=write)


def indices_setting(system_key: str) -> Setting[IndexChoice]:
    """The indices for one system: where they come from, or the player's own list."""

    def write(profile: Profile) -> str | None:
        choice = profile.indices.get(system_key)
        if isinstance(choice, Indices):
            return write_indices(choice)
        return None if choice is None else str(choice)

    return Setting(f"{_INDICES} {system_key}", read=read_stored_index_choice, write=write)


DECKS = Setting(
    "decks",
    read=WholeNumber(1, MAX_DECKS).parse,
    write=lambda profile: str(profile.drill.decks),
)
CARDS = Setting("cards", read=FrameSize.read, write=_write_cards)
SECONDS = _pace_setting(SECONDS_A_DECK)
DELAY = _pace_setting(SECONDS_A_FRAME)
CHECKS = Setting(
    "checks",
    read=Number(0, MAX_CHECKS).parse,
    write=lambda profile: f"{profile.drill.checks:g}",
)
SYSTEM = system_setting()
SHOW = Setting("show", read=Display, write=lambda profile: profile.drill.show)
# It has no option. "Didn't play" turns it off, and any choice of `show` turns it on again.
CLIPS = Setting(
    "clips", read=ON_OR_OFF.parse, write=lambda profile: None if profile.clips_play else "off"
)
ACES = Setting("aces", read=Choice.of(AceCount).parse, write=lambda profile: profile.drill.aces)
RULES = Setting("rules", read=parse_rules, write=lambda profile: shorthand(profile.rules))
ESTIMATE = Setting("estimate", read=Estimate, write=lambda profile: profile.method.estimate)
ROUNDING = Setting("rounding", read=Rounding, write=lambda profile: profile.method.rounding)
COACH = Setting("coach", read=Coaching, write=lambda profile: profile.coach)

_PACES = (SECONDS, DELAY)
_FOR_ALL_SYSTEMS: tuple[Setting[object], ...] = (
    DECKS,
    CARDS,
    SECONDS,
    DELAY,
    CHECKS,
    SYSTEM,
    SHOW,
    ACES,
    RULES,
    ESTIMATE,
    ROUNDING,
    COACH,
)


def settings_named(option_names: Iterable[str], system: System) -> list[Setting[object]]:
    """The settings that these options of `/settings` change, for a player of `system`."""
    by_option = {setting.name: setting for setting in _FOR_ALL_SYSTEMS}
    by_option[_PACE] = SECONDS  # which is written together with the other unit
    by_option[_RAMP] = ramp_setting(system.key)
    by_option[_INDICES] = indices_setting(system.key)
    return [by_option[name] for name in option_names]


def write_rows(profile: Profile, settings: Iterable[Setting[object]]) -> dict[str, str | None]:
    """The rows, by name, that hold these settings of a profile. None stands for no row."""
    written = list(settings)
    if any(pace in written for pace in _PACES):
        written.extend(_PACES)  # one pace replaces the other
    if SHOW in written:
        written.append(CLIPS)
    return {setting.name: setting.write(profile) for setting in written}


def read_profile(rows: Mapping[str, str], own_systems: Iterable[System] = ()) -> StoredProfile:
    """Reads a player's rows. A setting whose row cannot be used has its default."""
    reader = _RowReader(rows)
    default = Profile()
    profile = Profile(
        drill=DrillSettings(
            decks=reader.take(DECKS, default.drill.decks),
            cards=reader.take(CARDS, default.drill.cards),
            pace=reader.take_first_of(_PACES, default.drill.pace),
            checks=reader.take(CHECKS, default.drill.checks),
            system=reader.take(system_setting(own_systems), default.system),
            show=reader.take(SHOW, default.drill.show),
            aces=reader.take(ACES, default.drill.aces),
        ),
        rules=reader.take(RULES, default.rules),
        method=TrueCountMethod(
            estimate=reader.take(ESTIMATE, default.method.estimate),
            rounding=reader.take(ROUNDING, default.method.rounding),
        ),
        coach=reader.take(COACH, default.coach),
        clips_play=reader.take(CLIPS, default.clips_play),
        ramps=reader.take_for_each_system(_RAMP, ramp_setting),
        indices=reader.take_for_each_system(_INDICES, indices_setting),
    )
    return StoredProfile(profile, unusable=reader.unusable())


def set_aside_name(name: str, taken: Collection[str]) -> str:
    """The name to keep an unusable row under. It is numbered, so that it replaces no other."""
    candidates = (f"{_SET_ASIDE}{number}: {name}" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)


class _RowReader:
    """Hands out the values of a player's rows. The rows that nobody could take are unusable."""

    def __init__(self, rows: Mapping[str, str]) -> None:
        self._left = {name: text for name, text in rows.items() if not name.startswith(_SET_ASIDE)}
        self._given_defaults: set[str] = set()

    def take(self, setting: Setting[T], default: T) -> T:
        return self.take_first_of([setting], default)

    def take_first_of(self, settings: Sequence[Setting[T]], default: T) -> T:
        """The value of the first of these settings that has a valid row, or else the default."""
        for setting in settings:
            text = self._left.get(setting.name, "").strip()
            if text:
                with suppress(ValueError, BadInput):
                    value = setting.read(text)
                    del self._left[setting.name]
                    return value
        self._given_defaults.update(setting.name for setting in settings)
        return default

    def take_for_each_system(
        self, prefix: str, setting_for: Callable[[str], Setting[T | None]]
    ) -> dict[str, T]:
        """The values of the rows that are named `prefix` and a system's key, by that key."""
        values = {}
        for name in list(self._left):
            first_word, _, system_key = name.partition(" ")
            if first_word == prefix and system_key:
                value = self.take(setting_for(system_key), default=None)
                if value is not None:
                    values[system_key] = value
        return values

    def unusable(self) -> list[UnusableRow]:
        return [
            UnusableRow(name, text, is_reset=name in self._given_defaults)
            for name, text in sorted(self._left.items())
        ]
