"""The commands that open a table, and the buttons that join and manage one."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.call import Call
from bot.commands.house import load_house, table_rules
from bot.commands.profiles import load_profile
from bot.commands.race import race_here
from bot.commands.table_options import (
    BetOptions,
    Chips,
    CountDisplay,
    Deal,
    Dealer,
    Look,
    ManageOptions,
    RematchOptions,
    ReplayOptions,
    TableOptions,
)
from bot.handler import Handler, Throttling
from engine.analysis.index_sets import grader_for
from engine.blackjack.rules import Rules
from engine.blackjack.seat import CHIP
from engine.blackjack.shorthand import NO_CHANGES
from engine.chat.events import Reply
from engine.chat.message import as_aside
from engine.chat.options import Options
from engine.chat.port import ChatError, Gone
from engine.errors import BadInput
from engine.players.profile import Coaching
from engine.runtime.outcome import Outcome
from engine.runtime.views import DONE, GAME_OVER
from engine.table.player import MOST_SPOTS, Player
from engine.table.replay import replay_setup
from engine.table.run import LastWordFor, TableRun, has_room_for_a_table
from engine.table.session import Control, Join, Order, TableSession
from engine.table.setup import Limits, Mode, Setup, completed
from engine.table.shoes import ShoeKind
from engine.table.state import Table
from engine.table.store import rounds
from engine.table.views import buttons, notices, words
from engine.table.views.records import NO_HAND
from engine.table.wager import Wager
from engine.wording.phrases import chips
from engine.wording.problems import CANNOT_WRITE

_SECONDS_TO_WAIT_FOR_A_SEAT = 5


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
    elif session.gives_way_to(call.user.id) and not options.only_says_how_to_sit:
        setup = await _setup_for(call, options)  # first, since bad options must close nothing
        await _make_way(call, session)
    elif options.sets_up_a_table:
        await call.tell(words.ALREADY_OPEN)
        return
    else:
        setup = session.table.setup
    request = await ask_to_join(call, setup.rules, coach=options.coach)
    request = replace(request, spots=options.spots, seat=options.seat)
    if options.sets_up_a_table:
        await open_table(call, setup, request)
    else:
        await _sit_or_open(call, setup, request)


async def _sit_or_open(call: Call, setup: Setup, request: Join) -> None:
    """Seats the caller at the table that is open here, or else opens this one.

    It looks again, since two people often ask at once. Their request was made for this game and
    these limits, so it will not do for a table that has others.
    """
    await _wait_for_a_closing_table(call)
    session = table_here(call)
    if session is None:
        await open_table(call, setup, request)
    elif (session.table.rules, session.table.setup.limits) == (setup.rules, setup.limits):
        await _take_seat(call, session, request)
    else:
        await call.tell(words.ALREADY_OPEN)


async def _make_way(call: Call, session: TableSession) -> None:
    """Closes a table, and waits until its share of the chat's writes is free for the next."""
    session.end(Outcome.STOPPED)
    await call.services.sessions.ended(session)


async def _wait_for_a_closing_table(call: Call) -> None:
    sessions = call.services.sessions
    earlier = sessions.find(call.chat.place, slot=None)
    if earlier and earlier.ending:
        await sessions.ended(earlier)


async def _setup_for(call: Call, options: TableOptions) -> Setup:
    if options.mode is Mode.CASUAL and "checks" in options.given and options.checks:
        raise BadInput("A casual table asks no questions, so it takes no checks.")
    is_rigged = options.shoe is ShoeKind.HOT or options.dealer is Dealer.SLOPPY
    if is_rigged and "chips" in options.given and options.chips is Chips.BANK:
        raise BadInput("A hot shoe or a sloppy dealer is for practice, and not for your bank.")
    house = await load_house(call)
    asked = Setup(
        rules=await table_rules(call, house, options.rules),
        rules_typed=options.rules or NO_CHANGES,
        limits=options.limits or house.limits,
        computers=options.bots,
        pitch=options.deal is Deal.PITCH,
        emoji=options.show is Look.EMOJI,
        timer=options.timer,
        checks=options.checks,
        coach=options.coach,
        seconds_a_card=options.speed,
        buyin=None if options.buyin is None else options.buyin * CHIP,
        shoes=options.shoes,
        practice=options.chips is Chips.PRACTICE,
        count_shown=options.count is CountDisplay.SHOWN,
        stack=options.stack,
        shoe_kinds=(options.shoe,),
        sloppy_dealer=options.dealer is Dealer.SLOPPY,
    )
    return completed(asked, options.mode)


async def _blackjack(call: Call, options: BetOptions) -> None:
    """Deals the caller a hand: at a new casual table, or as soon as the one here takes bets."""
    session = table_here(call)
    if session:
        setup = session.table.setup
    else:
        setup = await _setup_for(call, TableOptions(mode=Mode.CASUAL))
    bet = options.bet or Wager(setup.limits.least)
    _check_bet(bet, setup.limits)
    request = await ask_to_join(call, setup.rules)
    await _sit_or_open(call, setup, replace(request, bet=bet))


def _check_bet(wager: Wager, limits: Limits) -> None:
    if not limits.allow(wager.bet):
        raise BadInput(
            f"Bets here are {limits} chips, not {chips(wager.bet)}.",
            example=f"/blackjack bet={limits.least // CHIP}",
        )


async def _rematch(call: Call, options: RematchOptions) -> None:
    """Opens the same night again. Whoever taps Rematch after that takes a seat at it."""
    if table_here(call) or options.night is None:
        await _join(call, BetOptions())
        return
    setup = await _setup_for(call, await TABLE.read_options(call, options.night))
    await _sit_or_open(call, setup, await ask_to_join(call, setup.rules))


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
    session = table_here(call)
    if session and not session.gives_way_to(call.user.id):
        await call.tell(words.ALREADY_OPEN)
    elif recording is None:
        await call.chat.send(NO_HAND)
    else:
        if session:
            await _make_way(call, session)
        house = await load_house(call)
        setup = replay_setup(
            recording,
            house.limits,
            whole_shoe=options.code is not None,
            emoji=options.show is Look.EMOJI,
        )
        request = await ask_to_join(call, setup.rules)
        await open_table(call, setup, replace(request, seat=options.seat))


async def open_table(
    call: Call,
    setup: Setup,
    opener: Join,
    last_word: LastWordFor | None = None,
) -> None:
    """Starts a table here with `opener` seated, or tells the caller why it cannot.

    `last_word` gives lines and buttons for the table's closing message.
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
        opening = notices.opened(
            table, opener.player, is_in_a_group=chat.in_group, holds_its_speed=session.has_no_limits
        )
        session.tidy_away_later(await call.chat.send(as_aside(opening)))
        try:
            await TableRun(session, services.database, services.compute).run(opener, last_word)
        except Gone:  # answering a command needs no permission, but a table's messages do
            await call.chat.send(CANNOT_WRITE)

    session = TableSession(chat, call.user, table, services.sessions.background)
    if not await services.sessions.start(session, script):
        await call.tell(words.ALREADY_OPEN)


# Taking a seat.


async def ask_to_join(call: Call, rules: Rules, *, coach: Coaching | None = None) -> Join:
    """Makes the caller's request for a seat at a table with these rules.

    Their grading is worked out here, in their own queue, so that the table never waits for it.
    """
    profile = await load_profile(call)
    system = profile.system
    indices = profile.indices_for(system)
    grading = grader_for(call.services.compute, indices, system, rules, profile.method)
    player = Player(
        id=call.user.id,
        name=call.user.name,
        profile=profile,
        grader=await call.patiently(grading),
        ramp=profile.ramp_for(system, rules.decks),
        chosen_coach=coach,
    )
    return Join(
        player=player,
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


async def _take_seat(call: Call, session: TableSession, request: Join) -> None:
    session.post(request)
    answer = await request.reply.wait(_SECONDS_TO_WAIT_FOR_A_SEAT)
    await call.tell(answer or words.SEAT_PENDING)


async def _join(call: Call, options: BetOptions) -> None:
    session = table_here(call)
    if session is None:
        await call.tell(words.NO_TABLE)
        return
    if options.bet is not None:
        _check_bet(options.bet, session.table.setup.limits)
    request = await ask_to_join(call, session.table.rules)
    await _take_seat(call, session, replace(request, bet=options.bet))


async def _spots(call: Call, _: Options) -> None:
    """Gives the caller two spots, or one if they have two."""
    session = table_here(call)
    if session is None:
        await call.tell(words.NO_TABLE)
        return
    sitting = session.table.seated_player(call.user.id)
    has_two = sitting is not None and sitting.spots == MOST_SPOTS
    request = await ask_to_join(call, session.table.rules)
    await _take_seat(call, session, replace(request, spots=1 if has_two else MOST_SPOTS))


async def _menu(call: Call, _: Options) -> None:
    if session := table_here(call):
        is_on_a_screen = call.chat.capacity().is_a_screen
        menu = buttons.private_menu(session.table, session.id, is_on_a_screen=is_on_a_screen)
        await call.chat.send(menu)
    else:
        await call.tell(GAME_OVER)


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
        session.tidy_away_later(await call.chat.send(notices.manage(session.id, session.table)))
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
BLACKJACK = Handler(
    name="blackjack",
    summary="Deal me a hand, right now",
    options=BetOptions,
    run=_blackjack,
    spoils_a_test=False,
    throttling=Throttling.SENDER_ONLY,
)
BJ = replace(BLACKJACK, name="bj", summary="Short for /blackjack")
REMATCH = Handler(
    name="rematch",
    summary="Play a night again",
    options=RematchOptions,
    run=_rematch,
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
    options=BetOptions,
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
MENU = Handler(
    name="tablemenu",
    summary="The table's other buttons",
    options=Options,
    run=_menu,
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
