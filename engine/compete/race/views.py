"""What a race says. Fifty names fit in any of its messages."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from engine.boards import naming
from engine.chat.buttons import Prompt, command_button
from engine.chat.events import Toast
from engine.chat.message import Button, Message, Role, Row, Text, bold, message, quoted
from engine.compete.race.ratings import RatingChange
from engine.compete.race.scoring import (
    MOST_RACERS,
    ROUNDS_FOR_POINTS,
    MarkedAnswer,
    Mode,
    Placing,
    Race,
    Racer,
)
from engine.counting.notation import format_count
from engine.runtime.outcome import Outcome
from engine.runtime.shared_question import AnswerButtons
from engine.wording.buttons import DRILL, HOME, TODAYS_CHALLENGE
from engine.wording.phrases import COUNT_QUESTION, MEDALS, plural, system_name

# The keys of the lobby's buttons.
GO = "go"
LEAVE = "leave"

LEFT = Toast("You have left the race.")
WAITING_FOR_THE_OTHERS = Toast("Hold your count. I'll ask when the others have seen it too.")
DEALING_AGAIN = message(
    "Sorry, the chat lost some cards. This round starts again, with new ones.",
    public=True,
    role=Role.ASIDE,
)
TOO_LATE = Toast("This race has started. Join the rematch!")
FULL = Toast(f"Sorry, a race holds {MOST_RACERS}.")
NOT_RACING = Toast("You're not in this race.")
KNOCKED_OUT = Toast("You're out of this one. Stay for the rematch!")
NOT_YET = Toast("The race can start once there are two, on a tap from whoever opened it.")
NOT_ALLOWED = Toast("Only whoever opened the race, or an admin, can stop it.")
NO_RACE = Toast("That race is over. Start one with /race.")
NO_ROOM = Toast("This chat is too busy for a race just now. Try again when its games are over.")
ONLY_IN_GROUPS = message(
    "A race needs rivals. Add me to a group or a server, and send /race there.",
    buttons=[[TODAYS_CHALLENGE, DRILL], [HOME]],
)

_LONGEST_NAME = 12
_STANDINGS_A_MESSAGE = 25
# Between rounds, a larger field than this has only its leaders named.
_MOST_LISTED_BETWEEN_ROUNDS = 10
_LEADERS = 3


def entered(racer: Racer, mode: Mode) -> Toast:
    start = format_count(racer.starting_count)
    text = f"You're in the {mode} race, with {racer.system.name}. Every round starts at {start}."
    if racer.system.is_own:
        text += " Your own system makes it practice: your rating stays."
    return Toast(text)


def lobby(race: Race, prompt: Prompt, seconds_left: float) -> Message:
    if race.mode is Mode.KNOCKOUT:
        name = "Knockout"
        rules = "Miss a count and you're out. Each round is faster, until one is left."
    else:
        name = "Race"
        rules = (
            f"{ROUNDS_FOR_POINTS} rounds, and a point for each exact count. "
            "Answer time breaks ties."
        )
    buttons = [
        command_button("Join", "enter"),
        prompt.button("Leave", LEAVE),
        prompt.button("▶️ Start now", GO),
    ]
    return message(
        bold(f"🏁 {name}! Who's in?"),
        rules,
        (f"{len(race.racers)} so far: ", _with_commas(map(_name, race.racers.values()))),
        f"It starts in about {seconds_left:.0f} s.",
        buttons=[buttons],
        public=True,
    )


def starting(race: Race) -> Message:
    other_starts = [
        (_name(racer), f" at {format_count(racer.starting_count)}")
        for racer in race.still_in
        if racer.starting_count != 0
    ]
    ending = ", except:" if other_starts else "."
    return message(
        bold(f"{plural(len(race.racers), 'racer')}. Here we go!"),
        f"Count in your own system. Every round starts again at 0{ending}",
        *other_starts,
        public=True,
        role=Role.ASIDE,
    )


def round_tag(race: Race) -> Text:
    """Ends the first line of the cards, where a drill has its player's name."""
    return f" · 🏁 round {race.rounds_played + 1}"


def answer_buttons(race: Race) -> AnswerButtons:
    """A grid around the count that each round starts at, if all count in one system."""
    racers = race.still_in
    counts_differ = len({racer.system.key for racer in racers}) > 1
    return AnswerButtons(
        centre=None if counts_differ else racers[0].starting_count,
        halves=any(racer.system.has_halves for racer in racers),
    )


def question(race: Race, prompt: Prompt, seconds: float) -> Message:
    buttons = answer_buttons(race)
    return message(
        bold(f"Round {race.rounds_played + 1}. {COUNT_QUESTION}"),
        buttons.how_to_answer(seconds, is_sealed=True),
        buttons=buttons.rows(prompt),
        seconds_to_answer=seconds,
        public=True,
    )


def round_result(race: Race, marked: Sequence[MarkedAnswer]) -> Message:
    right = [_name(answer.racer) for answer in marked if answer.correct]
    wrong = [_miss(answer) for answer in marked if not answer.correct]
    # A count in someone's own system is given beside their miss instead.
    counts_by_system = {
        answer.racer.system.key: (
            system_name(answer.racer.system),
            f" {format_count(answer.expected)}",
        )
        for answer in marked
        if not answer.racer.system.is_own
    }
    is_knockout = race.mode is Mode.KNOCKOUT
    lines: list[Text] = []
    if right:
        lines.append(("✅ ", _with_commas(right)))
    if wrong:
        lines.append(("❌ Out: " if is_knockout and right else "❌ ", _with_commas(wrong)))
    if counts_by_system:
        lines.append(("The count: ", _with_commas(counts_by_system.values())))
    if is_knockout and not right:
        lines.append("Nobody had it, so nobody is out.")
    if not race.is_over:
        lines += _standings_so_far(race)
    return message(*lines, public=True, role=Role.ASIDE)


def _standings_so_far(race: Race) -> list[Text]:
    """The places of those who are still in, to go under a round's result at no cost in writes."""
    placings = [placing for placing in race.placings() if not placing.racer.is_out]
    if race.mode is Mode.KNOCKOUT:
        heading = f"{len(placings)} still in"
    else:
        heading = f"After round {race.rounds_played} of {ROUNDS_FOR_POINTS}"
    listed = len(placings) if len(placings) <= _MOST_LISTED_BETWEEN_ROUNDS else _LEADERS
    lines: list[Text] = ["", bold(heading)]
    lines += [_standing(placing, change=None) for placing in placings[:listed]]
    if the_rest := Counter(racer.points for _, racer in placings[listed:]):
        groups = [f"{racers} on {plural(points, 'point')}" for points, racers in the_rest.items()]
        lines.append(f"Then {', '.join(groups)}.")
    return lines


def _miss(answer: MarkedAnswer) -> Text:
    said = "no answer" if answer.given is None else format_count(answer.given)
    if answer.racer.system.is_own:
        said += f", not {format_count(answer.expected)}"
    return (_name(answer.racer), f" {said}")


def standings(
    race: Race, rating_changes: Mapping[Racer, RatingChange], *, asks_about_names: bool
) -> list[Message]:
    """The final standings, in as many messages as they take."""
    lines = [_standing(placing, rating_changes.get(placing.racer)) for placing in race.placings()]
    starts = range(0, len(lines), _STANDINGS_A_MESSAGE)
    parts = [lines[start : start + _STANDINGS_A_MESSAGE] for start in starts]
    parts[0].insert(0, bold("🏁 Race over"))
    *earlier_parts, last_part = parts
    if not rating_changes:
        last_part.append("No rating moves for this one.")
    rows: list[Row] = [[_rematch(race), command_button("🏆 Ratings", "leaderboard race")], [HOME]]
    if asks_about_names:
        last_part += ["", naming.SHARED_QUESTION]
        rows.insert(0, naming.SHARED_ANSWERS)
    return [
        *(message(*part, public=True, role=Role.STANDINGS) for part in earlier_parts),
        message(*last_part, buttons=rows, public=True, role=Role.STANDINGS),
    ]


def _standing(placing: Placing, change: RatingChange | None) -> Text:
    place, racer = placing
    mark = "·"
    result = plural(racer.points, "point")
    if racer.points:
        mark = MEDALS.get(place, f"#{place}")
        result += f", {racer.tenths / 10:g} s"
    if change:
        gain = change.after.shown - change.before.shown
        result += f" · rating {change.after.shown} ({format_count(gain)})"
    return (f"{mark} ", _name(racer), f" {result}")


def called_off(race: Race, outcome: Outcome) -> Message:
    match outcome:
        case Outcome.INTERRUPTED:
            text = "The race is off, sorry. It counts for nothing."
        case Outcome.STOPPED:
            text = "The race is off."
        case _:
            text = "The race is off: it takes two."
    return message(text, buttons=[[_rematch(race), HOME]], public=True)


def _rematch(race: Race) -> Button:
    options = race.options
    line = f"race {race.mode} delay={options.pace.value:g} show={options.show}"
    return command_button("🔁 Rematch", line)


def _name(racer: Racer) -> Text:
    return quoted(racer.name, _LONGEST_NAME)


def _with_commas(parts: Iterable[Text]) -> Text:
    pieces: list[Text] = []
    for part in parts:
        if pieces:
            pieces.append(", ")
        pieces.append(part)
    return pieces
