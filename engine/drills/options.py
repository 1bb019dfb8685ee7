"""How one drill is set up: its options, and the context that follows from them."""

from dataclasses import dataclass, field, fields, replace
from random import Random
from typing import Self

from engine.analysis.index_sets import indices_for
from engine.analysis.jobs import Compute, game_of
from engine.blackjack.cards import DECK_SIZE
from engine.blackjack.cut import with_decks
from engine.blackjack.rules import Rules
from engine.counting.system import System
from engine.drills.context import DrillContext
from engine.drills.kind import AnyKind
from engine.drills.kinds.count import CountDrill
from engine.players.drill_settings import SECONDS_A_FRAME, DrillSettings, Pace
from engine.players.profile import Profile
from engine.strategy.indices import Indices, Source

SLOWEST_RANKED = 104  # seconds a deck

_MEAN_CARDS_A_ROUND = 11
_FASTER = 0.85
_SLOWER = 1.25
_FIRST_INDICES_TO_LEARN = 20


@dataclass(frozen=True, slots=True, kw_only=True)
class DrillOptions(DrillSettings):
    """Everything that was chosen for one drill. The kind holds the options that are its own."""

    kind: AnyKind = field(default_factory=CountDrill)
    is_ranked: bool = False  # it was asked for as `mode=ranked`, and has the fixed settings

    @classmethod
    def of(cls, kind: AnyKind, settings: DrillSettings) -> Self:
        values = {each.name: getattr(settings, each.name) for each in fields(DrillSettings)}
        return cls(kind=kind, **values)

    @property
    def is_standard_game(self) -> bool:
        """Whether it has a built-in system and a real, fresh shoe, so that it can be ranked."""
        return not (self.system.is_own or self.kind.is_weighted or self.kind.has_known_cards)

    @property
    def cards_a_frame(self) -> float:
        return _MEAN_CARDS_A_ROUND if self.kind.shows_whole_rounds else self.cards.mean

    @property
    def delay(self) -> float:
        """Seconds a frame."""
        return self.pace.delay(self.cards_a_frame)

    def deck_seconds(self, delay: float) -> float:
        """How long a deck takes with frames of `delay` seconds."""
        return delay * DECK_SIZE / self.cards_a_frame

    def faster(self) -> Self:
        return replace(self, pace=self.pace.scaled(_FASTER))

    def slower(self) -> Self:
        pace = self.pace.scaled(_SLOWER)
        if self.is_ranked and pace.value > SLOWEST_RANKED:
            return self
        return replace(self, pace=pace)

    def as_typed(self) -> dict[str, str]:
        """The options of `/drill` that give this drill."""
        basics = {"kind": self.kind.name, "system": self.system.key, "show": str(self.show)}
        pace = {self.pace.unit.name: f"{self.pace.value:g}"}
        if self.is_ranked:
            typed = basics | {"mode": "ranked"}
            return typed if self.kind.is_quiz else typed | pace
        typed = {"decks": str(self.decks)} | basics
        if not self.kind.is_quiz:
            typed |= {"cards": str(self.cards), **pace, "checks": f"{self.checks:g}"}
        if self.kind.takes_aces and self.aces is not None:
            typed["aces"] = self.aces
        return typed | self.kind.typed_options()


FIRST_DRILL = DrillOptions(kind=CountDrill(is_lesson=True), pace=Pace(4, SECONDS_A_FRAME), checks=0)


async def context_for(
    options: DrillOptions, profile: Profile, compute: Compute, random: Random
) -> DrillContext:
    """Works out whatever this kind of drill needs to know of the player's game."""
    rules = with_decks(profile.rules, options.decks)
    if not options.is_ranked:
        # The secure source is slow, so only a ranked run draws every card from it.
        random = Random(random.getrandbits(256))
    context = DrillContext(random, rules, profile.method)
    if options.kind.is_quiz:
        context = replace(context, ramp=profile.ramp_for(options.system, rules.decks))
    if options.kind.needs_chart:
        game = await game_of(compute, rules)
        context = replace(context, chart=game.chart, evs=game.evs)
    if options.kind.needs_indices:
        indices = await _indices_to_learn(compute, profile, options.system, rules)
        context = replace(context, indices=indices)
    return context


async def _indices_to_learn(
    compute: Compute, profile: Profile, system: System, rules: Rules
) -> Indices:
    """The player's own choice. With none, the published ones, or the best of those generated."""
    choice = profile.indices_for(system)
    if choice is not Source.NONE:
        return await indices_for(compute, choice, system, rules, profile.method)
    indices = await indices_for(compute, Source.PUBLISHED, system, rules, profile.method)
    if indices.source is Source.PUBLISHED:
        return indices
    return replace(indices, plays=indices.plays[:_FIRST_INDICES_TO_LEARN])
