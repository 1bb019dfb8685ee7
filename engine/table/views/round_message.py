"""The round's one message, in each of its phases.

The seats and their cards are in a picture, or at an emoji table in the text. The rest of the text
is short: how the last round went, and what the table is waiting for.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from engine.blackjack.cards import printed
from engine.blackjack.events import CutCardOut, Shuffled
from engine.blackjack.hand import Action
from engine.blackjack.rules import HoleCard
from engine.blackjack.seat import is_insurance_even_money
from engine.chat.felt import Felt, FeltHand, FeltSeat, Fortune, Occupant
from engine.chat.message import Button, Message, Row, Text, bold, message
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.table import keys
from engine.table.moments import Moment
from engine.table.news import Departure, NewsItem
from engine.table.player import Player
from engine.table.setup import IDLE_SECONDS
from engine.table.sloppy import Misreading, Mistake, Watch
from engine.table.state import Table
from engine.table.views import buttons, felt
from engine.table.views.names import joined_by, name_of, names_of, shown_name
from engine.table.wager import Wager
from engine.table.wallet import STARTING_BANKROLL
from engine.wording.phrases import minutes, signed_chips, system_name, up_or_down

_MOST_NEWS_ITEMS = 2
_MOST_BUTTONS_BESIDE_MORE = 4
_DEPARTURES = {Departure.LEFT: "left", Departure.WAS_UNSEATED: "was unseated"}
_FORTUNE_MARKS = {Fortune.WON: "🟢", Fortune.LOST: "🔴", Fortune.PUSHED: "⚪"}


@dataclass(frozen=True, slots=True, kw_only=True)
class _ShuffleWarnings:
    """What a round's message says as its shoe comes to an end."""

    in_the_last_round: str
    after_the_last_round: str
    mid_round: str


_SHUFFLE_WARNINGS = _ShuffleWarnings(
    in_the_last_round="The cut card is out: last round of this shoe.",
    after_the_last_round="🔀 That was the last round of this shoe.",
    mid_round="🔀 The shoe ran out, so I shuffled the discards. The count restarts.",
)
_PLAIN_SHUFFLE_WARNINGS = _ShuffleWarnings(
    in_the_last_round="I shuffle after this round.",
    after_the_last_round="🔀 I shuffle before the next round.",
    mid_round="🔀 The cards ran out, so I shuffled the used ones.",
)


@dataclass(frozen=True, slots=True)
class Refusal:
    """A bet that was not taken, of which the whole table is told."""

    player: Player
    why: str
    cost: int = 0  # over all its spots, if they were short of the chips for it


def betting(table: Table, controls: keys.Controls, *, refusal: Refusal | None) -> Message:
    """The call for bets, under the last round's result and the latest news of the seats."""
    if refusal and refusal.cost and refusal.player.can_afford(refusal.cost):
        refusal = None  # they have reloaded since
    offers_reload = _offers_reload(table, table.yet_to_bet, refusal)
    lines = [
        *_heading(table),
        (bold("Place your bets"), f" ({table.setup.limits}). ", _wait_line(table)),
        _refusal_line(refusal),
    ]
    return _board(
        table,
        controls,
        picture=felt.before_the_deal(table),
        lines=lines,
        rows=buttons.bets(table, controls.prompt),
        last_row=buttons.beside_bets(table, controls.prompt, offers_reload=offers_reload),
        takes_bets=True,
    )


def dealing(table: Table, controls: keys.Controls, moment: Moment) -> Message:
    """The cards as far as they have come, while there is nothing to answer."""
    is_dealers_turn = len(moment.dealer) > 1
    return _in_play(
        table,
        controls,
        moment,
        status=bold("The dealer plays…" if is_dealers_turn else "Dealing…"),
    )


def insurance(
    table: Table, controls: keys.Controls, *, awaited: Collection[Player], seconds: float | None
) -> Message:
    """The cards as dealt, with the offer of insurance. `seconds` is None if there is no hurry."""
    status: list[Text] = [
        bold("Insurance?"),
        " It costs half your bet, and pays 2 to 1 if the dealer has blackjack.",
    ]
    seats = [table.dealt_round.seats[index] for each in awaited for index in table.indices_of(each)]
    if any(seat.has_blackjack for seat in seats) and is_insurance_even_money(table.rules):
        status.append(" With your own blackjack that is even money: a sure win of one bet.")
    if seconds:
        status.append(f" You have {seconds:g} s.")
    return _in_play(
        table,
        controls,
        table.current_moment(),
        status=status,
        rows=[buttons.insurance(controls.prompt)],
        awaited=awaited,
    )


def turn(table: Table, controls: keys.Controls, player: Player, legal: Sequence[Action]) -> Message:
    """The cards so far, with a button for each play of the hand whose turn it is."""
    status = _whose_turn(table, player)
    rows = buttons.plays(controls.prompt, legal)
    return _in_play(table, controls, table.current_moment(), status=status, rows=rows)


def surrender_offer(table: Table, controls: keys.Controls, player: Player) -> Message:
    """The cards as dealt, with the offer of early surrender to the hand whose turn it is."""
    status = (
        _whose_turn(table, player),
        "\n",
        bold("Surrender?"),
        " You can give up half your bet now, before the dealer checks for blackjack.",
    )
    rows = [buttons.surrender_offer(controls.prompt)]
    return _in_play(table, controls, table.current_moment(), status=status, rows=rows)


def _whose_turn(table: Table, player: Player) -> Text:
    moment = table.current_moment()
    assert moment.turn is not None
    hands = len(moment.seats[moment.turn.seat].hands)
    where = f"seat {table.dealt_seats[moment.turn.seat].number}"
    if hands > 1:
        where += f", hand {moment.turn.hand + 1} of {hands}"
    total = "" if table.setup.sloppy_dealer else f" {moment.hand_at(moment.turn).total}"
    upcard = printed(moment.dealer[0].rank.points)
    return ("▶️ ", name_of(player), bold(f" to play{total}"), f" against {upcard} ({where})")


def results(
    table: Table,
    controls: keys.Controls,
    *,
    watch: Watch | None,
    takes_bets: bool,
    refusal: Refusal | None,
) -> Message:
    """All the round's cards, with what each person won. If it `takes_bets`, it offers the next."""
    prompt = controls.prompt
    moment = table.current_moment()
    mistake = watch.mistake if watch and watch.is_unnoticed else None
    picture = felt.in_play(table, moment, mistake=mistake)
    if takes_bets:  # so the tray must be the one that the next round begins with
        picture = replace(picture, discarded=table.shoe.discarded)
    lines = [
        (bold("Round over."), _own_bust(table, picture), f" {_dealers_result(table, picture)}"),
        _winnings_line(table, mistake),
        _watch_line(table, watch) if watch else None,
        _shoe_line(table, moment),
        _refusal_line(refusal),
    ]
    rows: list[Row] = []
    last_row = []
    if takes_bets:
        rows += buttons.bets(table, prompt)
        offers_reload = _offers_reload(table, table.seated)
        last_row += buttons.beside_bets(table, prompt, offers_reload=offers_reload)
    if watch and not (watch.catchers or watch.was_missed):
        last_row.insert(0, buttons.call_mistake(prompt))
    return _board(
        table,
        controls,
        picture=picture,
        lines=lines,
        rows=rows,
        last_row=last_row,
        takes_bets=takes_bets,
    )


def without_cards(dealt: Message) -> Message:
    """What a round's message begins as, if it has to be sent anew once the cards are out."""
    picture = dealt.picture
    if isinstance(picture, Felt):
        seats = tuple(replace(seat, hands=()) for seat in picture.seats)
        picture = replace(picture, dealer=FeltHand(), seats=seats)
    return message(bold("Dealing…"), picture=picture, public=True, fleeting=True)


def blanked(table: Table) -> Message:
    """What takes the place of a round's message if that cannot be deleted."""
    picture = None if table.setup.emoji else felt.bare(table)
    return message("Cards cleared.", picture=picture)


# The whole message.


def _in_play(
    table: Table,
    controls: keys.Controls,
    moment: Moment,
    *,
    status: Text,
    rows: Sequence[Row] = (),
    awaited: Collection[Player] = (),
) -> Message:
    """The message of a round that has been dealt and is not yet settled."""
    heading = [] if table.called_for_bets else _heading(table)
    return _board(
        table,
        controls,
        picture=felt.in_play(table, moment, awaited=awaited),
        lines=[*heading, _shoe_line(table, moment), status],
        rows=rows,
        last_row=buttons.hint(table, controls.prompt) if rows else [],
        takes_bets=False,
        events=moment.events,
    )


def _board(
    table: Table,
    controls: keys.Controls,
    *,
    picture: Felt,
    lines: Sequence[Text | None],
    rows: Sequence[Row],
    last_row: Sequence[Button],
    takes_bets: bool,
    events: int | None = None,
) -> Message:
    """Puts the message together. `events` is how much of the shoe's history it shows."""
    setup = table.setup
    prompt = controls.prompt
    behind_more = buttons.behind_more(table, prompt, takes_bets=takes_bets)
    tucked_away = [button for row in behind_more for button in row]
    if len(last_row) > _MOST_BUTTONS_BESIDE_MORE:
        last_row = [button for button in last_row if button not in tucked_away]
    shown = [*rows, [*last_row, buttons.more_or_less(controls)]]
    if controls.shows_more:
        shown += [[button for button in row if button not in last_row] for row in behind_more]
    if takes_bets:
        tucked_away.append(prompt.button("Repeat", keys.SAME_BET))
    return message(
        *(_cards_as_text(picture) if setup.emoji else []),
        *lines,
        _counts(table, events) if setup.count_shown else None,
        buttons=shown,
        tucked_away=tucked_away,
        picture=None if setup.emoji else picture,
        public=True,
        fleeting=True,
    )


def _offers_reload(
    table: Table, players: Collection[Player], refusal: Refusal | None = None
) -> bool:
    """Whether one of these players is short of the bet that they want, and a reload would help."""
    if not table.setup.uses_wallets:
        return False
    for player in players:
        wanted = table.cost_of(player, player.last_bet or Wager(table.setup.limits.least))
        if refusal and refusal.player is player:
            wanted = max(wanted, refusal.cost)
        if not player.can_afford(wanted) and not player.can_afford(STARTING_BANKROLL):
            return True
    return False


# The table as text.


def _cards_as_text(picture: Felt) -> list[Text]:
    lines: list[Text] = [f"Dealer: {picture.dealer}"] if picture.dealer.cards else []
    for seat in picture.seats:
        if seat.occupant is not Occupant.NOBODY:
            lines.append(_seat_line(seat))
            lines += [f"{'👉' if hand.is_active else '·'} {hand}" for hand in seat.hands]
    return [*lines, picture.tray, ""]


def _seat_line(seat: FeltSeat) -> Text:
    if seat.occupant is Occupant.COMPUTER:
        return f"{seat.number} 🤖"
    return (f"{seat.number} ", shown_name(seat.name), f" {', '.join(seat.facts)}".rstrip())


# The lines of text.


def _wait_line(table: Table) -> Text:
    """Says how long the table will wait for bets, and for whom."""
    timer = f"{table.setup.timer:g} s"
    if not table.yet_to_bet:
        return "Dealing in a moment: a bet takes a seat."
    if any(player.bet is not None for player in table.seated):
        return ("Waiting for ", names_of(table.yet_to_bet), f", until {timer} after the first bet.")
    if table.is_solo:
        return f"No hurry: I wait {minutes(IDLE_SECONDS)}."
    return f"I deal within {timer} of the first bet."


def _heading(table: Table) -> list[Text | None]:
    """The lines that a round begins with: how the last one went, and who has left.

    Someone who was absent is not among them, since they have had a message of their own.
    """
    news = [item for item in table.news.items if item.departure in _DEPARTURES]
    return [_last_round_line(table), *map(_news_line, news[-_MOST_NEWS_ITEMS:])]


def _last_round_line(table: Table) -> Text | None:
    results = [
        (name_of(player), f" {felt.payout_of(net).text}")
        for player, net in table.last_nets.items()
        if player in table.seated
    ]
    return ("Last round: ", joined_by(" · ", results)) if results else None


def _news_line(item: NewsItem) -> Text:
    return (name_of(item.player), f" {_DEPARTURES[item.departure]}, {up_or_down(item.player.net)}.")


def _refusal_line(refusal: Refusal | None) -> Text | None:
    return (name_of(refusal.player), f": {refusal.why}") if refusal else None


def _shoe_line(table: Table, moment: Moment) -> str | None:
    """Warns of a shuffle, if the cards so far have brought one."""
    events = table.history[table.round_start : moment.events]
    warnings = _PLAIN_SHUFFLE_WARNINGS if table.setup.is_casual else _SHUFFLE_WARNINGS
    if Shuffled(mid_round=False) in events:
        return None if table.is_over else warnings.after_the_last_round
    if Shuffled(mid_round=True) in events:
        return warnings.mid_round
    if CutCardOut() in events:
        return warnings.in_the_last_round
    return None


def _own_bust(table: Table, picture: Felt) -> str:
    """Tells someone who plays alone why they lost, if all their hands went over."""
    people = [seat for seat in picture.seats if seat.occupant is Occupant.PERSON]
    hands = [hand for seat in people for hand in seat.hands]
    if table.is_solo and hands and all(hand.is_bust for hand in hands):
        return " You went over 21."
    return ""


def _dealers_result(table: Table, picture: Felt) -> str:
    dealer = picture.dealer
    if dealer.total == felt.BLACKJACK:
        if table.rules.hole_card is HoleCard.ORIGINAL_BETS_ONLY:
            return "Dealer has blackjack, which takes only first bets."
        return "Dealer has blackjack."
    if dealer.is_bust:
        return f"Dealer busts with {dealer.total}."
    return f"Dealer has {dealer.total}."


def _winnings_line(table: Table, mistake: Mistake | None) -> Text | None:
    """What each person won, as the dealer who makes this `mistake` has paid it."""
    nets = table.nets()
    if mistake:
        for hand, paid in mistake.paid.items():
            owner = table.dealt_seats[hand.seat].owner
            assert owner is not None
            nets[owner] += paid - table.current_moment().hand_at(hand).net
    winnings = []
    for player, net in nets.items():
        payout = felt.payout_of(net)
        mark = _FORTUNE_MARKS[payout.fortune]
        winnings.append((f"{mark} ", name_of(player), " ", bold(payout.text)))
    return joined_by("  ", winnings) or None


def _watch_line(table: Table, watch: Watch) -> Text | None:
    """Says what came of watching the dealer, once there is something to say."""
    if watch.mistake and watch.catchers:
        return ("🎯 ", names_of(watch.catchers), " caught it. ", _explained(table, watch.mistake))
    if watch.mistake and watch.was_missed:
        return (bold("👀 Missed one."), " ", _explained(table, watch.mistake))
    if watch.false_callers:
        return ("False call by ", names_of(watch.false_callers), ": the dealer was right.")
    return None


def _explained(table: Table, mistake: Mistake) -> str:
    if mistake.hand is None:
        whose = "The dealer"
    else:
        whose = f"Seat {table.dealt_seats[mistake.hand.seat].number}"
    if isinstance(mistake, Misreading):
        return f"{whose} has {mistake.total}, which was called {mistake.said}."
    paid = mistake.paid[mistake.hand]
    return f"{whose} was due {_paid(mistake.due)}, and got {_paid(paid)}."


def _paid(net: int) -> str:
    return signed_chips(net) if net else "a push"


def _counts(table: Table, events: int | None) -> Text:
    """A line with the count in each system that is in use at the table."""
    one_player_a_system = {player.profile.system.key: player for player in table.seated}
    lines = []
    for player in one_player_a_system.values():
        tracker = table.tracker(player, events)
        count = tracker.count
        true = "" if count.true is None else f", true {format_count(count.true)}"
        system = player.profile.system
        line = f" count {format_count(count.running)}{true}"
        if by_aces := _bettor_by_aces(table, system):
            to_bet_by = by_aces.profile.count_to_bet_by(tracker.position, table.rules.decks)
            line += f", and {format_count(to_bet_by.working)} for bets with the aces"
        lines.append((system_name(system), line))
    return joined_by("\n", lines)


def _bettor_by_aces(table: Table, system: System) -> Player | None:
    """Someone at the table who counts in this system, and allows for the aces in their bets."""
    counters = [player for player in table.seated if player.profile.system.key == system.key]
    return next((player for player in counters if player.profile.drill.aces_move_bets), None)
