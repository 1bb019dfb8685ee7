"""`/indices`."""

from dataclasses import replace

from bot.options import INDICES as CHOICE
from bot.options import RULES, SYSTEM
from bot.queries.query import Answer, Query, Request
from engine.analysis.index_sets import indices_for
from engine.blackjack.cards import letter
from engine.blackjack.shorthand import shorthand
from engine.chat.commands import Command
from engine.chat.options import Option, WholeNumber
from engine.counting.notation import plain
from engine.errors import BadInput
from engine.lookups.views import indices as views
from engine.strategy.indices import Indices, Source

_FIELDS = ("hand", "up", "action", "index", "below")


async def _indices(request: Request) -> Answer:
    rules, system, profile = request.rules, request.system, request.profile
    if request.indices is Source.NONE:
        raise BadInput("With no indices there is only the chart. See /chart.")
    indices = await indices_for(request.compute, request.indices, system, rules)
    page = min(request.values.get("page", 1), views.pages(indices))
    saved = profile.indices_for(system)
    graded_by = Source.OWN if isinstance(saved, Indices) else saved
    # A list typed just now is not saved, so no button can adopt it.
    theirs = (system, rules) == (profile.system, profile.rules) and not isinstance(
        request.indices, Indices
    )
    rows = [(str(i.row), letter(i.up), i.action, plain(i.count), i.below) for i in indices.plays]
    insurance = (
        []
        if indices.insurance is None
        else [("insurance", "A", "insure", plain(indices.insurance), "decline")]
    )
    return Answer(
        views.listing(indices, system, rules, page, graded_by=graded_by if theirs else None),
        {
            "rules": shorthand(rules),
            "system": system.key,
            "source": indices.source,
            "count": "true" if system.balanced else "running",
            "indices": [dict(zip(_FIELDS, row, strict=True)) for row in (*insurance, *rows)],
            **(
                {}
                if system.balanced
                else {
                    "key_count": system.key_counts.get(rules.decks),
                    "pivot": system.final_count(rules.decks),
                }
            ),
        },
    )


async def _more(request: Request) -> Answer:
    values = {_SHORT_NAMES.get(name, name): value for name, value in request.values.items()}
    return await _indices(replace(request, values=values))


_OPTIONS = (RULES, SYSTEM, CHOICE, Option("page", "Of a long list", WholeNumber(1, 20), "2"))
INDICES = Query(Command("indices", "When the count changes the play", _OPTIONS), _indices)

# The same with one-letter options, to fit in a button.
_SHORT_NAMES = {option.name[0]: option.name for option in _OPTIONS}
MORE = Query(
    Command("more", "Another page", tuple(replace(each, name=each.name[0]) for each in _OPTIONS)),
    _more,
)
