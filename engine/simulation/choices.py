"""Decides which scenario a simulation plays.

It starts from an earlier run, or from a named game, or else from the player's own settings.
Whatever they chose this time replaces that part of it.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from engine.analysis.crossings import insurance_index
from engine.analysis.index_sets import IndexChoice, indices_for, name_of
from engine.analysis.jobs import Compute
from engine.analysis.simulation.run import BENCHMARK, MOST_HANDS_UNASKED, Scenario
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import NO_CHANGES, RuleChanges, with_changes
from engine.counting.ramp import DefaultRamp, RampChoice
from engine.counting.scale import Scale
from engine.counting.system import System
from engine.counting.true_count import Estimate, Rounding
from engine.errors import BadInput
from engine.lookups.index_choice import indices_to_use
from engine.players.drill_settings import AceCount
from engine.players.profile import Profile
from engine.strategy.indices import NO_INDICES, Indices, Source
from engine.strategy.published import published_indices


class InsuranceChange(StrEnum):
    """A change to whether a run takes insurance. Its value is how it is typed."""

    AT_THE_USUAL_COUNT = "insurance"
    NEVER = "no insurance"


class Length(StrEnum):
    """A length of run that is no number of rounds. Its value is how it is typed."""

    UNTIL_KNOWN = "auto"


# The one thing to change in an earlier run, to see what it is worth.
Change = RuleChanges | Indices | InsuranceChange


@dataclass(frozen=True, slots=True, kw_only=True)
class SimulationChoices:
    """What someone chose for a simulation. What is None was left open."""

    game: Scenario | None = None  # to start from, in place of their own settings
    rules: RuleChanges = NO_CHANGES
    system: System | None = None
    indices: IndexChoice | None = None
    ramp: RampChoice | None = None
    estimate: Estimate | None = None
    rounding: Rounding | None = None
    aces: AceCount | None = None
    players: int | None = None
    rounds: int | Length | None = None
    seed: int | None = None
    unit: float | None = None
    change: Change | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    """A scenario that is settled but for its indices, which can take a while to generate."""

    scenario: Scenario  # with no indices yet
    indices: IndexChoice
    change: Change | None = None

    @property
    def hands(self) -> int:
        """The size of the job: the most hands that all the players may be dealt."""
        return self.scenario.rounds * self.scenario.players

    def shortened(self, *, times_played: int, most_hands: int) -> Self:
        """Returns a draft that can be played several times within the limit."""
        most_rounds = most_hands // self.scenario.players // times_played
        rounds = min(self.scenario.rounds, most_rounds)
        return replace(self, scenario=replace(self.scenario, rounds=rounds))

    async def completed(self, compute: Compute) -> Scenario:
        """Returns the scenario with its indices, ready to play."""
        scenario = self.scenario
        indices = await indices_for(
            compute, self.indices, scenario.system, scenario.rules, scenario.method
        )
        return replace(scenario, indices=changed_indices(indices, self.change, scenario))


def draft_simulation(
    choices: SimulationChoices,
    *,
    earlier: Scenario | None,
    profile: Profile,
    most_hands: int,
    new_seed: Callable[[], int],
) -> Draft:
    """Fills in what `choices` leave open. Raises BadInput for what cannot be played.

    An `earlier` run keeps its length and its seed, so that the two runs are dealt the same shoes.
    """
    borrowed = earlier or choices.game
    start = borrowed or _own_game(profile)
    rules = with_changes(start.rules, choices.rules)
    if isinstance(choices.change, RuleChanges):
        rules = with_changes(rules, choices.change)
    system = choices.system or start.system
    method = start.method.changed(estimate=choices.estimate, rounding=choices.rounding)

    if borrowed and _counts_mean_the_same(borrowed, system, rules):
        indices = _indices_carried_over(borrowed, rules, method.rounding)
        betting = borrowed.betting
    else:
        indices = profile.indices_for(system)
        betting = profile.ramp_for(system, rules.decks)
    if choices.indices is not None:
        saved = profile.indices_for(system)
        indices = indices_to_use(system, rules, asked=choices.indices, saved=saved)
    if isinstance(choices.ramp, DefaultRamp):
        betting = profile.default_ramp_for(system, rules.decks)
    elif choices.ramp is not None:
        betting = choices.ramp

    players = choices.players or start.players
    length = choices.rounds or (earlier.rounds if earlier else Length.UNTIL_KNOWN)
    most_rounds_unasked = min(MOST_HANDS_UNASKED, most_hands) // players
    default_seed = earlier.seed if earlier else new_seed()

    scenario = Scenario(
        rules=rules,
        system=system,
        indices=NO_INDICES,
        method=method,
        betting=betting,
        players=players,
        rounds=most_rounds_unasked if length is Length.UNTIL_KNOWN else length,
        seed=default_seed if choices.seed is None else choices.seed,
        unit=choices.unit or start.unit,
        stops_when_known=length is Length.UNTIL_KNOWN,
        bets_by_aces=start.bets_by_aces if choices.aces is None else choices.aces is AceCount.BETS,
    )
    scenario.check()
    return Draft(scenario=scenario, indices=indices, change=choices.change)


def _own_game(profile: Profile) -> Scenario:
    """Returns the player's game and way of counting, with the benchmark's seats and unit."""
    return replace(
        BENCHMARK,
        rules=profile.rules,
        system=profile.system,
        method=profile.method,
        bets_by_aces=profile.drill.bets_by_aces,
    )


def _counts_mean_the_same(borrowed: Scenario, system: System, rules: Rules) -> bool:
    """Whether a scenario's bets and indices still hold for this system and game.

    Another system's would be wrong numbers, as would a running count's in another size of shoe.
    """
    if borrowed.system != system:
        return False
    return system.balanced or borrowed.rules.decks == rules.decks


def _indices_carried_over(borrowed: Scenario, rules: Rules, rounding: Rounding) -> IndexChoice:
    """Returns a scenario's indices, unless those for its game or rounding can be made anew."""
    indices = borrowed.indices
    is_generated = indices.source in (Source.GENERATED, Source.I18)
    if borrowed.rules != rules and (is_generated or indices.source is Source.PUBLISHED):
        return name_of(indices)
    if borrowed.method.rounding is not rounding and is_generated:
        return name_of(indices)
    return indices


def changed_indices(indices: Indices, change: Change | None, scenario: Scenario) -> Indices:
    """Applies a change of indices or of insurance. A change of rules leaves them as they are."""
    match change:
        case InsuranceChange.NEVER:
            return replace(indices, insurance=None)
        case InsuranceChange.AT_THE_USUAL_COUNT:
            return indices.amended(Indices(Source.OWN, insurance=_usual_insurance(scenario)))
        case Indices():
            return indices.amended(change)
        case _:
            return indices


def _usual_insurance(scenario: Scenario) -> float:
    """Returns the count to insure from: the published one, or else one that is worked out."""
    system = scenario.system
    rules = scenario.rules
    published = published_indices(system, rules)
    count = published.insurance if published else system.insure_at
    if count is None:
        count = insurance_index(Scale.of(system, rules.decks), scenario.method.rounding)
    if count is None:
        raise BadInput("That system's count says nothing about insurance.")
    return count
