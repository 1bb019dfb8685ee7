"""Reads the settings in a `.env` file, and refuses a line that may have been meant as one.

python-dotenv does the parsing, but skips what it cannot parse. Here a line is skipped only if it is
plainly another program's variable. No message quotes a line, since it may hold a token.
"""

import logging
import os
import re
from collections.abc import Collection
from dataclasses import dataclass
from io import StringIO
from pathlib import Path

import chardet
from dotenv import dotenv_values
from dotenv.parser import Binding, parse_stream
from dotenv.variables import Variable, parse_variables

from bot.setting_names import setting_meant
from engine.errors import BadConfiguration

log = logging.getLogger(__name__)

_ENV_FILE = Path(".env")
_AS_NOTEPAD_NAMES_IT = Path(".env.txt")
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le")  # Windows PowerShell writes UTF-16
_UNDECODED = "\ufffd"
# The start of a line that sets a variable, as any shell or tool would write it.
_VARIABLE = re.compile(
    r"""\s* (export\s+ | set\s+ | \$env:)? '?
    (?P<name> [a-z_]\w* (?=\s*([:\#]|$))  # before a colon, or alone
            | [\w.:\[\]+-]+ (?='?\s*=)    # before an equals sign
    )""",
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Assignment:
    """The value that the file gives to a setting, and the line on which it does."""

    value: str
    line: int


@dataclass(frozen=True, slots=True)
class EnvFile:
    """What the file holds."""

    settings: dict[str, Assignment]  # by name, in capitals
    other_names: dict[int, str]  # by line. Each is another program's, or is misspelt


def read_env_file(known: Collection[str]) -> EnvFile:
    """Reads `.env`, in which the `known` names are settings. Raises BadConfiguration."""
    text = _read_text()
    statements = [each for each in parse_stream(StringIO(text)) if each.key or each.error]
    well_formed = "".join(each.original.string for each in statements if not each.error)
    values = dotenv_values(stream=StringIO(well_formed))  # with each ${NAME} filled in
    settings: dict[str, Assignment] = {}
    other_names: dict[int, str] = {}
    names_above = set(os.environ)
    for statement in statements:
        key = statement.key or ""
        name = key.upper()
        line = _line_number(statement)
        if name in known and statement.value is not None:
            _check_value(statement.value, line=line, names_above=names_above)
            if earlier := settings.get(name):
                log.warning("Line %d of .env replaces the %s of line %d.", line, name, earlier.line)
            settings[name] = Assignment(values[key] or "", line)
        else:
            other_names[line] = _name_of_other_variable(statement, known)
        _check_does_not_run_into_a_setting(statement, known)
        names_above.add(key)
    return EnvFile(settings, other_names)


def _read_text() -> str:
    """Returns the file's text with plain line ends, or nothing if there is no such file."""
    try:
        if not _ENV_FILE.exists() or _ENV_FILE.is_dir():  # a virtual environment may have the name
            if _AS_NOTEPAD_NAMES_IT.exists():
                log.warning("%s is not read; rename it to %s.", _AS_NOTEPAD_NAMES_IT, _ENV_FILE)
            return ""
        data = _ENV_FILE.read_bytes()
    except OSError as error:
        raise BadConfiguration(f"Cannot read .env: {error.strerror}.") from None
    found = chardet.detect(data, include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    text = data.decode(found["encoding"] or "utf-8", errors="replace")
    if "\0" in text:
        raise BadConfiguration("Cannot read .env: it is not all UTF-8; save it as UTF-8.")
    return StringIO(text, newline=None).read()


def _check_value(value: str, *, line: int, names_above: Collection[str]) -> None:
    """Refuses a setting's value that was not decoded, and warns of a gap that it leaves empty."""
    if _UNDECODED in value:
        raise BadConfiguration(f"Line {line} of .env is not UTF-8; save the file as UTF-8.")
    for part in parse_variables(value):
        if isinstance(part, Variable) and part.default is None and part.name not in names_above:
            log.warning("Line %d of .env has a ${NAME} that is not set, and is left empty.", line)


def _name_of_other_variable(statement: Binding, known: Collection[str]) -> str:
    """Names a statement that sets none of ours. Raises BadConfiguration if it may be meant to."""
    where = f"Line {_line_number(statement)} of .env"
    first_line, *quoted_lines = statement.original.string.strip().split("\n")
    if statement.key and statement.key in known and statement.key in os.environ:
        return statement.key  # a name alone is how Docker passes a variable on

    name = _name_at_start(first_line)
    if name is None and statement.value is not None:
        name = statement.key  # python-dotenv allows more in a name than a shell does
    if name is None:
        raise BadConfiguration(f"{where} cannot be read; write NAME=value, or start it with #.")
    if name.upper() in known:
        raise BadConfiguration(
            f"{where} cannot be read; write {name.upper()}=value, with the whole value in one "
            "pair of quotes or in none."
        )
    for line in quoted_lines:
        if swallowed := setting_meant(_name_at_start(line) or "", known):
            raise BadConfiguration(f"{where} leaves a quote open, which hides {swallowed} below.")
    return name


def _check_does_not_run_into_a_setting(statement: Binding, known: Collection[str]) -> None:
    """Refuses two lines in one, which `echo >> .env` makes if the file has no last line end."""
    _, _, as_written = statement.original.string.partition("=")
    if not statement.value or as_written.lstrip().startswith(("'", '"')):
        return
    for name in known:
        if f"{name}=" in statement.value:
            raise BadConfiguration(
                f"Line {_line_number(statement)} of .env runs on into {name}; "
                "give that a line of its own."
            )


def _name_at_start(line: str) -> str | None:
    variable = _VARIABLE.match(line)
    return variable["name"] if variable else None


def _line_number(statement: Binding) -> int:
    """Returns the line on which a statement begins. The parser counts from any blanks above it."""
    text = statement.original.string
    blanks = text.removesuffix(text.lstrip())
    return statement.original.line + blanks.count("\n")
