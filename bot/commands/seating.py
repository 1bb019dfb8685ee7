"""Taking a seat at an open table, and managing one."""

from bot.call import Call, Handler
from bot.commands.profiles import load_profile, with_values
from engine.analysis.index_sets import grader_for
from engine.blackjack.rules import Rules
from engine.chat.commands import Command
from engine.chat.events import Reply
from engine.chat.options import Choice, Notation, Option
from engine.drills.results import Outcome
from engine.drills.views import GAME_OVER
from engine.table.player import Player
from engine.table.session import Control, Join, Order, TableSession
from engine.table.views import notices, words

_ANSWER_SECONDS = 5


def table_here(call: Call) -> TableSession | None:
    session = call.services.sessions.find(call.chat.place, None)
    return session if isinstance(session, TableSession) and not session.ending else None


async def ask_to_join(call: Call, rules: Rules, spots: int | None) -> Join:
    """Works out the caller's grading first, so that the table never waits for it."""
    profile, compute = await load_profile(call), call.services.compute
    # A coach chosen at this table stands until they choose another.
    known = session.table.everyone.get(call.user.id) if (session := table_here(call)) else None
    coach = call.values.get("coach", (known.profile if known else profile).coach)
    profile = with_values(profile, {"coach": coach})
    system = profile.system
    grader = await call.patiently(grader_for(compute, profile.indices_for(system), system, rules))
    ramp = profile.ramp_for(system, rules.decks)
    player = Player(call.user.id, call.user.name, profile, grader, ramp)
    return Join(player, spots, Reply(), private=bool(call.pressed) or not call.chat.shared)


async def join(call: Call, session: TableSession, spots: int | None) -> None:
    request = await ask_to_join(call, session.table.rules, spots)
    session.post(request)
    await call.tell(await request.reply.wait(_ANSWER_SECONDS) or words.SEAT_PENDING)


async def give_order(call: Call, session: TableSession, order: Order | None) -> None:
    """With no order, offers a menu of them."""
    seated = [player.id for player in session.table.seated]
    theirs = call.user.id == session.opener.id or seated == [call.user.id]
    if not theirs and not await call.chat.is_admin(call.user):
        await call.tell(words.NOT_ALLOWED)
    elif order is None:
        await call.chat.send(notices.manage(session.id, session.table))
    elif order.control is Control.CLOSE:
        session.end(Outcome.STOPPED)
        call.reply.give(words.DONE)
    else:
        session.post(order)
        waits = order.control in (Control.PAUSE, Control.RESTART)
        await call.tell(words.AFTER_THIS_ROUND if waits else words.DONE)


async def _join(call: Call) -> None:
    if session := table_here(call):
        await join(call, session, None)
    else:
        await call.tell(words.NO_TABLE)


async def _spots(call: Call) -> None:
    if session := table_here(call):
        sitting = session.seat_of(call.user.id)
        await join(call, session, 1 if sitting and sitting.spots == 2 else 2)
    else:
        await call.tell(words.NO_TABLE)


async def _manage(call: Call) -> None:
    if (session := table_here(call)) and call.values.get("table", session.id) == session.id:
        control = call.values.get("control")
        order = Order(Control(control), call.values.get("player")) if control else None
        await give_order(call, session, order)
    else:
        await call.tell(GAME_OVER)


_ORDER = (
    Option("control", "What to do", Choice(tuple(map(str, Control))), "pause"),
    Option("player", "Whom to unseat", Notation("an id", str), "1"),
    Option("table", "The one that the menu was for", Notation("an id", str), "1"),
)
JOIN = Handler(Command("join", "Take a seat"), _join)
SPOTS = Handler(Command("spots", "Switch between one spot and two"), _spots)
MANAGE = Handler(Command("manage", "Manage the table", _ORDER), _manage)
