"""`/simulate`."""

import re
from dataclasses import replace

from bot.options import (
    ESTIMATE,
    INDICES,
    MONEY,
    RAMP,
    ROUNDING,
    RULES,
    RUN,
    SEED,
    SYSTEM,
    count_of,
    system_named,
)
from bot.queries.query import Answer, Labour, Query, Request
from bot.queries.runs import compared, opened, run_json, yield_json
from engine.analysis.crossings import insurance_index
from engine.analysis.index_sets import IndexChoice, indices_for
from engine.analysis.jobs import Progress, game_of
from engine.analysis.simulation.run import BENCHMARK, Run, Scenario, simulate
from engine.blackjack.round import MAX_SEATS
from engine.blackjack.shorthand import RuleChanges, read_rules, with_changes
from engine.chat.commands import Command
from engine.chat.options import Choice, Notation, Option, WholeNumber
from engine.coaching import history
from engine.coaching.own_edge import views as own_views
from engine.coaching.own_edge.flaws import RUNS, Evidence, own_edge
from engine.counting.ramp import default_ramp
from engine.counting.scale import Scale
from engine.counting.system import System
from engine.errors import BadInput
from engine.strategy.index_notation import read_indices
from engine.strategy.indices import NO_INDICES, Indices, Source
from engine.strategy.published import published_indices
from engine.text import large, squash

_DEFAULT_HANDS = 100_000_000
_FEWEST_ROUNDS = 100
_INSURANCE = "insurance"
_NO_INSURANCE = "no insurance"

_Change = RuleChanges | Indices | str


def _change(text: str) -> _Change:
    text = text.casefold()
    if re.fullmatch(r"half( the)?( penetration| shoe)?", text):
        return read_rules("50%")
    if text in (_INSURANCE, _NO_INSURANCE):
        return text
    if isinstance(system_named(text), System):
        raise BadInput(
            "Name the run and the system.", example=f"/simulate run=1 system={squash(text)}"
        )
    return read_indices(text) if re.search(r"insur|\bvs?\b", text) else read_rules(text)


def _rules(text: str) -> RuleChanges:
    """The first option, and so where any value without a name ends up."""
    if text.casefold() == "benchmark":
        raise BadInput("That is a game, and needs its name.", example="/simulate game=benchmark")
    if re.fullmatch(r"(?i)[\d,.]+ ?[kmb]?", text):
        raise BadInput("The rounds need their name.", example=f"/simulate rounds={text}")
    return read_rules(text)


async def _simulate(request: Request) -> Answer | Labour:
    values, archive = request.values, await request.archive()
    before = None
    if "run" in values or "change" in values:
        if "game" in values:
            raise BadInput("Start from the benchmark game or from a run, not from both.")
        if not (before := await archive.named_or_last(values.get("run"))):
            raise BadInput("There is no run to change yet. Make one first.", example="/simulate")
    scenario, choice = _asked(request, before)
    evidence = await history.evidence(archive.store, scenario.system) if "as" in values else None
    if evidence and evidence.lacking:
        if request.in_shell:
            raise BadInput(own_views.lacking(evidence.lacking))
        return Answer(own_views.too_little(evidence.lacking, request.name), {})
    if evidence and "rounds" not in values:
        rounds = min(scenario.rounds // 2, request.most_rounds // scenario.players // RUNS)
        scenario = replace(scenario, rounds=rounds)
    hands = scenario.rounds * scenario.players * (RUNS if evidence else 1)
    request.check_size(
        hands, f"hands (rounds × players{f' × {RUNS} ways to play' * bool(evidence)})"
    )

    async def work(progress: Progress) -> Answer:
        indices = await indices_for(request.compute, choice, scenario.system, scenario.rules)
        complete = _with_index_change(replace(scenario, indices=indices), values.get("change"))
        if evidence:
            return await _as_me(request, complete, evidence, progress)
        run = await archive.keep(await simulate(request.compute, complete, progress))
        return compared(before, run, request) if before else opened(run, request)

    return Labour(f"Playing {large(scenario.rounds)} rounds", work)


async def _as_me(request: Request, it: Scenario, evidence: Evidence, progress: Progress) -> Answer:
    chart = (await game_of(request.compute, it.rules)).chart
    edge = await own_edge(request.compute, it, evidence, chart, progress)
    perfect = await (await request.archive()).keep(edge.perfect)
    costs = {own_views.cause_name(cause, edge): cost.ev for cause, cost in edge.costs.items()}
    fields = run_json(perfect) | {"me": yield_json(edge.mine.result), "costs": costs}
    return Answer(own_views.own_edge(edge, request.name), fields)


def _asked(request: Request, before: Run | None) -> tuple[Scenario, IndexChoice]:
    """Options change the earlier run, or the benchmark game, or else the player's own."""
    values, profile = request.values, request.profile
    base = before.scenario if before else BENCHMARK if "game" in values else None
    rules = with_changes(base.rules if base else profile.rules, values.get("rules", {}))
    if isinstance(change := values.get("change"), dict):
        rules = with_changes(rules, change)
    system = request.system if "system" in values or not base else base.system
    # Another system's bets and indices would be wrong numbers, as would a running count's
    # in another size of shoe.
    kept = base if base and base.system == system else None
    if kept and not system.balanced and kept.rules.decks != rules.decks:
        kept = None
    choice = kept.indices if kept else profile.indices_for(system)
    if kept and kept.rules != rules and kept.indices.source in (Source.PUBLISHED, Source.GENERATED):
        choice = kept.indices.source
    if "indices" in values:
        choice = request.indices_in(system, rules)
    betting = kept.betting if kept else profile.ramp_for(system, rules.decks)
    players = values.get("players", base.players if base else 1)
    default_rounds = min(_DEFAULT_HANDS, request.most_rounds) // players
    scenario = Scenario(
        rules,
        system,
        NO_INDICES,
        (base.method if base else profile.method).changed(values),
        values.get("ramp", betting) or default_ramp(system, rules.decks),
        players,
        values.get("rounds", before.scenario.rounds if before else default_rounds),
        values.get("seed", before.scenario.seed if before else request.new_seed()),
        values.get("unit", (base or BENCHMARK).unit),
    )
    return scenario, choice


def _with_index_change(it: Scenario, change: _Change | None) -> Scenario:
    if change == _NO_INSURANCE:
        return replace(it, indices=replace(it.indices, insurance=None))
    if change == _INSURANCE:
        published = published_indices(it.system, it.rules)
        count = published.insurance if published else it.system.insure_at
        if (
            count is None
            and (count := insurance_index(Scale.of(it.system, it.rules.decks))) is None
        ):
            raise BadInput("That system's count says nothing about insurance.")
        change = Indices(Source.OWN, insurance=count)
    return replace(it, indices=it.indices.amended(change)) if isinstance(change, Indices) else it


_OPTIONS = (
    replace(RULES, accepts=Notation(str(RULES.accepts), _rules)),
    Option("rounds", "How many to play", count_of("rounds", _FEWEST_ROUNDS), "10M"),
    RAMP,
    SYSTEM,
    INDICES,
    Option("players", "At the table; you sit last", WholeNumber(1, MAX_SEATS), "3"),
    ESTIMATE,
    ROUNDING,
    Option("unit", "What one unit is in money", MONEY, "25"),
    SEED,
    Option(
        "change",
        "Play your last run again with this changed, and compare",
        Notation("rules such as 6:5 or 50%, or indices such as insurance 3", _change),
        "6:5",
    ),
    replace(RUN, summary="The run to play again, if not your last"),
    Option("game", "A game with published results", Choice.of(("benchmark",)), "benchmark"),
    Option("as", "With your own error rates, beside perfect play", Choice.of(("me",)), "me"),
)
SIMULATE = Query(
    Command("simulate", "What a game and a ramp would win", _OPTIONS),
    _simulate,
    draws=True,
    long=True,
)
