"""The overview of a player's settings, and the menus that change them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from engine.blackjack.rulebook import RULEBOOK, menu_choices
from engine.blackjack.shoe import MAX_DECKS
from engine.blackjack.shorthand import shorthand
from engine.chat.buttons import command_button
from engine.chat.message import Button, Message, Text, bold, message, quoted, to_type
from engine.counting.catalog import SYSTEMS
from engine.counting.notation import format_count
from engine.players.drill_settings import (
    AUTO,
    MAX_CARDS_A_FRAME,
    SECONDS_A_FRAME,
    AceCount,
    Display,
    DrillSettings,
)
from engine.players.profile import Coaching, Profile
from engine.players.settings.rows import UnusableRow
from engine.strategy.indices import Indices, Source
from engine.strategy.published import published_indices
from engine.wording.buttons import (
    DRILL,
    GLOSSARY,
    HOME,
    MY_SYSTEMS,
    SETTINGS,
    explain_rules_button,
    in_rows,
)
from engine.wording.phrases import count_name, plural, rules_in_words, system_name

_MOST_ROWS_OF_BUTTONS = 5  # on Discord
_BUTTONS_ACROSS_A_PHONE = 3
_MOST_UNUSABLE_LISTED = 12
_PACES_OFFERED = (260, 156, 104, 78, 65, 52, 40, 30, 26, 20, 15)  # seconds a deck


@dataclass(frozen=True, slots=True, kw_only=True)
class Menu:
    """A question about one setting, with a button for each of its usual values."""

    question: str
    option: str  # the option of `/settings` that its buttons give
    values: Mapping[str, object]  # by the button's label
    other_buttons: tuple[Button, ...] = ()


def _labelled_as_typed(values: Iterable[object]) -> dict[str, object]:
    return {str(value).title(): value for value in values}


def _question_about_the_game() -> str:
    """Asks for a rule, and explains each button whose label is shorthand."""
    explanations = [
        f"{variant.menu.label} – {variant.in_words}"
        for rule in RULEBOOK
        for variant in rule.variants
        if variant.menu and not rule.is_range
    ]
    question = "Which rule is different at your table? Or type them all after /settings rules"
    return "\n".join([question, "", *explanations])


MENUS = {
    "system": Menu(
        question="Which counting system? Hi-Lo is the one to start with.",
        option="system",
        values={system.name: key for key, system in SYSTEMS.items()},
        other_buttons=(MY_SYSTEMS,),
    ),
    "decks": Menu(
        question="How many decks in the shoe?",
        option="decks",
        values=_labelled_as_typed(range(1, MAX_DECKS + 1)),
    ),
    "cards": Menu(
        question=(
            "How many cards a frame? A frame is the cards that you see at one time. "
            "Auto is one, or more when the chat can go no faster."
        ),
        option="cards",
        values=_labelled_as_typed([1, 2, 3, 4, 6, MAX_CARDS_A_FRAME, "1-2", "1-3", "2-4", AUTO]),
    ),
    "pace": Menu(
        question="How many seconds a deck? 260 is 5 s a card, and 30 is table speed.",
        option="seconds",
        values={f"{seconds} s": seconds for seconds in _PACES_OFFERED},
        other_buttons=(command_button("Find my pace", f"set pace={AUTO}"),),
    ),
    "checks": Menu(
        question="About how many questions a deck? 0 asks only at the end.",
        option="checks",
        values=_labelled_as_typed([0, 1, 2, 3, 5, 8]),
    ),
    "show": Menu(
        question=(
            "How should cards appear? Auto is images, or a clip when the pace is too fast for them."
        ),
        option="show",
        values=_labelled_as_typed(Display),
    ),
    "aces": Menu(
        question=(
            "Should I also ask how many aces you have seen? "
            "Some systems leave aces out of the count. With Bets I ask, and your bets allow for "
            "the aces that are left too."
        ),
        option="aces",
        values=_labelled_as_typed(AceCount),
    ),
    "game": Menu(
        question=_question_about_the_game(),
        option="rules",
        values=menu_choices(),
    ),
    "indices": Menu(
        question=(
            "Should the count change your plays? An index is the count at which a play changes. "
            "Start with none, and learn the chart first. I18 is the best-known plays, at your own "
            "game's counts, and Top 20 is those that gain you most."
        ),
        option="indices",
        values=_labelled_as_typed(["none", "published", "i18", "top 20", "generated"]),
    ),
    "coach": Menu(
        question=(
            "At a table, should I tell you of a slip at once (on), afterwards (silent) or never?"
        ),
        option="coach",
        values=_labelled_as_typed(Coaching),
    ),
    "ramp": Menu(
        question=(
            "How do you bet? A ramp gives a bet for each count, and flat is always the same bet. "
            "A spread such as 1-8 is your smallest and largest, and I find the best ramp within it."
            " A typed ramp can also leave a shoe, or play two hands: -2:leave 1:1 2:2 3:2x4."
        ),
        option="ramp",
        values=_labelled_as_typed(["default", "flat", "1-4", "1-8", "1-12", "1-16"]),
    ),
}


def overview(
    profile: Profile, name_tag: Text, *, saved: bool, understood: Sequence[Text] = ()
) -> Message:
    """All of a player's settings, what was `understood` of any just typed, and the menus."""
    heading = "Saved. Your settings" if saved else "Your settings"
    menu_buttons = [command_button(name.title(), f"choose {name}") for name in MENUS]
    return message(
        (bold(heading), name_tag),
        *_drill_lines(profile),
        "",
        *_game_lines(profile),
        *(["", *understood] if understood else []),
        "",
        ("Tap one to change it, or type ", to_type("/settings decks=2")),
        buttons=[
            *_in_rows([*menu_buttons, DRILL]),
            [explain_rules_button(profile.rules), GLOSSARY, HOME],
        ],
    )


def _drill_lines(profile: Profile) -> list[Text]:
    drill = profile.drill
    pace_unit = "frame" if drill.pace.unit == SECONDS_A_FRAME else "deck"
    checks = f"about {drill.checks:g} a deck" if drill.checks else "only at the end"
    if drill.pace.is_chosen:
        pace = f"{drill.pace.value:g} s a {pace_unit}"
    else:
        pace = "found for you, as you drill"
    cards = str(drill.cards) if drill.cards.is_chosen else f"{drill.cards}, or more for speed"
    show = drill.show if profile.clips_play else f"{drill.show}, with no clips"
    return [
        ("System: ", system_name(drill.system)),
        f"Ace side count: {_side_count_in_use(drill)}",
        f"Decks: {drill.decks} in drills",
        f"Cards a frame: {cards}",
        f"Pace: {pace}",
        f"Checks: {checks}",
        f"Show: {show}",
    ]


def _side_count_in_use(drill: DrillSettings) -> str:
    if drill.aces_move_bets:
        return f"bets, at {format_count(drill.system.ace_weight)} for each extra ace left"
    if drill.bets_by_aces:
        return "bets, but it changes no bet, as your system already counts aces in full"
    return "on" if drill.counts_aces else "off"


def _game_lines(profile: Profile) -> list[Text]:
    ramp = profile.ramp_for(profile.system, profile.rules.decks)
    return [
        f"Game: {shorthand(profile.rules)}",
        rules_in_words(profile.rules),
        f"Indices: {_indices_in_use(profile)}",
        f"Ramp ({count_name(profile.system)}:units): {ramp}",
        f"True count: {profile.method.estimate} estimate, {profile.method.rounding}",
        f"Coach: {profile.coach}",
    ]


def _indices_in_use(profile: Profile) -> str:
    choice = profile.indices_for(profile.system)
    if isinstance(choice, Indices):
        plays = len(choice.plays)
        if choice.insurance is not None:
            plays += 1
        return f"your own, {plural(plays, 'play')}"
    if choice is Source.CHART:
        return "the chart alone, in the course too"
    if choice is Source.PUBLISHED and not published_indices(profile.system, profile.rules):
        return "generated, as none are published for this game"
    return str(choice)


def opened(menu: Menu) -> Message:
    """A menu's question and its buttons, with one that leads back to the overview."""
    choices = [
        command_button(label, f"set {menu.option}={value}") for label, value in menu.values.items()
    ]
    back = command_button("‹ Back", "set")
    return message(menu.question, buttons=_in_rows([*choices, *menu.other_buttons, back]))


def _in_rows(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    """Lays buttons out to suit a phone, or one wider where that would take too many rows."""
    rows = in_rows(buttons, _BUTTONS_ACROSS_A_PHONE)
    if len(rows) > _MOST_ROWS_OF_BUTTONS:
        return in_rows(buttons, _BUTTONS_ACROSS_A_PHONE + 1)
    return rows


def no_longer_usable(rows: Sequence[UnusableRow], name_tag: Text) -> Message:
    """Tells a player which of their saved settings have been set aside, and what they were."""
    how_many = "one" if len(rows) == 1 else "some"
    lines: list[Text] = [(f"Sorry, I can't use {how_many} of your saved settings.", name_tag)]
    for row in rows[:_MOST_UNUSABLE_LISTED]:
        outcome = "It's back to its default." if row.is_reset else "I've left it out."
        old_value = quoted(row.text) if row.text.strip() else "empty"
        lines.append(("• ", quoted(row.name), " was ", old_value, f". {outcome}"))
    if len(rows) > _MOST_UNUSABLE_LISTED:
        lines.append(f"• And {len(rows) - _MOST_UNUSABLE_LISTED} more, which /export shows.")
    lines.append("The rest are as you left them.")
    return message(*lines, buttons=[[SETTINGS]])
