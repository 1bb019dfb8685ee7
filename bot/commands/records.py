"""`/bank` and `/mistakes`."""

from collections.abc import Sequence

from bot.call import Call
from bot.handler import untyped_handler
from engine.chat.commands import Command
from engine.chat.options import Choice, Option
from engine.table.decisions import Slip, bet_record, priced
from engine.table.session import Peeked, TableSession
from engine.table.store import wallets
from engine.table.store.decisions import latest_bets, latest_slips
from engine.table.topics import Topic
from engine.table.views import records as views

_LISTED = 8
_IN_A_FILE = 1000
_BETS_JUDGED = 200


async def _bank(call: Call) -> None:
    read = wallets.reload if call.values else wallets.wallet
    await call.chat.send(views.bank(await read(call.services.database, call.user), call.name_tag))


async def _slips(call: Call, most: int, *topics: Topic) -> Sequence[Slip]:
    services = call.services
    for table in services.sessions.of_kind(TableSession):
        if table.opener.platform == call.user.platform and table.seat_of(call.user.id):
            table.post(Peeked(call.user.id))
    decisions = await latest_slips(services.database, call.user, most, *topics)

    async def price_all() -> list[Slip]:
        return [await priced(services.compute, decision) for decision in decisions]

    return await call.patiently(price_all())


async def _mistakes(call: Call) -> None:
    if call.values.get("format") == "csv":
        await _csv(call)
        return
    slips = await _slips(call, _LISTED, Topic.PLAY, Topic.INSURANCE)
    bets = bet_record(await latest_bets(call.services.database, call.user, _BETS_JUDGED))
    await call.send_privately(views.mistakes(slips, bets), "mistakes")


async def _csv(call: Call) -> None:
    await call.send_privately(views.mistakes_file(await _slips(call, _IN_A_FILE, *Topic)), "csv")


_RELOAD = Option("action", "Top your chips up", Choice.of(("reload",)), "reload")
_FORMAT = Option("format", "A list, or a file", Choice.of(("list", "csv")), "csv")

BANK = untyped_handler(Command("bank", "Your play chips", (_RELOAD,)), _bank, spoils_a_test=False)
MISTAKES = untyped_handler(
    Command("mistakes", "Your slips at the table, priced", (_FORMAT,)),
    _mistakes,
    may_be_linked_to=True,
)
CSV = untyped_handler(Command("csv", "Your slips as a file"), _csv, may_be_linked_to=True)
