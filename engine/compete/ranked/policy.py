"""Followers that put a drill's result on the boards."""

from dataclasses import replace

from engine.boards import store as standings
from engine.boards.entries import Board, Entry
from engine.chat.port import Place
from engine.coaching.policy import Follower
from engine.compete import shoes as ranked
from engine.compete.daily import store as daily
from engine.compete.ranked import views
from engine.counting.system import System
from engine.db.store import Store
from engine.drills.options import DrillOptions
from engine.drills.results import Tally
from engine.drills.summary import Afterword
from engine.runtime.outcome import Outcome

_NOT_THEIR_FAULT = (Outcome.DELAYED, Outcome.INTERRUPTED)


class Ranker(Follower):
    ranked = forbids_help = True

    def __init__(self, store: Store, options: DrillOptions, place: Place) -> None:
        super().__init__(store, options.system)
        self._options = options
        self._place = place

    async def afterword(self, outcome: Outcome, tally: Tally) -> Afterword:
        """Quitting misses the rest. Help takes back no answer, and misses the one in hand."""
        if outcome in _NOT_THEIR_FAULT:
            return views.VOID
        is_quiz = self._options.is_quiz
        whole = ranked.RANKED_PLAYS if is_quiz else ranked.QUESTIONS
        counted = tally.attempts[: tally.unaided]
        hits = sum(attempt.correct for attempt in counted)
        result = Entry(hits=hits, asked=min(len(counted) + 1, whole) if tally.practice else whole)
        board = Board.STRATEGY if is_quiz else Board.ACCURACY
        await self._record(board, result)
        if (perfect := hits == whole and not (tally.practice or tally.delayed)) and not is_quiz:
            board = Board.CLIP_SPEED if tally.clips else Board.SPEED
            await self._record(board, Entry(-tally.set_pace))
        said = views.afterword(result, board, tally, perfect=perfect)
        return said + await super().afterword(outcome, tally)

    async def _record(self, board: Board, result: Entry) -> None:
        await standings.record(self.store.database, self.store.user, self._place, board, result)


class DailyKeeper(Follower):
    ranked = forbids_help = repeats_its_cards = True

    def __init__(
        self, store: Store, system: System, place: Place, begun: daily.DailyResult
    ) -> None:
        super().__init__(store, system)
        self._place = place
        self._begun = begun

    async def afterword(self, outcome: Outcome, tally: Tally) -> Afterword:
        """A day that is void, or practice, keeps the streak, unless it was lost by then."""
        marks = "".join(str(int(each.correct)) for each in tally.attempts[: tally.unaided])
        is_lost = marks.count("0") > ranked.QUESTIONS - ranked.DAILY_PASS
        if outcome in _NOT_THEIR_FAULT and not is_lost:
            return views.daily_afterword(self._begun)
        marks = marks.ljust(ranked.QUESTIONS, "-" if tally.practice else "0")
        has_passed = marks.count("1") >= ranked.DAILY_PASS
        keeps = has_passed or (tally.practice and not is_lost)
        streak = self._begun.streak * keeps + (has_passed and not self.system.is_own)
        result = replace(self._begun, marks=marks, streak=streak)
        await daily.save_result(self.store, result)
        if streak > self._begun.streak:
            store = self.store
            await standings.record(
                store.database, store.user, self._place, Board.STREAK, Entry(streak)
            )
        return views.daily_afterword(result)
