"""`/bank` and `/mistakes`: a player's own chips, and their slips at the table."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from bot.call import Call
from bot.handler import Handler
from engine.chat.options import Choice, Options, option
from engine.table.decisions import Topic
from engine.table.session import TableSession
from engine.table.slips import Slip, bet_record, priced
from engine.table.store import wallets
from engine.table.store.decisions import latest_bets, latest_slips
from engine.table.views import records as views

_SLIPS_IN_A_LIST = 8
_SLIPS_IN_A_FILE = 1000
_BETS_JUDGED = 200


class BankAction(StrEnum):
    """What `/bank` can do beside showing the chips."""

    RELOAD = "reload"


@dataclass(frozen=True, slots=True)
class BankOptions(Options):
    """The options of `/bank`."""

    action: BankAction | None = option("Top your chips up", Choice.of(BankAction), example="reload")


class SlipsFormat(StrEnum):
    """How `/mistakes` gives a player's slips."""

    LIST = "list"
    CSV = "csv"


@dataclass(frozen=True, slots=True)
class MistakesOptions(Options):
    """The options of `/mistakes`."""

    format: SlipsFormat = option(
        "A list, or a file", Choice.of(SlipsFormat), example="csv", default=SlipsFormat.LIST
    )


async def _bank(call: Call, options: BankOptions) -> None:
    if options.action is BankAction.RELOAD:
        wallet = await wallets.reload(call.services.database, call.user)
    else:
        wallet = await wallets.wallet(call.services.database, call.user)
    await call.chat.send(views.bank(wallet, call.name_tag))


async def _mistakes(call: Call, options: MistakesOptions) -> None:
    if options.format is SlipsFormat.CSV:
        await _csv(call, options)
        return
    slips = await _look_at_slips(call, [Topic.PLAY, Topic.INSURANCE], most=_SLIPS_IN_A_LIST)
    bets = await latest_bets(call.services.database, call.user, most=_BETS_JUDGED)
    await call.send_privately(views.mistakes(slips, bet_record(bets)), link_code=MISTAKES.name)


async def _csv(call: Call, _: Options) -> None:
    slips = await _look_at_slips(call, list(Topic), most=_SLIPS_IN_A_FILE)
    await call.send_privately(views.mistakes_file(slips), link_code=CSV.name)


async def _look_at_slips(call: Call, topics: Iterable[Topic], *, most: int) -> list[Slip]:
    """Prices the caller's latest slips. Slips show counts, so any table they sit at is told."""
    services = call.services
    for session in services.sessions.of_kind(TableSession):
        session.note_peek(call.user)
    decisions = await latest_slips(services.database, call.user, topics, most=most)

    async def price_all() -> list[Slip]:
        return [await priced(services.compute, decision) for decision in decisions]

    return await call.patiently(price_all())


BANK = Handler(
    name="bank", summary="Your play chips", options=BankOptions, run=_bank, spoils_a_test=False
)
MISTAKES = Handler(
    name="mistakes",
    summary="Your slips at the table, priced",
    options=MistakesOptions,
    run=_mistakes,
    may_be_linked_to=True,
)
CSV = Handler(
    name="csv", summary="Your slips as a file", options=Options, run=_csv, may_be_linked_to=True
)
