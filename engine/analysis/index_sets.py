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

# A player chooses where the indices come from, or types a list of them.
IndexChoice = Source | Indices


def read_index_choice(text: str) -> IndexChoice:
    """Reads the name of a source, or else a list of indices."""
    word = text.casefold()
    if word in tuple(Source):
        return Source(word)
    return read_indices(text)


def checked_choice(
    asked: IndexChoice, system: System, rules: Rules, *, saved: IndexChoice
) -> IndexChoice:
    """Returns the indices that a player means, given those that they have saved for the system.

    Raises BadInput if there are no such indices for this system and game.
    """
    if asked is Source.PUBLISHED and not published_indices(system, rules):
        raise BadInput(f"I have published indices only for {SCOPE}. Choose generated.")
    if asked is Source.OWN and not system.own_indices:
        if isinstance(saved, Indices):
            return saved  # the system brings no list, so "own" means the one that they typed
        raise BadInput(
            "You have no indices of your own for {}. "
            "Give a list in their place, such as: insurance 3, 16 v T stand 0.",
            system.name,
        )
    return asked


async def indices_for(
    compute: Compute, choice: IndexChoice, system: System, rules: Rules
) -> Indices:
    """Returns the indices that a choice stands for. Where none are published, it generates them."""
    if isinstance(choice, Indices):
        return choice
    if choice is Source.NONE:
        return NO_INDICES
    if choice is Source.OWN:
        return read_indices(system.own_indices)
    if choice is Source.PUBLISHED:
        published = published_indices(system, rules)
        if published:
            return published
    return await _generated_indices(compute, system, rules)


async def grader_for(compute: Compute, choice: IndexChoice, system: System, rules: Rules) -> Grader:
    """Returns a grader that goes by this game's chart and the chosen indices."""
    game = await game_of(compute, rules)
    indices = await indices_for(compute, choice, system, rules)
    return Grader(game.chart, indices)


async def _generated_indices(compute: Compute, system: System, rules: Rules) -> Indices:
    """Works out the indices, most valuable first. A system's own insurance count is kept."""
    scale = Scale.of(system, rules.decks)
    jobs = [IndexJob(without_cut_card(rules), scale, up) for up in UPCARDS]
    by_upcard = await compute.run_all(jobs)
    ranked = [valued for column in by_upcard for valued in column]
    ranked.sort(key=lambda valued: valued.gain, reverse=True)
    insurance = insurance_index(scale) if system.insure_at is None else system.insure_at
    return Indices(Source.GENERATED, tuple(valued.play for valued in ranked), insurance)
