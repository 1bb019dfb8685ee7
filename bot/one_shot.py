"""Queries as subcommands: `truecount edge --rules "6D H17" --json`."""

import asyncio
import json
import re
import shlex
import sys
from contextlib import AsyncExitStack, aclosing
from pathlib import Path
from random import SystemRandom

import click

from adapters.terminal.chat import TerminalChat, local_user
from adapters.terminal.paths import open_path
from bot.finding import Finder
from bot.queries.query import Answer, Labour, Query, Request
from bot.settings import MOST_WORKERS, load_settings
from bot.workers.pool import Workers
from engine.chat.commands import Values
from engine.chat.message import Message, Style
from engine.chat.pictures import Picture
from engine.db.schema import open_database
from engine.db.store import Store
from engine.errors import BadInput
from engine.players.profile import Profile
from engine.runtime.views import progress_line


def subcommand(query: Query) -> click.Command:
    command = query.command
    first = command.options[0].name

    def run(
        words: tuple[str, ...],
        as_json: bool,
        output: Path | None = None,
        workers: int | None = None,
        **given: str,
    ) -> None:
        if words:
            if given[first] is not None:
                raise BadInput(f"Give {first} once: with --{first} or without, not both.")
            given[first] = " ".join(words)
        values = command.parse(
            {name: text for name, text in given.items() if _is_given(name, text)}
        )
        if output:
            _check_output(output)
        answer = asyncio.run(_answer(query, values, workers))
        if output:
            _save(answer.picture, output)
        click.echo(
            json.dumps(answer.json) if as_json else "\n\n".join(map(_as_text, answer.messages))
        )

    return click.Command(
        command.name, callback=run, params=_parameters(query), help=command.summary
    )


def for_shell(typed: str) -> str:
    """`/hand hand=A,7 v 9 count=2` as `truecount hand --hand "A,7 v 9" --count 2`."""
    name, *pairs = re.split(r" (\w+)=", typed.removeprefix("/"))
    options = (
        f"{_flag(key)} {shlex.quote(value)}"
        for key, value in zip(pairs[::2], pairs[1::2], strict=True)
    )
    return " ".join(("truecount", name, *options))


def _flag(option: str) -> str:
    return f"--{option.replace('_', '-')}"


def _is_given(name: str, text: str | None) -> bool:
    """No rules and no actions are meaningful. Any other empty value is a script's slip."""
    return bool(text) if name in ("rules", "actions") else text is not None


def _parameters(query: Query) -> list[click.Parameter]:
    options = query.command.options
    output = click.Option(["--output"], type=Path, metavar="FILE", help="Save the picture as a PNG")
    workers = click.Option(["--workers"], type=click.IntRange(1, MOST_WORKERS), help="Processes")
    return [
        click.Argument(["words"], nargs=-1, metavar=f"[{options[0].name.upper()}]"),
        *(click.Option([_flag(it.name)], help=f"{it.summary} ({it.accepts})") for it in options),
        click.Option(["--json", "as_json"], is_flag=True, help="Print one JSON object"),
        *[output] * query.draws,
        *[workers] * query.long,
    ]


async def _answer(query: Query, values: Values, workers: int | None) -> Answer:
    """Nobody's saved settings apply, so that a script gives the same result everywhere."""
    settings = load_settings()
    async with AsyncExitStack() as stack:

        async def store() -> Store:
            database = await stack.enter_async_context(open_database(settings.personal_database))
            return Store(database, local_user(), TerminalChat.place.community)

        compute = await stack.enter_async_context(aclosing(Workers(workers or settings.workers)))
        finder = Finder(store, open_path)
        values = await finder.resolved(values)
        answer = await query.answer(
            Request(values, Profile(), compute, SystemRandom(), finder, in_shell=True)
        )
        return await _with_progress(answer) if isinstance(answer, Labour) else answer


async def _with_progress(labour: Labour) -> Answer:
    def show(line: str) -> None:
        if sys.stderr.isatty():
            click.echo(f"\r\x1b[K{line}", nl=False, err=True)

    try:
        show(progress_line(labour.title, 0))
        return await labour.work(lambda done: show(progress_line(labour.title, done)))
    finally:
        show("")


def _as_text(message: Message) -> str:
    text = "".join(
        for_shell(span.text) if span.style is Style.COMMAND else span.text for span in message.spans
    )
    return f"{text}\n\n{message.picture or ''}".rstrip()


def _check_output(path: Path) -> None:
    """Before the work, which may be long."""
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
