"""Every kind of drill that `/drill` offers, and the kit for one."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random

from engine.analysis.index_sets import indices_for
from engine.analysis.jobs import Compute, game_of
from engine.drills.context import Kit
from engine.drills.kinds.bet import bet_drill
from engine.drills.kinds.count import count_drill
from engine.drills.kinds.tags import deck_drill, tags_drill
from engine.drills.kinds.tray import tray_drill, true_count_drill
from engine.drills.options import DrillOptions, Kind, Layout
from engine.drills.plays import index_drill, most_valuable, strategy_drill
from engine.drills.steps import Step
from engine.players.profile import Profile
from engine.strategy.indices import Indices, Source

Steps = Callable[[DrillOptions, Kit], Iterable[Step]]

KINDS: dict[Kind, Steps] = {
    Kind.COUNT: count_drill,
    Kind.TAGS: tags_drill,
    Kind.DECK: deck_drill,
    Kind.TRAY: tray_drill,
    Kind.TRUE_COUNT: true_count_drill,
    Kind.BET: bet_drill,
    Kind.STRATEGY: strategy_drill,
    Kind.INDEX: index_drill,
}
_FIRST_INDICES = 20


async def kit_for(compute: Compute, profile: Profile, options: DrillOptions, random: Random) -> Kit:
    rules, system = replace(profile.rules, decks=options.decks), options.system
    # The secure source is slow, so only a ranked run draws every card from it.
    kit = Kit(random if options.ranked else Random(random.getrandbits(256)), rules, profile.method)
    if options.is_quiz:
        kit = replace(kit, ramp=profile.ramp_for(system, rules.decks))
    if options.kind in (Kind.STRATEGY, Kind.INDEX) or options.layout is Layout.TABLE:
        game = await game_of(compute, rules)
        kit = replace(kit, chart=game.chart, evs=game.evs)
    if options.kind is Kind.INDEX:
        chosen = replace(profile, rules=rules, drill=options)
        kit = replace(kit, indices=await indices_to_learn(compute, chosen))
    return kit


async def indices_to_learn(compute: Compute, profile: Profile) -> Indices:
    """Their own choice; if they have made none, the published ones or the best of the rest."""
    system, rules = profile.system, profile.rules
    if (choice := profile.indices_for(system)) is not Source.NONE:
        return await indices_for(compute, choice, system, rules)
    indices = await indices_for(compute, Source.PUBLISHED, system, rules)
    return indices if indices.source is Source.PUBLISHED else most_valuable(indices, _FIRST_INDICES)
