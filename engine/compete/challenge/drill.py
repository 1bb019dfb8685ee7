"""A friend's try at a challenge, as a drill."""

from random import Random
from typing import Any

from engine.coaching.policy import CoachingPolicy
from engine.compete.challenge import store as challenge_store
from engine.compete.challenge import views
from engine.compete.challenge.codes import link_code
from engine.compete.challenge.store import Challenge
from engine.compete.challenge.terms import ChallengeScore
from engine.counting.system import System
from engine.db.store import Store
from engine.drills.context import DrillContext
from engine.drills.policy import Afterword
from engine.drills.results import DrillResult
from engine.drills.runner import Drill, DrillSession
from engine.players.profile import Profile
from engine.runtime.session import Session


def challenge_drill(challenge: Challenge, profile: Profile, store: Store, random: Random) -> Drill:
    options = challenge.script.options_for(profile.drill)
    return Drill(
        options=options,
        context=DrillContext(random),
        policy=_ChallengePolicy(store, options.system, challenge),
        title=views.title(options.system),
        link_code=link_code(challenge.code),
    )


def is_try_at(session: Session[Any], challenge: Challenge) -> bool:
    return isinstance(session, DrillSession) and session.drill.link_code == link_code(
        challenge.code
    )


class _ChallengePolicy(CoachingPolicy):
    """Sets the try beside the sender's, and keeps a friend's first for the sender to see.

    A try that ends early is still the first, since it has shown cards, and its verdicts counts.
    Only one that the bot or the platform broke off before any verdict is not.
    """

    repeats_its_cards = True

    def __init__(self, store: Store, system: System, challenge: Challenge) -> None:
        super().__init__(store, system)
        self._challenge = challenge

    async def after_drill(self, result: DrillResult) -> Afterword:
        challenge = self._challenge
        if result.referee.excuses(result.outcome) and not result.tally.attempts:
            return views.nothing_to_compare(challenge)
        score = _score_of(result)
        if challenge.sender.is_same(self.store.user):
            return views.after_own_cards(challenge, score)
        is_first_try = await challenge_store.keep_first_try(self.store, challenge.code, score)
        return views.afterword(challenge, score, is_first_try=is_first_try)


def _score_of(result: DrillResult) -> ChallengeScore:
    tally = result.tally
    counts = [attempt for attempt in tally.attempts if attempt.ask.asks_for_the_running_count]
    return ChallengeScore(
        right=sum(attempt.correct for attempt in counts),
        answered=len(counts),
        seconds=round(sum(attempt.seconds for attempt in counts), 1),
        deck_seconds=tally.shown.deck_seconds,
        had_help=result.referee.had_help,
    )
