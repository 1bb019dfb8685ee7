"""The manual covers the whole product, its examples can be typed, and its links lead somewhere.

A name counts wherever it stands in code type, alone or in an example, so the prose is free.
"""

import re
import shlex
from contextlib import suppress
from urllib.parse import urlsplit

import click
import pytest

from bot.cli import truecount
from bot.commands.catalog import COMMANDS
from bot.settings import Settings
from engine.chat.buttons import read_command
from engine.counting.catalog import SYSTEMS
from engine.course.stages.catalog import STAGES_BY_NAME
from engine.drills.kinds.catalog import KINDS
from engine.errors import BadInput
from tests.support.manual import ROOT, Page

MANUAL = [Page(path) for path in sorted((ROOT / "docs").glob("*.md"))]
ALL_PAGES = [*MANUAL, *(Page(path) for path in sorted(ROOT.glob("*.md")))]
COMMANDS_BY_NAME = {command.name: command for command in COMMANDS}
# These look like commands of the bot: one of BotFather's, part of an address, and a folder.
NOT_COMMANDS = {"/newbot", "/bot", "/data"}

each_page = pytest.mark.parametrize("page", ALL_PAGES, ids=lambda page: page.path.name)


def command_lines(page):
    """The chat commands on a page, with their options. In a conversation they follow `> `."""
    pieces = [piece.removeprefix("> ") for piece in page.code]
    return [
        read_command(piece)
        for piece in pieces
        if re.match(r"/[a-z]+( |$)", piece) and piece not in NOT_COMMANDS
    ]


def options_shown(page, command):
    """The names that a page gives for a command's options: alone, with a value or in an example."""
    examples = [line.arguments for line in command_lines(page) if line.name == command.name]
    if not examples:
        return set()
    names = set(page.code)
    for piece in page.code:
        if not piece.startswith("/") or read_command(piece).name == command.name:
            names.update(re.findall(r"(\w+)=", piece))
    for arguments in examples:
        with suppress(BadInput):  # another test reports it
            names.update(command.parse(arguments))  # the first option needs no name
    return names


def test_the_manual_names_every_command():
    named = {line.name for page in MANUAL for line in command_lines(page)}
    assert set(COMMANDS_BY_NAME) - named == set()


def test_each_option_is_on_a_page_that_names_its_command():
    missing = []
    for command in COMMANDS:
        shown = {name for page in MANUAL for name in options_shown(page, command)}
        missing += [
            f"/{command.name} {option.name}="
            for option in command.options
            if option.name not in shown
        ]
    assert missing == []


def test_the_manual_names_every_drill_stage_system_and_setting():
    code = " ".join(piece for page in MANUAL for piece in page.code)
    names = {
        *SYSTEMS,
        *(kind.name for kind in KINDS),
        *STAGES_BY_NAME,
        *(f"TRUECOUNT_{name.upper()}" for name in Settings.model_fields),
    }
    assert names - set(re.findall(r"(?<![/\w-])[\w-]+", code)) == set()


@each_page
def test_every_example_for_a_chat_can_be_typed(page):
    """An example that leaves its value open, as `code=…` or `count=` does, is not parsed."""
    faults = []
    for line in command_lines(page):
        if line.name not in COMMANDS_BY_NAME:
            faults.append(f"/{line.name} is no command")
        elif not line.arguments.endswith(("…", "=")):
            try:
                COMMANDS_BY_NAME[line.name].parse(line.arguments)
            except BadInput as error:
                faults.append(f"/{line.name} {line.arguments}: {error}")
    assert faults == []


def parse_for_the_shell(example):
    """Reads a `truecount` command as the shell would, and does not run it."""
    _, name, *words = shlex.split(example, comments=True)
    context = click.Context(truecount)
    _, subcommand, _ = truecount.resolve_command(context, [name])
    if not words:
        return
    flags = subcommand.make_context(name, words, parent=context).params
    if command := COMMANDS_BY_NAME.get(name):
        texts = {option.name: flags.get(option.name) for option in command.options}
        if flags["words"]:
            texts[command.options[0].name] = " ".join(flags["words"])
        command.parse({name: text for name, text in texts.items() if text})


@each_page
def test_every_example_for_a_shell_can_be_typed(page):
    faults = []
    for piece in page.code:
        if re.match(r"truecount [a-z]", piece):
            try:
                parse_for_the_shell(piece)
            except (BadInput, click.ClickException) as error:
                faults.append(f"{piece}: {error}")
    assert faults == []


@each_page
def test_every_link_leads_to_a_file_and_a_heading_that_exist(page):
    broken = []
    for address in page.links:
        link = urlsplit(address)
        if link.scheme:
            continue  # it leads to the web
        target = page.path.parent / link.path if link.path else page.path
        if not target.exists():
            broken.append(f"{address}: no such file")
        elif link.fragment and link.fragment not in Page(target).anchors:
            broken.append(f"{address}: no such heading")
    assert broken == []
