"""`/runs` lists, opens and compares stored simulations. `/simulate` shows its runs the same way."""

import re
from dataclasses import dataclass

from bot.options import PAGE
from bot.queries.paging import page_of
from bot.queries.query import Answer, Json, Query, Request
from engine.analysis.simulation.difference import difference
from engine.analysis.simulation.run import Run
from engine.analysis.simulation.tally import ROUNDS_AN_HOUR, Yield
from engine.blackjack.shorthand import shorthand
from engine.chat.options import Notation, Options, option, shared_option
from engine.counting.notation import plain
from engine.errors import BadInput
from engine.players.drill_settings import AceCount
from engine.simulation.store import Archive
from engine.simulation.views.by_count import by_count
from engine.simulation.views.comparison import comparison
from engine.simulation.views.listing import listing
from engine.simulation.views.results import NO_RUNS, result

_RUN_ID = r"#?(\d{1,15})"
_BETWEEN_IDS = r"(?:[ ,]+| ?(?:and|vs?) ?)"


def _read_run_ids(text: str) -> tuple[int, ...]:
    """Reads one run's number, or two, as in `3`, `1 2` or `#1 vs #2`."""
    match = re.fullmatch(rf"(?i){_RUN_ID}(?:{_BETWEEN_IDS}{_RUN_ID})?", text)
    if not match:
        raise ValueError(text)
    first, second = match.groups()
    if second is None:
        return (int(first),)
    if int(first) == int(second):
        raise BadInput("Name two different runs to compare.")
    return int(first), int(second)


@dataclass(frozen=True, slots=True)
class _RunsOptions(Options):
    run_ids: tuple[int, ...] = option(
        "One to open, or two to compare",
        Notation("one number, or two", _read_run_ids),
        name="run",
        example="1 2",
        default=(),
    )
    page: int = shared_option(PAGE, default=1)


async def _runs(request: Request, options: _RunsOptions) -> Answer:
    archive = await request.archive()
    runs = [await archive.find(run_id) for run_id in options.run_ids]
    match runs:
        case [run]:
            return run_answer(request, run)
        case [before, after]:
            return comparison_answer(request, before, after)
        case _:
            return await _page_answer(request, archive, options.page)


def run_answer(request: Request, run: Run) -> Answer:
    """Shows one run: its results count by count, and then as a whole."""
    counts = by_count(run)
    return Answer(
        message=result(run, request.name_tag),
        json=run_json(run),
        picture=counts.picture,
        sent_first=(counts,),
    )


def comparison_answer(request: Request, before: Run, after: Run) -> Answer:
    """Shows what was gained or lost from one run to another."""
    gain = difference(before, after)
    fields = run_json(after)
    fields["against"] = _summary_json(before)
    fields["difference"] = {"ev": gain.ev, "standard_error": gain.standard_error}
    return Answer(
        message=comparison(before, after, request.name_tag),
        json=fields,
        picture=by_count(after).picture,
    )


async def _page_answer(request: Request, archive: Archive, page: int) -> Answer:
    shown, has_more = await page_of(archive.latest, page, command="runs")
    return Answer(
        message=listing(shown, page, request.name_tag, more=has_more) if shown else NO_RUNS,
        json={"runs": [_summary_json(run) for run in shown], "more": has_more},
    )


def run_json(run: Run) -> Json:
    """Returns a run in full: its summary, what flat bets would yield, and each count's results."""
    fields = _summary_json(run)
    fields["flat"] = yield_json(run.flat_result)
    rounds = run.tally.rounds
    fields["by_count"] = [
        {
            "count": plain(count),
            "hands": run.ramp.hands(count),
            "frequency": cell.rounds / rounds,
            "ev": cell.ev,
            "standard_error": cell.standard_error,
            "sd": cell.sd,
        }
        for count, cell in run.tally.cells.items()
    ]
    return fields


def _summary_json(run: Run) -> Json:
    scenario = run.scenario
    return {
        "id": run.id,
        "rules": shorthand(scenario.rules),
        "system": scenario.system.key,
        "ramp": str(run.ramp),
        "unit": scenario.unit,
        "indices": scenario.indices.source,
        "estimate": scenario.method.estimate,
        "rounding": scenario.method.rounding,
        "aces": AceCount.BETS if scenario.bets_by_aces else AceCount.OFF,
        "players": scenario.players,
        "rounds": scenario.rounds,
        "seed": scenario.seed,
        "shoes_abandoned": run.tally.shoes_abandoned,
        **yield_json(run.result),
    }


def yield_json(game: Yield) -> Json:
    """Returns the figures for one way of betting."""
    return {
        "ev": game.ev,
        "standard_error": game.standard_error,
        "sd": game.sd,
        "average_bet": game.average_bet,
        "ev_per_unit_bet": game.edge,
        "win_per_hour": game.ev * ROUNDS_AN_HOUR,
        "score": game.score,
        "n0": game.n0,
    }


RUNS = Query(
    name="runs",
    summary="Your simulations",
    options=_RunsOptions,
    answer=_runs,
    draws_a_picture=True,
)
