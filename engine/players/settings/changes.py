"""What it means to change one's settings."""

from dataclasses import dataclass, replace

from engine.analysis.index_sets import IndexChoice, checked_choice, indices_for
from engine.analysis.jobs import Compute
from engine.analysis.simulation.run import Scenario, simulate
from engine.blackjack.shorthand import NO_CHANGES, RuleChanges, with_changes
from engine.counting.ramp import DefaultRamp, Ramp, Spread, check_leaving
from engine.counting.true_count import Estimate, Rounding
from engine.players.drill_settings import DrillSettings
from engine.players.profile import Coaching, Profile

_ROUNDS_FOR_A_RAMP = 10_000_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Changes:
    """What a player asks to change, apart from their ramp. What is None stays as it was."""

    drill: DrillSettings | None = None
    rules: RuleChanges = NO_CHANGES
    indices: IndexChoice | None = None
    estimate: Estimate | None = None
    rounding: Rounding | None = None
    coach: Coaching | None = None
    tries_clips_again: bool = False

    def applied_to(self, profile: Profile) -> Profile:
        """The changed profile. Raises BadInput if there are no such indices as were asked for.

        Indices are for the system and the game that the profile ends up with.
        """
        changed = replace(
            profile,
            drill=self.drill or profile.drill,
            rules=with_changes(profile.rules, self.rules),
            method=profile.method.changed(estimate=self.estimate, rounding=self.rounding),
            coach=self.coach or profile.coach,
            clips_play=self.tries_clips_again or profile.clips_play,
        )
        if self.indices is None:
            return changed
        return _with_indices(changed, self.indices)


def _with_indices(profile: Profile, choice: IndexChoice) -> Profile:
    system = profile.system
    choice = checked_choice(choice, system, profile.rules, saved=profile.indices_for(system))
    return replace(profile, indices={**profile.indices, system.key: choice})


def with_ramp(profile: Profile, ramp: Ramp | DefaultRamp) -> Profile:
    """The profile with this ramp for its system. Raises BadInput if it leaves a fresh shoe."""
    ramps = dict(profile.ramps)
    if isinstance(ramp, DefaultRamp):
        ramps.pop(profile.system.key, None)
    else:
        check_leaving(ramp.leave_at, profile.system, profile.rules.decks)
        ramps[profile.system.key] = ramp
    return replace(profile, ramps=ramps)


async def best_ramp_within(
    spread: Spread, profile: Profile, compute: Compute, *, most_rounds: int
) -> Ramp:
    """Simulates the player's game to find the best ramp between two bets.

    The seed is fixed, so that the same game always gets the same ramp.
    """
    system = profile.system
    choice = profile.indices_for(system)
    indices = await indices_for(compute, choice, system, profile.rules, profile.method)
    rounds = min(_ROUNDS_FOR_A_RAMP, most_rounds)
    scenario = Scenario(
        rules=profile.rules,
        system=system,
        indices=indices,
        method=profile.method,
        betting=spread,
        players=1,
        rounds=rounds,
        seed=0,
    )
    result = await simulate(compute, scenario, lambda _: None)
    return result.ramp
