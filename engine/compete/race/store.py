"""Finished races, and racers' ratings."""

from engine.boards import store as boards
from engine.boards.entries import Board, Entry
from engine.chat.port import Place, User
from engine.compete.race.ratings import Rating, RatingChange, rate
from engine.compete.race.scoring import Race, Racer
from engine.db.database import Database, Transaction
from engine.db.players import enrol


async def finish_race(database: Database, place: Place, race: Race) -> dict[Racer, RatingChange]:
    """Records a race and the ratings that it moves, in one transaction, and gives those."""
    now = database.now()
    async with database.transaction() as transaction:
        player_ids = {}
        ratings = {}
        for finished_in, racer in race.placings():
            player_ids[racer] = await enrol(transaction, User(place.platform, racer.id, racer.name))
            ratings[racer] = await _rating_of(transaction, player_ids[racer])
            await transaction.run(
                "INSERT INTO race_results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                player_ids[racer],
                place.community,
                race.mode,
                finished_in,
                len(race.racers),
                racer.points,
                racer.tenths / 10,
                now,
            )

        changes = rate(race, ratings)
        for racer, change in changes.items():
            await transaction.run(
                "INSERT OR REPLACE INTO ratings (player_id, mu, sigma) VALUES (?, ?, ?)",
                player_ids[racer],
                change.after.mu,
                change.after.sigma,
            )
            entry = Entry(score=change.after.shown)
            await boards.add(transaction, player_ids[racer], place, Board.RATING, entry, now)
    return changes


async def _rating_of(transaction: Transaction, player_id: int) -> Rating:
    rows = await transaction.run("SELECT mu, sigma FROM ratings WHERE player_id = ?", player_id)
    return Rating(*rows[0]) if rows else Rating()
