"""Settled rounds and finished shoes, and their cards for a replay."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.blackjack.cards import Card, codes
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import parse_rules, shorthand
from engine.boards import store as standings
from engine.boards.entries import Board, Entry
from engine.chat.port import Place, User
from engine.db.database import Database, Row
from engine.db.players import PLAYER_ID, enrol
from engine.table.store.wallets import pay_out

CODE_LENGTH = 8
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that look like another


@dataclass(frozen=True, slots=True)
class Played:
    user: User
    net: int
    cards: Sequence[Card]


@dataclass(frozen=True, slots=True)
class Recording:
    rules: Rules
    cards: Sequence[Card]
    spots: int


async def settle_round(
    database: Database,
    round_id: str,
    place: Place,
    rules: Rules,
    results: Iterable[Played],
    *,
    for_wallet: bool,
) -> None:
    """The whole table in one transaction, which is safe to repeat."""
    async with database.transaction() as transaction:
        nets = {}
        for played in results:
            player_id = await enrol(transaction, played.user)
            nets[player_id] = played.net
            is_new = await transaction.run(
                "INSERT OR IGNORE INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING 1",
                *(round_id, player_id, place.community, for_wallet, played.net),
                *(shorthand(rules), codes(played.cards), database.now()),
            )
            if is_new and for_wallet:
                won = Entry(played.net)
                await standings.add(transaction, player_id, place, Board.CHIPS, won, database.now())
        await pay_out(transaction, round_id, nets)


async def last_hand(database: Database, user: User) -> Recording | None:
    return _recording(
        await database.run(
            f"""SELECT rules, cards, 1 FROM rounds WHERE player_id = {PLAYER_ID}
                ORDER BY id DESC LIMIT 1""",
            user.platform,
            user.id,
        )
    )


async def keep_shoe(database: Database, shoe: Recording) -> str:
    """Gives the code that replays it."""
    code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))
    await database.run(
        "INSERT INTO shoes VALUES (?, ?, ?, ?, ?)",
        *(code, shorthand(shoe.rules), codes(shoe.cards), shoe.spots, database.now()),
    )
    return code


async def find_shoe(database: Database, code: str) -> Recording | None:
    rows = await database.run("SELECT rules, cards, spots FROM shoes WHERE code = ?", code.upper())
    return _recording(rows)


def _recording(rows: Sequence[Row]) -> Recording | None:
    for rules, cards, spots in rows:
        return Recording(parse_rules(rules), [Card.from_code(c) for c in cards.split()], spots)
    return None
