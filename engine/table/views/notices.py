"""A table's messages apart from its rounds: opening, mentions, shuffles and managing."""

from collections.abc import Collection, Sequence

from engine.blackjack.rulebook import BLACKJACK_PAYS, DECKS, RULEBOOK, SOFT_17, differences
from engine.blackjack.rules import Rules
from engine.blackjack.seat import CHIP
from engine.chat.buttons import command_button
from engine.chat.events import Toast
from engine.chat.message import Button, Message, Role, Text, bold, mention, message, to_type
from engine.counting.notation import format_count
from engine.table.bets import HIGHEST_LIMIT_IN_CHIPS, limits_that_allow
from engine.table.player import Player
from engine.table.session import Control
from engine.table.setup import Setup
from engine.table.standings import by_chips
from engine.table.state import Table
from engine.table.views import buttons
from engine.table.views.names import joined_by, name_of
from engine.wording import understood
from engine.wording.buttons import HOME, in_rows
from engine.wording.phrases import MEDALS, chips, minutes, plural, signed_chips, up_or_down

NO_ROOM = message(
    "This chat is too busy for a table just now. Try again when its drills are over.",
    buttons=[[HOME]],
)
RESTARTED_SHOE = message(
    "🔁 The same shoe again from the top, and the count restarts.", public=True
)

_MOST_STANDINGS = 10
_RULES_ALWAYS_NAMED = (DECKS, SOFT_17, BLACKJACK_PAYS)


# Opening.


def opened(table: Table, opener: Player, *, is_in_a_group: bool, holds_its_speed: bool) -> Message:
    """Says what kind of table has opened, and its rules in words."""
    setup = table.setup
    title, terms = _title_and_terms(setup)
    lines: list[Text] = [bold(f"🃏 {title}"), terms]
    if setup.is_casual:
        lines += _how_to_play(setup.rules)
    else:
        lines.append(f"{_in_words(setup.rules, always=_RULES_ALWAYS_NAMED)}. New shoe.")
        if not setup.grades_bets:
            lines.append("Bet what you like. Between rounds I may ask for your count.")
    lines += understood.of_rules(setup.rules_typed, setup.rules)
    lines += _on_a_capped_ramp(setup, opener)
    if setup.rounds:
        lines.append(f"We play {plural(setup.rounds, 'round')}.")
    elif setup.is_casual and not is_in_a_group:
        lines.append("To stop, tap Leave after any hand.")
    if setup.has_chosen_shoes and not setup.exam:
        lines.append("🔥 Hot shoes: real shuffles, picked for their high counts.")
    if setup.sloppy_dealer:
        lines.append(
            "This dealer makes mistakes. Add up each hand, check each payout, and call them."
        )
    if setup.seconds_a_card and not holds_its_speed:
        lines.append("This chat is too slow for a speed, so each turn's cards come together.")
    if is_in_a_group and not setup.exam:
        lines.append("Anyone can play: a bet takes a seat.")
    # A beginner has just read how to play, and the rules in full come with their shorthand.
    is_for_a_beginner = setup.is_casual and not is_in_a_group
    if setup.exam or is_for_a_beginner:
        return message(*lines, public=True)
    return message(*lines, buttons=[[buttons.rules(table)]], public=True)


def _on_a_capped_ramp(setup: Setup, opener: Player) -> list[Text]:
    """Warns that the table's largest bet is below the top of its opener's ramp, if it is."""
    needed = limits_that_allow(opener.ramp, setup.limits)
    if needed == setup.limits or not setup.bets_follow_a_ramp:
        return []
    warning = f"Your ramp goes up to {chips(needed.most)}, but bets here stop at the limit."
    if needed.most > HIGHEST_LIMIT_IN_CHIPS * CHIP:
        return [warning]
    return [(warning, " For all of it, open a table with ", to_type(f"/table limits={needed}"))]


def _title_and_terms(setup: Setup) -> tuple[str, str]:
    if setup.exam:
        return "Test-out", "No hints. One unit is the smallest bet. Good luck!"
    if setup.practice:
        return "Practice table", "No chips are at stake, and nothing is ranked."
    if setup.buyin:
        stacks = f"{plural(setup.shoes or 1, 'shoe')}, with {chips(setup.buyin)} table chips each."
        return "Table night", f"{stacks} The coach keeps quiet until the end."
    if setup.is_casual:
        return "Blackjack", "Just for fun, with your /bank of play chips."
    return "The table is open", "Keep the count. You play with your /bank of play chips."


def _how_to_play(rules: Rules) -> list[Text]:
    """Explains the game, and each word that a casual table uses, to someone who is new to it."""
    lines: list[Text] = [
        "Get closer to 21 than the dealer, without going over (a bust).",
        "J, Q and K are 10. An ace is 1 or 11, and as 11 it makes a hand “soft”.",
        (bold("Hit"), " takes a card, and ", bold("Stand"), " stops."),
        (bold("Double"), " doubles your bet for one last card."),
        (bold("Split"), " plays a pair as two hands."),
        "21 in two cards is a blackjack (BJ). A tie (a push) returns your bet.",
    ]
    if unusual := _in_words(rules, always=()):
        lines.append(f"At this table: {unusual}.")
    return lines


def _in_words(rules: Rules, *, always: Collection[object]) -> str:
    """Names the rules that are not the usual, and those that are `always` to be named."""
    unusual = differences(rules, Rules())
    named = [rule for rule in RULEBOOK if rule in always or rule in unusual]
    return ", ".join(rule.variant_in(rules).name for rule in named)


# Mentions.


def your_bet(players: Sequence[Player], seconds: float) -> Message:
    mentions = joined_by(", ", [mention(player.id, player.name) for player in players])
    return message((mentions, f", your bet. I deal without you in {seconds:g} s."))


def your_turn(player: Player, seconds: float) -> Message:
    return message(
        (mention(player.id, player.name), f", your turn. I stand for you in {seconds:g} s.")
    )


def unseated(player: Player) -> Message:
    return message(
        (
            mention(player.id, player.name),
            f" seems to be away, so I've freed the seat. Result: {up_or_down(player.net)}.",
        ),
        buttons=[[command_button("Sit down again", "join")]],
    )


def missed_cards(table: Table, player: Player) -> Message:
    """Gives the count to a player who could not see the end of a round."""
    position = table.tracker(player).position
    aces = f", with {plural(position.aces, 'ace')} seen" if player.profile.drill.counts_aces else ""
    return message(
        (
            f"You missed some cards. After round {table.rounds_dealt} the count was ",
            bold(format_count(position.running)),
            f"{aces}.",
        ),
        "If you lose your place, your next look at Count is no hint.",
        role=Role.ASIDE,
    )


# Between shoes.


def shuffled(table: Table, shoe_code: str | None, *, coach_says: Toast | None) -> Message:
    """Announces a new shoe, with the code of the one that has ended, and a night's standings."""
    standings: list[Text] = []
    if table.setup.is_night:
        standings = [
            f"After shoe {table.shoes_done} of {table.setup.shoes}:",
            *chip_standings(table),
        ]
    if table.setup.is_casual:
        meaning = "All the cards are back in play."
    else:
        meaning = "New shoe, and the count restarts."
    return message(
        (bold("🔀 Shuffle."), f" {meaning}"),
        coach_says.text if coach_says else None,
        *standings,
        replay_line(shoe_code),
        public=True,
    )


def chip_standings(table: Table) -> list[Text]:
    """A line for each of those who have won the most, with medals on a night."""
    lines: list[Text] = []
    for place, player in by_chips(table.all_who_played)[:_MOST_STANDINGS]:
        rank = f"{_rank_mark(place, player)} " if table.setup.is_night else ""
        result = signed_chips(player.net) if player.net else "even"
        lines.append((rank, name_of(player), f" {result}"))
    return lines


def _rank_mark(place: int, player: Player) -> str:
    if place in MEDALS and not player.scorecard.has_nothing_right:
        return MEDALS[place]
    return f"{place}."


def replay_line(shoe_code: str | None) -> Text | None:
    if shoe_code is None:
        return None
    return ("To play those cards again: ", to_type(f"/replay code={shoe_code}"))


# Managing.


def paused(table_id: str, longest_seconds: float) -> Message:
    return message(
        f"⏸ The table is paused. It closes after {minutes(longest_seconds)}.",
        buttons=[[_order_button("▶️ Resume", Control.RESUME, table_id)]],
        public=True,
    )


def manage(table_id: str, table: Table) -> Message:
    """The menu of orders that can be given to a table."""
    controls = [
        _order_button("⏸ Pause", Control.PAUSE, table_id),
        _order_button("⏹ Close", Control.CLOSE, table_id),
    ]
    if table.setup.can_restart:
        controls.append(_order_button("Restart shoe", Control.RESTART, table_id))
    unseat = [
        _order_button(
            f"Unseat {name_of(player).text}", f"{Control.UNSEAT} player={player.id}", table_id
        )
        for player in table.seated
    ]
    return message("Manage the table", buttons=[controls, *in_rows(unseat, width=2)])


def _order_button(label: str, order: str, table_id: str) -> Button:
    """A button that names its table, so that it cannot act on a later one in the same chat."""
    return command_button(label, f"manage {order} table={table_id}")
