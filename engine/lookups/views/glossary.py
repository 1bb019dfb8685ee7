"""What `/glossary` says: its contents, a section, one term, or what some shorthand means."""

from collections.abc import Mapping, Sequence

from engine.blackjack.rulebook import RULEBOOK
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import RuleChanges, with_changes
from engine.chat.buttons import closing_its_menu, command_button
from engine.chat.message import Button, Message, bold, message, to_type
from engine.lookups.glossary import SECTIONS, Entry, Section, shorthand_meanings, terms_in
from engine.wording.buttons import GLOSSARY, HOME, in_rows

SHORTHAND = "shorthand"  # the section that the rule book words
_SHORTHAND_TITLE = "Rules shorthand"
# The longest label that a phone shows whole, by the number of buttons in its row.
_LONGEST_LABEL = {3: 12, 2: 21}
_WAYS_OUT_OF_A_MENU = (
    closing_its_menu(command_button("‹ Back", "glossary")),
    closing_its_menu(HOME),
)


def contents() -> Message:
    titles = {key: section.title for key, section in SECTIONS.items()}
    titles[SHORTHAND] = _SHORTHAND_TITLE
    buttons = [command_button(title, f"glossary section={key}") for key, title in titles.items()]
    return message(
        bold("Glossary"),
        ("Pick a subject, or ask for one word: ", to_type("/glossary term=true count")),
        buttons=in_rows([closing_its_menu(button) for button in (*buttons, HOME)], 2),
    )


def section(shown: Section) -> Message:
    buttons = [closing_its_menu(_button_for(entry)) for entry in shown.entries]
    return message(
        bold(shown.title),
        "Which word shall I explain?",
        buttons=[*_rows_that_fit(buttons), _WAYS_OUT_OF_A_MENU],
    )


def term(entry: Entry) -> Message:
    """Explains one term, with a button for each other term that the explanation uses."""
    related = [_button_for(other) for other in terms_in(entry.meaning) if other is not entry]
    return message(
        bold(entry.name),
        entry.meaning,
        buttons=[*_rows_that_fit(related), [GLOSSARY, HOME]],
    )


def all_shorthand() -> Message:
    return _tokens(_SHORTHAND_TITLE, shorthand_meanings())


def shorthand_of(named: RuleChanges) -> Message:
    """Explains these tokens, in the order in which a line of rules gives them."""
    game = with_changes(Rules(), named)
    variants = [rule.variant_in(game) for rule in RULEBOOK if rule not in named.unnamed]
    meanings = {variant.token: variant.in_words for variant in variants}
    title = "What this rule means" if len(meanings) == 1 else "What these rules mean"
    return _tokens(title, meanings)


def _tokens(title: str, meanings: Mapping[str, str]) -> Message:
    lines = [(bold(token), f" – {meaning}") for token, meaning in meanings.items()]
    return message(bold(title), *lines, buttons=[[GLOSSARY, HOME]])


def _rows_that_fit(buttons: Sequence[Button]) -> list[list[Button]]:
    """Lays buttons out in order, with as many in each row as their labels allow."""
    rows: list[list[Button]] = []
    for button in buttons:
        if rows and _fit_in_one_row([*rows[-1], button]):
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def _fit_in_one_row(buttons: Sequence[Button]) -> bool:
    return all(len(button.label) <= _LONGEST_LABEL.get(len(buttons), 0) for button in buttons)


def _button_for(entry: Entry) -> Button:
    return command_button(entry.name, f"glossary term={entry.name}")
