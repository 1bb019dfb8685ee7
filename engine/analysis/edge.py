"""A game's edge, and what each of its rules is worth."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.analysis.jobs import Compute, Game, GameJob, without_cut_card
from engine.blackjack.rulebook import AnyRule, differences
from engine.blackjack.rules import Rules


@dataclass(frozen=True, slots=True)
class Edge:
    """A game's EV, and how its rules lead there from the EV of the default game."""

    rules: Rules
    game: Game
    default_ev: float
    # For each rule that is not the default's: what that change, made alone, adds to `default_ev`.
    rule_effects: Mapping[AnyRule, float]

    @property
    def interplay(self) -> float:
        """What the changes do together, beyond their sum."""
        return self.game.ev - self.default_ev - sum(self.rule_effects.values())


async def edge_of(compute: Compute, rules: Rules) -> Edge:
    """Works out a game, the default game, and the default with each of the game's changes alone."""
    own_rules = without_cut_card(rules)
    changed_rules = differences(own_rules, Rules())
    jobs = [GameJob(own_rules), GameJob(Rules())]
    jobs += [GameJob(_default_but_for(rule, own_rules)) for rule in changed_rules]
    game, default_game, *changed_games = await compute.run_all(jobs)
    rule_effects = {
        rule: changed_game.ev - default_game.ev
        for rule, changed_game in zip(changed_rules, changed_games, strict=True)
    }
    return Edge(rules=rules, game=game, default_ev=default_game.ev, rule_effects=rule_effects)


def _default_but_for(rule: AnyRule, rules: Rules) -> Rules:
    """Returns the default game, with this one rule as it is in `rules`."""
    return rule.write(Rules(), rule.read(rules))
