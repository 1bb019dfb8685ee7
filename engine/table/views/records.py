"""What is kept between tables: a player's chips and mistakes, and a chat's house rules."""

from collections.abc import Sequence

from engine.blackjack.rules import Rules
from engine.chat.buttons import command_button
from engine.chat.message import File, Message, Text, bold, message, quoted, to_type
from engine.counting.notation import format_count
from engine.table.house import UnreadableSetting
from engine.table.setup import Limits
from engine.table.slips import BetRecord, Slip
from engine.table.slips_csv import slips_csv
from engine.table.wallet import STARTING_BANKROLL, Wallet
from engine.wording.buttons import HOME, TABLE, lookup_button
from engine.wording.phrases import chips, plural, printed_matchup, rules_line, signed_chips

NO_HAND = message("You have played no hand yet.", buttons=[[TABLE, HOME]])
ONLY_ADMINS = message("Only an admin can change this group's rules.")


def bank(wallet: Wallet, name_tag: Text) -> Message:
    """A player's chips, with a button to reload if that would add any."""
    lines: list[Text] = [(bold(f"🏦 {chips(wallet.balance)} chips"), name_tag)]
    if wallet.staked:
        lines.append(f"On a table now: {chips(wallet.staked)}")
    lines.append(f"Won or lost in all: {signed_chips(wallet.winnings)}")
    if wallet.reloaded:
        lines.append(f"Reloaded: {chips(wallet.reloaded)}, which is not winnings")
    lines.append("Play chips can't be bought, given or cashed.")
    buttons = [TABLE]
    if wallet.reloadable:
        buttons.append(command_button(f"Reload to {chips(STARTING_BANKROLL)}", "bank reload"))
    return message(*lines, buttons=[buttons, [HOME]])


def mistakes(slips: Sequence[Slip], bets: BetRecord) -> Message:
    """Lists a player's wrong plays and insurance with their prices, and sums up their bets."""
    lines: list[Text] = [bold("Your latest slips at the table")]
    if slips:
        lines += [_slip_line(slip) for slip in slips]
    else:
        lines.append("None in your plays or insurance.")
    if bets.bets:
        lines.append(_bets_line(bets))
    buttons = [TABLE]
    if slips or bets.bets:
        buttons.append(command_button("As a CSV file", "csv"))
    return message(*lines, buttons=[buttons, [HOME]])


def _slip_line(slip: Slip) -> Text:
    decision = slip.decision
    assert decision.matchup is not None
    if slip.cost is None:
        price = "Too few cards were left to price it."
    elif slip.cost < 0:
        price = f"That shoe happened to favour the slip, by {-slip.cost:.1%} of the bet."
    else:
        price = f"Cost {slip.cost:.1%} of the bet."
    count = format_count(decision.count.working)
    return (
        "• ",
        bold(printed_matchup(decision.matchup)),
        f" at {count}: {decision.right}, not {decision.chosen}. {price}",
    )


def _bets_line(record: BetRecord) -> str:
    line = f"{record.on_ramp} of your last {plural(record.bets, 'bet')} followed your ramp."
    if record.correlation is not None:
        line += f" Correlation with it: {record.correlation:.2f}."
    return line


def mistakes_file(slips: Sequence[Slip]) -> Message:
    file = File("truecount-mistakes.csv", slips_csv(slips))
    return message(
        f"{plural(len(slips), 'slip')}, the newest first.", file=file, buttons=[[TABLE, HOME]]
    )


def house_rules(rules: Rules, limits: Limits, *, just_saved: bool) -> Message:
    """The game and the limits that a chat's next table opens with."""
    return message(
        bold("Saved, for the next table here" if just_saved else "Tables here"),
        rules_line(rules),
        f"Bets: {limits}",
        ("To change them: ", to_type("/rules rules=2D H17 80% limits=5-100")),
        buttons=[[TABLE, lookup_button("In plain words", "glossary", rules)]],
    )


def house_fell_back(settings: Sequence[UnreadableSetting]) -> Message:
    """Tells the whole chat which of its saved settings are back at their defaults."""
    lines = [
        (
            f"I can't use this chat's saved {setting.name}, ",
            quoted(setting.text),
            ", so the default holds.",
        )
        for setting in settings
    ]
    return message(*lines, buttons=[[command_button("Table rules", "rules")]], public=True)
