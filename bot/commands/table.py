"""`/table` and `/replay`: opening a table."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot import options
from bot.call import Call
from bot.commands.house import LIMITS, table_terms
from bot.commands.profiles import load_profile
from bot.commands.race import race_here
from bot.handler import Throttling, untyped_handler
from engine.analysis.index_sets import grader_for
from engine.blackjack.notation import TypedCard, read_cards
from engine.blackjack.round import MAX_SEATS
from engine.blackjack.rules import Rules
from engine.blackjack.seat import CHIP
from engine.chat.commands import Command
from engine.chat.events import Reply
from engine.chat.message import Message
from engine.chat.options import Choice, Notation, Number, Option, WholeNumber
from engine.chat.port import Gone
from engine.errors import BadInput
from engine.lookups.staged_round import check_possible
from engine.players.drill_settings import MAX_CHECKS
from engine.players.profile import Coaching
from engine.runtime.outcome import Outcome
from engine.runtime.views import DONE, GAME_OVER
from engine.table.player import Player
from engine.table.run import SLOWEST_INTERVAL, TableRun
from engine.table.session import Control, Join, Order, TableSession
from engine.table.setup import STARTING_BANKROLL, Setup
from engine.table.state import Table
from engine.table.store import rounds
from engine.table.views import notices, words
from engine.table.views.records import NO_HAND
from engine.wording.problems import CANNOT_WRITE

_OWN_OPTIONS = {"spots", "coach"}  # the rest set up the table, and not one player


async def _table(call: Call) -> None:
    values = call.values
    if session := table_here(call):
        if set(values) <= _OWN_OPTIONS:
            await join(call, session, values.get("spots"))
        else:
            await call.tell(words.ALREADY_OPEN)
        return
    rules, limits = await table_terms(call)
    stack, count_shown = values.get("stack", ()), values.get("count") == "shown"
    check_possible(stack, rules.decks)
    practice = bool(stack) or count_shown or values.get("chips") == "practice"
    night = "buyin" in values or "shoes" in values
    buyin = values.get("buyin", STARTING_BANKROLL // CHIP) * CHIP if night else None
    if practice and "buyin" in values:
        raise BadInput("A practice table has no chips, so it takes no buyin.")
    if buyin and buyin < limits.least:
        raise BadInput(f"The buyin must cover the smallest bet: the limits are {limits}.")
    setup = Setup(
        rules,
        limits,
        computers=values.get("bots", 0),
        pitch=values.get("deal") == "pitch",
        emoji=values.get("show") == "emoji",
        timer=values.get("timer", Setup().timer),
        checks=values.get("checks", Setup().checks),
        buyin=None if practice else buyin,
        shoes=values.get("shoes", 1 if night else None),
        practice=practice,
        count_shown=count_shown,
        stack=stack,
    )
    await _open(call, setup)


async def _replay(call: Call) -> None:
    database, code = call.services.database, call.values.get("code")
    found = await (
        rounds.find_shoe(database, code) if code else rounds.last_hand(database, call.user)
    )
    if code and not found:
        raise BadInput("No finished shoe has the code {}. Codes come with each shuffle.", code)
    if table_here(call):
        await call.tell(words.ALREADY_OPEN)
    elif found is None:
        await call.chat.send(NO_HAND)
    else:
        setup = Setup(
            found.rules,
            (await table_terms(call))[1],
            computers=found.spots - 1,
            emoji=call.values.get("show") == "emoji",
            shoes=1,
            rounds=None if code else 1,
            practice=True,
            stack=[TypedCard(card.rank, card.suit) for card in found.cards],
        )
        await _open(call, setup)


async def _open(call: Call, setup: Setup) -> None:
    await open_table(call, setup, await ask_to_join(call, setup.rules, call.values.get("spots")))


async def open_table(
    call: Call,
    setup: Setup,
    opener: Join,
    last_word: Callable[[Table], Awaitable[Message]] | None = None,
) -> None:
    services, chat = call.services, call.chat.for_everyone()
    if race_here(call):
        await call.tell(words.RACE_IS_ON)
        return
    if chat.room().spare_writes < 1 / SLOWEST_INTERVAL:
        await call.chat.send(notices.NO_ROOM)
        return
    table = Table(setup, opener.player.grader.chart, services.random)

    async def script(session: TableSession) -> None:
        await call.chat.send(notices.opened(setup))
        try:
            await TableRun(session, services.database, services.compute).run(opener)
            if last_word:
                await chat.send(await last_word(table))
        except Gone:  # answering a command needs no permission, but a table's messages do
            await call.chat.send(CANNOT_WRITE)

    session = TableSession(chat, call.user, table, services.sessions.chores)
    if not await services.sessions.start(session, script):
        await call.tell(words.ALREADY_OPEN)


_SHOW = Option("show", "How the table appears", Choice.of(("images", "emoji")), "emoji")
_OPTIONS = (
    options.RULES,
    Option("bots", "Computer players", WholeNumber(0, MAX_SEATS - 1), "2"),
    LIMITS,
    Option("spots", "Your spots", WholeNumber(1, 2), "2"),
    options.COACH,
    _SHOW,
    Option("deal", "Pitch hides the computers' cards", Choice.of(("shoe", "pitch")), "pitch"),
    Option("timer", "Seconds for a bet or a turn", WholeNumber(15, 300), "45"),
    Option("checks", "Count questions a deck", Number(0, MAX_CHECKS), "2"),
    Option("buyin", "Table night: everyone's stack", WholeNumber(1, 1_000_000), "500"),
    Option("shoes", "Table night: how many shoes", WholeNumber(1, 20), "2"),
    Option("chips", "Practice uses none", Choice.of(("bank", "practice")), "practice"),
    Option("count", "Shown makes it practice", Choice.of(("hidden", "shown")), "shown"),
    Option(
        "stack",
        "Cards to deal first; makes it practice",
        Notation("cards such as 8 6 8 T", read_cards),
        "8 6 8 T",
    ),
)
_CODE = Option(
    "code",
    "A finished shoe's; without it, your last hand",
    Notation(f"{rounds.CODE_LENGTH} letters and digits", str),
    "K7M2Q9XD",
)
TABLE = untyped_handler(
    Command("table", "Play blackjack, with a coach", _OPTIONS),
    _table,
    spoils_a_test=False,
    throttling=Throttling.SENDER_ONLY,
)
REPLAY = untyped_handler(
    Command("replay", "Play a hand or a shoe again", (_CODE, _SHOW)), _replay, spoils_a_test=False
)


_ANSWER_SECONDS = 5


def table_here(call: Call) -> TableSession | None:
    session = call.services.sessions.find(call.chat.place, None)
    return session if isinstance(session, TableSession) and not session.ending else None


async def ask_to_join(call: Call, rules: Rules, spots: int | None) -> Join:
    """Works out the caller's grading first, so that the table never waits for it."""
    profile, compute = await load_profile(call), call.services.compute
    # A coach chosen at this table stands until they choose another.
    known = session.table.everyone.get(call.user.id) if (session := table_here(call)) else None
    if not (session and session.table.setup.exam):
        await call.report_help()  # a seat brings Hint, Count and the coach
    coach = call.values.get("coach", (known.profile if known else profile).coach)
    profile = replace(profile, coach=Coaching(coach))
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
        call.reply.give(DONE)
    else:
        session.post(order)
        waits = order.control in (Control.PAUSE, Control.RESTART)
        await call.tell(words.AFTER_THIS_ROUND if waits else DONE)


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
    Option("control", "What to do", Choice.of(Control), "pause"),
    Option("player", "Whom to unseat", Notation("an id", str), "1"),
    Option("table", "The one that the menu was for", Notation("an id", str), "1"),
)
JOIN = untyped_handler(
    Command("join", "Take a seat"), _join, spoils_a_test=False, throttling=Throttling.NONE
)
SPOTS = untyped_handler(
    Command("spots", "Switch between one spot and two"),
    _spots,
    spoils_a_test=False,
    throttling=Throttling.NONE,
)
MANAGE = untyped_handler(
    Command("manage", "Manage the table", _ORDER),
    _manage,
    spoils_a_test=False,
    throttling=Throttling.NONE,
)


async def close_table(call: Call, session: TableSession) -> None:
    await give_order(call, session, Order(Control.CLOSE))
