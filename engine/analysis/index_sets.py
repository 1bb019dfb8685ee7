"""Which indices a player gets for a system and a game."""

from engine.analysis.crossings import insurance_index
from engine.analysis.jobs import Compute, IndexJob, game_of, without_cut_card
from engine.blackjack.cards import UPCARDS
from engine.blackjack.rules import Rules
from engine.counting.scale import Scale
from engine.counting.system import System
from engine.errors import BadInput
from engine.strategy.grader import Grader
from engine.strategy.index_notation import read_indices
from engine.strategy.indices import NO_INDICES, Indices, Source
from engine.strategy.published import SCOPE, published_indices

# A kind of indices, or a player's own list.
IndexChoice = Source | Indices


def check_choice(choice: IndexChoice, system: System, rules: Rules) -> None:
    if choice is Source.PUBLISHED and not published_indices(system, rules):
        raise BadInput(f"I have published indices only for {SCOPE}. Choose generated.")
    if choice is Source.OWN and not system.own_indices:
        raise BadInput(
            "You have no indices of your own for {}. "
            "Give a list in their place, such as: insurance 3, 16 v T stand 0.",
            system.name,
        )


async def indices_for(
    compute: Compute, choice: IndexChoice, system: System, rules: Rules
) -> Indices:
    """Generated ones stand in where none are published."""
    if isinstance(choice, Indices):
        return choice
    if choice is Source.NONE:
        return NO_INDICES
    if choice is Source.OWN:
        return read_indices(system.own_indices)
    if choice is Source.PUBLISHED and (published := published_indices(system, rules)):
        return published
    scale = Scale.of(system, rules.decks)
    columns = await compute.run_all(
        [IndexJob(without_cut_card(rules), scale, up) for up in UPCARDS]
    )
    ranked = sorted((each for column in columns for each in column), key=lambda each: -each[0])
    insurance = insurance_index(scale) if system.insure_at is None else system.insure_at
    return Indices(Source.GENERATED, tuple(index for _, index in ranked), insurance)


async def grader_for(compute: Compute, choice: IndexChoice, system: System, rules: Rules) -> Grader:
    chart = (await game_of(compute, rules)).chart
    return Grader(chart, await indices_for(compute, choice, system, rules))
