"""Where a player stands with the daily at this moment, for the home screen and for reminders."""

from dataclasses import dataclass

from engine.boards.entries import DAY, day_of
from engine.compete.daily import store as daily_store
from engine.compete.daily.streak import streak_brought_to, streak_lost_by
from engine.db.store import Store


@dataclass(frozen=True, slots=True, kw_only=True)
class Today:
    """One player's view of today's daily."""

    streak: int  # in days, if it is alive as of now
    is_played: bool  # today's try is over
    can_go_on: bool  # today's try has begun, and is not over
    players: int  # how many have had their try today
    lost_streak: int  # the length of one that a missed day has ended since they last played
    seconds_left: float  # until the day ends
    has_ever_played: bool

    @property
    def is_streak_at_stake(self) -> bool:
        """Whether the streak ends with the day, unless they play."""
        return self.streak > 0 and not self.is_played and not self.can_go_on


async def today_for(store: Store) -> Today:
    now = store.database.now()
    day = day_of(now)
    latest = await daily_store.latest_result(store, up_to=day)
    todays = latest if latest and latest.day == day else None
    return Today(
        streak=todays.streak if todays else streak_brought_to(day, latest),
        is_played=todays is not None and not todays.can_go_on,
        can_go_on=todays is not None and todays.can_go_on,
        players=await daily_store.players_on(store.database, day),
        lost_streak=streak_lost_by(day, latest),
        seconds_left=seconds_left_of(day, now),
        has_ever_played=latest is not None,
    )


def seconds_left_of(day: int, now: float) -> float:
    """The time until a day ends. It is 0 or less for one that has."""
    return (day + 1) * DAY - now
