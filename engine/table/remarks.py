"""What a player is told in private without having asked, and how much of it.

On some platforms each private word is a message that stays. So among company only the first few
remarks of a shoe insist on being shown, unless the player asked this table for a coach.
"""

from engine.chat.events import Toast
from engine.players.profile import Coaching
from engine.table.coach import Coach
from engine.table.player import Player
from engine.table.state import Table
from engine.table.views import words

_LASTING_REMARKS_A_SHOE = 4


def volunteered(table: Table, player: Player, text: str) -> Toast:
    """Makes the toast for a remark, and counts it."""
    player.remarks += 1
    is_rationed = not table.is_solo and player.chosen_coach is not Coaching.ON
    return Toast(text, is_optional=is_rationed and player.remarks > _LASTING_REMARKS_A_SHOE)


def from_the_coach(table: Table, player: Player, on_this_move: str | None = None) -> Toast | None:
    """What the coach has to say in answer to a press: of that move, and of this round's bet.

    A bet is spoken of only once it can no longer be changed, so that often waits for a later press.
    """
    bet = player.untold_bet
    player.untold_bet = None
    on_the_bet = None
    if bet and Coach(table, player).speaks_up(bet):
        on_the_bet = words.on_a_bet(table, player, bet)
    text = words.coach_says(on_this_move, on_the_bet)
    return volunteered(table, player, text) if text else None
