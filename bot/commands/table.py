"""`/table` and `/replay`: opening a table."""

from collections.abc import Awaitable, Callable

from bot import options
from bot.call import Call, Handler
from bot.commands.house import LIMITS, table_terms
from bot.commands.race import race_here
from bot.commands.seating import ask_to_join, join, table_here
from engine.blackjack.notation import TypedCard, read_cards
from engine.blackjack.round import MAX_SEATS
from engine.blackjack.seat import CHIP
from engine.chat.commands import Command
from engine.chat.message import Message
from engine.chat.options import Choice, Notation, Number, Option
from engine.chat.port import Gone
from engine.drills.options import MAX_CHECKS
from engine.errors import BadInput
from engine.lookups.staged_round import check_possible
from engine.table.run import SLOWEST_INTERVAL, TableRun
from engine.table.session import Join, TableSession
from engine.table.setup import STARTING_BANKROLL, Setup
from engine.table.state import Table
from engine.table.store import rounds
from engine.table.views import notices, words
from engine.table.views.records import NO_HAND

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
            await call.chat.send(notices.CANNOT_WRITE)

    session = TableSession(chat, call.user, table, services.sessions.chores)
    if not await services.sessions.start(session, script):
        await call.tell(words.ALREADY_OPEN)


_SHOW = Option("show", "How the table appears", Choice(("images", "emoji")), "emoji")
_OPTIONS = (
    options.RULES,
    Option("bots", "Computer players", Number(0, MAX_SEATS - 1, whole=True), "2"),
    LIMITS,
    Option("spots", "Your spots", Number(1, 2, whole=True), "2"),
    options.COACH,
    _SHOW,
    Option("deal", "Pitch hides the computers' cards", Choice(("shoe", "pitch")), "pitch"),
    Option("timer", "Seconds for a bet or a turn", Number(15, 300, whole=True), "45"),
    Option("checks", "Count questions a deck", Number(0, MAX_CHECKS), "2"),
    Option("buyin", "Table night: everyone's stack", Number(1, 1_000_000, whole=True), "500"),
    Option("shoes", "Table night: how many shoes", Number(1, 20, whole=True), "2"),
    Option("chips", "Practice uses none", Choice(("bank", "practice")), "practice"),
    Option("count", "Shown makes it practice", Choice(("hidden", "shown")), "shown"),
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
TABLE = Handler(Command("table", "Play blackjack, with a coach", _OPTIONS), _table)
REPLAY = Handler(Command("replay", "Play a hand or a shoe again", (_CODE, _SHOW)), _replay)
