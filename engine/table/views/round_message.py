"""The round's one message, in each of its phases.

The cards are in a picture, or at an emoji table in the text. The picture shows no names, so the
text has a numbered line for each person's seat.
"""

from collections.abc import Sequence
from string import ascii_lowercase

from engine.blackjack.cards import Card
from engine.blackjack.events import CutCardOut, Shuffled
from engine.blackjack.hand import BEST_TOTAL, Action, is_natural, total_of
from engine.blackjack.moves import DECLINE, INSURE
from engine.blackjack.round import Phase, Round, Turn
from engine.blackjack.seat import CHIP, Hand, Seat, points_of
from engine.blackjack.shorthand import packed
from engine.chat.buttons import Prompt, command_button
from engine.chat.message import Button, Message, Row, Text, bold, message
from engine.chat.pictures import Felt, Spot
from engine.counting.notation import format_count
from engine.table.bets import SIT_OUT, offered_bets
from engine.table.news import NewsItem, SeatChange
from engine.table.player import Player
from engine.table.state import Table
from engine.table.views.words import COUNT, HINT, LEAVE, REPEAT, name_of
from engine.wording.buttons import in_rows
from engine.wording.phrases import chips, signed_chips, system_name

_MOST_NEWS_ITEMS = 3
_BETS_IN_A_ROW = 5

_JOIN = command_button("Join", "join")
_DEALER_WITHOUT_CARDS = Spot("Dealer", cards=())
_SEAT_CHANGES = {
    SeatChange.SAT_DOWN: "sat down",
    SeatChange.LEFT: "left",
    SeatChange.WAS_ABSENT: "seems to be away",
    SeatChange.WAS_UNSEATED: "was unseated",
}


def betting(table: Table, prompt: Prompt) -> Message:
    """The call for bets, with the latest news of the seats and each player's bet so far."""
    setup = table.setup
    seats = sum(player.spots for player in table.seated) + table.computers
    empty_seats = [Spot(f"Seat {number}", cards=()) for number in range(1, seats + 1)]
    felt = _felt(table, _DEALER_WITHOUT_CARDS, empty_seats)

    lines = [_news_line(item) for item in table.news.items[-_MOST_NEWS_ITEMS:]]
    lines.append((bold("Place your bets"), f" ({setup.limits}) within {setup.timer:g} s"))
    lines += [_bettor_line(player) for player in table.seated]
    if setup.emoji:
        lines.append(felt.tray)

    bets = [prompt.button(chips(bet), str(bet // CHIP)) for bet in offered_bets(setup.limits)]
    other_bets: Row = [
        prompt.button("Repeat", REPEAT),
        prompt.button("Sit out", str(SIT_OUT)),
        prompt.type_button("Other"),
    ]
    seating = [_JOIN, command_button("1 or 2 spots", "spots"), prompt.button("Leave", LEAVE)]
    more = [*_help_buttons(table, prompt, with_hint=False), command_button("Manage", "manage")]
    return _board(table, felt, lines, [*in_rows(bets, _BETS_IN_A_ROW), other_bets, seating, more])


def insurance(table: Table, prompt: Prompt, seconds: float) -> Message:
    """The cards as dealt, with the offer of insurance."""
    status = (
        bold("Insurance?"),
        f" It costs half your bet, and pays 2 to 1 if the dealer has blackjack. {seconds:g} s.",
    )
    choices = [prompt.button("Insure", INSURE), prompt.button("No", DECLINE)]
    return _in_play(table, prompt, status, choices)


def turn(table: Table, prompt: Prompt, player: Player, legal: Sequence[Action]) -> Message:
    """The cards so far, with a button for each play of the hand whose turn it is."""
    game = table.dealt_round
    assert game.turn is not None
    hands = game.seats[game.turn.seat].hands
    where = f"seat {game.turn.seat + 1}"
    if len(hands) > 1:
        where += f", hand {game.turn.hand + 1} of {len(hands)}"
    status = (name_of(player), bold(f" to play {hands[game.turn.hand].total}"), f" ({where})")
    choices = [prompt.button(action.title(), action) for action in legal]
    return _in_play(table, prompt, status, choices)


def results(table: Table, prompt: Prompt) -> Message:
    """All the round's cards, with what each seat won."""
    return _in_play(table, prompt, bold("Round over. Count these before they go."), choices=[])


def blanked(table: Table) -> Message:
    """What takes the place of a round's message if that cannot be deleted."""
    felt = _felt(table, _DEALER_WITHOUT_CARDS, spots=[])
    return message("Cards cleared.", picture=None if table.setup.emoji else felt)


# The whole message.


def _in_play(table: Table, prompt: Prompt, status: Text, choices: Row) -> Message:
    """The message of a round that has been dealt. `status` is its last line."""
    game = table.dealt_round
    is_emoji = table.setup.emoji
    dealer = _dealer_spot(game)
    all_spots = []
    lines: list[Text] = []
    if is_emoji:
        lines.append(f"Dealer: {dealer}")
    for number, owner in enumerate(table.seat_owners):
        spots = _seat_spots(game, number, owner)
        all_spots += spots
        if owner or is_emoji:
            lines.append((f"{number + 1} ", _seat_line(game, game.seats[number], owner)))
        if is_emoji:
            lines += [_hand_line(spot) for spot in spots]
    if Shuffled(mid_round=True) in table.this_round:
        lines.append("🔀 The shoe ran out, so I shuffled the discards. The count restarts.")
    elif CutCardOut() in table.this_round:
        lines.append("The cut card is out: last round of this shoe.")
    lines.append(status)

    seating = [_JOIN, prompt.button("Leave", LEAVE)]
    rows = [choices, _help_buttons(table, prompt, with_hint=True), seating]
    return _board(table, _felt(table, dealer, all_spots), lines, rows)


def _board(table: Table, felt: Felt, lines: Sequence[Text], rows: Sequence[Row]) -> Message:
    return message(
        *lines,
        _counts(table) if table.setup.count_shown else None,
        buttons=rows,
        picture=None if table.setup.emoji else felt,
        public=True,
        fleeting=True,
    )


def _help_buttons(table: Table, prompt: Prompt, *, with_hint: bool) -> list[Button]:
    """The buttons that answer in private. A test-out has none."""
    if table.setup.exam:
        return []
    buttons = [
        prompt.button("Count", COUNT),
        command_button("Rules", f"glossary {packed(table.rules)}"),
        command_button("Notes", "notes"),
    ]
    if with_hint:
        buttons.insert(0, prompt.button("Hint", HINT))
    return buttons


# The cards.


def _felt(table: Table, dealer: Spot, spots: Sequence[Spot]) -> Felt:
    return Felt(
        dealer=dealer, spots=tuple(spots), decks=table.rules.decks, discarded=table.discarded
    )


def _dealer_spot(game: Round) -> Spot:
    if game.phase is not Phase.OVER:
        face_down_hole_card = [None] if game.rules.peek else []
        return Spot("Dealer", cards=(*game.dealer, *face_down_hole_card))
    points = points_of(game.dealer)
    total = total_of(points).value
    if is_natural(points):
        note = "blackjack"
    elif total > BEST_TOTAL:
        note = f"{total} bust"
    else:
        note = str(total)
    return Spot("Dealer", cards=tuple(game.dealer), note=f"({note})")


def _seat_spots(game: Round, number: int, owner: Player | None) -> list[Spot]:
    """A spot for each hand of one seat. Split hands are labelled as in `Seat 2a` and `Seat 2b`."""
    seat = game.seats[number]
    label = f"Seat {number + 1}" if owner else f"Bot {number + 1}"
    spots = []
    for place, hand in enumerate(seat.hands):
        letter = ascii_lowercase[place] if len(seat.hands) > 1 else ""
        face_down: list[Card | None] = [None] * seat.face_down
        awaits_second_card = len(hand.cards) == 1
        shows_total = not face_down and not awaits_second_card
        spot = Spot(
            label=label + letter,
            cards=(*face_down, *hand.cards[seat.face_down :]),
            note=f"({_hand_note(seat, hand)})" if shows_total else "",
            active=game.turn == Turn(seat=number, hand=place),
        )
        spots.append(spot)
    return spots


def _hand_note(seat: Seat, hand: Hand) -> str:
    """A hand's total, and what has become of it, as in `20 x2 win`."""
    if seat.has_blackjack:
        is_push = hand.result is not None and hand.net == 0
        return "blackjack, push" if is_push else "blackjack"
    if hand.surrendered:
        return f"{hand.total} surrender"
    if hand.total.value > BEST_TOTAL:
        return f"{hand.total} bust"
    # Whether a total is soft matters only while the hand is being played.
    note = str(hand.total.value) if hand.finished else str(hand.total)
    if hand.stake > seat.bet:
        note += " x2"
    if hand.result:
        note += f" {hand.result}"
    return note


# The lines of text.


def _hand_line(spot: Spot) -> str:
    marker = "👉" if spot.active else "·"
    return f"{marker} {spot}"


def _seat_line(game: Round, seat: Seat, owner: Player | None) -> Text:
    """Whose a seat is, with what it has at stake, or at the end what it won."""
    if owner is None:
        return "🤖"
    if game.phase is Phase.OVER:
        insured = f", with insurance {signed_chips(seat.insurance_net)}" if seat.insurance else ""
        return (name_of(owner), " ", bold(signed_chips(seat.net)), insured)
    staked = sum(hand.stake for hand in seat.hands)
    insured = ", insured" if seat.insurance else ""
    return (name_of(owner), f" bets {chips(staked)}{insured}")


def _bettor_line(player: Player) -> Text:
    """A player's bet, or until they have one, their last result and their chips."""
    facts = []
    if player.bet is None:
        if player.last_net is not None:
            facts.append(f"last round {signed_chips(player.last_net)}")
        if player.chips is not None:
            facts.append(f"has {chips(player.chips)}")
    elif player.bet == SIT_OUT:
        facts.append("sits out")
    else:
        facts.append(f"bets {chips(player.bet)}")
    spots = f" ×{player.spots}" if player.spots > 1 else ""
    details = f" {', '.join(facts)}" if facts else ""
    return (name_of(player), spots, details)


def _news_line(item: NewsItem) -> Text:
    sentence = f" {_SEAT_CHANGES[item.change]}."
    if item.change is not SeatChange.SAT_DOWN:
        sentence += f" Net result: {signed_chips(item.player.net)}."
    return (name_of(item.player), sentence)


def _counts(table: Table) -> Text:
    """A line with the count in each system that is in use at the table."""
    one_player_a_system = {player.profile.system.key: player for player in table.seated}
    lines: list[Text] = []
    for player in one_player_a_system.values():
        count = table.count(player)
        true = "" if count.true is None else f", true {format_count(count.true)}"
        if lines:
            lines.append("\n")
        name = system_name(player.profile.system)
        lines.append((name, f" count {format_count(count.running)}{true}"))
    return lines
