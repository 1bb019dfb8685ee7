"""Keeps a player's strategy pages."""

import json
from collections.abc import Iterable

from engine.db.database import Transaction
from engine.db.players import PLAYER_ID, enrol
from engine.db.store import Store
from engine.files.pages import Page
from engine.players.notes.notebook import Addition, Notebook, check_page_limit


async def pages_of(store: Store) -> Notebook:
    """All of a player's pages, in the order in which they were added."""
    rows = await store.database.run(
        f"SELECT id, title, body FROM notes WHERE player_id = {PLAYER_ID} ORDER BY id", *store.who
    )
    return {page_id: Page(title, body) for page_id, title, body in rows}


async def add_pages(store: Store, addition: Addition) -> list[Page]:
    """Adds pages, and gives those that they replace. Past the limit, it changes nothing."""
    async with store.database.transaction() as transaction:
        player_id = await enrol(transaction, store.user)
        replaced = await _delete_replaced(transaction, player_id, addition)
        [(kept,)] = await transaction.run(
            "SELECT count(*) FROM notes WHERE player_id = ?", player_id
        )
        check_page_limit(kept + len(addition.pages))
        for page in addition.pages:
            await transaction.run(
                "INSERT INTO notes (player_id, source, title, body) VALUES (?, ?, ?, ?)",
                player_id,
                addition.source,
                page.title,
                page.body,
            )
    return replaced


async def delete_pages(store: Store, page_ids: Iterable[int]) -> None:
    await store.database.run(
        f"""DELETE FROM notes WHERE player_id = {PLAYER_ID}
            AND id IN (SELECT value FROM json_each(?))""",
        *store.who,
        json.dumps(list(page_ids)),
    )


async def _delete_replaced(
    transaction: Transaction, player_id: int, addition: Addition
) -> list[Page]:
    """Deletes the pages that an addition replaces, and gives them in order."""
    if addition.is_export:
        rows = await transaction.run(
            """DELETE FROM notes WHERE player_id = ? AND title IN (SELECT value FROM json_each(?))
               RETURNING id, title, body""",
            player_id,
            json.dumps([page.title for page in addition.pages]),
        )
    else:
        # Typed pages replace none: their source is NULL, which equals nothing.
        rows = await transaction.run(
            "DELETE FROM notes WHERE player_id = ? AND source = ? RETURNING id, title, body",
            player_id,
            addition.source,
        )
    deleted = {page_id: Page(title, body) for page_id, title, body in rows}
    return [deleted[page_id] for page_id in sorted(deleted)]
