"""Which indices a player gets for a system and a game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.analysis.crossings import insurance_gain, insurance_index
from engine.analysis.jobs import Compute, IndexJob, game_of, without_cut_card
from engine.blackjack.cards import UPCARDS
from engine.blackjack.rules import Rules
from engine.counting.scale import Scale
from engine.counting.system import System
from engine.counting.true_count import TrueCountMethod
from engine.errors import BadInput
from engine.reading.vocabulary import Vocabulary
from engine.strategy.grader import Grader
from engine.strategy.index_notation import read_indices, read_typed_indices, write_indices
from engine.strategy.indices import NO_INDICES, Index, Indices, Source
from engine.strategy.published import SCOPE, is_a_published_play, published_indices

_MOST_IN_A_TOP = 200

_NAMES_OF_SETS = Vocabulary(
    synonyms={
        Source.I18: "i18 | i-18 | ill 18 | illustrious 18 | illustrious eighteen",
        "fab-4": "fab 4 | fab-4 | fab four",
        "top": "best | first",
        "10": "ten",
        "20": "twenty",
    },
    filler="- | , | + | & | / | and | plus | with | the | indices | plays",
)


@dataclass(frozen=True, slots=True)
class Top:
    """So many of the generated indices: the most valuable, of which insurance is one."""

    number: int

    def __str__(self) -> str:
        return f"top {self.number}"


# A player names a set of indices, or types a list of them.
IndexChoice = Source | Top | Indices


def read_index_choice(text: str) -> IndexChoice:
    """Reads what has just been typed: the name of a set, or else a list of indices."""
    return _set_named(text) or read_typed_indices(text)


def read_stored_index_choice(text: str) -> IndexChoice:
    return _set_named(text) or read_indices(text)


def write_index_choice(choice: IndexChoice) -> str:
    """Writes the name of a set, or a list in full, as either reader takes it."""
    return write_indices(choice) if isinstance(choice, Indices) else str(choice)


def _set_named(text: str) -> Source | Top | None:
    words = _NAMES_OF_SETS.words_in(text)
    name = words.take(*Source, "top")
    number = words.take_number() if name == "top" else None
    if name == Source.I18:
        words.take("fab-4")
    if name is None or words:
        return None
    if name != "top":
        return Source(name)
    if number is None or not number.is_integer() or not 1 <= number <= _MOST_IN_A_TOP:
        raise BadInput(f"Say how many, from 1 to {_MOST_IN_A_TOP}, as in top 20.")
    return Top(int(number))


def is_chart_alone(choice: IndexChoice | None) -> bool:
    """Says whether a choice is one of the two that play by no index."""
    return choice in (Source.NONE, Source.CHART)


def name_of(indices: Indices) -> Source | Top:
    """Returns what a set was asked for as. A typed list is the player's own."""
    return Top(indices.top) if indices.top else indices.source


def checked_choice(
    asked: IndexChoice, system: System, rules: Rules, *, saved: IndexChoice
) -> IndexChoice:
    """Returns the indices that a player means, given those that they have saved for the system.

    Raises BadInput if there are no such indices for this system and game.
    """
    if asked is Source.PUBLISHED and not published_indices(system, rules):
        raise BadInput(
            f"I have published indices only for {SCOPE}. "
            "Choose i18 for the same plays at this game's numbers, or generated."
        )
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
    compute: Compute, choice: IndexChoice, system: System, rules: Rules, method: TrueCountMethod
) -> Indices:
    """Returns the indices that a choice stands for. Where none are published, it generates them."""
    if isinstance(choice, Indices):
        return choice
    if is_chart_alone(choice):
        return NO_INDICES
    if choice is Source.OWN:
        return read_indices(system.own_indices)
    if choice is Source.PUBLISHED:
        published = published_indices(system, rules)
        if published:
            return published
    generated = await _generated_indices(compute, system, rules, method)
    if isinstance(choice, Top):
        return _most_valuable(generated, choice.number)
    if choice is Source.I18:
        plays = tuple(index for index in generated.plays if is_a_published_play(index))
        return replace(generated, source=Source.I18, plays=plays)
    return generated


async def grader_for(
    compute: Compute, choice: IndexChoice, system: System, rules: Rules, method: TrueCountMethod
) -> Grader:
    """Returns a grader that goes by this game's chart and the chosen indices."""
    game = await game_of(compute, rules)
    indices = await indices_for(compute, choice, system, rules, method)
    return Grader(game.chart, indices)


async def _generated_indices(
    compute: Compute, system: System, rules: Rules, method: TrueCountMethod
) -> Indices:
    """Works out the indices, most valuable first. A system's own insurance count is kept."""
    scale = Scale.of(system, rules.decks)
    # No index depends on how the decks are judged, nor a running count's on any rounding.
    method = TrueCountMethod(rounding=method.rounding) if system.balanced else TrueCountMethod()
    jobs = [IndexJob(without_cut_card(rules), scale, up, method) for up in UPCARDS]
    by_upcard = await compute.run_all(jobs)
    ranked = [valued for column in by_upcard for valued in column]
    ranked.sort(key=lambda valued: valued.gain, reverse=True)

    insurance = system.insure_at
    if insurance is None:
        insurance = insurance_index(scale, method.rounding)
    gain_by_insuring = 0.0 if insurance is None else insurance_gain(scale, method, insurance)
    insurance_share, *shares = _shares([gain_by_insuring, *(valued.gain for valued in ranked)])
    plays: list[Index] = [
        replace(valued.play, share=share) for valued, share in zip(ranked, shares, strict=True)
    ]
    return Indices(Source.GENERATED, tuple(plays), insurance, insurance_share=insurance_share)


def _shares(gains: Sequence[float]) -> list[float]:
    """Returns each gain as a share of them all. One that comes out a shade under 0 has none."""
    positive = [max(gain, 0) for gain in gains]
    whole = sum(positive) or 1
    return [gain / whole for gain in positive]


def _most_valuable(generated: Indices, number: int) -> Indices:
    top = replace(generated, plays=generated.plays[:number], top=number)
    if top.insurance is None or len(top.plays) < number:
        return top
    if (top.insurance_share or 0) >= (top.plays[-1].share or 0):
        return replace(top, plays=top.plays[:-1])
    return replace(top, insurance=None, insurance_share=None)
