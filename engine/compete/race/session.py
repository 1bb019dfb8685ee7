"""A race, from its lobby to its standings."""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from engine.chat.buttons import Key
from engine.chat.events import Press, Reply, Toast, Typed
from engine.chat.message import Text
from engine.chat.port import Chat, ChatError, Gone, User
from engine.chat.tasks import Tasks
from engine.compete import shoes as ranked
from engine.compete.race import views
from engine.compete.race.scoring import MOST_RACERS, Race, Racer
from engine.compete.race.store import finish_race
from engine.db.database import Database
from engine.drills.pacing import fit_pace
from engine.drills.projector import Projector
from engine.drills.results import Tally
from engine.drills.steps import Show
from engine.runtime.answers import SealedAnswers
from engine.runtime.outcome import Outcome
from engine.runtime.session import Ended, TimedSession, now
from engine.runtime.views import OLD_BUTTON

log = logging.getLogger(__name__)

LOBBY_SECONDS = 60
ANSWER_SECONDS = 20
SECONDS_A_WRITE = 6
_SECONDS_TO_READ = 4


@dataclass(frozen=True, slots=True)
class _Said:
    user_id: str
    key: str | None
    text: str | None
    reply: Reply
    at: float


class RaceSession(TimedSession[_Said]):
    inbox_size = 16 * MOST_RACERS  # everyone answers at once

    def __init__(self, chat: Chat, opener: User, race: Race, chores: Tasks) -> None:
        super().__init__(chat, opener, chores)
        self.race = race
        self.started = False

    @property
    def name_tag(self) -> Text:
        return f" · 🏁 round {self.race.rounds + 1}"

    def enter(self, racer: Racer) -> Toast:
        racers = self.race.racers
        if racer.id not in racers and (self.started or len(racers) >= MOST_RACERS):
            return views.TOO_LATE if self.started else views.FULL
        self.wake()
        return views.entered(racers.setdefault(racer.id, racer), self.race.mode)

    def deliver(self, event: Press | Typed, key: Key | None = None) -> bool:
        racer = self.race.racers.get(event.user.id)
        if racer is None or racer.out:
            if key:
                event.reply.give(views.KNOCKED_OUT if racer else views.NOT_RACING)
            return key is not None
        if self.ending or (key and key.prompt != self.prompt):
            event.reply.give(OLD_BUTTON)
        else:
            self.post(_Said(racer.id, key.name if key else None, event.text, event.reply, now()))
        return True

    def involves(self, user_id: str) -> bool:
        return user_id in self.race.racers

    async def wait_for(self, *keys: str, until: float) -> None:
        """Nobody can pause a race."""
        while now() < until - 1e-3:
            if said := await self.listen(until):
                said.reply.give(None)


async def run_race(session: RaceSession, database: Database, random: Random) -> None:
    race, chat = session.race, session.chat
    try:
        with chat.reserve(SECONDS_A_WRITE):
            await _lobby(session)
        while not race.is_over:
            await _round(session, database, random)
        outcome = Outcome.FINISHED
    except Ended as ended:
        outcome = ended.outcome
    except ChatError as error:
        log.info("A race was cut short by its chat: %s", error)
        outcome = Outcome.INTERRUPTED
    session.end(outcome)
    if outcome is Outcome.INTERRUPTED or not race.rounds:
        await chat.send(views.called_off(race, outcome))
        return
    for message in views.standings(race, await finish_race(database, chat.place, race)):
        await chat.send(message)


async def _lobby(session: RaceSession) -> None:
    race, prompt, until = session.race, session.next_prompt(), now() + LOBBY_SECONDS
    shown, shown_at = len(race.racers), now()
    handle = await session.chat.send(views.lobby(race, prompt, LOBBY_SECONDS))
    try:
        while now() < until - 1e-3:
            stale = len(race.racers) != shown
            if stale and now() >= shown_at + SECONDS_A_WRITE - 1e-3:
                shown, shown_at = len(race.racers), now()
                with suppress(Gone):
                    await session.chat.edit(handle, views.lobby(race, prompt, until - now()))
            elif said := await session.listen(
                min(until, shown_at + SECONDS_A_WRITE) if stale else until
            ):
                if said.key == views.GO and said.user_id == session.opener.id and not race.is_over:
                    break
                if said.key == views.LEAVE:
                    race.racers.pop(said.user_id, None)
                    said.reply.give(views.LEFT)
                said.reply.give(views.NOT_YET if said.key else None)
    finally:
        session.started = True
        await session.take_down(handle)
    if not race.is_over:
        await session.chat.send(views.starting(race))


async def _round(session: RaceSession, database: Database, random: Random) -> None:
    race, chat = session.race, session.chat
    options = replace(race.options, pace=race.pace)
    [cards] = shoe = ranked.stretches(random, options.cards.most, how_many=1, decks=1)
    frames = next(it for it in ranked.dealt(shoe, options) if isinstance(it, Show)).frames
    while frames:
        pacing = fit_pace(options, chat.room().shortest_delay, chat.room().plays_clips)
        with chat.reserve(min(pacing.seconds_a_write, SECONDS_A_WRITE)):
            projector = Projector(session, database, options, pacing, Tally(), controls=False)
            frames = frames[(await projector.show(frames, _SECONDS_TO_READ)).frames :]
    with chat.reserve(SECONDS_A_WRITE):
        answers = await _ask(session)
        await chat.send(views.round_result(race, race.mark(cards, answers)))


async def _ask(session: RaceSession) -> dict[str, tuple[float, float]]:
    sealed, times = SealedAnswers(), dict[str, float]()
    handle = await session.chat.send(
        views.question(session.race, session.next_prompt(), ANSWER_SECONDS)
    )
    asked_at = now()
    try:
        while (
            len(sealed.given) < len(session.race.running)
            and now() < asked_at + ANSWER_SECONDS - 1e-3
        ):
            if said := await session.listen(asked_at + ANSWER_SECONDS):
                said.reply.give(sealed.take(said.user_id, said.key, said.text))
                if said.user_id in sealed.given:
                    times.setdefault(said.user_id, max(said.at - asked_at, 0))
    finally:
        session.next_prompt()
        await session.take_down(handle)
    return {user_id: (count, times[user_id]) for user_id, count in sealed.given.items()}
