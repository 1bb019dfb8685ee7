"""The few real hands that follow a pass, and the way from them back into the course."""

from dataclasses import replace

from engine.course import views
from engine.course.progress import next_lesson
from engine.course.stage import Learner, RealHands
from engine.course.store import load_standings
from engine.db.store import Store
from engine.players.drill_settings import Display
from engine.strategy.grader import Grader
from engine.table.bets import limits_that_allow
from engine.table.session import Join
from engine.table.setup import Setup
from engine.table.views.closing import LastWord
from engine.table.wager import Wager


def table_setup(hands: RealHands, learner: Learner) -> Setup:
    """The table for real hands. Where bets are graded, it takes the whole of the learner's ramp."""
    as_emoji = learner.profile.drill.show is Display.EMOJI
    setup = replace(hands.setup, rules=learner.profile.rules, emoji=as_emoji)
    if not setup.bets_follow_a_ramp:
        return setup
    return replace(setup, limits=limits_that_allow(learner.context.ramp, setup.limits))


def seat_for(usual: Join, setup: Setup, learner: Learner) -> Join:
    """The learner's seat. They are graded by the ramp and any indices that the stage taught.

    Until bets are taught, the first is placed for them, so that the cards come at once.
    """
    context = learner.context
    player = replace(usual.player, ramp=context.ramp)
    if context.indices.plays:
        player = replace(player, grader=Grader(context.chart, context.indices))
    first_bet = None if setup.bets_follow_a_ramp else Wager(setup.limits.least)
    return replace(usual, player=player, bet=first_bet)


async def way_on(learner: Learner, store: Store) -> LastWord:
    standings = await load_standings(store, learner.profile)
    return views.after_real_hands(next_lesson(learner.system, standings), learner.system)
