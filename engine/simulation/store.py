"""Stores finished simulations, each with a copy of all that it was played with."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from engine.analysis.simulation.batches import Batches
from engine.analysis.simulation.run import Run, Scenario
from engine.analysis.simulation.tally import Cell, Tally
from engine.blackjack.shorthand import parse_rules, shorthand
from engine.counting.ramp import Ramp, Spread
from engine.counting.true_count import Estimate, Rounding, TrueCountMethod
from engine.db.copies import indices_copy, indices_from, system_copy, system_from
from engine.db.database import Row
from engine.db.players import PLAYER_ID, enrol
from engine.db.store import Store
from engine.errors import BadInput

# What `_run_from` reads. The column `batches` holds an older run's `ev_by_part`.
_COLUMNS = "simulations.id, scenario, ramp, tally, batches, shoes_abandoned"


@dataclass(frozen=True, slots=True)
class Archive:
    """The runs of one person, who may also open those that others made in this community."""

    store: Store

    async def keep(self, run: Run) -> Run:
        """Stores a run, and returns it with its new id."""
        async with self.store.database.transaction() as transaction:
            player_id = await enrol(transaction, self.store.user)
            [(run_id,)] = await transaction.run(
                """INSERT INTO simulations
                       (player_id, community, scenario, ramp, tally, batches, shoes_abandoned,
                        finished_at)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
                player_id,
                self.store.community,
                json.dumps(scenario_copy(run.scenario)),
                json.dumps(run.ramp.steps),
                json.dumps(_tally_copy(run.tally)),
                json.dumps(run.ev_by_part),
                run.tally.shoes_abandoned,
                self.store.database.now(),
            )
            for count, cell in run.tally.cells.items():
                if cell.batches:
                    await transaction.run(
                        """INSERT INTO simulation_batches
                               (simulation_id, player_id, count, rounds, wins)
                           VALUES (?, ?, ?, ?, ?)""",
                        run_id,
                        player_id,
                        count,
                        json.dumps(cell.batches.rounds),
                        json.dumps(cell.batches.wins),
                    )
        return replace(run, id=run_id)

    async def find(self, run_id: int) -> Run:
        """Returns the run with this id. Raises BadInput if there is none that they may open."""
        rows = await self.store.database.run(
            f"""SELECT {_COLUMNS} FROM simulations JOIN players ON players.id = player_id
                WHERE simulations.id = ? AND platform = ? AND (user_id = ? OR community = ?)""",
            run_id,
            self.store.user.platform,
            self.store.user.id,
            self.store.community,
        )
        if not rows:
            raise BadInput(f"You have no run {run_id}. Pick one from your list.", example="/runs")
        return await self._run_from(rows[0])

    async def latest(self, most: int, skipping: int = 0) -> list[Run]:
        """Returns the person's own runs, newest first."""
        rows = await self.store.database.run(
            f"""SELECT {_COLUMNS} FROM simulations WHERE player_id = {PLAYER_ID}
                ORDER BY id DESC LIMIT ? OFFSET ?""",
            self.store.user.platform,
            self.store.user.id,
            most,
            skipping,
        )
        return [await self._run_from(row) for row in rows]

    async def named_or_last(self, run_id: int | None) -> Run | None:
        """Returns the run with this id or, given no id, the person's newest, if they have one."""
        if run_id:
            return await self.find(run_id)
        runs = await self.latest(1)
        return runs[0] if runs else None

    async def _run_from(self, row: Row) -> Run:
        run_id, scenario_json, ramp_json, tally_json, ev_by_part_json, shoes_abandoned = row
        copy = json.loads(scenario_json)
        ramp = ramp_from(json.loads(ramp_json), copy)
        cells = _cells_from(json.loads(tally_json), await self._batches_by_count(run_id))
        return Run(
            scenario=scenario_from(copy, ramp),
            ramp=ramp,
            tally=Tally(cells, shoes_abandoned),
            ev_by_part=tuple(json.loads(ev_by_part_json)),
            id=run_id,
        )

    async def _batches_by_count(self, run_id: int) -> dict[float, Batches]:
        """Returns a run's results without their luck. A run from an older version has none."""
        rows = await self.store.database.run(
            "SELECT count, rounds, wins FROM simulation_batches WHERE simulation_id = ?", run_id
        )
        return {
            count: Batches(rounds=tuple(json.loads(rounds)), wins=tuple(json.loads(wins)))
            for count, rounds, wins in rows
        }


def scenario_copy(scenario: Scenario) -> dict[str, object]:
    """Copies a scenario, but for the steps of its ramp, which are stored beside it."""
    betting = scenario.betting
    spread = [betting.least, betting.most] if isinstance(betting, Spread) else None
    on_two_hands = betting.on_two_hands if isinstance(betting, Ramp) else ()
    return {
        "rules": shorthand(scenario.rules),
        "system": system_copy(scenario.system),
        "indices": indices_copy(scenario.indices),
        "estimate": scenario.method.estimate,
        "rounding": scenario.method.rounding,
        "spread": spread,
        "players": scenario.players,
        "rounds": scenario.rounds,
        "seed": scenario.seed,
        "unit": scenario.unit,
        "on_two_hands": on_two_hands,
        "leave_at": scenario.seating.leave_at,
        "bets_by_aces": scenario.bets_by_aces,
    }


def ramp_from(steps: list[list[float]], scenario: dict[str, Any]) -> Ramp:
    """Reads a ramp from its steps and its scenario's copy, which in an older run says nothing."""
    return Ramp(
        steps=tuple((count, units) for count, units in steps),
        on_two_hands=tuple(scenario.get("on_two_hands", ())),
        leave_at=scenario.get("leave_at"),
    )


def scenario_from(copy: dict[str, Any], ramp: Ramp) -> Scenario:
    """Reads a scenario. Unless it asked for a spread, it asked for the ramp that was played."""
    betting: Ramp | Spread = ramp
    if copy["spread"]:
        least, most = copy["spread"]
        betting = Spread(least, most)
    return Scenario(
        rules=parse_rules(copy["rules"]),
        system=system_from(copy["system"]),
        indices=indices_from(copy["indices"]),
        method=TrueCountMethod(Estimate(copy["estimate"]), Rounding(copy["rounding"])),
        betting=betting,
        players=copy["players"],
        rounds=copy["rounds"],
        seed=copy["seed"],
        unit=copy["unit"],
        bets_by_aces=copy.get("bets_by_aces", False),
    )


def _tally_copy(tally: Tally) -> list[tuple[float, int, int, int]]:
    """Copies the results as they fell. The batches have a table of their own."""
    return [(count, cell.rounds, cell.net, cell.squares) for count, cell in tally.cells.items()]


def _cells_from(copy: list[Any], batches_by_count: Mapping[float, Batches]) -> dict[float, Cell]:
    return {
        count: Cell(rounds=rounds, net=net, squares=squares, batches=batches_by_count.get(count))
        for count, rounds, net, squares in copy
    }
