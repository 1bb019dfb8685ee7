"""The challenges that are open, each friend's first try at one, and the news that is owed.

A script and a score are stored as JSON under the names of their fields, so to rename one of those
takes a migration.
"""

import json
from dataclasses import asdict, dataclass
from random import Random

from engine.chat.port import User
from engine.compete.challenge.codes import new_code
from engine.compete.challenge.script import Script, ShownStretch
from engine.compete.challenge.sources import Source
from engine.compete.challenge.terms import MOST_FRIENDS_TOLD_OF, SECONDS_OPEN, ChallengeScore
from engine.db.database import Database
from engine.db.players import PLAYER_ID, enrol
from engine.db.store import Store

# This follows FROM.
_TRIES = """challenge_tries AS tries JOIN challenges USING (code)
    JOIN players AS friends ON friends.id = tries.player_id
    JOIN players AS senders ON senders.id = challenges.player_id"""


@dataclass(frozen=True, slots=True, kw_only=True)
class Challenge:
    """Cards that are open to whoever has their code."""

    code: str
    sender: User
    script: Script
    score: ChallengeScore  # the sender's


@dataclass(frozen=True, slots=True, kw_only=True)
class FriendsTry:
    """How a friend did, beside how the sender did."""

    friend_name: str
    friend: ChallengeScore
    sender: ChallengeScore


@dataclass(frozen=True, slots=True, kw_only=True)
class ChallengeNews:
    """A friend's try that its sender has yet to be told of."""

    sender_id: str
    friends_try: FriendsTry
    is_last: bool  # of those at these cards that they will be told of


async def open_challenge(store: Store, source: Source, random: Random) -> str:
    """Opens the player's cards to friends, and gives their code.

    Cards that are open already keep their code, and start their days and their news afresh.
    """
    now = store.database.now()
    async with store.database.transaction() as transaction:
        [(code,)] = await transaction.run(
            """INSERT INTO challenges (code, player_id, source, script, score, news_left, closes_at)
               VALUES (?, ?, ?, ?, ?, ?, ?)
               ON CONFLICT (player_id, source)
               DO UPDATE SET news_left = excluded.news_left, closes_at = excluded.closes_at
               RETURNING code""",
            new_code(random),
            await enrol(transaction, store.user),
            source.name,
            json.dumps(asdict(source.script)),
            json.dumps(asdict(source.score)),
            MOST_FRIENDS_TOLD_OF,
            now + SECONDS_OPEN,
        )
    return str(code)


async def delete_closed(database: Database) -> None:
    """Deletes the challenges whose days are over, with their tries."""
    now = database.now()
    if await database.run("SELECT 1 FROM challenges WHERE closes_at <= ? LIMIT 1", now):
        await database.run("DELETE FROM challenges WHERE closes_at <= ?", now)


async def find(database: Database, code: str) -> Challenge | None:
    """The open challenge that has this code, if any."""
    rows = await database.run(
        """SELECT platform, user_id, name, script, score FROM challenges
           JOIN players ON players.id = player_id WHERE code = ? AND closes_at > ?""",
        code,
        database.now(),
    )
    if not rows:
        return None
    [(platform, user_id, name, script, score)] = rows
    sender = User(platform, user_id, name)
    return Challenge(code=code, sender=sender, script=_script(script), score=_score(score))


async def first_try(store: Store, code: str) -> ChallengeScore | None:
    rows = await store.database.run(
        f"SELECT score FROM challenge_tries WHERE player_id = {PLAYER_ID} AND code = ?",
        *store.who,
        code,
    )
    return _score(rows[0][0]) if rows else None


async def keep_first_try(store: Store, code: str, score: ChallengeScore) -> bool:
    """Stores a friend's score for the sender to see, and says whether it was stored.

    It is not if they have tried these cards before, or if the challenge has gone meanwhile.
    """
    async with store.database.transaction() as transaction:
        stored = await transaction.run(
            """INSERT OR IGNORE INTO challenge_tries (player_id, code, score, is_news, finished_at)
               SELECT ?, code, ?, news_left > 0, ? FROM challenges WHERE code = ?
               RETURNING 1""",
            await enrol(transaction, store.user),
            json.dumps(asdict(score)),
            store.database.now(),
            code,
        )
    return bool(stored)


async def latest_tries(store: Store, *, most: int) -> list[FriendsTry]:
    """Friends' tries at the player's open challenges, from new to old."""
    rows = await store.database.read(
        f"""SELECT friends.name, tries.score, challenges.score FROM {_TRIES}
            WHERE senders.id = {PLAYER_ID} AND closes_at > ? ORDER BY finished_at DESC LIMIT ?""",
        *store.who,
        store.database.now(),
        most,
    )
    return [_friends_try(*row) for row in rows]


async def take_news(database: Database, platform: str) -> ChallengeNews | None:
    """Gives one piece of news for a sender on this platform.

    It is struck off first, so that a crash repeats none.
    """
    rows = await database.run(
        f"""SELECT code, friends.id, senders.user_id, news_left,
                friends.name, tries.score, challenges.score
            FROM {_TRIES} WHERE is_news AND news_left > 0 AND senders.platform = ?
            ORDER BY finished_at LIMIT 1""",
        platform,
    )
    if not rows:
        return None
    [(code, friend_id, sender_id, news_left, *friends_try)] = rows
    is_last = news_left == 1
    async with database.transaction() as transaction:
        await transaction.run(
            "UPDATE challenges SET news_left = max(news_left - 1, 0) WHERE code = ?", code
        )
        await transaction.run(
            "UPDATE challenge_tries SET is_news = 0 WHERE code = ? AND (player_id = ? OR ?)",
            code,
            friend_id,
            is_last,
        )
    return ChallengeNews(
        sender_id=sender_id, friends_try=_friends_try(*friends_try), is_last=is_last
    )


async def stop_news(store: Store) -> None:
    """Ends the news of all the cards that the player has sent so far. They stay open."""
    async with store.database.transaction() as transaction:
        await transaction.run(
            f"UPDATE challenges SET news_left = 0 WHERE player_id = {PLAYER_ID}", *store.who
        )
        await transaction.run(
            f"""UPDATE challenge_tries SET is_news = 0 WHERE is_news
                AND code IN (SELECT code FROM challenges WHERE player_id = {PLAYER_ID})""",
            *store.who,
        )


def _friends_try(friend_name: str, friends_score: str, senders_score: str) -> FriendsTry:
    return FriendsTry(
        friend_name=friend_name, friend=_score(friends_score), sender=_score(senders_score)
    )


def _score(stored: str) -> ChallengeScore:
    return ChallengeScore(**json.loads(stored))


def _script(stored: str) -> Script:
    fields = json.loads(stored)
    stretches = [ShownStretch(**stretch) for stretch in fields.pop("stretches")]
    return Script(stretches=stretches, **fields)
