"""Which cards a player may send: those of their own counting drill, or of a daily that is over.

A drill's cards can be sent only if its answers were stored with an outline, which is so only where
the shoe was shuffled for that one run. The daily's have none, and are sent by their day.
"""

import json
from dataclasses import dataclass, replace

from engine.blackjack.cards import DECK_SIZE, codes
from engine.compete.challenge.script import Script, ShownStretch
from engine.compete.challenge.terms import ChallengeScore, seconds_until_sendable
from engine.compete.daily import store as daily_store
from engine.compete.daily.streak import Unplaced
from engine.compete.ranked.rules import fixed_options
from engine.compete.shoes import shows_of
from engine.db.players import PLAYER_ID
from engine.db.store import Store
from engine.drills.kinds.count import COUNTING_ACES, CountDrill
from engine.drills.outline import outline_of
from engine.errors import BadInput
from engine.players.drill_settings import SECONDS_A_FRAME, Pace
from engine.wording.phrases import hours_and_minutes

_NOT_YOURS = "I can send only cards that you have counted yourself. Try a /drill first."

# This follows FROM, and takes the player.
_SENDABLE_RUNS = f"""runs WHERE player_id = {PLAYER_ID}
    AND outcome != 'void' AND deck_seconds IS NOT NULL
    AND EXISTS (
        SELECT 1 FROM attempts WHERE run_id = runs.id AND outline IS NOT NULL AND given IS NOT NULL
    )"""


@dataclass(frozen=True, slots=True, kw_only=True)
class Source:
    """Cards that a player has counted, and how they did."""

    name: str  # which is stored, so that the same cards keep the same code
    script: Script
    score: ChallengeScore


async def latest_sendable_run(store: Store) -> int | None:
    rows = await store.database.read(
        f"SELECT id FROM {_SENDABLE_RUNS} ORDER BY id DESC LIMIT 1", *store.who
    )
    return int(rows[0][0]) if rows else None


async def from_run(store: Store, run_id: int) -> Source:
    """The cards of the player's own drill, up to its last answer. Raises BadInput."""
    database = store.database
    runs = await database.run(
        f"SELECT options, deck_seconds, practice FROM {_SENDABLE_RUNS} AND id = ?",
        *store.who,
        run_id,
    )
    if not runs:
        raise BadInput(_NOT_YOURS)
    [(typed_options, deck_seconds, had_help)] = runs
    counts = await database.run(
        """SELECT cards, outline, correct, seconds FROM attempts
           WHERE run_id = ? AND outline IS NOT NULL ORDER BY id""",
        run_id,
    )
    ace_counts = await database.run(
        "SELECT 1 FROM attempts WHERE run_id = ? AND topic = ? LIMIT 1", run_id, COUNTING_ACES.key
    )
    script = Script(
        stretches=[ShownStretch(cards=cards, outline=outline) for cards, outline, _, _ in counts],
        decks=_decks_of(json.loads(typed_options)),
        delay=0,
        counts_aces=bool(ace_counts),
    )
    score = ChallengeScore(
        right=sum(is_right for _, _, is_right, _ in counts),
        answered=len(counts),
        seconds=round(sum(seconds for _, _, _, seconds in counts), 1),
        deck_seconds=deck_seconds,
        had_help=bool(had_help),
    )
    return Source(name=f"run {run_id}", script=_at_the_pace(script, deck_seconds), score=score)


def _decks_of(typed_options: dict[str, str]) -> int:
    """A ranked run names no decks, since it always has the same number."""
    if "decks" in typed_options:
        return int(typed_options["decks"])
    return fixed_options(CountDrill(), changed=(), seconds=None).decks


def _at_the_pace(script: Script, deck_seconds: float) -> Script:
    """Gives a script the pace that was really shown, which may be slower than was asked for."""
    seconds_in_all = deck_seconds * script.cards / DECK_SIZE
    pace = Pace.nearest(seconds_in_all / len(script.frames), SECONDS_A_FRAME)
    return replace(script, delay=pace.value)


async def from_daily(store: Store, day: int) -> Source:
    """The cards of a daily in which the player has a result to share. Raises BadInput."""
    result = await daily_store.result_of(store, day)
    if result is None or not result.is_worth_sharing:
        raise BadInput(_NOT_YOURS)
    wait = seconds_until_sendable(day, store.database.now())
    if wait > 0:
        raise BadInput(
            "Others may still be playing these cards. "
            f"You can send them in {hours_and_minutes(wait)}."
        )
    shoe = await daily_store.shoe_of(store.database, day)
    options = shoe.options
    stretches = [
        ShownStretch(cards=codes(cards), outline=outline_of(show.frames))
        for cards, show in zip(shoe.stretches, shows_of(shoe.stretches, options), strict=True)
    ]
    script = Script(
        stretches=stretches, decks=options.decks, delay=options.delay, counts_aces=False
    )
    score = ChallengeScore(
        right=result.right,
        answered=len(stretches),
        seconds=result.seconds,
        deck_seconds=options.deck_seconds(options.delay),
        had_help=result.unplaced is Unplaced.HELPED,
    )
    return Source(name=f"day {day}", script=script, score=score)
