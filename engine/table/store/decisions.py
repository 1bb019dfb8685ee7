"""Stores every graded decision that is made at a table."""

import json
from collections.abc import Iterable

from engine.blackjack.cards import Card, codes
from engine.blackjack.notation import read_matchup
from engine.blackjack.shorthand import parse_rules, shorthand
from engine.chat.port import User
from engine.counting.tracker import Count
from engine.db.database import Database, Row
from engine.db.players import PLAYER_ID, enrol
from engine.table.decisions import Decision, Topic

_COLUMNS = """topic, chosen, advised, correct, hinted, running, true_count, system, rules,
    matchup, hands, unseen, cards"""


async def add_decision(
    database: Database, user: User, decision: Decision, *, practice: bool
) -> None:
    async with database.transaction() as transaction:
        await transaction.run(
            f"""INSERT INTO decisions (player_id, {_COLUMNS}, practice, decided_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            await enrol(transaction, user),
            decision.topic,
            decision.chosen,
            decision.right,
            decision.correct,
            decision.hinted,
            decision.count.running,
            decision.count.true,
            decision.system,
            shorthand(decision.rules),
            str(decision.matchup) if decision.matchup else None,
            decision.hands,
            json.dumps(decision.unseen),
            codes(decision.cards) if decision.cards else None,
            practice,
            database.now(),
        )


async def latest_slips(
    database: Database, user: User, topics: Iterable[Topic], *, most: int
) -> list[Decision]:
    """Lists a player's wrong decisions on these topics, the newest first."""
    listed = ", ".join(f"'{topic}'" for topic in topics)
    return await _latest(database, user, f"topic IN ({listed}) AND NOT correct", most=most)


async def latest_bets(database: Database, user: User, *, most: int) -> list[Decision]:
    """Lists a player's bets, right or wrong, the newest first."""
    return await _latest(database, user, f"topic = '{Topic.BET}'", most=most)


async def _latest(database: Database, user: User, condition: str, *, most: int) -> list[Decision]:
    rows = await database.read(
        f"""SELECT {_COLUMNS} FROM decisions WHERE player_id = {PLAYER_ID} AND {condition}
            ORDER BY id DESC LIMIT ?""",
        user.platform,
        user.id,
        most,
    )
    return [_decision(row) for row in rows]


def _decision(row: Row) -> Decision:
    (
        topic,
        chosen,
        advised,
        correct,
        hinted,
        running,
        true_count,
        system,
        rules,
        matchup,
        hands,
        unseen,
        cards,
    ) = row
    return Decision(
        topic=Topic(topic),
        chosen=chosen,
        right=advised,
        correct=bool(correct),
        hinted=bool(hinted),
        count=Count(running=running, true=true_count),
        system=system,
        rules=parse_rules(rules),
        matchup=read_matchup(matchup) if matchup else None,
        hands=hands,
        unseen=tuple(json.loads(unseen)),
        cards=tuple(map(Card.from_code, cards.split())) if cards else (),
    )
