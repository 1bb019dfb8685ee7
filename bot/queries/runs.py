"""`/runs`, and a run as an answer."""

import re

from bot.queries.query import Answer, Query, Request
from engine.analysis.simulation.run import Run, difference
from engine.analysis.simulation.tally import ROUNDS_AN_HOUR, Yield
from engine.blackjack.shorthand import shorthand
from engine.chat.commands import Command
from engine.chat.options import Notation, Option, WholeNumber
from engine.counting.notation import plain
from engine.counting.ramp import FLAT
from engine.errors import BadInput
from engine.simulation.views import results as views
from engine.simulation.views.by_count import by_count
from engine.simulation.views.comparison import comparison
from engine.simulation.views.listing import listing

_PAGE_LENGTH = 6


def opened(run: Run, request: Request) -> Answer:
    counts = by_count(run)
    return Answer(views.result(run, request.name), run_json(run), counts.picture, before=(counts,))


def compared(before: Run, after: Run, request: Request) -> Answer:
    gain = difference(before, after)
    against = {
        "against": _summary(before),
        "difference": {"ev": gain.ev, "standard_error": gain.standard_error},
    }
    view = comparison(before, after, request.name)
    return Answer(view, run_json(after) | against, by_count(after).picture)


def yield_json(game: Yield) -> dict[str, object]:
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


def _summary(run: Run) -> dict[str, object]:
    it = run.scenario
    return {
        "id": run.id,
        "rules": shorthand(it.rules),
        "system": it.system.key,
        "ramp": str(run.ramp),
        "indices": it.indices.source,
        "estimate": it.method.estimate,
        "rounding": it.method.rounding,
        "players": it.players,
        "rounds": it.rounds,
        "seed": it.seed,
        **yield_json(run.result),
    }


def run_json(run: Run) -> dict[str, object]:
    rounds = run.tally.rounds
    return _summary(run) | {
        "flat": yield_json(run.tally.price(FLAT)),
        "by_count": [
            {"count": plain(count), "frequency": cell.rounds / rounds, "ev": cell.ev, "sd": cell.sd}
            for count, cell in run.tally.cells.items()
        ],
    }


async def _runs(request: Request) -> Answer:
    archive = await request.archive()
    match [await archive.find(each) for each in request.values.get("run", ())]:
        case [run]:
            return opened(run, request)
        case [before, after]:
            return compared(before, after, request)
    page = request.values.get("page", 1)
    runs = await archive.latest(_PAGE_LENGTH + 1, (page - 1) * _PAGE_LENGTH)
    shown, more = runs[:_PAGE_LENGTH], len(runs) > _PAGE_LENGTH
    if page > 1 and not shown:
        raise BadInput(f"Your runs end before page {page}.", example="/runs")
    view = listing(shown, page, request.name, more=more) if shown else views.NO_RUNS
    return Answer(view, {"runs": [_summary(run) for run in shown], "more": more})


def _ids(text: str) -> list[int]:
    found = re.fullmatch(r"(?i)#?(\d{1,15})(?:(?:[ ,]+| ?(?:and|vs?) ?)#?(\d{1,15}))?", text)
    if not found:
        raise ValueError(text)
    if found[2] and int(found[1]) == int(found[2]):
        raise BadInput("Name two different runs to compare.")
    return [int(each) for each in found.groups() if each]


_OPTIONS = (
    Option("run", "One to open, or two to compare", Notation("one number, or two", _ids), "1 2"),
    Option("page", "Of the list", WholeNumber(1, 10_000), "2"),
)
RUNS = Query(Command("runs", "Your simulations", _OPTIONS), _runs, draws=True)
