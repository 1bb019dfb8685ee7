"""A table's last messages: its standings, and after a night the podium."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from engine.blackjack.hand import total_of
from engine.blackjack.seat import points_of
from engine.blackjack.shorthand import packed
from engine.boards.entries import Board
from engine.chat.buttons import command_button
from engine.chat.felt import Placing, Podium
from engine.chat.message import Button, Colour, Message, Role, Row, Text, bold, message
from engine.players.profile import Coaching
from engine.runtime.outcome import Outcome
from engine.table.news import Departure
from engine.table.player import Player
from engine.table.rematch import write_rematch
from engine.table.scorecard import DealerCalls, Scorecard, Tally
from engine.table.standings import Standing, by_chips, by_skill
from engine.table.state import Table
from engine.table.views.names import label_of, name_of, names_of
from engine.table.views.notices import chip_standings, replay_line
from engine.wording.buttons import HOME, TABLE, in_rows
from engine.wording.phrases import plural, ranks, signed_chips, up_or_down

_MOST_PLAYERS_LISTED = 10
_MOST_SHOE_CODES = 10
_PLACES_ON_A_PODIUM = 3

_ALL_NIGHTS = command_button("🏆 All nights", f"leaderboard {Board.NIGHTS}")
_MISTAKES = command_button("My mistakes", "mistakes")
_REPLAY = command_button("Replay my hand", "replay")


@dataclass(frozen=True, slots=True)
class LastWord:
    """What the feature that opened a table adds to its closing message."""

    lines: tuple[Text, ...]
    buttons: tuple[Button, ...]  # in place of the usual ones. Home is added to them


def last_messages(
    table: Table,
    outcome: Outcome,
    *,
    shoe_code: str | None,
    earlier_shoe_codes: Sequence[str],
    last_word: LastWord | None,
) -> list[Message]:
    """The standings of all who played, and then the podium if it was a night and had a round."""
    players = table.all_who_played
    standings = message(
        bold(_title(table, outcome)),
        _cut_short_line(table),
        *_chip_lines(table, players),
        *_skill_lines(table, players),
        *_dealer_call_lines(players) if table.setup.sloppy_dealer else [],
        *_replay_lines(table, shoe_code, earlier_shoe_codes),
        *("", *last_word.lines) if last_word else (),
        buttons=_next_steps(table, last_word),
        public=True,
        role=Role.STANDINGS if players else Role.ORDINARY,
    )
    if not table.setup.is_night or not players:
        return [standings]
    podium = replace(_podium(table, players), buttons=standings.buttons)
    return [replace(standings, buttons=()), podium]


def _chip_lines(table: Table, players: Sequence[Player]) -> list[Text]:
    """Lists what each player won. One beginner alone gets a sentence instead."""
    if not players:
        return []
    is_for_a_beginner = table.setup.is_casual or not table.setup.grades_bets
    if is_for_a_beginner and len(players) == 1:
        [player] = players
        in_chips = " chips" if player.net else ""
        return [(name_of(player), f" finished {up_or_down(player.net)}{in_chips}.")]
    return ["Chips won:", *chip_standings(table)]


def _next_steps(table: Table, last_word: LastWord | None) -> list[Row]:
    if last_word:
        return [*in_rows([*last_word.buttons, HOME], width=2)]
    if table.setup.is_night:
        return [[_play_again(table), _ALL_NIGHTS], [_MISTAKES, _REPLAY], [HOME]]
    return [[_play_again(table), HOME], [_MISTAKES, _REPLAY]]


def _replay_lines(table: Table, last_code: str | None, earlier: Sequence[str]) -> list[Text | None]:
    """Gives the codes that deal its shoes again, unless it was only for a few rounds."""
    if table.setup.rounds:
        return []
    codes = [*earlier, last_code] if last_code else list(earlier)
    if not codes:
        return []
    *before, latest = codes[-_MOST_SHOE_CODES:]
    return [replay_line(latest), f"Earlier codes: {', '.join(before)}" if before else None]


def _play_again(table: Table) -> Button:
    setup = table.setup
    if setup.is_night:
        return command_button("Rematch", f"rematch {write_rematch(setup)}", Colour.GREEN)
    if setup.is_casual and not setup.practice:
        terms = f"{packed(setup.rules)} casual limits={setup.limits} bots={setup.computers}"
        return command_button("🃏 Play again", f"table {terms}")
    return TABLE


def _title(table: Table, outcome: Outcome) -> str:
    has_been_left = not table.seated and table.last_departure is Departure.LEFT
    if outcome is Outcome.ABANDONED and not has_been_left:
        return "The table is closed: nobody is playing."
    if outcome is Outcome.INTERRUPTED:
        return "The table is closed early, sorry."
    return "The table is closed."


def _cut_short_line(table: Table) -> str | None:
    """Shows the dealer's hand, if the table closed in a round whose results nobody saw."""
    if not table.was_cut_short:
        return None
    cards = table.dealt_round.dealer
    total = total_of(points_of(cards)).value
    return f"Hands in play stood, and were paid against the dealer's {ranks(cards)} ({total})."


# Skill.


def _skill_lines(table: Table, players: Sequence[Player]) -> list[Text]:
    """Ranks players by skill. Those whose coach is off are left out, but on a night."""
    if not table.setup.is_night:
        players = [player for player in players if table.coach_of(player) is not Coaching.OFF]
    leaders = by_skill(players)[:_MOST_PLAYERS_LISTED]
    if not leaders:
        return []
    lines = [(name_of(player), f": {_scores(player.scorecard)}") for _, player in leaders]
    if len(lines) == 1:
        return ["Right with no hint:", *lines]
    how_ranked = "The same share of more decisions ranks higher."
    return [f"Skill, as decisions right with no hint. {how_ranked}", *lines]


def _scores(scorecard: Scorecard) -> str:
    tallies = {"plays": scorecard.plays, "bets": scorecard.bets, "counts": scorecard.counts}
    parts = [f"{name} {_score(tally)}" for name, tally in tallies.items() if tally.asked]
    if scorecard.hints:
        parts.append(plural(scorecard.hints, "hint"))
    return ", ".join(parts)


def _score(tally: Tally) -> str:
    return f"{tally.unaided} of {tally.asked}"


def _dealer_call_lines(players: Sequence[Player]) -> list[Text]:
    lines = [
        (name_of(player), f": {_calls(player.scorecard.dealer_calls)}")
        for player in players[:_MOST_PLAYERS_LISTED]
    ]
    return ["The dealer's mistakes:", *lines] if lines else []


def _calls(calls: DealerCalls) -> str:
    return f"{calls.caught} caught, {calls.missed} missed, {plural(calls.false, 'false call')}"


# The podium.


def _podium(table: Table, players: Sequence[Player]) -> Message:
    richest = by_chips(players)
    most_skilled = by_skill([player for player in players if player.scorecard.in_all.unaided])
    # The picture's steps are medals, so it is left out if a winner has earned none.
    winners = [player for place, player in richest if place == 1]
    is_earned = not any(player.scorecard.has_nothing_right for player in winners)
    picture = Podium(
        chips=_placings(richest, score_of=lambda player: signed_chips(player.net)),
        skill=_placings(most_skilled, score_of=lambda player: _score(player.scorecard.in_all)),
    )
    return message(
        bold("🏆 That's the night!"),
        ("Most chips: ", _winners(richest)),
        ("Best play: ", _winners(most_skilled)) if most_skilled else None,
        picture=picture if is_earned and not table.setup.emoji else None,
        public=True,
        role=Role.STANDINGS,
    )


def _winners(standings: Sequence[Standing]) -> Text:
    return names_of([player for place, player in standings if place == 1])


def _placings(
    standings: Sequence[Standing], score_of: Callable[[Player], str]
) -> tuple[Placing, ...]:
    return tuple(
        Placing(place=place, name=label_of(player), seat=player.first_seat, score=score_of(player))
        for place, player in standings[:_PLACES_ON_A_PODIUM]
    )
