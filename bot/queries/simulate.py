"""`/simulate` plays many rounds of a game, stores the run, and says what a ramp would win."""

import re
from dataclasses import dataclass, replace

from bot.options import (
    ACES,
    ESTIMATE,
    INDICES,
    MONEY,
    PLAYERS,
    RAMP,
    ROUNDING,
    RULES,
    RUN,
    SEED,
    SYSTEM,
    count_of,
    rules_notation,
    system_named,
)
from bot.queries.query import Answer, LongQuery, Query, Request
from bot.queries.runs import comparison_answer, run_answer, run_json, yield_json
from engine.analysis.index_sets import IndexChoice
from engine.analysis.jobs import Progress, game_of
from engine.analysis.simulation.run import BENCHMARK, Run, Scenario, simulate
from engine.blackjack.moves import INSURE
from engine.blackjack.notation import VERSUS
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import NO_CHANGES, RuleChanges, read_rules
from engine.chat.options import (
    Choice,
    Notation,
    Options,
    Pending,
    option,
    shared_option,
)
from engine.coaching import history
from engine.coaching.own_edge import views as own_edge_views
from engine.coaching.own_edge.flaws import RUNS as WAYS_TO_PLAY
from engine.coaching.own_edge.flaws import Evidence, own_edge
from engine.counting.ramp_notation import StatedBets
from engine.counting.system import System
from engine.counting.true_count import Estimate, Rounding
from engine.errors import BadInput
from engine.players.drill_settings import AceCount
from engine.simulation.choices import (
    Change,
    Draft,
    InsuranceChange,
    Length,
    SimulationChoices,
    draft_simulation,
)
from engine.simulation.store import Archive
from engine.strategy.index_notation import read_typed_indices
from engine.strategy.index_words import INDEX_WORDS
from engine.text import amount, large, squash
from engine.wording import understood

_NUMBER_OF_ROUNDS = count_of("rounds", fewest=100)


def _read_rules_or_advise(text: str) -> RuleChanges:
    """Reads the first option, which is also where any value without a name ends up."""
    if text.casefold() == "benchmark":
        raise BadInput("That is a game, and needs its name.", example="/simulate game=benchmark")
    if re.fullmatch(r"(?i)[\d,.]+ ?[kmb]?", text):
        raise BadInput("The rounds need their name.", example=f"/simulate rounds={text}")
    return read_rules(text)


def _read_length(text: str) -> int | Length | Pending:
    if text.casefold() == Length.UNTIL_KNOWN:
        return Length.UNTIL_KNOWN
    return _NUMBER_OF_ROUNDS.parse(text)


def _read_change(text: str) -> Change:
    """Reads what to change in a run: its rules, its indices, or whether it insures."""
    lowered = text.casefold()
    if re.fullmatch(r"half( the)?( penetration| shoe)?", lowered):
        return read_rules("50%")
    if lowered in tuple(InsuranceChange):
        return InsuranceChange(lowered)
    if isinstance(system_named(text), System):
        raise BadInput(
            "Name the run and the system.", example=f"/simulate run=1 system={squash(text)}"
        )
    words = INDEX_WORDS.words_in(text)
    names_a_hand = VERSUS in words and "early" not in words and "es" not in words
    if names_a_hand or "insurance" in words or INSURE in words:
        return read_typed_indices(text)
    return read_rules(text)


@dataclass(frozen=True, slots=True)
class _SimulateOptions(Options):
    rules: RuleChanges = option(
        RULES.summary,
        rules_notation(_read_rules_or_advise),
        example=RULES.example,
        default=NO_CHANGES,
    )
    rounds: int | Length | None = option(
        "How many to play, or auto for until the win is known",
        Notation(f"{_NUMBER_OF_ROUNDS}, or auto", _read_length),
        example="10M",
    )
    ramp: StatedBets | None = shared_option(RAMP)
    system: System | None = shared_option(SYSTEM)
    indices: IndexChoice | None = shared_option(INDICES)
    players: int | None = shared_option(PLAYERS)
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
    aces: AceCount | None = shared_option(ACES)

    def choices(self) -> SimulationChoices:
        return SimulationChoices(
            game=self.game,
            rules=self.rules,
            system=self.system,
            indices=self.indices,
            ramp=self.ramp.choice if self.ramp else None,
            estimate=self.estimate,
            rounding=self.rounding,
            aces=self.aces,
            players=self.players,
            rounds=self.rounds,
            seed=self.seed,
            unit=self._unit(),
            change=self.change,
        )

    def _unit(self) -> float | None:
        """What a unit is in money, which bets that were given in money say for themselves."""
        money = self.ramp.money if self.ramp else None
        if money is None:
            return self.unit
        if self.unit not in (None, money.unit):
            raise BadInput(
                f"Your smallest bet, {amount(money.unit)}, is the unit, so leave unit out."
            )
        return money.unit

    def explained(self, answer: Answer, rules: Rules) -> Answer:
        """The answer, with what was understood of whatever was typed."""
        # A run or a named game has rules of its own, so then none is assumed.
        is_borrowed = self.run or self.change or self.game
        typed = NO_CHANGES if is_borrowed else self.rules
        lines = [*understood.of_indices(self.indices), *understood.of_bets(self.ramp)]
        return answer.adding(lines).saying_what_was_assumed(typed, rules)


async def _simulate(request: Request, options: _SimulateOptions) -> Answer | LongQuery:
    archive = await request.archive()
    earlier = await _run_to_play_again(archive, options)
    draft = draft_simulation(
        options.choices(),
        earlier=earlier.scenario if earlier else None,
        profile=request.profile,
        most_hands=request.most_rounds,
        new_seed=request.new_seed,
    )
    if options.as_me:
        return await _simulate_as_me(request, archive, draft, options)
    request.check_size(draft.hands, "hands (rounds × players)")

    async def work(progress: Progress) -> Answer:
        scenario = await draft.completed(request.compute)
        run = await archive.keep(await simulate(request.compute, scenario, progress))
        answer = comparison_answer(request, earlier, run) if earlier else run_answer(request, run)
        return options.explained(answer, scenario.rules)

    return LongQuery(title=_title(draft), work=work)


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
    request: Request, archive: Archive, draft: Draft, options: _SimulateOptions
) -> Answer | LongQuery:
    """Plays the draft perfectly and with the asker's own errors, if enough is known of those."""
    evidence = await history.evidence(archive.store, draft.scenario.system)
    if evidence.lacking:
        if request.in_shell:
            raise BadInput(own_edge_views.lacking(evidence.lacking))
        too_little = own_edge_views.too_little(evidence.lacking, request.name_tag)
        return Answer(message=too_little, json={})
    if not isinstance(options.rounds, int):
        draft = draft.shortened(times_played=WAYS_TO_PLAY, most_hands=request.most_rounds)
    request.check_size(
        draft.hands * WAYS_TO_PLAY, f"hands (rounds × players × {WAYS_TO_PLAY} ways to play)"
    )

    async def work(progress: Progress) -> Answer:
        scenario = await draft.completed(request.compute)
        answer = await _own_edge_answer(request, scenario, evidence, progress)
        return options.explained(answer, scenario.rules)

    return LongQuery(title=_title(draft), work=work)


async def _own_edge_answer(
    request: Request, scenario: Scenario, evidence: Evidence, progress: Progress
) -> Answer:
    """Works out what each kind of error costs. Only the run with perfect play is stored."""
    game = await game_of(request.compute, scenario.rules)
    perfect = await simulate(
        request.compute, scenario, lambda share: progress(share / WAYS_TO_PLAY)
    )
    edge = await own_edge(request.compute, perfect, evidence, game.chart, progress)
    archive = await request.archive()
    fields = run_json(await archive.keep(edge.perfect))
    fields["me"] = yield_json(edge.mine.result)
    fields["costs"] = {
        own_edge_views.cause_name(cause, edge): cost.ev for cause, cost in edge.costs.items()
    }
    fields["cost_together"] = edge.cost_together.ev
    return Answer(message=own_edge_views.own_edge(edge, request.name_tag), json=fields)


def _title(draft: Draft) -> str:
    if draft.scenario.stops_when_known:
        return "Playing until the hourly win is known"
    return f"Playing {large(draft.scenario.rounds)} rounds"


SIMULATE = Query(
    name="simulate",
    summary="What a game and a ramp would win",
    options=_SimulateOptions,
    answer=_simulate,
    draws_a_picture=True,
    is_long=True,
)
