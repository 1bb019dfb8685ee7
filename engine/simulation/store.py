"""Finished simulations."""

import json
from dataclasses import dataclass, replace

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

_COLUMNS = "simulations.id, scenario, ramp, tally, batches"


@dataclass(frozen=True, slots=True)
class Archive:
    """The runs of one person, who may also open those that others made in this community."""

    store: Store

    async def keep(self, run: Run) -> Run:
        tally = [[count, *cell] for count, cell in run.tally.cells.items()]
        async with self.store.database.transaction() as transaction:
            [(run_id,)] = await transaction.run(
                "INSERT INTO simulations VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                await enrol(transaction, self.store.user),
                self.store.community,
                *map(json.dumps, (_copy(run.scenario), run.ramp.steps, tally, run.batches)),
                self.store.database.now(),
            )
        return replace(run, id=run_id)

    async def find(self, run_id: int) -> Run:
        rows = await self.store.database.run(
            f"""SELECT {_COLUMNS} FROM simulations JOIN players ON players.id = player_id
                WHERE simulations.id = ? AND platform = ? AND (user_id = ? OR community = ?)""",
            *(run_id, *self.store.who, self.store.community),
        )
        if not rows:
            raise BadInput(f"You have no run {run_id}. Pick one from your list.", example="/runs")
        return _run(rows[0])

    async def latest(self, most: int, skipping: int = 0) -> list[Run]:
        rows = await self.store.database.run(
            f"""SELECT {_COLUMNS} FROM simulations WHERE player_id = {PLAYER_ID}
                ORDER BY id DESC LIMIT ? OFFSET ?""",
            *(*self.store.who, most, skipping),
        )
        return [_run(row) for row in rows]

    async def named_or_last(self, run_id: int | None) -> Run | None:
        return await self.find(run_id) if run_id else next(iter(await self.latest(1)), None)


def _copy(it: Scenario) -> dict[str, object]:
    return {
        "rules": shorthand(it.rules),
        "system": system_copy(it.system),
        "indices": indices_copy(it.indices),
        "estimate": it.method.estimate,
        "rounding": it.method.rounding,
        "spread": [it.betting.least, it.betting.most] if isinstance(it.betting, Spread) else None,
        "players": it.players,
        "rounds": it.rounds,
        "seed": it.seed,
        "unit": it.unit,
    }


def _run(row: Row) -> Run:
    copy, steps, cells, batches = map(json.loads, row[1:])
    ramp = Ramp(tuple((count, units) for count, units in steps))
    scenario = Scenario(
        parse_rules(copy["rules"]),
        system_from(copy["system"]),
        indices_from(copy["indices"]),
        TrueCountMethod(Estimate(copy["estimate"]), Rounding(copy["rounding"])),
        Spread(*copy["spread"]) if copy["spread"] else ramp,
        copy["players"],
        copy["rounds"],
        copy["seed"],
        copy["unit"],
    )
    tally = Tally({count: Cell(*sums) for count, *sums in cells})
    return Run(scenario, ramp, tally, tuple(batches), row[0])
