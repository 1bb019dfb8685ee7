"""Stores settled rounds and finished shoes, with their cards for a replay."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.blackjack.cards import Card, codes
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import parse_rules, shorthand
from engine.boards import store as standings
from engine.boards.entries import Board, Entry
from engine.chat.port import Place, User
from engine.db.database import Database
from engine.db.players import PLAYER_ID, enrol
from engine.table.replay import Recording
from engine.table.store.wallets import pay_out

CODE_LENGTH = 8
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that look like another


@dataclass(frozen=True, slots=True)
class Played:
    """One person's part in a round: what they won, and the cards that replay their hand."""

    user: User
    net: int
    cards: Sequence[Card]


async def settle_round(
    database: Database,
    round_id: str,
    place: Place,
    rules: Rules,
    results: Iterable[Played],
    *,
    for_wallet: bool,
    board: Board | None = None,
) -> None:
    """Stores and pays a round for the whole table, in one transaction that is safe to repeat.

    What each player won is added to the chat's `board`, if the table plays for one.
    """
    async with database.transaction() as transaction:
        nets = {}
        for played in results:
            player_id = await enrol(transaction, played.user)
            nets[player_id] = played.net
            is_new = await transaction.run(
                """INSERT OR IGNORE INTO rounds
                       (round_id, player_id, community, for_wallet, net, rules, cards, settled_at)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING 1""",
                round_id,
                player_id,
                place.community,
                for_wallet,
                played.net,
                shorthand(rules),
                codes(played.cards),
                database.now(),
            )
            if is_new and board:
                won = Entry(played.net)
                await standings.add(transaction, player_id, place, board, won, database.now())
        await pay_out(transaction, round_id, nets)


async def last_hand(database: Database, user: User) -> Recording | None:
    """The last hand that a person played at any table, or None if they have played none."""
    rows = await database.run(
        f"SELECT rules, cards FROM rounds WHERE player_id = {PLAYER_ID} ORDER BY id DESC LIMIT 1",
        user.platform,
        user.id,
    )
    if not rows:
        return None
    [(rules, cards)] = rows
    return _recording(rules, cards, spots=1)


async def keep_shoe(database: Database, shoe: Recording) -> str:
    """Stores a finished shoe, and gives the code that replays it."""
    code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))
    await database.run(
        "INSERT INTO shoes (code, rules, cards, spots, finished_at) VALUES (?, ?, ?, ?, ?)",
        code,
        shorthand(shoe.rules),
        codes(shoe.cards),
        shoe.spots,
        database.now(),
    )
    return code


async def find_shoe(database: Database, code: str) -> Recording | None:
    """The shoe that has this code, in capitals or not, or None if there is none."""
    rows = await database.run("SELECT rules, cards, spots FROM shoes WHERE code = ?", code.upper())
    if not rows:
        return None
    [(rules, cards, spots)] = rows
    return _recording(rules, cards, spots=spots)


def _recording(rules: str, cards: str, *, spots: int) -> Recording:
    return Recording(
        rules=parse_rules(rules),
        cards=[Card.from_code(code) for code in cards.split()],
        spots=spots,
    )
