"""`/plans` lists and opens stored plans. `/plan` shows a new one in the same way."""

import math
from dataclasses import dataclass, replace

from bot.options import GAME_OF_A_PLAN, PAGE, PLAN
from bot.queries.paging import page_of
from bot.queries.query import Answer, Json, Query, Request
from engine.analysis.index_sets import write_index_choice
from engine.analysis.jobs import game_of
from engine.blackjack.shorthand import shorthand
from engine.chat.message import Role
from engine.chat.options import Choice, Options, option, shared_option
from engine.chat.pictures import StudyCard
from engine.counting.notation import plain
from engine.planning.plan import Plan, PlannedGame, Prospects
from engine.planning.store import Plans
from engine.planning.trip import Trip
from engine.planning.views.card import card_message, study_card
from engine.planning.views.extras import extras
from engine.planning.views.game import one_game, opening_game
from engine.planning.views.listing import NO_PLANS, listing
from engine.planning.views.ranking import ranking
from engine.players.drill_settings import AceCount


@dataclass(frozen=True, slots=True)
class _PlansOptions(Options):
    plan: int | None = shared_option(replace(PLAN, summary="One to open"))
    game: int | None = shared_option(GAME_OF_A_PLAN)
    wants_card: bool = option(
        "The picture to learn from",
        Choice({"card": True}),
        name="show",
        example="card",
        default=False,
    )
    page: int = shared_option(PAGE, default=1)


async def _plans(request: Request, options: _PlansOptions) -> Answer:
    plans = await request.plans()
    wants_one_game = options.game is not None or options.wants_card
    if options.plan is None and not wants_one_game:
        return await _page_answer(request, plans, options.page)

    plan = await plans.named_or_last(options.plan)
    if not wants_one_game:
        return await plan_answer(request, plan)
    rank = options.game or 1
    game = plan.game(rank)
    if options.wants_card:
        chart = (await game_of(request.compute, game.casino_game.rules)).chart
        message = card_message(plan, rank, chart, request.name_tag)
    else:
        message = one_game(plan, rank, request.name_tag)
    picture = await _card_to_save(request, plan.trip, game)
    return Answer(message=message, json=_plan_json(plan), picture=picture)


async def plan_answer(request: Request, plan: Plan) -> Answer:
    """Shows a whole plan: how its games rank, the best in full, and what could add to that."""
    messages = [opening_game(plan, request.name_tag)]
    if len(plan.games) > 1:
        messages.insert(0, ranking(plan, request.name_tag))
    first, *others = messages
    return Answer(
        sent_first=(replace(first, role=Role.OPENING), *others),
        message=extras(plan),
        json=_plan_json(plan),
        picture=await _card_to_save(request, plan.trip, plan.best),
    )


async def _card_to_save(request: Request, trip: Trip, game: PlannedGame) -> StudyCard | None:
    if not request.saves_a_picture:
        return None
    chart = (await game_of(request.compute, game.casino_game.rules)).chart
    return study_card(trip, game, chart)


async def _page_answer(request: Request, plans: Plans, page: int) -> Answer:
    shown, has_more = await page_of(plans.latest, page, command="plans")
    return Answer(
        message=listing(shown, page, request.name_tag, more=has_more) if shown else NO_PLANS,
        json={"plans": [_plan_json(plan) for plan in shown], "more": has_more},
    )


def _plan_json(plan: Plan) -> Json:
    trip = plan.trip
    return {
        "id": plan.id,
        "bankroll": trip.bankroll,
        "currency": trip.currency,
        "risk": trip.risk,
        "hours": trip.hours,
        "system": trip.system.key,
        "estimate": trip.method.estimate,
        "rounding": trip.method.rounding,
        "aces": AceCount.BETS if trip.bets_by_aces else AceCount.OFF,
        "seed": trip.seed,
        "games": [_game_json(trip, game) for game in plan.games],
        "offers": [
            {
                "option": offer.extra,
                "value": offer.value,
                "helps": plan.helps(offer),
                **_prospects_json(offer.prospects),
            }
            for offer in plan.offers
        ],
        "cuts": [
            {"cards_dealt": cut.cards_dealt, **_prospects_json(cut.prospects)} for cut in plan.cuts
        ],
    }


def _game_json(trip: Trip, game: PlannedGame) -> Json:
    casino_game = game.casino_game
    fields: Json = {
        "rules": shorthand(casino_game.rules),
        "minimum": casino_game.minimum,
        "players": casino_game.players,
        "unit": game.bets.unit,
        "ramp": str(game.bets.ramp),
        "indices": write_index_choice(trip.indices_for(casino_game)),
        "bets": _bets_json(game),
        "trip_cash": game.cash_for(trip.hours),
        **_prospects_json(game.prospects),
    }
    if game.own:
        practice = game.own.practice
        drill = practice.drill_options if practice else None
        fields["me"] = {**_prospects_json(game.own.prospects), "drill": drill}
    return fields


def _bets_json(game: PlannedGame) -> list[Json]:
    """Lists the bet at each count, from where the player leaves, or the first step, to the last."""
    ramp = game.bets.ramp
    named = [count for count in (ramp.leave_at, *ramp.stakes) if count is not None]
    whole_counts = range(math.ceil(named[0]), math.ceil(named[-1]))
    rows: list[Json] = []
    for count in sorted({*named, *whole_counts}):
        units, hands = ramp.stake(count)
        if ramp.leaves(count) or not units:
            units = hands = 0
        rows.append(
            {"count": plain(count), "hands": hands, "bet": round(units * game.bets.unit, 2)}
        )
    return rows


def _prospects_json(prospects: Prospects) -> Json:
    return {
        "rounds_per_hour": prospects.rounds_an_hour,
        "win_per_hour": prospects.win,
        "standard_error": prospects.error,
        "sd_per_hour": prospects.sd,
        "risk_of_ruin": prospects.ruin,
        "within_risk": prospects.is_within_risk,
        "bankroll_needed": prospects.bankroll_needed,
        "score": prospects.per_round.score,
        "n0": prospects.per_round.n0,
        "n0_hours": prospects.n0_hours,
    }


PLANS = Query(
    name="plans",
    summary="Your plans, and their cards",
    options=_PlansOptions,
    answer=_plans,
    draws_a_picture=True,
)
