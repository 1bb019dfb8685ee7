"""A table's short private replies.

Each reply fits in 200 characters. One that only confirms what the table is about to show is
optional, so that it leaves nothing behind where replies stay in the chat.
"""

from collections.abc import Sequence
from dataclasses import replace

from engine.blackjack.notation import Matchup
from engine.chat.events import Toast
from engine.chat.message import as_plain
from engine.counting.notation import format_count
from engine.counting.tracker import Count, Position, Tracker
from engine.drills.reasons import why_the_play
from engine.lookups.views.indices import index_sentence
from engine.runtime import answers
from engine.runtime.views import OLD_BUTTON
from engine.strategy.grader import Advice, Situation
from engine.strategy.indices import Indices
from engine.table.coach import Coach
from engine.table.decisions import Decision
from engine.table.player import Player
from engine.table.session import Join, Said
from engine.table.setup import Limits
from engine.table.sloppy import CallResult
from engine.table.state import Table
from engine.table.wager import SIT_OUT, Wager
from engine.wording.phrases import chips, decks_left, plural, up_or_down
from engine.wording.readings import ace_allowance, readings

_LONGEST_REPLY = 200

NOT_SEATED = Toast("You have no seat yet. Tap a bet to take one, or tap More and then Join.")
FULL = Toast("Sorry, there is no free spot at this table.")
RACE_IS_ON = Toast("A race is on here. Open a table when it is over.")
NO_TABLE = Toast("No table is open here. Open one with /table.")
NOTHING_TO_REPEAT = Toast("You have no earlier bet to repeat.")
BETS_ARE_CLOSED = Toast("Bets are closed until the next round.")
ONE_SPOT_OR_TWO = Toast("You can play one spot or two. Two spots of 40 each are 2x40.")
NO_SECOND_SEAT = Toast("No seat is free for a second spot, so bet on one.")
SHOE_IS_FRESH = Toast("The next round is the first of a new shoe already.")
RAMP_NEVER_LEAVES = Toast("New shoe is for a ramp that leaves. To skip a round, use Sit out.")
AWAITING_NEXT_SHOE = Toast("You have left this shoe. You're back in after the shuffle.")
NO_HINT = Toast("Hints are for your own decisions.")
COUNT_IS_OFF = Toast("Not while the count is being asked!")
NO_HINTS_IN_EXAM = Toast("There are no hints in a test-out.")
NOT_ALLOWED = Toast("Only whoever opened the table, or an admin, can do that.")
AFTER_THIS_ROUND = Toast("Done. It takes effect before the next deal.")
PAUSED = Toast("The table is paused.")
ALREADY_OPEN = Toast("A table is already open here. Tap a bet to join it, or /stop it first.")
SEAT_PENDING = Toast("The table is busy; your seat will show in a moment.")
PLAY_ON = Toast("Play on. That does better than giving up half your bet.")
TAKEN = Toast("Done.", is_optional=True)
ALREADY_ANSWERED = replace(answers.ALREADY_ANSWERED, is_optional=True)

# These answer a press that a player may repeat again and again, so they are rationed as remarks.
NOT_YOUR_TURN = "It's not your turn."
NOT_IN_ROUND = "You're in from the next round."
NOT_ASKED = "This question is only for those whom it names."

PLAYING_ON = "playing on"  # what the coach calls it, when an early surrender is turned down


# Coming and going.


def joined(table: Table, player: Player, *, may_tell_count: bool, lost_bet: bool) -> Toast:
    """Welcomes a player. A latecomer is told the count, or else how to get it."""
    seats = " and ".join(map(str, table.seating.seats_of(player)))
    welcome = f"You have {'seats' if player.spots > 1 else 'seat'} {seats}"
    if lost_bet:
        return Toast(f"{welcome}. Your bet is back with you: place it again, for each spot.")
    if player.spots > 1 and table.follows_a_two_hand_ramp(player):
        least = chips(table.setup.limits.least)
        welcome += f". With your ramp, {least} bets on one spot and 2x{least} on both."
    elif table.round:
        welcome += ", from the next round."
    elif player.bet is None and player.next_bet is None:
        welcome += ". Place your bet."
    else:
        welcome += "."
    if not player.owed_count or table.setup.is_casual:
        return Toast(welcome, is_optional=table.round is None)
    if not may_tell_count:
        return Toast(f"{welcome} More, and then Count, catches you up: the first look is no hint.")
    position = table.tracker(player, table.round_start).position
    so_far = format_count(position.running)
    if player.profile.drill.counts_aces:
        so_far += f", with {plural(position.aces, 'ace')} seen"
    when = "Before this round's cards" if table.round else "Right now"
    return Toast(f"{welcome} {when} the {player.profile.system.name} count is {so_far}.")


def still_seated(table: Table, player: Player, join: Join) -> Toast:
    """Answers someone who asked for the seat that they have, perhaps with a bet or a coach."""
    if join.bet is not None:
        on_each = " on each spot" if table.spots_for(player, join.bet) > 1 else ""
        return Toast(f"Your next bet is {chips(join.bet.bet)}{on_each}.")
    if coach := join.player.chosen_coach:
        on_a_night = " On a night it waits for the end." if table.setup.is_night else ""
        return Toast(f"Your coach here is {coach}.{on_a_night}")
    return Toast("You already have a seat.")


def seat_is_taken(number: int, open_seats: Sequence[int]) -> Toast:
    return Toast(f"Seat {number} is taken. You can have {', '.join(map(str, open_seats))}.")


def left(net: int, *, has_hand_in_play: bool, was_the_last: bool) -> Toast:
    """Answers Leave. The last to leave is about to read the same in the table's closing."""
    text = f"You've left the table, {up_or_down(net)}."
    if has_hand_in_play:
        text += " Your hand in play stands, and is settled."
    return Toast(text, is_optional=was_the_last)


# Input that came at the wrong time.


def too_late(said: Said) -> Toast:
    """Answers input for a prompt that is not open. Mostly that is a second tap of one button."""
    if said.is_from_a_menu or said.text is not None:
        return Toast("The table isn't taking that just now.")
    return replace(OLD_BUTTON, is_optional=True)


def not_a_play(said: Said) -> Toast | None:
    return BETS_ARE_CLOSED if said.looks_like_a_bet else None


# Bets and chips.


def bet_placed(bet: int, spots: int) -> Toast:
    return Toast(f"You {_to_bet(bet, spots)}.", is_optional=True)


def out_until_the_shuffle(coach_says: Toast | None) -> Toast:
    """Answers New shoe, where it cannot be had at once."""
    text = "Others are playing this shoe, so you sit out until the shuffle, and keep your seat."
    return Toast(f"{text} {coach_says.text}" if coach_says else text)


def outside(limits: Limits) -> Toast:
    """Refuses what is not a bet within these limits."""
    return Toast(f"Bets here are whole chips, {limits}.")


def short_of_chips(player: Player, *, is_optional: bool = False) -> Toast:
    text = f"You don't have the chips for that: you have {chips(player.chips or 0)}."
    return Toast(text, is_optional=is_optional)


def reloaded(added: int) -> Toast:
    if added == 0:
        return Toast("You have too many chips to reload.")
    return Toast(f"Reloaded with {chips(added)} chips.", is_optional=True)


def _to_bet(bet: int, spots: int = 1) -> str:
    """A bet as a verb: `bet 20`, `bet 20 on each spot`, or `sit out`."""
    if bet == SIT_OUT:
        return "sit out"
    return f"bet {chips(bet)} on each spot" if spots > 1 else f"bet {chips(bet)}"


def _to_wager(table: Table, player: Player, wager: Wager) -> str:
    """One of the coach's wagers as a verb. If their ramp chooses the spots, it says how many."""
    if wager.leaves:
        return "leave for a new shoe"
    if wager.bet == SIT_OUT or not table.follows_a_two_hand_ramp(player):
        return _to_bet(wager.bet, player.spots)
    return f"bet {_on_its_spots(wager)}"


def _on_its_spots(wager: Wager) -> str:
    if wager.spots is None:
        return f"{chips(wager.bet)} on one spot"
    return f"{wager.spots} × {chips(wager.bet)}"


# Help that was asked for.


def count(coach: Coach, tracker: Tracker, *, to_bet_on: Position) -> Toast:
    """Answers the Count button. The bet is for `to_bet_on`, which may be a new shoe's top."""
    table = coach.table
    profile = coach.player.profile
    system = profile.system
    running = format_count(tracker.count.running)
    if not table.setup.grades_bets:
        return Toast(f"{system.name}: the running count is {running}.")
    if table.setup.is_casual and table.is_solo:
        return Toast(f"A card counter's tally of these cards is {running}. /course teaches it.")
    decks_unseen = decks_left(profile.method, tracker.unseen)
    sentences = [f"{system.name}: {_counts(tracker.count)}, {decks_unseen} left."]
    if to_bet_on == tracker.position:  # or else this shoe's aces have no say in the bet
        sentences += _allowing_for_aces(coach, to_bet_on)
    sentences.append(f"Ramp: {_what_the_ramp_says(coach, to_bet_on)}.")
    lines = [" ".join(sentences)]
    aces = profile.drill.counts_aces
    lines += map(as_plain, readings(system, table.rules.decks, tracker.position, aces=aces))
    return Toast("\n".join(lines))


def bet_hint(coach: Coach, position: Position) -> Toast:
    profile = coach.player.profile
    count = position.count(profile.system, coach.table.rules.decks, profile.method)
    sentences = [
        f"Your ramp says {_what_the_ramp_says(coach, position)}.",
        f"Count: {_counts(count)}.",
        *_allowing_for_aces(coach, position),
    ]
    return Toast(" ".join(sentences))


def _what_the_ramp_says(coach: Coach, position: Position) -> str:
    wager = coach.bet_at(coach.count_to_bet_by(position))
    return _to_wager(coach.table, coach.player, wager)


def _allowing_for_aces(coach: Coach, position: Position) -> list[str]:
    """A sentence on how the aces make the count to bet by, for a player who allows for them."""
    profile = coach.player.profile
    if not profile.drill.aces_move_bets:
        return []
    allowance = ace_allowance(profile.system, coach.table.rules.decks, position)
    return [f"With {allowance}, bet by {_counts(coach.count_to_bet_by(position))}."]


def play_hint(advice: Advice, situation: Situation) -> Toast:
    text = f"{advice.action.title()}. {_reason_to_play(advice, situation, instead_of=None)}"
    if advice.indices and situation.count:
        text += f" Count: {_counts(situation.count)}."
    return Toast(text)


def insurance_hint(coach: Coach) -> Toast:
    indices = coach.player.grader.indices
    text = f"{'Insure' if coach.insures() else 'No insurance'}. {_reason_to_insure_or_not(indices)}"
    if indices.insurance is not None:
        text += f" Count: {_counts(coach.table.count(coach.player))}."
    return Toast(text)


def _counts(count: Count) -> str:
    """A count in words, as in `running +6, true +2`."""
    running = f"running {format_count(count.running)}"
    if count.true is None:
        return running
    return f"{running}, true {format_count(count.true)}"


# What the coach says unasked, of a slip or a close call. It never gives the count.


def coach_says(*remarks: str | None) -> str | None:
    """Joins the remarks that there are, or gives the first alone if they would be too long."""
    said = [remark for remark in remarks if remark]
    if not said:
        return None
    text = f"Coach: {' Also, '.join(said)}"
    return text if len(text) <= _LONGEST_REPLY else f"Coach: {said[0]}"


def on_a_bet(table: Table, player: Player, decision: Decision) -> str:
    """Speaks of a bet. Once its round is over, it must not be taken for the bet just chosen."""
    chosen = Wager.from_stored(decision.chosen)
    right = _to_wager(table, player, Wager.from_stored(decision.right))
    if decision.is_close:
        to_do = _to_wager(table, player, chosen)
        remark = f"that bet was close. By the tray, it was right to {to_do} or to {right}."
    elif chosen.spots:
        remark = f"your ramp said {right}, not {_on_its_spots(chosen)}."
    else:
        remark = f"your ramp said {right}, not {chosen}."
    return f"last round, {remark}" if table.round_is_over else remark


def on_a_play(decision: Decision, advice: Advice, situation: Situation) -> str:
    """Speaks of a play. It names only an index that is about their play or the right one."""
    at_issue = (decision.chosen, decision.right)
    indices = tuple(index for index in advice.indices if index.decides in at_issue)
    reason = _reason_to_play(
        replace(advice, indices=indices), situation, instead_of=decision.chosen
    )
    return _on_a_move(decision, reason)


def on_insurance(decision: Decision, indices: Indices) -> str:
    return _on_a_move(decision, _reason_to_insure_or_not(indices))


def _on_a_move(decision: Decision, reason: str) -> str:
    if decision.is_close:
        return (
            f"that was close. By the tray, {decision.chosen} and {decision.right} are both right."
        )
    return f"{decision.right} was right, not {decision.chosen}. {reason}"


def _reason_to_insure_or_not(indices: Indices) -> str:
    if indices.insurance is None:
        return "It loses in the long run, unless you know at what count to take it."
    return f"Insure from {format_count(indices.insurance)}."


def _reason_to_play(advice: Advice, situation: Situation, *, instead_of: str | None) -> str:
    if advice.indices:
        return f"Index: {index_sentence(advice.indices)}."
    matchup = Matchup(tuple(situation.hand), situation.up)
    return why_the_play(matchup, advice.action, instead_of=instead_of)


# A sloppy dealer.


def on_a_call(result: CallResult) -> Toast:
    """Answers a call of the dealer, whose result the table's message is about to show too."""
    text = {
        CallResult.CAUGHT: "Well spotted!",
        CallResult.FALSE: "The dealer was right this time.",
        CallResult.TOO_LATE: "That has been called already.",
    }[result]
    return Toast(text, is_optional=True)
