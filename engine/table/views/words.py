"""A table's short private replies, and the keys of the buttons that they answer.

Each reply fits in 200 characters.
"""

from engine.blackjack.seat import CHIP
from engine.chat.events import Toast
from engine.chat.message import Span, as_plain, quoted
from engine.counting.notation import format_count
from engine.counting.tracker import Count, Tracker
from engine.lookups.views.indices import index_sentence
from engine.players.profile import Profile
from engine.strategy.grader import Advice
from engine.table.bets import SIT_OUT
from engine.table.coach import Coach
from engine.table.decisions import Decision
from engine.table.player import Player
from engine.table.setup import Limits
from engine.table.state import Table
from engine.wording.phrases import chips, decks_left, plural, signed_chips
from engine.wording.readings import readings

# The keys of the buttons that are neither a bet nor a move.
HINT = "hint"
COUNT = "count"
LEAVE = "leave"
REPEAT = "repeat"

# Seven names must fit in a caption beside everything else.
_LONGEST_NAME = 14

NOT_SEATED = Toast("Tap Join to take a seat first.")
NOT_YOUR_TURN = Toast("It's not your turn.")
NOT_IN_ROUND = Toast("You're in from the next round.")
NOT_ASKED = Toast("This one is only for those who keep a side count.")
ALREADY_SEATED = Toast("You already have a seat.")
FULL = Toast("Sorry, there is no free spot at this table.")
RACE_IS_ON = Toast("A race is on here. Open a table when it is over.")
NO_TABLE = Toast("No table is open here. Open one with /table.")
NOTHING_TO_REPEAT = Toast("You have no earlier bet to repeat.")
SHORT_OF_CHIPS = Toast("You don't have the chips for that.")
SHORT_UNTIL_RELOAD = Toast(f"{SHORT_OF_CHIPS.text} /bank reloads.")
NO_HINT = Toast("Hints are for your own decisions.")
COUNT_IS_OFF = Toast("Not while the count is being asked!")
NO_HINTS_IN_EXAM = Toast("There are no hints in a test-out.")
NOT_ALLOWED = Toast("Only whoever opened the table, or an admin, can do that.")
AFTER_THIS_ROUND = Toast("Done. It takes effect before the next deal.")
ALREADY_OPEN = Toast("A table is already open here. Tap Join, or send /table with no options.")
SEAT_PENDING = Toast("The table is busy; your seat will show in a moment.")


def name_of(player: Player) -> Span:
    """A player's name as the table's messages show it: short, and unable to ping or link."""
    return quoted(player.name, _LONGEST_NAME)


# Coming and going.


def joined(table: Table, player: Player, *, may_tell_count: bool) -> Toast:
    """Welcomes a player. A latecomer is told the count, or else how to get it."""
    spots = plural(player.spots, "spot")
    if table.round:
        welcome = f"You have {spots}, from the next round."
    else:
        welcome = f"You have {spots}. Place your bet."
    if not player.owed_count:
        return Toast(welcome)
    if not may_tell_count:
        return Toast(f"{welcome} Tap Count to catch up: the first look is no hint.")
    position = table.tracker(player, table.round_start).position
    so_far = format_count(position.running)
    if player.profile.drill.counts_aces:
        so_far += f", with {plural(position.aces, 'ace')} seen"
    when = "Before this round's cards" if table.round else "Right now"
    return Toast(f"{welcome} {when} the {player.profile.system.name} count is {so_far}.")


def left(net: int, *, has_hand_in_play: bool) -> Toast:
    text = f"You've left the table, {signed_chips(net)} so far."
    if has_hand_in_play:
        text += " Your hand in play stands, and is settled."
    return Toast(text)


# Bets.


def bet_placed(bet: int, spots: int) -> Toast:
    if spots > 1 and bet != SIT_OUT:
        return Toast(f"You {_to_bet(bet)} on each spot.")
    return Toast(f"You {_to_bet(bet)}.")


def same_bet(bet: int) -> Toast:
    return Toast(f"You already {_to_bet(bet)}.")


def outside(limits: Limits) -> Toast:
    """Refuses what is not a bet within these limits."""
    return Toast(f"Bets here are whole chips, {limits}.")


def _to_bet(bet: int) -> str:
    """A bet as a verb: `bet 20`, or `sit out`."""
    return "sit out" if bet == SIT_OUT else f"bet {chips(bet)}"


# Help that was asked for.


def count(profile: Profile, tracker: Tracker, *, decks: int, bet: int) -> Toast:
    """Answers the Count button, for a shoe of so many `decks`. `bet` is what the ramp says."""
    system = profile.system
    decks_unseen = decks_left(profile.method, tracker.unseen)
    lines = [f"{system.name}: {_counts(tracker.count)}, {decks_unseen} left. Ramp: {_to_bet(bet)}."]
    for reading in readings(system, decks, tracker.position, aces=profile.drill.counts_aces):
        lines.append(as_plain(reading))
    return Toast("\n".join(lines))


def play_hint(advice: Advice, count: Count | None) -> Toast:
    return Toast(f"{advice.action.title()}. {_reason_to_play(advice, count)}")


def insurance_hint(coach: Coach) -> Toast:
    advice = "Insure" if coach.insures() else "No insurance"
    return Toast(f"{advice}. {_reason_to_insure_or_not(coach)}")


# What the coach says of a slip.


def bet_slip(decision: Decision) -> Toast:
    right = _to_bet(int(decision.right) * CHIP)
    return Toast(
        f"Coach: at {_counts(decision.count)}, your ramp says {right}, not {decision.chosen}."
    )


def play_slip(decision: Decision, advice: Advice) -> Toast:
    return _slip(decision, _reason_to_play(advice, decision.count))


def insurance_slip(coach: Coach, decision: Decision) -> Toast:
    return _slip(decision, _reason_to_insure_or_not(coach))


def _slip(decision: Decision, reason: str) -> Toast:
    return Toast(f"Coach: {decision.right} was right, not {decision.chosen}. {reason}")


def _reason_to_insure_or_not(coach: Coach) -> str:
    index = coach.player.grader.indices.insurance
    if index is None:
        return "The chart never insures, and you have no index for it in /settings."
    return f"Insure from {format_count(index)}. It's {_counts(coach.table.count(coach.player))}."


def _reason_to_play(advice: Advice, count: Count | None) -> str:
    if advice.indices and count:
        return f"Index: {index_sentence(advice.indices)}. It's {_counts(count)}."
    return "That's basic strategy."


def _counts(count: Count) -> str:
    """A count in words, as in `running +6, true +2`."""
    running = f"running {format_count(count.running)}"
    if count.true is None:
        return running
    return f"{running}, true {format_count(count.true)}"
