"""`/simulate` plays many rounds of a game, stores the run, and says what a ramp would win."""

import re
from dataclasses import dataclass, replace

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
    ListNotation,
    count_of,
    system_named,
)
from bot.queries.query import Answer, LongQuery, Query, Request
from bot.queries.runs import comparison_answer, run_answer, run_json, yield_json
from engine.analysis.index_sets import IndexChoice
from engine.analysis.jobs import Progress, game_of
from engine.analysis.simulation.run import BENCHMARK, Run, Scenario, simulate
from engine.blackjack.round import MAX_SEATS
from engine.blackjack.shorthand import NO_CHANGES, RuleChanges, read_rules
from engine.chat.options import Choice, Notation, Options, WholeNumber, option, shared_option
from engine.coaching import history
from engine.coaching.own_edge import views as own_edge_views
from engine.coaching.own_edge.flaws import RUNS as WAYS_TO_PLAY
from engine.coaching.own_edge.flaws import Evidence, own_edge
from engine.counting.ramp import RampChoice
from engine.counting.system import System
from engine.counting.true_count import Estimate, Rounding
from engine.errors import BadInput
from engine.simulation.plan import Change, InsuranceChange, Plan, SimulationChoices, plan_simulation
from engine.simulation.store import Archive
from engine.strategy.index_notation import read_indices
from engine.text import large, squash

_FEWEST_ROUNDS = 100


def _read_rules_or_advise(text: str) -> RuleChanges:
    """Reads the first option, which is also where any value without a name ends up."""
    if text.casefold() == "benchmark":
        raise BadInput("That is a game, and needs its name.", example="/simulate game=benchmark")
    if re.fullmatch(r"(?i)[\d,.]+ ?[kmb]?", text):
        raise BadInput("The rounds need their name.", example=f"/simulate rounds={text}")
    return read_rules(text)


def _read_change(text: str) -> Change:
    """Reads what to change in a run: its rules, its indices, or whether it insures."""
    text = text.casefold()
    if re.fullmatch(r"half( the)?( penetration| shoe)?", text):
        return read_rules("50%")
    if text in tuple(InsuranceChange):
        return InsuranceChange(text)
    if isinstance(system_named(text), System):
        raise BadInput(
            "Name the run and the system.", example=f"/simulate run=1 system={squash(text)}"
        )
    if re.search(r"insur|\bvs?\b", text):
        return read_indices(text)
    return read_rules(text)


@dataclass(frozen=True, slots=True)
class _SimulateOptions(Options):
    rules: RuleChanges = option(
        RULES.summary,
        ListNotation(str(RULES.accepts), _read_rules_or_advise),
        example=RULES.example,
        default=NO_CHANGES,
    )
    rounds: int | None = option(
        "How many to play", count_of("rounds", fewest=_FEWEST_ROUNDS), example="10M"
    )
    ramp: RampChoice | None = shared_option(RAMP)
    system: System | None = shared_option(SYSTEM)
    indices: IndexChoice | None = shared_option(INDICES)
    players: int | None = option(
        "At the table; you sit last", WholeNumber(1, MAX_SEATS), example="3"
    )
    estimate: Estimate | None = shared_option(ESTIMATE)
    rounding: Rounding | None = shared_option(ROUNDING)
    unit: float | None = option("What one unit is in money", MONEY, example="25")
    seed: int | None = shared_option(SEED)
    change: Change | None = option(
        "Play your last run again with this changed, and compare",
        Notation("rules such as 6:5 or 50%, or indices such as insurance 3", _read_change),
        example="6:5",
    )
    run: int | None = shared_option(replace(RUN, summary="The run to play again, if not your last"))
    game: Scenario | None = option(
        "A game with published results", Choice({"benchmark": BENCHMARK}), example="benchmark"
    )
    as_me: bool = option(
        "With your own error rates, beside perfect play",
        Choice({"me": True}),
        name="as",
        example="me",
        default=False,
    )

    def choices(self) -> SimulationChoices:
        return SimulationChoices(
            game=self.game,
            rules=self.rules,
            system=self.system,
            indices=self.indices,
            ramp=self.ramp,
            estimate=self.estimate,
            rounding=self.rounding,
            players=self.players,
            rounds=self.rounds,
            seed=self.seed,
            unit=self.unit,
            change=self.change,
        )


async def _simulate(request: Request, options: _SimulateOptions) -> Answer | LongQuery:
    archive = await request.archive()
    earlier = await _run_to_play_again(archive, options)
    plan = plan_simulation(
        options.choices(),
        earlier=earlier.scenario if earlier else None,
        profile=request.profile,
        most_hands=request.most_rounds,
        new_seed=request.new_seed,
    )
    if options.as_me:
        return await _simulate_as_me(request, archive, plan, keep_length=options.rounds is not None)
    request.check_size(plan.hands, "hands (rounds × players)")

    async def work(progress: Progress) -> Answer:
        scenario = await plan.completed(request.compute)
        run = await archive.keep(await simulate(request.compute, scenario, progress))
        if earlier:
            return comparison_answer(request, earlier, run)
        return run_answer(request, run)

    return LongQuery(title=_title(plan), work=work)


async def _run_to_play_again(archive: Archive, options: _SimulateOptions) -> Run | None:
    if options.run is None and options.change is None:
        return None
    if options.game:
        raise BadInput("Start from the benchmark game or from a run, not from both.")
    run = await archive.named_or_last(options.run)
    if run is None:
        raise BadInput("There is no run to change yet. Make one first.", example="/simulate")
    return run


async def _simulate_as_me(
    request: Request, archive: Archive, plan: Plan, *, keep_length: bool
) -> Answer | LongQuery:
    """Plays the plan perfectly and with the asker's own errors, if enough is known of those."""
    evidence = await history.evidence(archive.store, plan.scenario.system)
    if evidence.lacking:
        if request.in_shell:
            raise BadInput(own_edge_views.lacking(evidence.lacking))
        too_little = own_edge_views.too_little(evidence.lacking, request.name_tag)
        return Answer(message=too_little, json={})
    if not keep_length:
        plan = plan.shortened(times_played=WAYS_TO_PLAY, most_hands=request.most_rounds)
    request.check_size(
        plan.hands * WAYS_TO_PLAY, f"hands (rounds × players × {WAYS_TO_PLAY} ways to play)"
    )

    async def work(progress: Progress) -> Answer:
        scenario = await plan.completed(request.compute)
        return await _own_edge_answer(request, scenario, evidence, progress)

    return LongQuery(title=_title(plan), work=work)


async def _own_edge_answer(
    request: Request, scenario: Scenario, evidence: Evidence, progress: Progress
) -> Answer:
    """Works out what each kind of error costs. Only the run with perfect play is stored."""
    game = await game_of(request.compute, scenario.rules)
    edge = await own_edge(request.compute, scenario, evidence, game.chart, progress)
    archive = await request.archive()
    fields = run_json(await archive.keep(edge.perfect))
    fields["me"] = yield_json(edge.mine.result)
    fields["costs"] = {
        own_edge_views.cause_name(cause, edge): cost.ev for cause, cost in edge.costs.items()
    }
    return Answer(message=own_edge_views.own_edge(edge, request.name_tag), json=fields)


def _title(plan: Plan) -> str:
    return f"Playing {large(plan.scenario.rounds)} rounds"


SIMULATE = Query(
    name="simulate",
    summary="What a game and a ramp would win",
    options=_SimulateOptions,
    answer=_simulate,
    draws_a_picture=True,
    is_long=True,
)
