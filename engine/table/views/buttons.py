"""The buttons of a round's message: the few that the moment calls for, and the rest behind More."""

from collections.abc import Collection

from engine.blackjack.hand import Action
from engine.blackjack.moves import DECLINE, INSURE
from engine.blackjack.shorthand import packed
from engine.chat.buttons import Prompt, closing_its_menu, command_button
from engine.chat.message import AnyButton, Button, Colour, Message, Role, Row, message
from engine.table import keys
from engine.table.bets import casual_bets, counting_bets
from engine.table.state import Table
from engine.table.wager import Wager
from engine.table.wallet import STARTING_BANKROLL
from engine.wording.buttons import PLAY_COLOURS, in_rows
from engine.wording.phrases import chips

_MOST_BETS_IN_A_ROW = 5
_MOST_PLAYS_IN_A_ROW = 3  # or a phone would cut `Surrender` short
_NOTES = command_button("Notes", "notes")
_BACK_TO_THE_TABLE = closing_its_menu(command_button("‹ Back to the table", "close"))


def bets(table: Table, prompt: Prompt) -> list[Row]:
    """A button for each bet on offer, in one row or two. They are the same at every count."""
    limits = table.setup.limits
    if table.setup.bets_follow_a_ramp:
        is_one_hand_replayed = table.setup.rounds == 1  # which has cards for one spot only
        has_a_spare_seat = bool(table.seating.open_seats()) and not is_one_hand_replayed
        offered = counting_bets(table.seated, limits, has_a_spare_seat=has_a_spare_seat)
    else:
        offered = [Wager(bet) for bet in casual_bets(limits)]
    on_usual_spots = [_bet(wager, prompt) for wager in offered if wager.spots is None]
    on_two_spots = [_bet(wager, prompt) for wager in offered if wager.spots]
    if max(len(on_usual_spots), len(on_two_spots)) <= _MOST_BETS_IN_A_ROW:
        return [on_usual_spots, on_two_spots]
    return list(in_rows([*on_usual_spots, *on_two_spots], width=(len(offered) + 1) // 2))


def _bet(wager: Wager, prompt: Prompt) -> Button:
    label = chips(wager.bet) if wager.spots is None else f"{wager.spots}×{chips(wager.bet)}"
    return prompt.button(label, f"{keys.BET}{wager}")


def beside_bets(table: Table, prompt: Prompt, *, offers_reload: bool) -> list[Button]:
    """The buttons that go with the bets, each only if someone here has a use for it."""
    buttons = []
    if offers_reload:
        label = f"Reload to {chips(STARTING_BANKROLL)}"
        buttons.append(prompt.button(label, keys.RELOAD, Colour.GREEN))
    if any(player.last_bet for player in table.seated):
        label = "Deal again" if table.is_solo else "Same again"
        buttons.append(prompt.button(label, keys.SAME_BET, Colour.BLUE))
    if table.setup.bets_follow_a_ramp:
        if _a_ramp_sits_out(table):
            buttons.append(prompt.button("Sit out", keys.SIT_OUT))
        if _a_ramp_leaves(table):
            buttons.append(prompt.button("New shoe", keys.NEW_SHOE))
        buttons += hint(table, prompt)
    elif table.is_solo:  # a beginner would not think of looking behind More
        buttons.append(_leave(table, prompt))
    return buttons


def _leave(table: Table, prompt: Prompt) -> Button:
    """Gives up a seat. A terminal presses a label that is typed, and "leave" may mean the shoe."""
    return prompt.button("Get up" if _a_ramp_leaves(table) else "Leave", keys.LEAVE)


def _a_ramp_leaves(table: Table) -> bool:
    leaves = any(player.ramp.leave_at is not None for player in table.seated)
    return leaves and table.setup.bets_follow_a_ramp


def _a_ramp_sits_out(table: Table) -> bool:
    return any(player.ramp.sits_out for player in table.seated)


def plays(prompt: Prompt, legal: Collection[Action]) -> list[Row]:
    """A button for each legal play. Hit and Stand are always first, so they never move."""
    buttons = [
        prompt.button(action.title(), action, colour)
        for action, colour in PLAY_COLOURS.items()
        if action in legal
    ]
    return list(in_rows(buttons, width=_MOST_PLAYS_IN_A_ROW))


def insurance(prompt: Prompt) -> Row:
    return [prompt.button("Insure", INSURE, Colour.GREEN), prompt.button("No", DECLINE, Colour.RED)]


def surrender_offer(prompt: Prompt) -> Row:
    return [
        prompt.button("Play on", DECLINE, Colour.GREEN),
        prompt.button("Surrender", Action.SURRENDER, Colour.RED),
    ]


def hint(table: Table, prompt: Prompt) -> list[Button]:
    """The Hint button, which a test-out lacks."""
    return [] if table.setup.exam else [prompt.button("Hint", keys.HINT)]


def call_mistake(prompt: Prompt) -> Button:
    return prompt.button("Dealer mistake!", keys.CALL_MISTAKE, Colour.RED)


def more_or_less(controls: keys.Controls) -> Button:
    if controls.shows_more:
        return controls.prompt.button("Less", keys.LESS)
    return controls.prompt.button("More…", keys.MORE)


def behind_more(table: Table, prompt: Prompt, *, takes_bets: bool) -> list[Row]:
    """The two rows that More brings out: for playing, and for the seat and the table."""
    playing: list[AnyButton] = []
    if not table.setup.exam:
        playing += [prompt.button("Count", keys.COUNT), rules(table), _NOTES]
    if takes_bets:
        playing += [
            prompt.button("Sit out", keys.SIT_OUT),
            prompt.type_button("Other bet", keys.OTHER_BET),
        ]
    seating = [
        command_button("Join", "join"),
        command_button("1 or 2 spots", "spots"),
        command_button("Manage", "manage"),
        _leave(table, prompt),
    ]
    return [playing, seating]


def rules(table: Table) -> Button:
    """Opens the game's rules in full, with their shorthand."""
    return command_button("Rules", f"howto {packed(table.rules)}")


def private_menu(table: Table, table_id: str, *, is_on_a_screen: bool) -> Message:
    """What More opens where a message can be for one person. It lasts as long as the table."""
    any_prompt = Prompt(table_id, keys.ANY_PROMPT)
    rows = behind_more(table, any_prompt, takes_bets=True)
    if is_on_a_screen:
        return message(buttons=[*rows, [_BACK_TO_THE_TABLE]], role=Role.MENU)
    return message("Only you see these. They work for as long as the table is open.", buttons=rows)
