"""What is said of the daily: before a try, at its start and after it."""

from dataclasses import dataclass

from engine.chat.buttons import closing_its_menu, command_button
from engine.chat.daily_card import DailyCard, Square
from engine.chat.message import Button, Colour, Message, Span, Style, Text, bold, message
from engine.compete.daily.levels import HARDEST_LEVEL, DailyShoe, date_of
from engine.compete.daily.streak import (
    RIGHT_TO_PASS,
    CountResult,
    DailyPlacing,
    DailyResult,
    Unplaced,
)
from engine.compete.daily.today import Today
from engine.compete.shoes import COUNTS_A_RUN
from engine.counting.system import System
from engine.drills.policy import Afterword
from engine.wording.buttons import HOME, TODAYS_CHALLENGE, in_rows
from engine.wording.phrases import (
    MEDALS,
    hours_and_minutes,
    ordinal,
    plural,
    seconds,
    system_title,
)
from engine.wording.tags import tag_table

_STREAKS = command_button("🏆 Streaks", "leaderboard daily")
_START = command_button("▶️ Start", "attempt", Colour.GREEN)
_GO_ON = command_button("▶️ Go on", "attempt")
_PLAY_IT_TOO = command_button("📅 Play it too", "daily")
_NEW_CARDS_ARE_READY = "A new day has begun, and its cards are ready."

TOO_LATE_TO_GO_ON = Afterword(
    lines=("This try's day is over, so it cannot go on.", _NEW_CARDS_ARE_READY),
    buttons=(TODAYS_CHALLENGE,),
    replaces_buttons=True,
)

_SQUARES = {
    CountResult.RIGHT: Square.RIGHT,
    CountResult.WRONG: Square.WRONG,
    CountResult.UNSCORED: Square.BLANK,
}
_WHY_UNPLACED = {
    Unplaced.STOPPED: "This try ended early, so it has no placing.",
    Unplaced.HELPED: "This try became practice, so it has no placing.",
    Unplaced.OWN_SYSTEM: "With your own system, a try has no placing.",
    Unplaced.UNTIMED: "This try was not timed, so it has no placing.",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Ending:
    """A try that is over, with all that bears on how it is shown."""

    result: DailyResult
    is_todays: bool  # which it is not if it went on past midnight
    level: int
    placing: DailyPlacing | None
    streak_before: int
    shows_pictures: bool
    has_groups: bool  # which a terminal has not
    reminder_offer: Button | None
    send_yesterdays: Button | None


# Before and during a try.


def ready(today: Today, system: System, *, day: int, shoe: DailyShoe, lost_streak: int) -> Message:
    """Offers the day's try. `lost_streak` is one whose end the player has yet to be told of."""
    return message(
        bold("📅 Today's challenge is ready"),
        f"{_weekday_and_level(day, shoe.level)}: {plural(shoe.level, 'card')} at a time, "
        f"every {seconds(shoe.options.delay)}.",
        f"Everyone gets the same cards, and one try. I ask for your count {COUNTS_A_RUN} times. "
        "The most right answers win, and then the quickest.",
        ("Add up the cards in your head, with these ", system_title(system), " values:"),
        tag_table(system),
        f"{plural(today.players, 'player')} so far today." if today.players else None,
        f"🔥 Your streak: {plural(today.streak, 'day')}." if today.streak else None,
        _missed_a_day(lost_streak) if lost_streak else None,
        buttons=[[closing_its_menu(_START), closing_its_menu(HOME)]],
    )


def under_way(name_tag: Text) -> Message:
    return message(("📅 You're in the middle of today's challenge. Carry on with it!", name_tag))


def broken_off(so_far: DailyResult) -> Message:
    return message(
        bold("📅 Your try is still open"),
        _where_it_goes_on(so_far),
        buttons=[[closing_its_menu(_GO_ON), closing_its_menu(HOME)]],
    )


def title(system: System, so_far: DailyResult, *, level: int, lost_streak: int) -> Text:
    if so_far.marks:
        terms = _where_it_goes_on(so_far)
    else:
        terms = (
            f"One try. {RIGHT_TO_PASS} of {COUNTS_A_RUN} right adds a day to your streak. "
            "If you pause or look something up, the rest is practice."
        )
    if system.is_own:
        terms += " With your own system, your streak does not grow, and you are not placed."
    if lost_streak:
        terms += f"\n{_missed_a_day(lost_streak)}"
    heading = bold(f"📅 {_weekday_and_level(so_far.day, level)} · ")
    return (heading, system_title(system), f"\n{terms}")


def _weekday_and_level(day: int, level: int) -> str:
    return f"{date_of(day):%A}, level {level} of {HARDEST_LEVEL}"


def _missed_a_day(lost_streak: int) -> str:
    return (
        f"Welcome back! Your {lost_streak}-day streak ended while you were away. "
        f"{RIGHT_TO_PASS} right today starts a new one."
    )


def _where_it_goes_on(so_far: DailyResult) -> str:
    return f"It goes on with question {len(so_far.marks or ()) + 1} of {COUNTS_A_RUN}."


# After it.


def not_lost(so_far: DailyResult) -> Afterword:
    """Ends a drill that the bot or the platform broke off."""
    return Afterword(
        lines=(f"Your try is not lost. {_where_it_goes_on(so_far)}",),
        buttons=(_GO_ON,),
        replaces_buttons=True,
    )


def afterword(ending: Ending) -> Afterword:
    """Ends the drill of a try that is over."""
    result = ending.result
    lines: list[Text] = [_standing(ending)]
    if ending.streak_before and not result.streak:
        lines.append(f"Your {ending.streak_before}-day streak ends here.")
    lines.append("There are new cards tomorrow." if ending.is_todays else _NEW_CARDS_ARE_READY)
    if result.is_worth_sharing:
        lines += [_how_to_share(ending), _line_to_share(result)]
    return Afterword(
        lines=tuple(lines),
        buttons=_next_steps(ending),
        replaces_buttons=True,
        picture=_card(ending),
    )


def already_tried(
    ending: Ending, *, seconds_left: float, in_group: bool, name_tag: Text
) -> Message:
    """The answer to `/daily` after the day's try. A result is for the whole chat to see."""
    result = ending.result
    next_one = f"The next challenge comes in {hours_and_minutes(seconds_left)}."
    buttons = [*in_rows((_PLAY_IT_TOO, _STREAKS) if in_group else _next_steps(ending), 2), [HOME]]
    if not result.is_worth_sharing:
        return message(("You have had today's one try.", name_tag), next_one, buttons=buttons)
    return message(
        (bold(f"📅 {_weekday_and_level(result.day, ending.level)}"), name_tag),
        _standing(ending),
        _line_to_share(result),
        next_one,
        buttons=buttons,
        picture=_card(ending),
        public=True,
    )


def send_yesterdays(day: int) -> Button:
    return command_button("🤝 Send yesterday's", f"send day={day}")


def _how_to_share(ending: Ending) -> str:
    if not ending.has_groups:
        return "To share it, copy this line:"
    by_hand = "pass on this picture or line" if ending.shows_pictures else "copy this line"
    if not ending.is_todays:  # `/daily` has moved on to the new day
        return f"To share it, {by_hand}:"
    return f"To share it, send /daily in a group, or {by_hand}:"


def _next_steps(ending: Ending) -> tuple[Button, ...]:
    new_day = None if ending.is_todays else TODAYS_CHALLENGE
    steps = (new_day, ending.reminder_offer, _STREAKS, ending.send_yesterdays)
    return tuple(step for step in steps if step)


def _standing(ending: Ending) -> Text:
    """The line that gives a try's placing, or says why it has none."""
    result = ending.result
    if ending.placing is None:
        if result.unplaced:
            return _WHY_UNPLACED[result.unplaced]
        return "It takes one right count to be placed."
    medal = _medal(ending)
    when = "so far today" if ending.is_todays else f"for {date_of(result.day):%A}"
    return (
        f"{MEDALS[medal]} " if medal else "",
        bold(_place_in_words(ending.placing)),
        f" {when}, with {_score_in_words(result)}.",
    )


def _medal(ending: Ending) -> int | None:
    """The place whose medal a try has earned, if any."""
    if ending.placing and ending.placing.place in MEDALS:
        return ending.placing.place
    return None


def _place_in_words(placing: DailyPlacing) -> str:
    return f"{ordinal(placing.place)} of {placing.players:,}"


def _score_in_words(result: DailyResult) -> str:
    if result.seconds is None:
        return f"{result.right} right"
    return f"{result.right} right in {seconds(result.seconds)}"


def _card(ending: Ending) -> DailyCard | None:
    result = ending.result
    if not ending.shows_pictures or not result.is_worth_sharing:
        return None
    if ending.placing:
        headline = _place_in_words(ending.placing)
    elif result.unplaced in (Unplaced.HELPED, Unplaced.OWN_SYSTEM):
        headline = "Practice"
    else:
        headline = "Played"
    return DailyCard(
        date=date_of(result.day),
        level=ending.level,
        hardest_level=HARDEST_LEVEL,
        squares=_squares(result),
        headline=headline,
        medal=_medal(ending),
        score=_score_in_words(result),
        streak=result.streak,
    )


def _squares(result: DailyResult) -> tuple[Square, ...]:
    return tuple(_SQUARES[mark] for mark in result.marks or ())


def _line_to_share(result: DailyResult) -> Span:
    """A result that gives away no card or count."""
    squares = "".join(_squares(result))
    line = f"truecount {date_of(result.day).isoformat()} {squares} {result.right}/{COUNTS_A_RUN}"
    if result.streak:
        line += f" 🔥{result.streak}"
    return Span(line, Style.MONO)
