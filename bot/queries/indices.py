"""`/indices` lists the counts at which to leave the chart."""

from dataclasses import dataclass, replace

from bot import options as shared
from bot.queries.query import Answer, Json, Query, Request
from engine.analysis.index_sets import IndexChoice, indices_for
from engine.blackjack.cards import ACE, letter
from engine.blackjack.moves import DECLINE, INSURE
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import NO_CHANGES, RuleChanges, shorthand, with_changes
from engine.chat.options import Option, Options, WholeNumber, shared_option
from engine.counting.notation import plain
from engine.counting.system import System
from engine.errors import BadInput
from engine.lookups.index_choice import indices_to_use, source_of
from engine.lookups.views import indices as views
from engine.strategy.indices import Index, Indices, Source

_PAGE = Option("page", "Of a long list", WholeNumber(1, 20), example="2")


@dataclass(frozen=True, slots=True)
class _IndicesOptions(Options):
    rules: RuleChanges = shared_option(shared.RULES, default=NO_CHANGES)
    system: System | None = shared_option(shared.SYSTEM)
    indices: IndexChoice | None = shared_option(shared.INDICES)
    page: int = shared_option(_PAGE, default=1)


@dataclass(frozen=True, slots=True)
class _ButtonOptions(_IndicesOptions):
    """The same options under names of one letter, so that all four fit in a button's data."""

    rules: RuleChanges = shared_option(replace(shared.RULES, name="r"), default=NO_CHANGES)
    system: System | None = shared_option(replace(shared.SYSTEM, name="s"))
    indices: IndexChoice | None = shared_option(replace(shared.INDICES, name="i"))
    page: int = shared_option(replace(_PAGE, name="p"), default=1)


async def _indices(request: Request, options: _IndicesOptions) -> Answer:
    profile = request.profile
    rules = with_changes(profile.rules, options.rules)
    system = options.system or profile.system
    saved = profile.indices_for(system)
    choice = indices_to_use(system, rules, asked=options.indices, saved=saved)
    if choice is Source.NONE:
        raise BadInput("With no indices there is only the chart. See /chart.")
    indices = await indices_for(request.compute, choice, system, rules)
    # A button can save the name of a source, but has no room for a list.
    can_be_adopted = isinstance(choice, Source)
    is_their_game = system == profile.system and rules == profile.rules
    listing = views.listing(
        indices,
        system,
        rules,
        page=min(options.page, views.page_count(indices)),
        graded_by=source_of(saved) if is_their_game and can_be_adopted else None,
    )
    return Answer(message=listing, json=_indices_json(indices, system, rules))


def _indices_json(indices: Indices, system: System, rules: Rules) -> Json:
    entries = [_play_json(index) for index in indices.plays]
    if indices.insurance is not None:
        entries.insert(0, _insurance_json(indices.insurance))
    fields: Json = {
        "rules": shorthand(rules),
        "system": system.key,
        "source": indices.source,
        "count": "true" if system.balanced else "running",
        "indices": entries,
    }
    if not system.balanced:
        fields["key_count"] = system.key_counts.get(rules.decks)
        fields["pivot"] = system.final_count(rules.decks)
    return fields


def _play_json(index: Index) -> Json:
    return {
        "hand": str(index.row),
        "up": letter(index.up),
        "action": index.action,
        "index": plain(index.count),
        "below": index.below,
    }


def _insurance_json(count: float) -> Json:
    return {
        "hand": "insurance",
        "up": letter(ACE),
        "action": INSURE,
        "index": plain(count),
        "below": DECLINE,
    }


INDICES = Query(
    name="indices",
    summary="When the count changes the play",
    options=_IndicesOptions,
    answer=_indices,
)
MORE = Query(name="more", summary="Another page", options=_ButtonOptions, answer=_indices)
