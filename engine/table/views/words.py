"""A table's keys, and its short private replies. Each reply fits in 200 characters."""

from collections.abc import Iterator

from engine.blackjack.seat import CHIP
from engine.chat.events import Toast
from engine.chat.message import Span, as_plain, quoted
from engine.counting.notation import format_count
from engine.counting.tracker import Count, Position
from engine.lookups.views.indices import index_sentence
from engine.strategy.grader import Advice
from engine.table.coach import Coach
from engine.table.decisions import Decision
from engine.table.player import Player
from engine.table.setup import Limits
from engine.wording.phrases import chips, decks_left, plural, signed_chips
from engine.wording.readings import readings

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
NO_HINT = Toast("Hints are for your own decisions.")
COUNT_IS_OFF = Toast("Not while the count is being asked!")
NO_HINTS_IN_EXAM = Toast("There are no hints in a test-out.")
NOT_ALLOWED = Toast("Only whoever opened the table, or an admin, can do that.")
AFTER_THIS_ROUND = Toast("Done. It takes effect before the next deal.")
ALREADY_OPEN = Toast("A table is already open here. Tap Join, or send /table with no options.")
SEAT_PENDING = Toast("The table is busy; your seat will show in a moment.")


def name_of(player: Player) -> Span:
    return quoted(player.name, _LONGEST_NAME)


def joined(coach: Coach, *, tell_count: bool) -> Toast:
    table, player = coach.table, coach.player
    welcome = (
        f"You have {plural(player.spots, 'spot')}{', from the next round' * bool(table.round)}."
    )
    welcome += " Place your bet." * (not table.round)
    if not player.owed_count:
        return Toast(welcome)
    if not tell_count:
        return Toast(f"{welcome} Tap Count to catch up: the first look is no hint.")
    at = table.tracker(player, table.round_start).position
    count = (
        format_count(at.running)
        + f", with {plural(at.aces, 'ace')} seen" * player.profile.drill.counts_aces
    )
    when = "Before this round's cards" if table.round else "Right now"
    return Toast(f"{welcome} {when} the {player.profile.system.name} count is {count}.")


def left(net: int, *, hand_in_play: bool) -> Toast:
    rest = " Your hand in play stands, and is settled." if hand_in_play else ""
    return Toast(f"You've left the table, {signed_chips(net)} so far.{rest}")


def count(coach: Coach, events: int) -> Toast:
    """Of the cards shown so far, which may be fewer than have been dealt."""
    tracker, profile = coach.table.tracker(coach.player, events), coach.player.profile
    decks = decks_left(profile.method, tracker.unseen)
    bet = _bet(coach.bet_at(tracker.count))
    more = "".join(f"\n{line}" for line in _readings(coach, tracker.position))
    return Toast(
        f"{profile.system.name}: {_counts(tracker.count)}, {decks} left. Ramp: {bet}.{more}"
    )


def _readings(coach: Coach, at: Position) -> Iterator[str]:
    options = coach.player.profile.drill
    return map(
        as_plain, readings(options.system, coach.table.rules.decks, at, aces=options.counts_aces)
    )


def play_hint(advice: Advice, now: Count | None) -> Toast:
    return Toast(f"{advice.action.title()}. {_because(advice, now)}")


def insurance_hint(coach: Coach) -> Toast:
    return Toast(f"{'Insure' if coach.insures() else 'No insurance'}. {_insurance_rule(coach)}")


def bet_placed(bet: int, spots: int) -> Toast:
    return Toast(f"You {_bet(bet)}{' on each spot' * (spots > 1 and bet > 0)}.")


def same_bet(bet: int) -> Toast:
    return Toast(f"You already {_bet(bet)}.")


def outside(limits: Limits) -> Toast:
    return Toast(f"Bets here are whole chips, {limits}.")


def short_of_chips(*, reloadable: bool) -> Toast:
    return Toast(f"You don't have the chips for that.{' /bank reloads.' * reloadable}")


def bet_slip(decision: Decision) -> Toast:
    right = _bet(int(decision.right) * CHIP)
    return Toast(
        f"Coach: at {_counts(decision.count)}, your ramp says {right}, not {decision.chosen}."
    )


def play_slip(decision: Decision, advice: Advice) -> Toast:
    return _slip(decision, _because(advice, decision.count))


def insurance_slip(coach: Coach, decision: Decision) -> Toast:
    return _slip(decision, _insurance_rule(coach))


def _slip(decision: Decision, why: str) -> Toast:
    return Toast(f"Coach: {decision.right} was right, not {decision.chosen}. {why}")


def _insurance_rule(coach: Coach) -> str:
    if (index := coach.player.grader.indices.insurance) is None:
        return "The chart never insures, and you have no index for it in /settings."
    return f"Insure from {format_count(index)}. It's {_counts(coach.table.count(coach.player))}."


def _because(advice: Advice, now: Count | None) -> str:
    if advice.indices and now:
        return f"Index: {index_sentence(advice.indices)}. It's {_counts(now)}."
    return "That's basic strategy."


def _counts(now: Count) -> str:
    true = "" if now.true is None else f", true {format_count(now.true)}"
    return f"running {format_count(now.running)}{true}"


def _bet(tenths: int) -> str:
    return f"bet {chips(tenths)}" if tenths else "sit out"
