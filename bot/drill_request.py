"""The options of `/drill`: those of every drill, and those that each kind declares for itself."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from bot.drill_setting_options import SHOW, DrillSettingOptions
from bot.options import ACES, DECKS, SYSTEM
from engine.blackjack.rules import Rules
from engine.chat.options import Choice, Option, shared_option, with_options
from engine.compete.ranked.rules import fixed_options
from engine.drills.kind import AnyKind
from engine.drills.kinds.catalog import KINDS
from engine.drills.options import DrillOptions
from engine.errors import BadInput
from engine.players.drill_settings import DrillSettings


class Mode(StrEnum):
    PRACTICE = "practice"
    RANKED = "ranked"


_KIND = Option(
    "kind", "What to practise", Choice({kind.name: kind for kind in KINDS}), example="count"
)
_MODE = Option("mode", "Ranked has fixed settings, for the boards", Choice.of(Mode), "ranked")
_FOR_ANY_DRILL = (_KIND.name, _MODE.name, SYSTEM.name, SHOW.name)

_KINDS_THAT_TAKE = Counter(option.name for kind in KINDS for option in kind.options)


@dataclass(frozen=True)
class DrillRequest(DrillSettingOptions):
    """What was typed after `/drill`."""

    named_kind: AnyKind | None = shared_option(_KIND)
    mode: Mode = shared_option(_MODE, default=Mode.PRACTICE)
    # Everything that was typed, for the kind to take its own options from once it is known.
    values: Mapping[str, object] = field(default_factory=dict)

    @classmethod
    def declared(cls) -> tuple[Option[object], ...]:
        return (
            _KIND,
            *DrillSettingOptions.declared(),
            *_options_of(kind for kind in KINDS if not kind.is_quiz),
            _MODE,
            *_options_of(kind for kind in KINDS if kind.is_quiz),
        )

    @classmethod
    def from_values(cls, values: Mapping[str, object]) -> Self:
        return replace(super().from_values(values), values=values)

    @property
    def kind(self) -> AnyKind:
        """The kind that was named. If none was, an option that only one kind takes implies it."""
        if self.named_kind:
            return self.named_kind
        usual, *others = KINDS
        for kind in others:
            its_alone = {each.name for each in kind.options if _KINDS_THAT_TAKE[each.name] == 1}
            if its_alone.intersection(self.given):
                return kind
        return usual

    def drill_options(self, saved: DrillSettings, rules: Rules) -> DrillOptions:
        """The drill that is asked for, by a player with these saved settings and this game.

        Raises BadInput for an option that this kind of drill does not take.
        """
        changed = [name for name in self.given if name not in _FOR_ANY_DRILL]
        if self.mode is Mode.RANKED:
            fixed = fixed_options(self.kind, changed=changed, seconds=self.seconds)
            return self.applied_to(replace(fixed, system=saved.system, show=saved.show))

        taken = _names_taken_by(self.kind)
        for name in changed:
            if name not in taken:
                takes = ", ".join([SYSTEM.name, SHOW.name, *taken])
                raise BadInput(f"A {self.kind.name} drill has no {name} option. It takes {takes}.")
        kind = with_options(self.kind, self.values)
        return DrillOptions.of(kind, self.applied_to(kind.usual_settings(saved, rules)))


def _options_of(kinds: Iterable[AnyKind]) -> list[Option[object]]:
    """The kinds' own options, each once. Those that several kinds share come last."""
    by_name = {option.name: option for kind in kinds for option in kind.options}
    return sorted(by_name.values(), key=lambda option: _KINDS_THAT_TAKE[option.name])


def _names_taken_by(kind: AnyKind) -> list[str]:
    """The options that a kind takes beyond those of any drill. A quiz has no pace or frames."""
    settings: tuple[Option[object], ...] = DrillSettingOptions.declared()
    if kind.is_quiz:
        settings = (DECKS, ACES) if kind.takes_aces else (DECKS,)
    names = [option.name for option in (*settings, *kind.options)]
    return [name for name in names if name not in _FOR_ANY_DRILL]
