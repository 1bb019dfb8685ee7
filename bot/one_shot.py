"""Runs a query as a subcommand of the shell: `truecount edge --rules "6D H17" --json`."""

import asyncio
import json
import re
import shlex
import sys
from collections.abc import Mapping
from contextlib import AsyncExitStack
from functools import cache
from pathlib import Path
from random import SystemRandom
from typing import Any

import click

from adapters.terminal.chat import TerminalChat, local_user
from adapters.terminal.paths import open_path
from bot.finding import Finder
from bot.options import ListNotation
from bot.personal_database import personal_database
from bot.queries.query import Answer, LongQuery, Query, Request
from bot.settings import MOST_WORKERS, load_settings
from bot.workers.disk_cache import DiskCache
from bot.workers.pool import Workers
from engine.chat.commands import Command
from engine.chat.message import Message, Style
from engine.chat.pictures import Picture
from engine.db.schema import open_database
from engine.db.store import Store
from engine.errors import BadInput, InDoubt
from engine.players.profile import Profile
from engine.runtime.views import progress_line

_CLEAR_THE_LINE = "\r\x1b[K"


def subcommand(query: Query[Any]) -> click.Command:
    """Makes the subcommand for a query, with a flag for each of its options."""

    def run(
        words: tuple[str, ...],
        as_json: bool,
        output: Path | None = None,
        workers: int | None = None,
        **flags: str | None,
    ) -> None:
        texts = _given_options(query.command, words, flags)
        if output:
            _check_output(output)  # before the work, which may be long
        answer = _answer_as_usual(query, texts, workers, saves_a_picture=output is not None)
        if output:
            _save(answer.picture, output)
        if as_json:
            click.echo(json.dumps(answer.json))
        else:
            click.echo("\n\n".join(_as_text(message) for message in answer.messages))

    return click.Command(query.name, callback=run, params=_parameters(query), help=query.summary)


def for_shell(typed: str) -> str:
    """Respells a chat's command for the shell.

    `/hand hand=A,7 v 9 count=2` becomes `truecount hand --hand 'A,7 v 9' --count 2`.
    """
    command, *names_and_texts = re.split(r" (\w+)=", typed.removeprefix("/"))
    words = ["truecount", command]
    for name, text in zip(names_and_texts[::2], names_and_texts[1::2], strict=True):
        words += [_flag(name), shlex.quote(text)]
    return " ".join(words)


def _flag(option_name: str) -> str:
    return "--" + option_name.replace("_", "-")


def _parameters(query: Query[Any]) -> list[click.Parameter]:
    options = query.command.options
    parameters: list[click.Parameter] = [
        click.Argument(["words"], nargs=-1, metavar=f"[{options[0].name.upper()}]")
    ]
    for option in options:
        description = f"{option.summary} ({option.accepts})"
        parameters.append(click.Option([_flag(option.name)], help=description))
    parameters.append(
        click.Option(["--json", "as_json"], is_flag=True, help="Print one JSON object")
    )
    if query.draws_a_picture:
        parameters.append(
            click.Option(["--output"], type=Path, metavar="FILE", help="Save the picture as a PNG")
        )
    if query.is_long:
        parameters.append(
            click.Option(["--workers"], type=click.IntRange(1, MOST_WORKERS), help="Processes")
        )
    return parameters


def _given_options(
    command: Command, words: tuple[str, ...], flags: Mapping[str, str | None]
) -> dict[str, str]:
    """Returns the text of each option that was given. Words without a flag are the first option."""
    texts = dict(flags)
    if words:
        first = command.options[0].name
        if texts[first] is not None:
            raise BadInput(f"Give {first} once: with --{first} or without, not both.")
        texts[first] = " ".join(words)
    for option in command.options:
        if isinstance(option.accepts, ListNotation) and texts[option.name] == "":
            del texts[option.name]
    return {name: text for name, text in texts.items() if text is not None}


def _answer_as_usual(
    query: Query[Any], texts: dict[str, str], workers: int | None, *, saves_a_picture: bool
) -> Answer:
    """Answers a query. Text that is in doubt has its usual reading, if any, and a warning."""
    while True:
        try:
            values = query.command.parse(texts)
            return asyncio.run(_answer(query, values, workers, saves_a_picture=saves_a_picture))
        except InDoubt as doubt:
            usual = doubt.usual
            if usual is None:
                raise
            respelled = query.command.respelled(texts, doubt, usual)
            if respelled == texts:
                raise
            click.echo(f"{doubt}\nI took it as {usual.meaning}.", err=True)
            texts = respelled


async def _answer(
    query: Query[Any], values: Mapping[str, object], workers: int | None, *, saves_a_picture: bool
) -> Answer:
    """Answers a query. No saved settings apply, so a script gives the same result everywhere."""
    settings = load_settings()
    async with AsyncExitStack() as stack:

        @cache
        def database_path() -> Path:
            return stack.enter_context(personal_database(settings))

        async def open_store() -> Store:
            database = await stack.enter_async_context(open_database(database_path()))
            return Store(database, local_user(), TerminalChat.place.community)

        disk_cache = await DiskCache.open(settings.results_folder)
        compute = Workers(workers or settings.workers, disk_cache)
        stack.push_async_callback(compute.aclose)
        finder = Finder(open_store, open_path)
        request = Request(
            profile=Profile(),
            compute=compute,
            random=SystemRandom(),
            finder=finder,
            in_shell=True,
            saves_a_picture=saves_a_picture,
        )
        options = query.options.from_values(await finder.resolved(values))
        answer = await query.answer(request, options)
        if isinstance(answer, LongQuery):
            return await _work_with_progress(answer)
        return answer


async def _work_with_progress(query: LongQuery) -> Answer:
    def show_progress(share_done: float) -> None:
        _show_status(progress_line(query.title, share_done))

    try:
        show_progress(0)
        return await query.work(show_progress)
    finally:
        _show_status("")


def _show_status(line: str) -> None:
    """Writes over the last line of standard error, if a person is watching it."""
    if sys.stderr.isatty():
        click.echo(_CLEAR_THE_LINE + line, nl=False, err=True)


def _as_text(message: Message) -> str:
    """Returns a message as plain text, followed by the text form of any picture."""
    text = "".join(
        for_shell(span.text) if span.style is Style.COMMAND else span.text for span in message.spans
    )
    if message.picture:
        text += f"\n\n{message.picture}"
    return text.rstrip()


def _check_output(path: Path) -> None:
    if path.suffix.casefold() != ".png":
        raise BadInput("The picture is a PNG, so {} should end in .png.", path.name)
    if not path.parent.is_dir():
        raise BadInput("Cannot write {}: there is no such folder.", str(path))


def _save(picture: Picture | None, path: Path) -> None:
    from adapters.render.encode import draw  # Pillow is slow to import

    if picture is None:
        raise BadInput("That answer has no picture to save. Leave out --output.")
    try:
        path.write_bytes(draw(picture).data)
    except OSError as error:
        raise BadInput(f"Cannot write {{}}: {error.strerror}.", str(path)) from error
