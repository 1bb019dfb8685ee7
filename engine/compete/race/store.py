"""Finished races, and the ratings that they move."""

from openskill.models import PlackettLuce, PlackettLuceRating

from engine.boards import store as standings
from engine.boards.entries import Board, Entry
from engine.chat.port import Place, User
from engine.compete.race.scoring import Race, Racer
from engine.db.database import Database
from engine.db.players import enrol

_MODEL = PlackettLuce()


def _shown(rating: PlackettLuceRating) -> int:
    """Three deviations below the estimate, on a scale where a newcomer has 1,000."""
    return round(1000 + 40 * rating.ordinal())


async def finish_race(database: Database, place: Place, race: Race) -> dict[Racer, tuple[int, int]]:
    """Gives each rated racer's rating, before and after. It takes two with built-in systems."""
    now, places = database.now(), race.places()
    async with database.transaction() as transaction:
        rated = []
        for rank, racer in places:
            player_id = await enrol(transaction, User(place.platform, racer.id, racer.name))
            await transaction.run(
                "INSERT INTO race_results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                *(player_id, place.community, race.mode, rank, len(places)),
                *(racer.points, racer.tenths / 10, now),
            )
            rows = await transaction.run(
                "SELECT mu, sigma FROM ratings WHERE player_id = ?", player_id
            )
            if racer.is_rated:
                rated.append((racer, player_id, rank, _MODEL.rating(*rows[0] if rows else ())))
        if len(rated) < 2 or not race.is_rated:
            return {}
        moved, before = {}, [_shown(rating) for *_, rating in rated]
        teams = _MODEL.rate([[it[3]] for it in rated], ranks=[it[2] for it in rated])
        for (racer, player_id, *_), old, [new] in zip(rated, before, teams, strict=True):
            await transaction.run(
                "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?)", player_id, new.mu, new.sigma
            )
            await standings.add(
                transaction, player_id, place, Board.RATING, Entry(_shown(new)), now
            )
            moved[racer] = (old, _shown(new))
    return moved
