"""A ranked run as a drill, whose result goes on the boards."""

from random import Random

from engine.analysis.jobs import Compute
from engine.boards import naming
from engine.boards import store as boards
from engine.boards.entries import Board, Entry
from engine.chat.port import Place
from engine.coaching.policy import CoachingPolicy
from engine.compete.ranked import views
from engine.compete.ranked.rules import ranking_of, reaches_the_boards
from engine.db.store import Store
from engine.drills.options import DrillOptions, context_for
from engine.drills.policy import Afterword
from engine.drills.results import DrillResult
from engine.drills.runner import Drill
from engine.players.profile import Profile
from engine.runtime.fair_play import Stakes


async def ranked_drill(
    options: DrillOptions, store: Store, place: Place, compute: Compute, random: Random
) -> Drill:
    if reaches_the_boards(options):
        policy: CoachingPolicy = _RankedPolicy(store, options, place)
    else:
        policy = CoachingPolicy(store, options.system)
    default_game = Profile()
    return Drill(
        options=options,
        context=await context_for(options, default_game, compute, random),
        policy=policy,
        title=views.title(options),
    )


class _RankedPolicy(CoachingPolicy):
    """Records a ranked run on the boards."""

    stakes = Stakes.RANKED

    def __init__(self, store: Store, options: DrillOptions, place: Place) -> None:
        super().__init__(store, options.system)
        self._options = options
        self._place = place

    async def after_drill(self, result: DrillResult) -> Afterword:
        ranking = ranking_of(result, self._options)
        if ranking is None:
            return views.VOID
        await self._record(ranking.board, Entry(hits=ranking.right, asked=ranking.asked))
        if ranking.speed_board:
            # A board ranks its highest score first, so a time is stored below zero.
            await self._record(ranking.speed_board, Entry(score=-ranking.deck_seconds))
        coaching = await super().after_drill(result)
        question = Afterword(messages=await naming.question_if_first(self.store))
        return views.afterword(ranking).followed_by(coaching).followed_by(question)

    async def _record(self, board: Board, entry: Entry) -> None:
        await boards.record(self.store.database, self.store.user, self._place, board, entry)
