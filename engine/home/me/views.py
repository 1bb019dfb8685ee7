"""A player's record, on one screen of a phone."""

import math

from engine.boards.pages import OwnPlace, Scope
from engine.boards.views import medal_for
from engine.chat.buttons import command_button
from engine.chat.message import Button, Message, Row, Text, bold, message
from engine.course.progress import number_of, stages_for
from engine.home.me.record import Record
from engine.table.wallet import Wallet
from engine.wording.buttons import BLACKJACK, COURSE, DAILY, HOME, LEADERBOARD, STATS, in_rows
from engine.wording.phrases import chips, plural, seconds, up_or_down

_MOST_PLACES = 5
_RANKS_HEADINGS = {Scope.CHAT: "🏆 Ranks in this chat", Scope.EVERYONE: "🏆 Ranks"}
_RANKED_DRILL = command_button("⏱ Ranked drill", "drill ranked")


def me(record: Record, name_tag: Text) -> Message:
    return message(
        (bold("👤 Your progress"), name_tag),
        _streak_line(record),
        _stage_line(record),
        _chips_line(record.wallet),
        "",
        *_rank_lines(record),
        "",
        *_best_lines(record),
        buttons=_next_steps(record),
    )


def _streak_line(record: Record) -> Text:
    if record.streak:
        to_do = "" if record.has_played_today else " Play today's challenge to keep it."
        return ("🔥 ", bold(f"{record.streak}-day streak."), to_do)
    if record.has_played_today:
        return "🔥 No streak. Tomorrow's challenge can start one."
    return "🔥 No streak. Pass today's challenge to start one."


def _stage_line(record: Record) -> Text:
    if record.stage is None:
        return "🎓 You have finished the course."
    stages = stages_for(record.system)
    number = number_of(record.stage, record.system)
    return (
        "🎓 ",
        bold(f"Stage {number} of {len(stages)}:"),
        " ",
        record.stage.title(record.system),
    )


def _chips_line(wallet: Wallet) -> Text:
    winnings = f", {up_or_down(wallet.winnings)} in all" if wallet.winnings else ""
    return ("🏦 ", bold(f"{chips(wallet.balance + wallet.staked)} play chips"), winnings)


def _rank_lines(record: Record) -> list[Text]:
    heading = bold(_RANKS_HEADINGS[record.scope])
    if not record.places:
        next_try = "Tomorrow's" if record.has_played_today else "Today's"
        return [heading, f"None yet. {next_try} challenge can give you one."]
    best_first = sorted(record.places, key=lambda place: place.listing.rank or math.inf)
    return [heading, *map(_place_line, best_first[:_MOST_PLACES])]


def _place_line(place: OwnPlace) -> str:
    terms = place.board.terms
    listing = place.listing
    if listing.rank is None:
        answers_short = terms.fewest_answers - listing.entry.asked
        return f"{terms.title}: {plural(answers_short, 'more answer')} to be ranked"
    line = f"{terms.title}: #{listing.rank:,} of {place.total:,}"
    medal = medal_for(listing, place.board)
    return f"{line} {medal}" if medal else line


def _best_lines(record: Record) -> list[Text]:
    lines: list[Text] = []
    if pace := record.drills.fastest_live:
        lines.append(f"Fastest clean count: {seconds(pace)} a deck")
    if pace := record.drills.fastest_clip:
        lines.append(f"Fastest on a clip: {seconds(pace)} a deck")
    if record.longest_streak:
        lines.append(f"Longest streak: {plural(record.longest_streak, 'day')}")
    return [bold("⚡ Bests"), *(lines or ["None yet. A drill with no miss sets one."])]


def _next_steps(record: Record) -> list[Row]:
    """What is left to do comes first. A beginner is led to the course, and not to the boards."""
    is_a_newcomer = not (record.has_begun_the_course or record.drills.drills or record.places)
    if is_a_newcomer and not record.has_played_today:
        return [[COURSE, BLACKJACK], [DAILY, HOME]]
    to_do: list[Button] = []
    if not record.has_played_today:
        to_do.append(DAILY)
    to_do.append(COURSE if record.stage else _RANKED_DRILL)
    return list(in_rows([*to_do, LEADERBOARD, STATS, HOME], width=2))
