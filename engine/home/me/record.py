"""What one player has achieved, gathered from each feature."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.boards.entries import Board
from engine.boards.pages import OwnPlace, Scope
from engine.boards.store import read_own_places
from engine.chat.port import Place
from engine.coaching.stats.progress import Totals
from engine.coaching.stats.store import totals
from engine.compete.daily.today import today_for
from engine.counting.system import System
from engine.course.marks import Standing
from engine.course.progress import current_stage
from engine.course.stage import Stage
from engine.course.store import load_standings
from engine.db.store import Store
from engine.players.profile import Profile
from engine.table.store import wallets
from engine.table.wallet import Wallet


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """One player's streak, stage, ranks, bests and chips."""

    streak: int  # in days
    longest_streak: int
    has_played_today: bool  # the daily, to its end
    system: System
    stage: Stage | None  # None once the course is finished
    has_begun_the_course: bool
    scope: Scope  # of `places`
    places: Sequence[OwnPlace]
    drills: Totals
    wallet: Wallet


async def record_of(store: Store, profile: Profile, place: Place, *, in_group: bool) -> Record:
    """Gathers a player's record.

    A group is shown their ranks there. A rank among everyone would give away a hidden name.
    """
    database = store.database
    today = await today_for(store)
    system = profile.system
    standings = await load_standings(store, profile)
    own_standings = [each for stage, each in standings.items() if not stage.why_skipped(profile)]
    among_everyone = await read_own_places(database, store.user, place, Scope.EVERYONE)
    places = among_everyone
    if in_group:
        places = await read_own_places(database, store.user, place, Scope.CHAT)
    return Record(
        streak=today.streak,
        longest_streak=_longest_streak(among_everyone),
        has_played_today=today.is_played,
        system=system,
        stage=current_stage(system, standings),
        has_begun_the_course=any(standing != Standing() for standing in own_standings),
        scope=Scope.CHAT if in_group else Scope.EVERYONE,
        places=places,
        drills=await totals(store),
        wallet=await wallets.wallet(database, store.user),
    )


def _longest_streak(places: Sequence[OwnPlace]) -> int:
    for place in places:
        if place.board is Board.STREAK:
            return round(place.listing.entry.score or 0)
    return 0
