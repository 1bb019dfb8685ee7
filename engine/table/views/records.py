"""A player's own chips and mistakes."""

import csv
from collections.abc import Sequence
from io import StringIO

from engine.blackjack.shorthand import shorthand
from engine.chat.buttons import command_button
from engine.chat.message import File, Message, Text, bold, message
from engine.counting.notation import format_count
from engine.table.decisions import BetRecord, Slip
from engine.table.setup import STARTING_BANKROLL
from engine.table.store.wallets import Wallet
from engine.wording.buttons import TABLE
from engine.wording.phrases import chips, plural, printed_matchup, signed_chips

NO_HAND = message("You have played no hand yet.", buttons=[[TABLE]])


def bank(wallet: Wallet, name: Text) -> Message:
    reloads = wallet.granted - STARTING_BANKROLL
    reload = command_button(f"Reload to {chips(STARTING_BANKROLL)}", "bank reload")
    return message(
        (bold(f"🏦 {chips(wallet.balance)} chips"), name),
        f"On a table now: {chips(wallet.staked)}" if wallet.staked else None,
        f"Won or lost in all: {signed_chips(wallet.winnings)}",
        f"Reloaded: {chips(reloads)}, which is not winnings" if reloads else None,
        "Play chips can't be bought, given or cashed.",
        buttons=[[TABLE, *[reload] * bool(wallet.reloadable)]],
    )


def mistakes(slips: Sequence[Slip], bets: BetRecord) -> Message:
    return message(
        bold("Your latest slips at the table"),
        *(map(_slip, slips) if slips else ["None in your plays or insurance."]),
        _bets(bets),
        buttons=[[TABLE, *[command_button("As a CSV file", "csv")] * bool(slips or bets.bets)]],
    )


def _slip(slip: Slip) -> Text:
    it, cost = slip.decision, slip.cost
    assert it.matchup is not None
    if cost is None:
        price = "Too few cards were left to price it."
    elif cost < 0:
        price = f"That shoe happened to favour the slip, by {-cost:.1%} of the bet."
    else:
        price = f"Cost {cost:.1%} of the bet."
    at = format_count(it.count.working)
    return (
        "• ",
        bold(printed_matchup(it.matchup)),
        f" at {at}: {it.right}, not {it.chosen}. {price}",
    )


def _bets(record: BetRecord) -> str | None:
    if not record.bets:
        return None
    following = (
        "" if record.correlation is None else f" Correlation with it: {record.correlation:.2f}."
    )
    return (
        f"{record.on_ramp} of your last {plural(record.bets, 'bet')} followed your ramp.{following}"
    )


def mistakes_file(slips: Sequence[Slip]) -> Message:
    """No cell holds a user's words, so none can be a formula."""
    text = StringIO()
    rows = csv.writer(text)
    rows.writerow(
        "topic hand chosen right cost_in_bets running_count true_count hinted system rules".split()  # noqa: SIM905
    )
    for slip in slips:
        it = slip.decision
        cost = None if slip.cost is None else round(slip.cost, 6)
        counts = (
            None if each is None else f"{each:g}" for each in (it.count.running, it.count.true)
        )
        given = (each.removeprefix("+") for each in (it.chosen, it.right))
        rows.writerow(
            [
                it.topic,
                it.matchup,
                *given,
                cost,
                *counts,
                int(it.hinted),
                it.system,
                shorthand(it.rules),
            ]
        )
    file = File("truecount-mistakes.csv", text.getvalue().encode())
    return message(f"{plural(len(slips), 'slip')}, the newest first.", file=file, buttons=[[TABLE]])
