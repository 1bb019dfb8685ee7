"""A person's saved defaults, and the buttons that change them."""

from collections.abc import Sequence

from engine.blackjack.shorthand import shorthand
from engine.chat.buttons import command_button
from engine.chat.message import Button, Message, Text, bold, message, to_type
from engine.counting.catalog import SYSTEMS
from engine.players.drill_settings import MAX_CARDS_A_FRAME, SECONDS_A_FRAME, Display
from engine.players.profile import Coaching, Profile
from engine.strategy.indices import Indices, Source
from engine.strategy.published import published_indices
from engine.wording.buttons import DRILL, MY_SYSTEMS, in_rows
from engine.wording.phrases import count_name, plural, system_name

_MENUS: dict[str, tuple[str, dict[str, str]]] = {
    "system": (
        "Which counting system? Hi-Lo is the one to start with.",
        {system.name: f"system={key}" for key, system in SYSTEMS.items()},
    ),
    "decks": ("How many decks in the shoe?", {str(n): f"decks={n}" for n in range(1, 9)}),
    "cards": (
        "How many cards a frame?",
        {
            str(size): f"cards={size}"
            for size in (1, 2, 3, 4, 6, MAX_CARDS_A_FRAME, "1-2", "1-3", "2-4")
        },
    ),
    "pace": (
        "How many seconds a deck? 260 is 5 s a card, and 30 is table speed.",
        {f"{n} s": f"seconds={n}" for n in (260, 156, 104, 78, 65, 52, 40, 30, 26, 20, 15)},
    ),
    "checks": (
        "About how many questions a deck? 0 asks only at the end.",
        {str(n): f"checks={n}" for n in (0, 1, 2, 3, 5, 8)},
    ),
    "show": (
        "How should cards appear? Auto is images, or a clip when the pace is too fast for them.",
        {display.title(): f"show={display}" for display in Display},
    ),
    "aces": (
        "Should I also ask how many aces you have seen? Some systems leave aces out of the count.",
        {"On": "aces=on", "Off": "aces=off"},
    ),
    "game": (
        "Which rule is different at your table? Or type them all after /settings rules",
        {
            label: f"rules={token}"
            for label, token in (
                *((plural(decks, "deck"), f"{decks}D") for decks in (1, 2, 6, 8)),
                *((token, token) for token in ("S17", "H17", "DAS", "NDAS", "3:2", "6:5")),
                ("Surrender", "LS"),
                ("No surrender", "NS"),
                ("Peek", "PEEK"),
                ("No hole card", "ENHC"),
            )
        },
    ),
    "indices": (
        "Should the count change your plays? Start with none, and learn the chart first.",
        {each.title(): f"indices={each}" for each in Source if each is not Source.OWN},
    ),
    "coach": (
        "At a table, should I tell you of a slip at once (on), afterwards (silent) or never?",
        {each.title(): f"coach={each}" for each in Coaching},
    ),
    "ramp": (
        "How do you bet? For a spread, I simulate your game to find the best ramp.",
        {
            each.title(): f"ramp={each}"
            for each in ("default", "flat", "1-4", "1-8", "1-12", "1-16")
        },
    ),
}
MENU_NAMES = tuple(_MENUS)


def overview(profile: Profile, name: Text, *, saved: bool) -> Message:
    options, method = profile.drill, profile.method
    ramp = profile.ramp_for(profile.system, profile.rules.decks)
    per = "frame" if options.pace.unit == SECONDS_A_FRAME else "deck"
    return message(
        (bold("Saved. Your settings" if saved else "Your settings"), name),
        ("System: ", system_name(options.system)),
        f"Ace side count: {'on' if options.counts_aces else 'off'}",
        f"Decks: {options.decks} in drills",
        f"Cards a frame: {options.cards}",
        f"Pace: {options.pace.value:g} s a {per}",
        f"Checks: about {options.checks:g} a deck" if options.checks else "Checks: only at the end",
        f"Show: {options.show}",
        "",
        f"Game: {shorthand(profile.rules)}",
        f"Indices: {_indices(profile)}",
        f"Ramp ({count_name(profile.system)}:units): {ramp}",
        f"True count: {method.estimate} estimate, {method.rounding}",
        f"Coach: {profile.coach}",
        "",
        ("Tap one to change it, or type ", to_type("/settings decks=2")),
        buttons=[
            *_in_rows([command_button(each.title(), f"choose {each}") for each in _MENUS]),
            [DRILL],
        ],
    )


def _indices(profile: Profile) -> str:
    choice = profile.indices_for(profile.system)
    if isinstance(choice, Indices):
        return f"your own, {plural(len(choice.plays) + (choice.insurance is not None), 'play')}"
    if choice is Source.PUBLISHED and not published_indices(profile.system, profile.rules):
        return "generated, as none are published for this game"
    return choice


def menu(setting: str) -> Message:
    question, choices = _MENUS[setting]
    buttons = [command_button(label, f"set {typed}") for label, typed in choices.items()]
    buttons += [MY_SYSTEMS] * (setting == "system")
    return message(question, buttons=_in_rows([*buttons, command_button("‹ Back", "set")]))


def _in_rows(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    """Three across suits a phone; four when that would pass Discord's five rows."""
    return in_rows(buttons, 3 if len(buttons) <= 15 else 4)
