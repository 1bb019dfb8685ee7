"""`/system`."""

from dataclasses import replace

from bot.options import DECKS
from bot.options import SYSTEM as NAME
from bot.queries.query import Answer, Query, Request
from engine.analysis.jobs import RemovalJob
from engine.analysis.ratings import Ratings, rate
from engine.blackjack.cards import Rank
from engine.chat.commands import Command
from engine.counting.catalog import SYSTEMS
from engine.counting.system import System
from engine.views import systems as views


async def _system(request: Request) -> Answer:
    profile = request.profile
    decks = request.values.get("decks", profile.rules.decks)
    effects = await request.compute.run(RemovalJob())

    def as_json(system: System, ratings: Ratings) -> dict[str, object]:
        return {
            "system": system.key,
            "name": system.name,
            "decks": decks,
            "tags": {rank: system.mean_tag(rank) for rank in Rank},
            "balanced": system.balanced,
            "initial_count": system.initial_count(decks),
            "betting_correlation": ratings.betting,
            "playing_efficiency": ratings.playing,
            "insurance_correlation": ratings.insurance,
            "ramp": str(profile.ramp_for(system, decks)),
        }

    if system := request.values.get("name"):
        ratings, ramp = rate(system, effects), profile.ramp_for(system, decks)
        view = views.one_system(system, decks, ratings, ramp, own=system.key in profile.ramps)
        return Answer(view, as_json(system, ratings))
    rated = [(each, rate(each, effects)) for each in SYSTEMS.values()]
    return Answer(
        views.all_systems(rated, profile.system), {"systems": [as_json(*each) for each in rated]}
    )


SYSTEM = Query(
    Command("system", "Counting systems and their ratings", (replace(NAME, name="name"), DECKS)),
    _system,
)
