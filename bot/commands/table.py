"""`/table` and `/replay`, which open a table, and the buttons that join and manage one."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from bot.call import Call
from bot.commands.house import LIMITS, load_house, table_rules
from bot.commands.profiles import load_profile
from bot.commands.race import race_here
from bot.handler import Handler, Throttling
from bot.options import COACH, RULES
from engine.analysis.index_sets import grader_for
from engine.blackjack.notation import TypedCard, read_cards
from engine.blackjack.round import MAX_SEATS
from engine.blackjack.rules import Rules
from engine.blackjack.seat import CHIP
from engine.blackjack.shorthand import RuleChanges
from engine.chat.events import Reply
from engine.chat.message import Message
from engine.chat.options import (
    Choice,
    Notation,
    Number,
    Option,
    Options,
    WholeNumber,
    option,
    shared_option,
)
from engine.chat.port import ChatError, Gone
from engine.errors import BadInput
from engine.players.drill_settings import MAX_CHECKS
from engine.players.profile import Coaching
from engine.runtime.outcome import Outcome
from engine.runtime.views import DONE, GAME_OVER
from engine.table.player import MOST_SPOTS, Player
from engine.table.replay import replay_setup
from engine.table.run import TableRun, has_room_for_a_table
from engine.table.session import Control, Join, Order, TableSession
from engine.table.setup import DEFAULT_CHECKS, DEFAULT_TIMER, Limits, Setup, completed
from engine.table.state import Table
from engine.table.store import rounds
from engine.table.views import notices, words
from engine.table.views.records import NO_HAND
from engine.wording.problems import CANNOT_WRITE

_SECONDS_TO_WAIT_FOR_A_SEAT = 5


class Look(StrEnum):
    """How a table shows its cards."""

    IMAGES = "images"
    EMOJI = "emoji"


class Deal(StrEnum):
    """How the computers' cards are dealt: face up from a shoe, or pitched face down."""

    SHOE = "shoe"
    PITCH = "pitch"


class Chips(StrEnum):
    """What a table plays for."""

    BANK = "bank"
    PRACTICE = "practice"


class CountDisplay(StrEnum):
    """Whether a table's message shows the count."""

    HIDDEN = "hidden"
    SHOWN = "shown"


_SHOW = Option("show", "How the table appears", Choice.of(Look), example="emoji")
_ID = Notation("an id", str)


@dataclass(frozen=True, slots=True)
class TableOptions(Options):
    """The options of `/table`. `spots` and `coach` are the caller's; the rest set up a table."""

    rules: RuleChanges | None = shared_option(RULES)
    bots: int = option("Computer players", WholeNumber(0, MAX_SEATS - 1), example="2", default=0)
    limits: Limits | None = shared_option(LIMITS)
    spots: int | None = option("Your spots", WholeNumber(1, MOST_SPOTS), example="2")
    coach: Coaching | None = shared_option(COACH)
    show: Look = shared_option(_SHOW, default=Look.IMAGES)
    deal: Deal = option(
        "Pitch hides the computers' cards", Choice.of(Deal), example="pitch", default=Deal.SHOE
    )
    timer: int = option(
        "Seconds for a bet or a turn", WholeNumber(15, 300), example="45", default=DEFAULT_TIMER
    )
    checks: float = option(
        "Count questions a deck", Number(0, MAX_CHECKS), example="2", default=DEFAULT_CHECKS
    )
    buyin: int | None = option(
        "Table night: everyone's stack", WholeNumber(1, 1_000_000), example="500"
    )
    shoes: int | None = option("Table night: how many shoes", WholeNumber(1, 20), example="2")
    chips: Chips = option(
        "Practice uses none", Choice.of(Chips), example="practice", default=Chips.BANK
    )
    count: CountDisplay = option(
        "Shown makes it practice",
        Choice.of(CountDisplay),
        example="shown",
        default=CountDisplay.HIDDEN,
    )
    stack: Sequence[TypedCard] = option(
        "Cards to deal first; makes it practice",
        Notation("cards such as 8 6 8 T", read_cards),
        example="8 6 8 T",
        default=(),
    )

    @property
    def sets_up_a_table(self) -> bool:
        """Whether any option was given, even at its default, that an open table cannot take."""
        return any(name not in ("spots", "coach") for name in self.given)


@dataclass(frozen=True, slots=True)
class ReplayOptions(Options):
    """The options of `/replay`."""

    code: str | None = option(
        "A finished shoe's; without it, your last hand",
        Notation(f"{rounds.CODE_LENGTH} letters and digits", str),
        example="K7M2Q9XD",
    )
    show: Look = shared_option(_SHOW, default=Look.IMAGES)


@dataclass(frozen=True, slots=True)
class ManageOptions(Options):
    """What a button of the Manage menu holds. With no `control`, it asks for the menu."""

    control: Control | None = option("What to do", Choice.of(Control), example="pause")
    player: str | None = option("Whom to unseat", _ID, example="1")
    table: str | None = option("The one that the menu was for", _ID, example="1")


def table_here(call: Call) -> TableSession | None:
    """The table that is open where the call was made, if there is one."""
    session = call.services.sessions.find(call.chat.place, slot=None)
    if isinstance(session, TableSession) and not session.ending:
        return session
    return None


# Opening a table.


async def _table(call: Call, options: TableOptions) -> None:
    """Opens a table, or seats the caller at the one that is open here."""
    session = table_here(call)
    if session is None:
        setup = await _setup_for(call, options)
        opener = await ask_to_join(call, setup.rules, spots=options.spots, coach=options.coach)
        await open_table(call, setup, opener)
    elif options.sets_up_a_table:
        await call.tell(words.ALREADY_OPEN)
    else:
        await _take_seat(call, session, spots=options.spots, coach=options.coach)


async def _setup_for(call: Call, options: TableOptions) -> Setup:
    house = await load_house(call)
    asked = Setup(
        rules=await table_rules(call, house, options.rules),
        limits=options.limits or house.limits,
        computers=options.bots,
        pitch=options.deal is Deal.PITCH,
        emoji=options.show is Look.EMOJI,
        timer=options.timer,
        checks=options.checks,
        buyin=None if options.buyin is None else options.buyin * CHIP,
        shoes=options.shoes,
        practice=options.chips is Chips.PRACTICE,
        count_shown=options.count is CountDisplay.SHOWN,
        stack=options.stack,
    )
    return completed(asked)


async def _replay(call: Call, options: ReplayOptions) -> None:
    database = call.services.database
    if options.code is None:
        recording = await rounds.last_hand(database, call.user)
    else:
        recording = await rounds.find_shoe(database, options.code)
        if recording is None:
            raise BadInput(
                "No finished shoe has the code {}. Codes come with each shuffle.", options.code
            )
    if table_here(call):
        await call.tell(words.ALREADY_OPEN)
    elif recording is None:
        await call.chat.send(NO_HAND)
    else:
        house = await load_house(call)
        setup = replay_setup(
            recording,
            house.limits,
            whole_shoe=options.code is not None,
            emoji=options.show is Look.EMOJI,
        )
        await open_table(call, setup, await ask_to_join(call, setup.rules))


async def open_table(
    call: Call,
    setup: Setup,
    opener: Join,
    last_word: Callable[[Table], Awaitable[Message]] | None = None,
) -> None:
    """Starts a table here with `opener` seated, or tells the caller why it cannot.

    `last_word` makes a message to send after the table has closed.
    """
    services = call.services
    chat = call.chat.for_everyone()
    if race_here(call):
        await call.tell(words.RACE_IS_ON)
        return
    if not has_room_for_a_table(chat):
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

    session = TableSession(chat, call.user, table, services.sessions.background)
    if not await services.sessions.start(session, script):
        await call.tell(words.ALREADY_OPEN)


# Taking a seat.


async def ask_to_join(
    call: Call, rules: Rules, *, spots: int | None = None, coach: Coaching | None = None
) -> Join:
    """Makes the caller's request for a seat at a table with these rules.

    Their grading is worked out here, in their own queue, so that the table never waits for it.
    """
    profile = await load_profile(call)
    session = table_here(call)
    earlier_visit = session.table.everyone.get(call.user.id) if session else None
    if coach is None:
        # A coach chosen at this table stands until they choose another.
        coach = earlier_visit.profile.coach if earlier_visit else profile.coach

    system = profile.system
    indices = profile.indices_for(system)
    player = Player(
        id=call.user.id,
        name=call.user.name,
        profile=replace(profile, coach=coach),
        grader=await call.patiently(grader_for(call.services.compute, indices, system, rules)),
        ramp=profile.ramp_for(system, rules.decks),
    )

    return Join(
        player=player,
        spots=spots,
        reply=Reply(),
        private=call.pressed is not None or not call.chat.shared,
        on_seated=partial(report_seat_as_help, call),
    )


def report_seat_as_help(call: Call) -> None:
    """Spoils the caller's tests elsewhere, since a table can show plays, bets and the count."""
    this_table = table_here(call)  # it may be their own test-out
    # This writes where the table does. On Discord, answering the press would displace its toast.
    at_the_table = replace(call, chat=call.chat.for_everyone())

    async def report() -> None:
        with suppress(ChatError):
            await at_the_table.report_help(apart_from=this_table)

    call.services.sessions.background.spawn(report())  # the table must not wait for it


async def _take_seat(
    call: Call, session: TableSession, *, spots: int | None = None, coach: Coaching | None = None
) -> None:
    request = await ask_to_join(call, session.table.rules, spots=spots, coach=coach)
    session.post(request)
    answer = await request.reply.wait(_SECONDS_TO_WAIT_FOR_A_SEAT)
    await call.tell(answer or words.SEAT_PENDING)


async def _join(call: Call, _: Options) -> None:
    if session := table_here(call):
        await _take_seat(call, session)
    else:
        await call.tell(words.NO_TABLE)


async def _spots(call: Call, _: Options) -> None:
    """Gives the caller two spots, or one if they have two."""
    session = table_here(call)
    if session is None:
        await call.tell(words.NO_TABLE)
        return
    sitting = session.table.seated_player(call.user.id)
    has_two = sitting is not None and sitting.spots == MOST_SPOTS
    await _take_seat(call, session, spots=1 if has_two else MOST_SPOTS)


# Managing a table.


async def _manage(call: Call, options: ManageOptions) -> None:
    session = table_here(call)
    if session is None or options.table not in (None, session.id):
        await call.tell(GAME_OVER)
    elif options.control is Control.CLOSE:
        await close_table(call, session)
    elif not await _may_manage(call, session):
        await call.tell(words.NOT_ALLOWED)
    elif options.control is None:
        await call.chat.send(notices.manage(session.id, session.table))
    else:
        session.post(Order(options.control, options.player))
        waits_for_the_round = options.control in (Control.PAUSE, Control.RESTART)
        await call.tell(words.AFTER_THIS_ROUND if waits_for_the_round else DONE)


async def close_table(call: Call, session: TableSession) -> None:
    """Closes a table, if the caller has the right to."""
    if await _may_manage(call, session):
        session.end(Outcome.STOPPED)
        call.reply.give(DONE)
    else:
        await call.tell(words.NOT_ALLOWED)


async def _may_manage(call: Call, session: TableSession) -> bool:
    if session.table.is_in_charge(call.user.id, opener_id=session.opener.id):
        return True
    return await call.chat.is_admin(call.user)


# None of these spoils a test by being sent. A seat does, once given: see `report_seat_as_help`.
TABLE = Handler(
    name="table",
    summary="Play blackjack, with a coach",
    options=TableOptions,
    run=_table,
    spoils_a_test=False,
    throttling=Throttling.SENDER_ONLY,
)
REPLAY = Handler(
    name="replay",
    summary="Play a hand or a shoe again",
    options=ReplayOptions,
    run=_replay,
    spoils_a_test=False,
)
JOIN = Handler(
    name="join",
    summary="Take a seat",
    options=Options,
    run=_join,
    spoils_a_test=False,
    throttling=Throttling.NONE,
)
SPOTS = Handler(
    name="spots",
    summary="Switch between one spot and two",
    options=Options,
    run=_spots,
    spoils_a_test=False,
    throttling=Throttling.NONE,
)
MANAGE = Handler(
    name="manage",
    summary="Manage the table",
    options=ManageOptions,
    run=_manage,
    spoils_a_test=False,
    throttling=Throttling.NONE,
)
