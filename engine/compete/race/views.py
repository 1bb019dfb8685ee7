"""What a race says. Fifty names fit in any of its messages."""

from collections.abc import Iterable, Mapping, Sequence

from engine.chat.buttons import Prompt, command_button
from engine.chat.events import Toast
from engine.chat.message import Button, Message, Text, bold, message, quoted
from engine.compete.race.scoring import MOST_RACERS, ROUNDS, Marked, Mode, Race, Racer
from engine.counting.notation import format_count
from engine.runtime.answers import keypad_rows
from engine.runtime.outcome import Outcome
from engine.wording.buttons import DRILL
from engine.wording.phrases import MEDALS, plural, system_name

GO, LEAVE = "go", "leave"
_LONGEST_NAME = 12
_A_MESSAGE = 25  # of the standings

LEFT = Toast("You have left the race.")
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
    buttons=[[command_button("📅 Daily shoe", "daily"), DRILL]],
)
_RULES = {
    Mode.POINTS: f"{ROUNDS} rounds, and a point for each exact count. Answer time breaks ties.",
    Mode.KNOCKOUT: "Miss a count and you're out. Each round is faster, until one is left.",
}


def entered(racer: Racer, mode: Mode) -> Toast:
    system = racer.system
    practice = " Your own system makes it practice: your rating stays." * system.is_own
    start = format_count(system.initial_count(1))
    return Toast(
        f"You're in the {mode} race, with {system.name}. Every round starts at {start}.{practice}"
    )


def lobby(race: Race, prompt: Prompt, seconds: float) -> Message:
    return message(
        bold(f"🏁 {'Knockout' if race.mode is Mode.KNOCKOUT else 'Race'}! Who's in?"),
        _RULES[race.mode],
        (f"{len(race.racers)} so far: ", _names(race.racers.values())),
        f"It starts in about {seconds:.0f} s.",
        buttons=[
            [
                command_button("Join", "enter"),
                prompt.button("Leave", LEAVE),
                prompt.button("▶️ Start now", GO),
            ]
        ],
        public=True,
    )


def starting(race: Race) -> Message:
    odd = [racer for racer in race.running if racer.system.initial_count(1)]
    return message(
        bold(f"{plural(len(race.racers), 'racer')}. Here we go!"),
        "Count in your own system. Every round starts again at 0" + (", except:" if odd else "."),
        *((_name(racer), f" at {format_count(racer.system.initial_count(1))}") for racer in odd),
        public=True,
    )


def question(race: Race, prompt: Prompt, seconds: float) -> Message:
    return message(
        bold(f"Round {race.rounds + 1}. What's the running count?"),
        f"Tap it and then OK, within {seconds:g} s. Answers are sealed until all are in.",
        buttons=keypad_rows(prompt, halves=any(it.system.has_halves for it in race.running)),
        public=True,
    )


def round_result(race: Race, marked: Sequence[Marked]) -> Message:
    counts = {it.racer.system.key: it for it in marked if not it.racer.system.is_own}
    right = [it.racer for it in marked if it.correct]

    def miss(it: Marked) -> Text:
        said = "no answer" if it.given is None else format_count(it.given)
        own = f", not {format_count(it.expected)}" * it.racer.system.is_own
        return (_name(it.racer), f" {said}{own}")

    wrong = [miss(it) for it in marked if not it.correct]
    knockout = race.mode is Mode.KNOCKOUT
    return message(
        ("✅ ", _names(right)) if right else None,
        ("❌ ", "Out: " * (knockout and bool(right)), _listed(wrong)) if wrong else None,
        (
            "The count: ",
            _listed(
                (system_name(it.racer.system), f" {format_count(it.expected)}")
                for it in counts.values()
            ),
        )
        if counts
        else None,
        "Nobody had it, so nobody is out." if knockout and not right else None,
        public=True,
    )


def standings(race: Race, ratings: Mapping[Racer, tuple[int, int]]) -> list[Message]:
    def line(place: int, racer: Racer) -> Text:
        time = f", {racer.tenths / 10:g} s" * bool(racer.points)
        old, new = ratings.get(racer, (0, 0))
        rating = f" · {new} ({format_count(new - old)})" * (racer in ratings)
        mark = MEDALS.get(place, f"#{place}") if racer.points else "·"
        return (f"{mark} ", _name(racer), f" {plural(racer.points, 'point')}{time}{rating}")

    lines = [line(*each) for each in race.places()]
    starts = range(0, len(lines), _A_MESSAGE)
    buttons = [[_rematch(race), command_button("🏆 Ratings", "leaderboard race")]]
    return [
        message(
            None if start else bold("🏁 Race over"),
            *lines[start : start + _A_MESSAGE],
            None if ratings or start != starts[-1] else "No rating moves for this one.",
            buttons=buttons * (start == starts[-1]),
            public=True,
        )
        for start in starts
    ]


def called_off(race: Race, outcome: Outcome) -> Message:
    why = {Outcome.INTERRUPTED: ", sorry. It counts for nothing", Outcome.STOPPED: ""}
    reason = why.get(outcome, ": it takes two")
    return message(f"The race is off{reason}.", buttons=[[_rematch(race)]], public=True)


def _rematch(race: Race) -> Button:
    options = race.options
    typed = f"{race.mode} delay={options.pace.value:g} show={options.show}"
    return command_button("🔁 Rematch", f"race {typed}")


def _name(racer: Racer) -> Text:
    return quoted(racer.name, _LONGEST_NAME)


def _names(racers: Iterable[Racer]) -> Text:
    return _listed(map(_name, racers))


def _listed(parts: Iterable[Text]) -> Text:
    return [piece for part in parts for piece in (", ", part)][1:]
