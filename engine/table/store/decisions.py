"""Every graded decision made at a table."""

import json

from engine.blackjack.notation import read_matchup
from engine.blackjack.shorthand import parse_rules, shorthand
from engine.chat.port import User
from engine.counting.tracker import Count
from engine.db.database import Database, Row
from engine.db.players import PLAYER_ID, enrol
from engine.table.decisions import Decision
from engine.table.topics import Topic

_COLUMNS = (
    "topic, chosen, advised, correct, hinted, running, true_count, system, rules, matchup, hands, "
    "unseen"
)


async def add_decision(database: Database, user: User, it: Decision, *, practice: bool) -> None:
    async with database.transaction() as transaction:
        await transaction.run(
            f"INSERT INTO decisions (player_id, {_COLUMNS}, practice, decided_at) "
            f"VALUES ({', '.join('?' * 15)})",
            await enrol(transaction, user),
            *(it.topic, it.chosen, it.right, it.correct, it.hinted, it.count.running),
            *(it.count.true, it.system, shorthand(it.rules), it.matchup and str(it.matchup)),
            *(it.hands, json.dumps(it.unseen), practice, database.now()),
        )


async def latest_slips(database: Database, user: User, most: int, *topics: Topic) -> list[Decision]:
    listed = ", ".join(f"'{topic}'" for topic in topics)
    return await _latest(database, user, most, f"topic IN ({listed}) AND NOT correct")


async def latest_bets(database: Database, user: User, most: int) -> list[Decision]:
    return await _latest(database, user, most, f"topic = '{Topic.BET}'")


async def _latest(database: Database, user: User, most: int, condition: str) -> list[Decision]:
    rows = await database.run(
        f"""SELECT {_COLUMNS} FROM decisions WHERE player_id = {PLAYER_ID} AND {condition}
            ORDER BY id DESC LIMIT ?""",
        user.platform,
        user.id,
        most,
    )
    return [_decision(row) for row in rows]


def _decision(row: Row) -> Decision:
    topic, chosen, right, correct, hinted, running, true, system, rules, matchup, hands, unseen = (
        row
    )
    return Decision(
        Topic(topic),
        chosen,
        right,
        bool(correct),
        bool(hinted),
        Count(running, true),
        system,
        parse_rules(rules),
        read_matchup(matchup) if matchup else None,
        hands,
        tuple(json.loads(unseen)),
    )
