"""The round's one message, in each of its phases."""

from collections.abc import Sequence

from engine.blackjack.cards import Card
from engine.blackjack.events import CutCardOut, Shuffled
from engine.blackjack.hand import BEST_TOTAL, Action, is_natural, total_of
from engine.blackjack.moves import DECLINE, INSURE
from engine.blackjack.round import Phase, Round
from engine.blackjack.seat import CHIP, Hand, Seat, points_of
from engine.blackjack.shorthand import packed
from engine.chat.buttons import Prompt, command_button
from engine.chat.message import Message, Row, Text, bold, message
from engine.chat.pictures import Felt, Spot
from engine.counting.notation import format_count
from engine.table.player import Player
from engine.table.state import Table
from engine.table.views.words import COUNT, HINT, LEAVE, REPEAT, name_of
from engine.wording import phrases as wording
from engine.wording.phrases import chips, signed_chips

_UNITS = (1, 2, 3, 4, 5, 6, 8, 10, 12)
_MOST_NOTICES = 3


def betting(table: Table, prompt: Prompt, notices: Sequence[Text]) -> Message:
    limits = table.setup.limits
    amounts = sorted({min(units * limits.least, limits.most) for units in _UNITS} | {limits.most})
    keys = [prompt.button(chips(amount), str(amount // CHIP)) for amount in amounts]
    spots = sum(player.spots for player in table.seated) + table.computers
    felt = _felt(table, Spot("Dealer", ()), [Spot(f"Seat {n + 1}", ()) for n in range(spots)])
    return _message(
        table,
        felt,
        [
            *notices[-_MOST_NOTICES:],
            (bold("Place your bets"), f" ({limits}) within {table.setup.timer:g} s"),
            *map(_bettor, table.seated),
            felt.tray if table.setup.emoji else None,
        ],
        [
            keys[:5],
            keys[5:],
            [
                prompt.button("Repeat", REPEAT),
                prompt.button("Sit out", "0"),
                prompt.type_button("Other"),
            ],
            [
                command_button("Join", "join"),
                command_button("1 or 2 spots", "spots"),
                prompt.button("Leave", LEAVE),
            ],
            [*_help(table, prompt)[1:], command_button("Manage", "manage")],
        ],
    )


def insurance(table: Table, prompt: Prompt, seconds: float) -> Message:
    status = (
        bold("Insurance?"),
        f" It costs half your bet, and pays 2 to 1 if the dealer has blackjack. {seconds:g} s.",
    )
    choices = [prompt.button("Insure", INSURE), prompt.button("No", DECLINE)]
    return _in_play(table, prompt, status, choices)


def turn(table: Table, prompt: Prompt, player: Player, legal: Sequence[Action]) -> Message:
    game = table.round
    assert game is not None
    assert game.turn is not None
    hands = game.seats[game.turn.seat].hands
    which = f", hand {game.turn.hand + 1} of {len(hands)}" if len(hands) > 1 else ""
    total = hands[game.turn.hand].total
    status = (name_of(player), bold(f" to play {total}"), f" (seat {game.turn.seat + 1}{which})")
    return _in_play(table, prompt, status, [prompt.button(a.title(), a) for a in legal])


def results(table: Table, prompt: Prompt) -> Message:
    return _in_play(table, prompt, bold("Round over. Count these before they go."), [])


def blanked(table: Table) -> Message:
    felt = _felt(table, Spot("Dealer", ()), [])
    return message("Cards cleared.", picture=None if table.setup.emoji else felt)


def _in_play(table: Table, prompt: Prompt, status: Text, choices: Row) -> Message:
    game = table.round
    assert game is not None
    dealer = _dealer(game)
    seats = [_spots(table, game, number, seat) for number, seat in enumerate(game.seats)]
    felt = _felt(table, dealer, [spot for spots in seats for spot in spots])
    lines: list[Text | None] = [f"Dealer: {dealer}" if table.setup.emoji else None]
    for number, (player, seat, spots) in enumerate(
        zip(table.spots, game.seats, seats, strict=True)
    ):
        if player or table.setup.emoji:
            lines.append((f"{number + 1} ", _sitter(game, player, seat)))
        if table.setup.emoji:
            lines += [f"{'👉' if spot.active else '·'} {spot}" for spot in spots]
    if Shuffled(mid_round=True) in table.this_round:
        lines.append("🔀 The shoe ran out, so I shuffled the discards. The count restarts.")
    elif CutCardOut() in table.this_round:
        lines.append("The cut card is out: last round of this shoe.")
    standing = [command_button("Join", "join"), prompt.button("Leave", LEAVE)]
    return _message(table, felt, [*lines, status], [choices, _help(table, prompt), standing])


def _message(
    table: Table, felt: Felt, lines: Sequence[Text | None], rows: Sequence[Row]
) -> Message:
    return message(
        *lines,
        _counts(table) if table.setup.count_shown else None,
        buttons=rows,
        picture=None if table.setup.emoji else felt,
        public=True,
        fleeting=True,
    )


def _help(table: Table, prompt: Prompt) -> Row:
    rules = command_button("Rules", f"glossary {packed(table.rules)}")
    if table.setup.exam:
        return []
    return [
        prompt.button("Hint", HINT),
        prompt.button("Count", COUNT),
        rules,
        command_button("Notes", "notes"),
    ]


def _felt(table: Table, dealer: Spot, spots: Sequence[Spot]) -> Felt:
    return Felt(dealer, tuple(spots), table.rules.decks, table.discarded)


def _dealer(game: Round) -> Spot:
    if game.phase is not Phase.OVER:
        return Spot("Dealer", (*game.dealer, *[None] * game.rules.peek))
    points = points_of(game.dealer)
    total = total_of(points).value
    note = "blackjack" if is_natural(points) else f"{total}{' bust' * (total > BEST_TOTAL)}"
    return Spot("Dealer", tuple(game.dealer), f"({note})")


def _spots(table: Table, game: Round, number: int, seat: Seat) -> list[Spot]:
    spots = []
    for place, hand in enumerate(seat.hands):
        cards: list[Card | None] = [*[None] * seat.face_down, *hand.cards[seat.face_down :]]
        label = f"{'Seat' if table.spots[number] else 'Bot'} {number + 1}" + (
            "abcd"[place] if len(seat.hands) > 1 else ""
        )
        note = "" if seat.face_down or len(cards) < 2 else f"({_note(seat, hand)})"
        spots.append(Spot(label, tuple(cards), note, game.turn == (number, place)))
    return spots


def _note(seat: Seat, hand: Hand) -> str:
    if seat.has_blackjack:
        return "blackjack" if hand.result is None or hand.net else "blackjack, push"
    if hand.surrendered or hand.total.value > BEST_TOTAL:
        return f"{hand.total} {'surrender' if hand.surrendered else 'bust'}"
    total = hand.total.value if hand.finished else hand.total
    return f"{total}{' x2' * (hand.stake > seat.bet)} {hand.result or ''}".rstrip()


def _sitter(game: Round, player: Player | None, seat: Seat) -> Text:
    if player is None:
        return "🤖"
    if game.phase is Phase.OVER:
        insurance = f", with insurance {signed_chips(seat.insurance_net)}" * bool(seat.insurance)
        return (name_of(player), " ", bold(signed_chips(seat.net)), insurance)
    staked = sum(hand.stake for hand in seat.hands)
    return (name_of(player), f" bets {chips(staked)}{', insured' * bool(seat.insurance)}")


def _bettor(player: Player) -> Text:
    if player.bet is None:
        facts = (
            [f"last round {signed_chips(player.last_net)}"] if player.last_net is not None else []
        )
        facts += [f"has {chips(player.chips)}"] if player.chips is not None else []
    else:
        facts = [f"bets {chips(player.bet)}" if player.bet else "sits out"]
    return (name_of(player), " ×2" * (player.spots - 1), f" {', '.join(facts)}".rstrip())


def _counts(table: Table) -> Text:
    systems = {player.profile.system.key: player for player in table.seated}
    lines: list[Text] = []
    for player in systems.values():
        count = table.count(player)
        true = "" if count.true is None else f", true {format_count(count.true)}"
        name = wording.system_name(player.profile.system)
        lines += ["\n", (name, f" count {format_count(count.running)}{true}")]
    return lines[1:]
