"""Stores plans, each with a copy of all that it was made with."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Any

from engine.analysis.best_bets import Bets
from engine.analysis.index_sets import read_stored_index_choice, write_index_choice
from engine.analysis.simulation.tally import Yield
from engine.blackjack.shorthand import parse_rules, shorthand
from engine.counting.true_count import Estimate, Rounding, TrueCountMethod
from engine.db.copies import system_copy, system_from
from engine.db.database import Row
from engine.db.players import PLAYER_ID, enrol
from engine.db.store import Store
from engine.errors import BadInput
from engine.planning.plan import Cut, Extra, Offer, OwnPlay, Plan, PlannedGame, Practice, Prospects
from engine.planning.trip import CasinoGame, Trip
from engine.simulation.store import ramp_from, scenario_copy, scenario_from

_MY_PLANS = f"SELECT id, trip, offers, cuts FROM plans WHERE player_id = {PLAYER_ID}"


@dataclass(frozen=True, slots=True)
class Plans:
    """The plans of one person. Nobody else may open them, since they hold a bankroll.

    Where a value is copied by `asdict`, the names of its fields are what is stored.
    """

    store: Store

    async def keep(self, plan: Plan) -> Plan:
        """Stores a plan, and returns it with its new id."""
        async with self.store.database.transaction() as transaction:
            player_id = await enrol(transaction, self.store.user)
            [(plan_id,)] = await transaction.run(
                """INSERT INTO plans (player_id, trip, offers, cuts, made_at)
                   VALUES (?, ?, ?, ?, ?) RETURNING id""",
                player_id,
                json.dumps(_trip_copy(plan.trip)),
                json.dumps([asdict(offer) for offer in plan.offers]),
                json.dumps([asdict(cut) for cut in plan.cuts]),
                self.store.database.now(),
            )
            for rank, game in enumerate(plan.games, start=1):
                await transaction.run(
                    """INSERT INTO planned_games (plan_id, player_id, rank, game)
                       VALUES (?, ?, ?, ?)""",
                    plan_id,
                    player_id,
                    rank,
                    json.dumps(_planned_game_copy(game)),
                )
        return replace(plan, id=plan_id)

    async def find(self, plan_id: int) -> Plan:
        """Returns the plan with this id. Raises BadInput if the person has none such."""
        rows = await self.store.database.run(f"{_MY_PLANS} AND id = ?", *self.store.who, plan_id)
        if not rows:
            raise BadInput(
                f"You have no plan {plan_id}. A plan opens only for whoever made it.",
                example="/plans",
            )
        return await self._plan_from(rows[0])

    async def named_or_last(self, plan_id: int | None) -> Plan:
        """Returns the plan with this id or, given no id, the newest. Raises BadInput."""
        if plan_id:
            return await self.find(plan_id)
        if latest := await self.latest(1):
            return latest[0]
        raise BadInput("You have no plans yet. Make one first.", example="/plan")

    async def latest(self, most: int, skipping: int = 0) -> list[Plan]:
        """Returns the person's plans, newest first."""
        rows = await self.store.database.run(
            f"{_MY_PLANS} ORDER BY id DESC LIMIT ? OFFSET ?", *self.store.who, most, skipping
        )
        return [await self._plan_from(row) for row in rows]

    async def _plan_from(self, row: Row) -> Plan:
        plan_id, trip_json, offers_json, cuts_json = row
        games = await self.store.database.run(
            "SELECT game FROM planned_games WHERE plan_id = ? ORDER BY rank", plan_id
        )
        return Plan(
            trip=_trip_from(json.loads(trip_json)),
            games=tuple(_planned_game_from(json.loads(game_json)) for (game_json,) in games),
            offers=tuple(map(_offer_from, json.loads(offers_json))),
            cuts=tuple(map(_cut_from, json.loads(cuts_json))),
            id=plan_id,
        )


def _trip_copy(trip: Trip) -> dict[str, Any]:
    return asdict(trip) | {
        "games": [_casino_game_copy(game) for game in trip.games],
        "system": system_copy(trip.system),
        "indices": write_index_choice(trip.indices),
    }


def _trip_from(copy: dict[str, Any]) -> Trip:
    method = copy["method"]
    fields: dict[str, Any] = copy | {
        "games": tuple(map(_casino_game_from, copy["games"])),
        "system": system_from(copy["system"]),
        "method": TrueCountMethod(Estimate(method["estimate"]), Rounding(method["rounding"])),
        "indices": read_stored_index_choice(copy["indices"]),
    }
    return Trip(**fields)


def _casino_game_copy(game: CasinoGame) -> dict[str, Any]:
    return asdict(game) | {"rules": shorthand(game.rules)}


def _casino_game_from(copy: dict[str, Any]) -> CasinoGame:
    fields: dict[str, Any] = copy | {"rules": parse_rules(copy["rules"])}
    return CasinoGame(**fields)


def _planned_game_copy(game: PlannedGame) -> dict[str, Any]:
    return {
        "casino_game": _casino_game_copy(game.casino_game),
        "scenario": scenario_copy(game.scenario),
        "ramp": game.bets.ramp.steps,
        "prospects": asdict(game.prospects),
        "own": asdict(game.own) if game.own else None,
    }


def _planned_game_from(copy: dict[str, Any]) -> PlannedGame:
    ramp = ramp_from(copy["ramp"], copy["scenario"])
    prospects = _prospects_from(copy["prospects"])
    return PlannedGame(
        casino_game=_casino_game_from(copy["casino_game"]),
        scenario=scenario_from(copy["scenario"], ramp),
        bets=Bets(ramp, prospects.unit, prospects.per_round),
        prospects=prospects,
        own=_own_play_from(copy["own"]) if copy["own"] else None,
    )


def _own_play_from(copy: dict[str, Any]) -> OwnPlay:
    practice = Practice(**copy["practice"]) if copy["practice"] else None
    return OwnPlay(prospects=_prospects_from(copy["prospects"]), practice=practice)


def _offer_from(copy: dict[str, Any]) -> Offer:
    prospects = _prospects_from(copy["prospects"])
    return Offer(extra=Extra(copy["extra"]), value=copy["value"], prospects=prospects)


def _cut_from(copy: dict[str, Any]) -> Cut:
    return Cut(cards_dealt=copy["cards_dealt"], prospects=_prospects_from(copy["prospects"]))


def _prospects_from(copy: dict[str, Any]) -> Prospects:
    fields: dict[str, Any] = copy | {"per_round": Yield(**copy["per_round"])}
    return Prospects(**fields)
