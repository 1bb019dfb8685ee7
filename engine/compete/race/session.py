"""A race in a chat, from its lobby to its standings."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from random import Random

from engine.boards import naming
from engine.chat.buttons import Key, Prompt
from engine.chat.clock import has_passed, now
from engine.chat.events import Press, Toast, Typed
from engine.chat.message import Text
from engine.chat.port import Chat, ChatError, User
from engine.chat.tasks import Tasks
from engine.compete.race import views
from engine.compete.race.scoring import MOST_RACERS, Race, Racer, TimedAnswer
from engine.compete.race.store import finish_race
from engine.compete.shoes import Stretch, deal_stretches, shows_of
from engine.db.database import Database
from engine.drills.options import DrillOptions
from engine.drills.pacing import fit_pace
from engine.drills.projector import MOST_LOSSES_IN_A_ROW, FramesKeepFailing, Projector
from engine.drills.steps import Frame
from engine.drills.timetable import RecentTrips, Trouble
from engine.drills.views.keys import SEEN
from engine.runtime.answers import OTHER_KEY, SealedAnswers
from engine.runtime.asides import keeping_up
from engine.runtime.outcome import Outcome
from engine.runtime.session import Heard, TimedSession, outcome_of
from engine.runtime.views import OLD_BUTTON

_LOBBY_SECONDS = 60
_SECONDS_TO_ANSWER = 20
_SECONDS_BEFORE_THE_CARDS = 4
_SECONDS_A_WRITE = 6  # what a race reserves of its chat, while no cards run
_MOST_INPUTS_A_RACER = 16


def has_room_for_a_race(chat: Chat) -> bool:
    return chat.capacity().can_write_every(_SECONDS_A_WRITE)


class RaceSession(TimedSession):
    """The inbox of a race, and the way into it."""

    inbox_size = _MOST_INPUTS_A_RACER * MOST_RACERS  # everyone answers at once

    def __init__(self, chat: Chat, opener: User, race: Race, background: Tasks) -> None:
        super().__init__(chat, opener, background)
        self.race = race
        self.has_started = False
        self.trips = RecentTrips()
        self._have_seen_the_clip: set[str] = set()  # racers' ids

    @property
    def name_tag(self) -> Text:
        return views.round_tag(self.race)

    def enter(self, racer: Racer) -> Toast:
        """Adds a racer if the lobby is open, and gives the reply for them."""
        racers = self.race.racers
        if racer.id not in racers:
            if self.has_started:
                return views.TOO_LATE
            if len(racers) >= MOST_RACERS:
                return views.FULL
            racers[racer.id] = racer
        self.wake()
        return views.entered(racers[racer.id], self.race.mode)

    def stop(self, user: User) -> None:
        """Ends the race with the rounds so far. Who stopped it decides whether it is rated."""
        self.race.stopped_by = user.id
        self.end(Outcome.STOPPED)

    def deliver(self, event: Press | Typed, key: Key | None = None) -> bool:
        racer = self.race.racers.get(event.user.id)
        if racer is None or racer.is_out:
            if key is None:
                return False
            event.reply.give(views.KNOCKED_OUT if racer else views.NOT_RACING)
        elif self.ending or (key and key.prompt != self.prompt):
            event.reply.give(OLD_BUTTON)
        else:
            key_name = key.name if key else None
            self.post(Heard(user_id=racer.id, key=key_name, text=event.text, reply=event.reply))
        return True

    def involves(self, user_id: str) -> bool:
        return user_id in self.race.racers

    def next_prompt(self) -> Prompt:
        self._have_seen_the_clip.clear()
        return super().next_prompt()

    async def hear(self, *keys: str, until: float | None) -> Heard | None:
        """Listens once. Only a clip's Done is heard, and only from the last racer who is there."""
        heard = await self.listen(until)
        if heard is None:
            return None
        if heard.key != SEEN or heard.key not in keys:
            heard.reply.give(None)
            return None
        self._have_seen_the_clip.add(heard.user_id)
        capacity = self.chat.capacity()
        racers_here = {racer.id for racer in self.race.still_in if not capacity.is_absent(racer.id)}
        if not racers_here <= self._have_seen_the_clip:
            heard.reply.give(views.WAITING_FOR_THE_OTHERS)
            return None
        heard.reply.give(None)
        return heard


async def run_race(session: RaceSession, database: Database, random: Random) -> None:
    race = session.race
    outcome = await outcome_of(_play(session, database, random))
    session.end(outcome)
    if outcome is Outcome.INTERRUPTED or race.rounds_played == 0:
        await session.say_last(views.called_off(race, outcome))
        return
    rating_changes = await finish_race(database, session.chat.place, race)
    rated = [User(session.chat.place.platform, racer.id, racer.name) for racer in rating_changes]
    asks_about_names = await naming.note_asked(database, rated)
    for part in views.standings(race, rating_changes, asks_about_names=asks_about_names):
        await session.say_last(part)


async def _play(session: RaceSession, database: Database, random: Random) -> Outcome:
    race = session.race
    with session.chat.reserve(_SECONDS_A_WRITE):
        await _hold_lobby(session)
        if not race.is_over:
            await session.say(views.starting(race))
    while not race.is_over:
        await _play_round(session, database, random)
    return Outcome.FINISHED


async def _hold_lobby(session: RaceSession) -> None:
    """Keeps a list of the racers up, until time is up or the opener starts the race."""
    race = session.race
    prompt = session.next_prompt()
    closes_at = now() + _LOBBY_SECONDS
    racers_listed = len(race.racers)
    seconds_between_edits = 0 if session.chat.capacity().is_a_screen else _SECONDS_A_WRITE
    may_edit_at = now() + seconds_between_edits
    handle = await session.say(views.lobby(race, prompt, _LOBBY_SECONDS))
    try:
        while not has_passed(closes_at):
            is_out_of_date = len(race.racers) != racers_listed
            if is_out_of_date and has_passed(may_edit_at):
                racers_listed = len(race.racers)
                may_edit_at = now() + seconds_between_edits
                with suppress(ChatError):
                    await session.chat.edit(handle, views.lobby(race, prompt, closes_at - now()))
                continue
            heard = await session.listen(
                min(closes_at, may_edit_at) if is_out_of_date else closes_at
            )
            if heard is None:
                continue
            if heard.key == views.GO and heard.user_id == session.opener.id and not race.is_over:
                heard.reply.give(None)
                return
            if heard.key == views.LEAVE:
                race.racers.pop(heard.user_id, None)
                heard.reply.give(views.LEFT)
            else:
                heard.reply.give(views.NOT_YET if heard.key else None)
    finally:
        session.has_started = True
        await session.take_down(handle)


async def _play_round(session: RaceSession, database: Database, random: Random) -> None:
    race = session.race
    cards = await _deal_and_show(session, database, random)
    with session.chat.reserve(_SECONDS_A_WRITE):
        answers = await _ask_everyone(session)
        marked = race.score_round(cards, answers)
        await session.say(views.round_result(race, marked))


async def _deal_and_show(session: RaceSession, database: Database, random: Random) -> Stretch:
    """Shows a round's cards, and gives them. If the chat loses one, the round is dealt afresh."""
    options = session.race.options_of_next_round()
    for _ in range(MOST_LOSSES_IN_A_ROW):
        [cards] = deal_stretches(options, how_many=1, random=random)
        [show] = shows_of([cards], options)
        if await _show_whole(session, database, options, show.frames):
            return cards
        await session.say(views.DEALING_AGAIN)
    raise FramesKeepFailing("every deal of a round was lost")


async def _show_whole(
    session: RaceSession, database: Database, options: DrillOptions, frames: Sequence[Frame]
) -> bool:
    """Shows frames at whatever pace the chat can hold, and says whether all were seen."""
    frames_left = frames
    while frames_left:
        pacing = fit_pace(options, session.chat.capacity())
        projector = Projector(
            session=session,
            database=database,
            options=options,
            pacing=pacing,
            trips=session.trips,
            has_controls=False,
        )
        with session.chat.reserve(min(pacing.seconds_a_write, _SECONDS_A_WRITE)):
            progress = await projector.show(frames_left, lead_in=_SECONDS_BEFORE_THE_CARDS)
        if progress.trouble is Trouble.LOST:
            return False
        frames_left = frames_left[progress.frames_seen :]
    return True


async def _ask_everyone(session: RaceSession) -> dict[str, TimedAnswer]:
    """Takes sealed answers until all are in or time is up, and gives them by racer's id."""
    race = session.race
    answers: dict[str, TimedAnswer] = {}
    sealed = SealedAnswers()

    async def add_answers() -> dict[str, TimedAnswer]:
        answers.update(await _take_answers(session, sealed))
        return answers

    await session.ask(
        question_for=lambda prompt: views.question(race, prompt, _SECONDS_TO_ANSWER),
        read_answer=add_answers,
        is_complete=lambda so_far: len(so_far) == len(race.still_in),
    )
    sealed.take_unsent()
    for racer_id, count in sealed.given.items():
        answers.setdefault(racer_id, TimedAnswer(count, seconds=_SECONDS_TO_ANSWER))
    return answers


async def _take_answers(session: RaceSession, sealed: SealedAnswers) -> dict[str, TimedAnswer]:
    """Listens while a question is up, and gives the answers that are added to `sealed`."""
    answers: dict[str, TimedAnswer] = {}
    asked_at = now()
    buttons = views.answer_buttons(session.race)
    has_a_keypad = not buttons.is_a_grid
    with ExitStack() as asides:
        while len(sealed.given) < len(session.race.still_in):
            heard = await session.listen_for_an_answer(asked_at, _SECONDS_TO_ANSWER)
            if heard is None:
                break
            had_answered = heard.user_id in sealed.given
            heard.reply.give(sealed.take(heard.user_id, heard.key, heard.text))
            if had_answered:
                continue
            if heard.user_id in sealed.given:
                seconds = max(heard.at - asked_at, 0)
                answers[heard.user_id] = TimedAnswer(sealed.given[heard.user_id], seconds)
            elif heard.key == OTHER_KEY and not has_a_keypad:
                has_a_keypad = True
                asides.enter_context(keeping_up(session, buttons.spare_keypad(session.prompt)))
    return answers
