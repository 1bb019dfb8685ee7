"""`/indices` lists the counts at which to leave the chart, or draws them on it."""

from dataclasses import dataclass, replace

from bot import options as shared
from bot.queries.query import Answer, Json, Query, Request
from engine.analysis.index_sets import IndexChoice, indices_for, is_chart_alone
from engine.analysis.jobs import game_of
from engine.blackjack.cards import ACE, letter
from engine.blackjack.moves import DECLINE, INSURE
from engine.blackjack.shorthand import NO_CHANGES, RuleChanges, shorthand, with_changes
from engine.chat.options import Choice, Option, Options, WholeNumber, shared_option
from engine.counting.notation import plain
from engine.counting.system import System
from engine.counting.true_count import Rounding
from engine.errors import BadInput
from engine.lookups.index_choice import indices_to_use
from engine.lookups.views import index_chart
from engine.lookups.views import indices as views
from engine.strategy.indices import Index, Indices

_PAGE = Option("page", "Of a long list", WholeNumber(1, 20), example="2")
_ROUNDING_BY_LETTER = Option(
    "o", shared.ROUNDING.summary, Choice({each[0]: each for each in Rounding}), example="t"
)


@dataclass(frozen=True, slots=True)
class IndexSetOptions(Options):
    """The options that say which indices are meant."""

    rules: RuleChanges = shared_option(shared.RULES, default=NO_CHANGES)
    system: System | None = shared_option(shared.SYSTEM)
    indices: IndexChoice | None = shared_option(shared.INDICES)
    rounding: Rounding | None = shared_option(shared.ROUNDING)


@dataclass(frozen=True, slots=True)
class _IndicesOptions(IndexSetOptions):
    page: int = shared_option(_PAGE, default=1)


@dataclass(frozen=True, slots=True)
class _ButtonOptions(_IndicesOptions):
    """The same options under names of one letter, so that all five fit in a button's data."""

    rules: RuleChanges = shared_option(replace(shared.RULES, name="r"), default=NO_CHANGES)
    system: System | None = shared_option(replace(shared.SYSTEM, name="s"))
    indices: IndexChoice | None = shared_option(replace(shared.INDICES, name="i"))
    rounding: Rounding | None = shared_option(_ROUNDING_BY_LETTER)
    page: int = shared_option(replace(_PAGE, name="p"), default=1)


async def sheet_for(request: Request, options: IndexSetOptions) -> views.IndexSheet:
    """Works out the indices that the options name, or else the asker's own."""
    profile = request.profile
    rules = with_changes(profile.rules, options.rules)
    system = options.system or profile.system
    method = profile.method.changed(rounding=options.rounding)
    saved = profile.indices_for(system)
    choice = indices_to_use(system, rules, asked=options.indices, saved=saved)
    if is_chart_alone(choice):
        raise BadInput("With no indices there is only the chart. See /chart.")
    return views.IndexSheet(
        indices=await indices_for(request.compute, choice, system, rules, method),
        system=system,
        rules=rules,
        rounding=method.rounding,
        has_a_name=not isinstance(choice, Indices) or choice == saved,
    )


async def _indices(request: Request, options: _IndicesOptions) -> Answer:
    profile = request.profile
    sheet = await sheet_for(request, options)
    saved = profile.indices_for(sheet.system)
    is_their_game = sheet.system == profile.system and sheet.rules == profile.rules
    can_be_adopted = is_their_game and sheet.has_a_name and sheet.indices != saved
    listing = views.listing(
        sheet, page=min(options.page, sheet.pages), graded_by=saved if can_be_adopted else None
    )
    answer = Answer(message=listing, json=indices_json(sheet))
    if request.saves_a_picture:  # a chat has a button for it instead
        game = await game_of(request.compute, sheet.rules)
        answer = replace(answer, picture=index_chart.index_grid(game.chart, sheet))
    return answer.saying_what_was_assumed(options.rules, sheet.rules)


async def chart_with_indices(
    request: Request, options: IndexSetOptions, *, as_text: bool = False
) -> Answer:
    """Gives the chart with indices in its cells."""
    sheet = await sheet_for(request, options)
    game = await game_of(request.compute, sheet.rules)
    return Answer(
        message=index_chart.chart_with_indices(game.chart, sheet, as_text=as_text),
        json=indices_json(sheet),
        picture=index_chart.index_grid(game.chart, sheet),
    )


def indices_json(sheet: views.IndexSheet) -> Json:
    indices = sheet.indices
    system = sheet.system
    rules = sheet.rules
    entries = [_play_json(index) | _share(index.share) for index in indices.plays]
    if indices.insurance is not None:
        entries.insert(0, _insurance_json(indices.insurance) | _share(indices.insurance_share))
    fields: Json = {
        "rules": shorthand(rules),
        "system": system.key,
        "source": indices.source,
        "count": "true" if system.balanced else "running",
        "indices": entries,
    }
    if system.balanced:
        fields["rounding"] = sheet.rounding
    else:
        fields["key_count"] = system.key_counts.get(rules.decks)
        fields["pivot"] = system.final_count(rules.decks)
    return fields


def _share(share: float | None) -> Json:
    return {} if share is None else {"share": share}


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
    draws_a_picture=True,
)
MORE = Query(name="more", summary="Another page", options=_ButtonOptions, answer=_indices)
ON_THE_CHART = Query(
    name="onto", summary="The chart with indices", options=_ButtonOptions, answer=chart_with_indices
)
