"""A game's edge, and what each of its rules is worth."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace

from engine.analysis.jobs import Compute, Game, GameJob, without_cut_card
from engine.blackjack.rules import Rules


@dataclass(frozen=True, slots=True)
class Edge:
    rules: Rules
    game: Game
    default_ev: float
    effects: Mapping[str, float]  # of making each change, alone, to the default game

    @property
    def interplay(self) -> float:
        """What the changes do together, beyond their sum."""
        return self.game.ev - self.default_ev - sum(self.effects.values())


async def edge_of(compute: Compute, rules: Rules) -> Edge:
    default, own = Rules(), without_cut_card(rules)
    one_change = {
        rule.name: replace(default, **{rule.name: getattr(own, rule.name)})
        for rule in fields(Rules)
        if getattr(own, rule.name) != getattr(default, rule.name)
    }
    game, base, *others = await compute.run_all(
        [GameJob(each) for each in (own, default, *one_change.values())]
    )
    effects = {rule: other.ev - base.ev for rule, other in zip(one_change, others, strict=True)}
    return Edge(rules, game, base.ev, effects)
