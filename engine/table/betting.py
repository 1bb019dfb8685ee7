"""Takes the bets for a round."""

from engine.blackjack.seat import CHIP
from engine.counting.notation import parse_count
from engine.table.coach import Coach
from engine.table.input import Floor
from engine.table.ledger import BET
from engine.table.painter import Painter
from engine.table.player import Player
from engine.table.session import Said
from engine.table.setup import STARTING_BANKROLL
from engine.table.views import board, words

_FIRST_BET_SECONDS = 90


async def take_bets(floor: Floor, painter: Painter) -> bool:
    """Whether there is a round to deal."""
    table, prompt = floor.table, floor.session.next_prompt()
    from_the_start = list(table.seated)
    for player in table.seated:
        await floor.books.count_chips(player)

    def paint() -> None:
        floor.announce_departures()
        if not done():  # or this write would hold up the deal
            painter.paint(board.betting(table, prompt, floor.notices))

    def called_off() -> bool:
        return floor.paused or floor.restart_wanted

    def done() -> bool:
        return called_off() or all(player.bet is not None for player in table.seated)

    def begun() -> bool:
        return done() or any(player.bet is not None for player in table.seated)

    paint()
    # Until somebody bets, nobody is kept waiting, so a beginner has time to read the rules.
    for seconds, until in (_FIRST_BET_SECONDS, begun), (table.setup.timer, done):
        async for player, said in floor.gather(seconds, until, changed=paint):
            await _take(floor, player, said)
    floor.notices.clear()
    if called_off():
        return False
    for player in list(table.seated):
        if player.bet is not None:
            player.missed_bets, player.last_bet = 0, player.bet or player.last_bet
            await floor.books.record(player, Coach(table, player).bet())
        elif player in from_the_start:
            player.missed_bets += 1
            table.note_silence(player)
            await floor.unseat_if_absent(player)
    return any(player.bet is not None for player in table.seated)


async def _take(floor: Floor, player: Player, said: Said) -> None:
    setup = floor.table.setup
    if said.key == words.REPEAT:
        amount = player.last_bet
        if amount is None:
            said.reply.give(words.NOTHING_TO_REPEAT)
            return
    else:
        typed = parse_count(said.text or said.key or "")
        if typed is None or typed % 1 or not (typed == 0 or setup.limits.allow(int(typed) * CHIP)):
            said.reply.give(words.outside(setup.limits))
            return
        amount = int(typed) * CHIP
    if amount == player.bet:
        said.reply.give(words.same_bet(amount))
    elif await floor.books.stake(player, BET, amount * player.spots):
        player.bet = amount
        decision = Coach(floor.table, player).bet()
        # The coach gives the count away, so a bet changed after that had a hint.
        player.hinted |= floor.coach(player, decision, said.reply, words.bet_slip(decision))
        said.reply.give(words.bet_placed(amount, player.spots))
    else:
        said.reply.give(
            words.short_of_chips(reloadable=setup.uses_wallets and amount <= STARTING_BANKROLL)
        )
