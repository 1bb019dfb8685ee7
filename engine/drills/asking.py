"""Puts a drill's questions, takes their answers, and gives the verdicts.

A question between cards on a timer is deleted once it is answered, and its verdict is a message
that stays until the next one. A quiz is one message: each question takes the place of the last,
under the verdict on it if that was right. A miss is first shown by itself, with its reason.
"""

from dataclasses import replace

from engine.blackjack.moves import MOVE_WORDS
from engine.chat.clock import has_passed, now
from engine.chat.events import Toast
from engine.chat.message import Text, message
from engine.drills.steps import Answer, Ask, Attempt
from engine.drills.views import questions as views
from engine.drills.views.keys import DID_NOT_PLAY, NEXT
from engine.drills.views.questions import Surroundings
from engine.runtime.answers import OTHER_KEY, CountEntry
from engine.runtime.outcome import Outcome
from engine.runtime.session import MOST_TIMES_TO_ASK, Ended, Heard, TimedSession
from engine.runtime.tidying import EditedMessage, PassingRemarks
from engine.text import squash

_SECONDS_TO_ANSWER = 60
_MORE_SECONDS_FOR_EACH_CARD_IN_VIEW = 3
_SECONDS_TO_READ_A_MISS = 6
_SECONDS_THAT_THE_LAST_VERDICT_STAYS = 10


class Questioner:
    """Asks the questions of one run, and takes all of its messages away afterwards."""

    def __init__(self, session: TimedSession, *, heading: Text | None) -> None:
        """`heading` goes above the first question of a quiz."""
        self._session = session
        self._heading = heading
        self._question = EditedMessage(session)
        self._remarks = PassingRemarks(session)  # since the last answer
        self._ended_on_a_verdict = False

    async def ask(self, ask: Ask[object], around: Surroundings) -> Attempt[object]:
        """Puts a question up, and waits for its answer.

        If its time runs out during an outage, it is put once more.
        """
        self._ended_on_a_verdict = False
        if ask.place:
            around = replace(around, heading=self._heading)
            self._heading = None
        for _ in range(MOST_TIMES_TO_ASK):
            attempt = await self._ask_once(ask, around)
            is_answered = attempt.given is not None
            if is_answered and ask.place:
                break
            chat_was_reachable = await self._question.take_down()
            if is_answered or chat_was_reachable:
                break
        self._remarks.sweep_up()
        return attempt

    async def give_verdict(
        self, attempt: Attempt[object], around: Surroundings, attempt_id: int | None
    ) -> None:
        self._ended_on_a_verdict = attempt.ask.is_last
        if not attempt.ask.place:
            await self._remarks.say(views.verdict(attempt, around, attempt_id))
        elif attempt.correct and not attempt.ask.is_last:
            self._heading = views.right_verdict(attempt, around.options)
        elif self._session.chat.capacity().keeps_old_versions:
            # The question's picture is still in view, and the verdict stays without a pause.
            await self._question.show(views.verdict(attempt, around, attempt_id=None))
        elif attempt.ask.is_last:
            await self._question.show(views.verdict_in_a_quiz(attempt, around, prompt=None))
        else:
            prompt = self._session.next_prompt()
            await self._question.show(views.verdict_in_a_quiz(attempt, around, prompt))
            await self._wait_while_a_miss_is_read()

    def tidy_up(self) -> None:
        """Has its messages deleted. A verdict that came just before the end stays to be read."""
        if self._ended_on_a_verdict and self._session.chat.capacity().is_a_screen:
            return  # it goes with the summary, whose buttons would jump if it went sooner
        seconds = _SECONDS_THAT_THE_LAST_VERDICT_STAYS if self._ended_on_a_verdict else 0
        self._question.take_down_soon(after_seconds=seconds)
        self._remarks.sweep_up(after_seconds=seconds)

    async def _ask_once(self, ask: Ask[object], around: Surroundings) -> Attempt[object]:
        prompt = self._session.next_prompt()
        await self._question.show(views.question(ask, around, prompt, on_the_keypad=False))
        try:
            return await self._read_answer(ask, around)
        finally:
            self._session.next_prompt()

    async def _read_answer(self, ask: Ask[object], around: Surroundings) -> Attempt[object]:
        session = self._session
        asked_at = now()
        entry = CountEntry()
        has_said_no_answer = False
        while heard := await session.listen_for_an_answer(asked_at, _seconds_to_answer(ask)):
            answer = _answer_in(heard, ask, entry)
            if answer is not None:
                heard.reply.give(None)
                return Attempt(ask, answer, seconds=session.seconds_taken(heard, asked_at))

            is_from_a_text_box = heard.key == ""
            if heard.key == DID_NOT_PLAY and around.offers_did_not_play:
                heard.reply.give(None)
                raise Ended(Outcome.VOID)
            if heard.key == OTHER_KEY:
                heard.reply.give(None)
                keypad = views.question(ask, around, session.prompt, on_the_keypad=True)
                await self._question.show(keypad)
            elif heard.text is None:
                heard.reply.give(entry.display)
            elif is_from_a_text_box:
                heard.reply.give(Toast(views.no_answer(ask), echo=True))
            elif not has_said_no_answer:  # once only: it may be talk meant for someone else
                has_said_no_answer = True
                await self._remarks.say(message((views.no_answer(ask), session.name_tag)))
            heard.reply.give(None)
        return Attempt(ask, given=entry.unsent, seconds=_seconds_to_answer(ask))

    async def _wait_while_a_miss_is_read(self) -> None:
        """Returns after a few seconds, or as soon as the player taps Next or types anything."""
        deadline = now() + _SECONDS_TO_READ_A_MISS
        while not has_passed(deadline):
            if heard := await self._session.listen(deadline):
                heard.reply.give(None)
                if heard.key == NEXT or heard.text is not None:
                    return


def _seconds_to_answer(ask: Ask[object]) -> float:
    """In a quiz a question's cards are still in view, and take time to count."""
    cards_in_view = len(ask.cards) if ask.place else 0
    return _SECONDS_TO_ANSWER + _MORE_SECONDS_FOR_EACH_CARD_IN_VIEW * cards_in_view


def _answer_in(heard: Heard, ask: Ask[object], entry: CountEntry) -> Answer | None:
    """The answer that an input gives, or None if it is no answer."""
    choices = views.choices_by_key(ask)
    if heard.key in choices:
        return choices[heard.key]
    if ask.form and heard.text is not None:
        return ask.form.read(heard.text)
    if ask.is_answered_in_words:
        return _choice_typed(heard.text or "", ask)
    return entry.take(heard.key, heard.text)


def _choice_typed(text: str, ask: Ask[object]) -> Answer | None:
    word = squash(text)
    # `h` will do for "hit", and `dealer` for "the dealer".
    spellings = (word, MOVE_WORDS.get(word), f"the{word}")
    return next((choice for choice in ask.choices if squash(str(choice)) in spellings), None)
