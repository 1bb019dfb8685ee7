"""Queries as subcommands: `truecount edge --rules "6D H17" --json`."""

import asyncio
import json
import re
import shlex
from contextlib import aclosing
from pathlib import Path

import click

from bot.queries.query import Answer, Query, Request
from bot.settings import load_settings
from bot.workers.pool import Workers
from engine.chat.commands import Command, Values
from engine.chat.message import Style
from engine.chat.pictures import Picture
from engine.errors import BadInput
from engine.training.profile import Profile


def subcommand(query: Query) -> click.Command:
    command = query.command
    first = command.options[0].name

    def run(
        words: tuple[str, ...], as_json: bool, output: Path | None = None, **given: str
    ) -> None:
        if words:
            if given[first] is not None:
                raise BadInput(f"Give {first} once: with --{first} or without, not both.")
            given[first] = " ".join(words)
        values = command.parse(
            {name: text for name, text in given.items() if _is_given(name, text)}
        )
        answer = asyncio.run(_answer(query, values))
        if output and answer.picture:
            _save(answer.picture, output)
        click.echo(json.dumps(answer.json) if as_json else _as_text(answer))

    return click.Command(
        command.name, callback=run, params=_parameters(command, query.draws), help=command.summary
    )


def for_shell(typed: str) -> str:
    """`/hand hand=A,7 v 9 count=2` as `truecount hand --hand "A,7 v 9" --count 2`."""
    name, *pairs = re.split(r" (\w+)=", typed.removeprefix("/"))
    options = (
        f"--{key} {shlex.quote(value)}" for key, value in zip(pairs[::2], pairs[1::2], strict=True)
    )
    return " ".join(("truecount", name, *options))


def _is_given(name: str, text: str | None) -> bool:
    """No rules and no actions are meaningful. Any other empty value is a script's slip."""
    return bool(text) if name in ("rules", "actions") else text is not None


def _parameters(command: Command, draws: bool) -> list[click.Parameter]:
    output = click.Option(["--output"], type=Path, metavar="FILE", help="Save the picture as a PNG")
    return [
        click.Argument(["words"], nargs=-1, metavar=f"[{command.options[0].name.upper()}]"),
        *(
            click.Option([f"--{each.name}"], help=f"{each.summary} ({each.accepts})")
            for each in command.options
        ),
        click.Option(["--json", "as_json"], is_flag=True, help="Print one JSON object"),
        *[output] * draws,
    ]


async def _answer(query: Query, values: Values) -> Answer:
    """Nobody's saved settings apply, so that a script gives the same result everywhere."""
    async with aclosing(Workers(load_settings().workers)) as workers:
        return await query.answer(Request(values, Profile(), workers))


def _as_text(answer: Answer) -> str:
    message = answer.message
    text = "".join(
        for_shell(span.text) if span.style is Style.COMMAND else span.text for span in message.spans
    )
    return f"{text}\n\n{message.picture}" if message.picture else text


def _save(picture: Picture, path: Path) -> None:
    from adapters.render.encode import draw  # Pillow is slow to import

    if path.suffix.casefold() != ".png":
        raise BadInput("The picture is a PNG, so {} should end in .png.", path.name)
    try:
        path.write_bytes(draw(picture).data)
    except OSError as error:
        raise BadInput(f"Cannot write {{}}: {error.strerror}.", str(path)) from error
