"""Finds the commands that someone may have meant, when what they typed cannot be run.

A guess is only ever offered as a button. Each is a line that parses, and is shown whole, so that
nobody runs anything but what they see.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice

from bot.commands.catalog import TYPED
from engine.chat.buttons import LONGEST_BUTTON_DATA, CommandLine, can_be_sent, read_command
from engine.chat.commands import Arguments, Command
from engine.chat.options import Choice, Notation, Option, Pending
from engine.coaching.reminders.times import When
from engine.compete.challenge.codes import read_code
from engine.counting.catalog import is_built_in
from engine.errors import BadInput
from engine.lookups.glossary import ENTRY_NAMED, terms_in
from engine.lookups.hand_questions import names_both_sides
from engine.lookups.plain_words import REMINDER, is_explained
from engine.text import large, read_number, squash, tidy
from engine.wording.problems import Guess, guess_button

_MOST_GUESSES = 3
_SHORT_WORD = 4  # letters; with one of them changed, it is another word
_SIMILAR_ENOUGH = 0.75  # lets one letter in four be wrong

# What other bots and games call these commands.
_OTHER_NAMES = {
    "bank": "balance bal chips money cash coins credits wallet funds reload refill topup",
    "blackjack": "play bet hit stand stay double split 21 game",
    "start": "menu begin restart back hi hello",
    "stop": "quit exit end leave cancel",
    "help": "commands info about faq",
    "course": "tutorial lesson lessons teach guide continue next",
    "drill": "practice practise train training quiz test",
    "leaderboard": "top rank ranking rankings scores highscores lb board boards standings",
    "stats": "statistics progress score",
    "settings": "options config preferences setup set",
    "chart": "strategy basicstrategy cheatsheet",
    "table": "join sit",
    "daily": "streak today",
    "simulate": "sim simulation",
    "indices": "index deviations i18",
    "edge": "odds houseedge",
    "hand": "hint advice ask",
    "glossary": "define explain terms dictionary whatis",
    "forget": "delete erase",
}
_COMMAND_CALLED = {
    name: command for command, names in _OTHER_NAMES.items() for name in names.split()
}

# What a lone number may mean after a command whose first option takes none. Nearly every command
# has some option that would parse it, so these are listed and not searched for.
_USES_OF_A_NUMBER = {
    "table": ("blackjack bet={}", "table bots={}", "table buyin={}"),
    "drill": ("drill decks={}", "drill seconds={}"),
    "race": ("race seconds={}", "race delay={}"),
    "leaderboard": ("leaderboard page={}",),
    "simulate": ("simulate rounds={}",),
    "learn": ("learn episodes={}",),
    "bank": ("bank action=reload", "blackjack bet={}"),
    "rules": ("rules rules={}D",),
    "chart": ("chart rules={}D",),
    "edge": ("edge rules={}D",),
    "indices": ("indices rules={}D",),
}
# The options that a stray word is tried in when its own command has no use for it, best first.
_HOMES_FOR_A_WORD = (
    "drill kind",
    "table mode",
    "race mode",
    "drill mode",
    "table rules",
    "settings rules",
)
# The commands that are tried for an option that its own command lacks, best first.
_HOMES_FOR_AN_OPTION = ("table", "blackjack", "settings", "drill", "simulate")
# Talk of "me", or of deleting something, is hardly ever about these commands.
_NEVER_FROM_TALK = ("me", "forget")
# A guess never deletes anything, however well it fits.
_DESTRUCTIVE = re.compile(r"\b(remove|delete|clear)\b")


def for_a_command(name: str, arguments: Arguments) -> list[Guess]:
    """Guesses at a command that does not exist, or at options that it cannot read."""
    if not isinstance(arguments, str):
        arguments = " ".join(f"{option}={text}" for option, text in arguments.items())
    if len(name) + len(arguments) > LONGEST_BUTTON_DATA:
        return []
    text = tidy(arguments).casefold()
    if name in TYPED:
        return _best_of(_mended(TYPED[name].command, text))
    return _best_of(_renamed(name, text))


def for_talk(text: str) -> list[Guess]:
    """Guesses at words that were not understood, by the commands that they mention."""
    if len(text) > 2 * LONGEST_BUTTON_DATA:
        return []
    text = tidy(text)
    if challenges := _best_of(_challenges_in(text)):
        return challenges
    return _best_of(line for line in _mentioned(text.casefold()) if line not in _NEVER_FROM_TALK)


def _best_of(lines: Iterable[str]) -> list[Guess]:
    """Keeps the first few lines that would run, of which no two mean the same."""
    guesses: dict[str, Guess] = {}
    for line in map(read_command, lines):
        values = _values_of(line)
        if values is not None:
            command = TYPED[line.name].command
            guess = Guess(str(line), _what_it_does(command, values))
            guesses.setdefault(f"{command.name} {values}", guess)
    return list(islice(guesses.values(), _MOST_GUESSES))


def _values_of(line: CommandLine) -> dict[str, object] | None:
    """The options in a line, or None if the line is not fit to be offered."""
    typed = str(line)
    is_harmless = re.fullmatch(r"[a-z0-9 /=:,.%+_♠♥♦♣-]+", typed, re.IGNORECASE)
    if not is_harmless or not can_be_sent(guess_button(typed)) or _DESTRUCTIVE.search(typed):
        return None
    try:
        values = TYPED[line.name].command.parse(line.arguments)
    except BadInput:
        return None
    if any(isinstance(value, Pending) for value in values.values()):
        return None  # any word at all parses as the name of someone's own system
    return values


def _what_it_does(command: Command, values: dict[str, object]) -> str:
    """The summary of a command, or of its one option if that tells more than the command's own."""
    if command.name in ("help", "glossary") and values:
        return "I'll explain it"
    if "remind" in values:
        return f"Turn the daily reminder {'off' if values['remind'] is When.OFF else 'on'}"
    for option in command.options[1:]:
        if list(values) == [option.name] and not isinstance(option.accepts, Choice):
            return option.summary
    return command.summary


def _renamed(name: str, text: str) -> Iterator[str]:
    """Yields lines for a name that is no command."""
    if re.fullmatch(REMINDER, name):
        yield from _reminder_switches(text)
        return
    if names_both_sides(f"{name} {text}"):
        yield f"hand {name} {text}"
    # `/bj100` and `/drill_tags` lack only a space.
    if (parts := re.fullmatch(r"([a-z]+)[_=:-]?(\d.*|(?<=[_=:-]).+)", name)) and (
        parts[1] in TYPED or parts[1] in _COMMAND_CALLED
    ):
        name, text = parts[1], f"{parts[2]} {text}".strip()

    as_a_value = list(_homes_for_a_word(f"{name} {text}".strip()))
    is_a_known_word = bool(_best_of(as_a_value)) or is_explained(name)
    for command in _commands_called(name, allow_misspelling=not is_a_known_word):
        if _values_of(CommandLine(command, text)) is not None:
            yield f"{command} {text}"
        else:
            mended = list(_mended(TYPED[command].command, text))
            yield from mended if _best_of(mended) else [command]
    yield f"settings {name}={text}"
    yield from as_a_value
    if is_explained(name) and not text and name not in _COMMAND_CALLED:
        yield f"glossary term={name}"


def _commands_called(name: str, *, allow_misspelling: bool) -> list[str]:
    commands = _COMMAND_CALLED | {command: command for command in TYPED}
    word = squash(name)
    if word in commands:
        return [commands[word]]
    if not allow_misspelling:
        return []
    begun = [command for command in TYPED if len(word) > 2 and command.startswith(word)]
    return [*(commands[close] for close in _closest(word, commands)), *begun]


def _mended(command: Command, text: str) -> Iterator[str]:
    """Yields lines for a command whose options cannot be read."""
    if not command.options:
        yield command.name
        return
    if named := re.fullmatch(r"([a-z_]+) ?= ?([^=]+)", text):
        yield from _one_option_mended(command, name=named[1], value=named[2])
    elif "=" in text:
        yield f"{command.name} {_with_names_respelled(command, text)}"
    else:
        yield from _unnamed_value_placed(command, text)


def _one_option_mended(command: Command, *, name: str, value: str) -> Iterator[str]:
    options = {option.name: option for option in command.options}
    if name == command.options[0].name:  # as Discord sends what is typed into the first box
        yield from _unnamed_value_placed(command, value)
    elif name in options:
        yield from _respelled(command, options[name], value)
        if not _is_a_number(value):
            yield from _in_each_option(command, value)
    elif close := _closest(name, options):
        yield f"{command.name} {close[0]}={value}"
    else:
        yield from (f"{other} {name}={value}" for other in _HOMES_FOR_AN_OPTION)


def _with_names_respelled(command: Command, text: str) -> str:
    def respelled(name: re.Match[str]) -> str:
        closest = _closest(name[0], [option.name for option in command.options])
        return closest[0] if closest else name[0]

    return re.sub(r"[a-z_]{2,}(?= ?=)", respelled, text)


def _unnamed_value_placed(command: Command, text: str) -> Iterator[str]:
    """Yields lines for text that the first option cannot read, from the first way that has any."""
    if _is_a_number(text):
        number = _plainly_written(read_number(text))
        yield from (use.format(number) for use in _USES_OF_A_NUMBER.get(command.name, ()))
        return
    if re.fullmatch(r"\d+d", text) and command.options[0].name == "rules":
        return  # these are too many decks, and not a card of diamonds
    respellings = (line for option in command.options for line in _respelled(command, option, text))
    for lines in (
        _with_equals_signs(command, text),
        _in_each_option(command, text),
        _in_other_commands(command, text),
        respellings,
        _closest_terms(text) if command.name == "glossary" else (),
        _closest_commands(text) if command.name == "help" else (),
    ):
        likely = list(lines)
        if _best_of(likely):
            yield from likely
            return


def _with_equals_signs(command: Command, text: str) -> Iterator[str]:
    """Reads `decks 2 pace 30` and `6 decks` as options whose equals signs were left out."""
    names = "|".join(f"{option.name.removesuffix('s')}s?" for option in command.options)
    name_first = re.sub(rf"\b({names}) (?=\S)", r"\1=", text)
    value_first = re.sub(rf"(\S+) ({names})\b", r"\2=\1", text)
    for line in (name_first, value_first):
        if line != text:
            yield f"{command.name} {_with_names_respelled(command, line)}"


def _in_each_option(command: Command, text: str) -> Iterator[str]:
    """Tries a word in each option. Those that would take any text at all prove nothing."""
    for option in command.options:
        if not _takes_any_text(option):
            yield f"{command.name} {option.name}={text}"


def _takes_any_text(option: Option[object]) -> bool:
    try:
        return not isinstance(option.parse("no such value"), Pending)
    except BadInput:
        return False


def _in_other_commands(command: Command, text: str) -> Iterator[str]:
    if names_both_sides(text):
        yield f"hand {text}"
    elif command.name == "help" and is_explained(text):
        yield f"glossary term={text}"
    elif command.name == "glossary" and text in TYPED:
        yield f"help command={text}"
    else:
        yield from _homes_for_a_word(text)


def _homes_for_a_word(word: str) -> Iterator[str]:
    if is_built_in(word):
        yield f"system name={word}"
    if not _is_a_number(word):
        yield from (f"{home}={word}" for home in _HOMES_FOR_A_WORD)


def _respelled(command: Command, option: Option[object], text: str) -> Iterator[str]:
    """Yields the line with the closest of the words that an option is known to take."""
    if isinstance(option.accepts, Choice):
        words = option.accepts.words
    elif isinstance(option.accepts, Notation):
        words = option.accepts.suggestions
    else:
        return
    if not re.search(r"\d", text):  # one digit for another is a different value, not a slip
        yield from (f"{command.name} {option.name}={word}" for word in _closest(text, words))


def _closest_terms(text: str) -> Iterator[str]:
    long_names = [name for name in ENTRY_NAMED if len(name) > _SHORT_WORD]
    for name in _closest(squash(text), long_names):
        yield f"glossary term={ENTRY_NAMED[name].name}"


def _closest_commands(text: str) -> Iterator[str]:
    for command in _commands_called(text, allow_misspelling=True):
        yield f"help command={command}"


def _mentioned(text: str) -> Iterator[str]:
    """Yields a command that was typed without its slash, or else those that some talk names."""
    if re.search(rf"\b{REMINDER}\b(?! me (?:what|how|when|why|of|about)\b)", text):
        yield from _reminder_switches(text)
        return
    first_word, _, rest = text.partition(" ")
    if first_word in TYPED and rest:
        is_whole = _values_of(CommandLine(first_word, rest)) is not None
        lines = [text] if is_whole else list(_mended(TYPED[first_word].command, rest))
        if _best_of(lines):
            yield from lines
            return
    words = re.findall(r"[a-z]+", text)
    for word in words:
        yield from _commands_called(
            word, allow_misspelling=len(words) == 1 and len(word) > _SHORT_WORD
        )
    if len(words) == 1:
        yield from _homes_for_a_word(words[0])
    else:
        yield from (f"glossary term={entry.name}" for entry in terms_in(text))


def _reminder_switches(text: str) -> list[str]:
    """The lines that turn the reminder on and off, or the one of them that some words point to."""
    turn_on = "review remind=now"
    turn_off = "review remind=off"
    if re.search(r"\b(?:off|stop|no|cancel)\b", text):
        return [turn_off]
    if time := re.search(r"\d[\d:.]*(?: ?[ap]m)?", text):
        return [f"review remind={time[0]}"]
    return [turn_on] if text in ("on", "me") else [turn_on, turn_off]


def _challenges_in(text: str) -> Iterator[str]:
    """Yields a line for each friend's code, or link to one, that some talk holds."""
    for word in text.split():
        # "whatever" has eight letters too, so a code without a digit must come alone, in capitals.
        if re.search(r"[\d=]", word) or (word == text and word.isupper()):
            with suppress(ValueError):
                yield f"challenge code={read_code(word)}"


def _closest(word: str, known: Iterable[str]) -> list[str]:
    """A list of the one known word that is most like this one, or of none if none is close."""
    return get_close_matches(word, list(known), n=1, cutoff=_SIMILAR_ENOUGH)


def _plainly_written(number: float) -> str:
    """Writes `10M` or `1000`. Some options would read the comma in `1,000` as a decimal point."""
    if number.is_integer():
        return large(int(number)).replace(",", "")
    return f"{number:g}"


def _is_a_number(text: str) -> bool:
    try:
        read_number(text)
    except ValueError:
        return False
    return True
