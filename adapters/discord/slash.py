"""Builds slash commands from the bot's command declarations."""

from collections.abc import Callable, Mapping
from inspect import Parameter, Signature
from keyword import iskeyword
from typing import Any

import discord
from discord import app_commands

from engine.chat.commands import Command
from engine.chat.options import Attachment, Choice, Notation, Number, Option, Verbatim
from engine.text import squash

_MOST_SUGGESTIONS = 25

Slash = app_commands.Command[Any, ..., None]
Invoke = Callable[[discord.Interaction, str, Mapping[str, str], discord.Attachment | None], None]


def slash_command(command: Command, invoke: Invoke) -> Slash:
    async def callback(interaction: discord.Interaction, **values: Any) -> None:
        given = {
            name.rstrip("_"): str(it)
            for name, it in values.items()
            if isinstance(it, str | int | float)
        }
        files = [each for each in values.values() if isinstance(each, discord.Attachment)]
        invoke(interaction, command.name, given, files[0] if files else None)

    # discord.py reads a command's options from its callback's signature.
    callback.__signature__ = Signature(  # type: ignore[attr-defined]
        [
            Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD),
            *(
                Parameter(
                    _parameter(each), Parameter.KEYWORD_ONLY, default=None, annotation=_type(each)
                )
                for each in command.options
            ),
        ]
    )
    slash: Slash = app_commands.Command(
        name=command.name, description=command.summary, callback=callback
    )
    app_commands.describe(**{_parameter(each): each.summary for each in command.options})(slash)
    app_commands.rename(**{f"{it.name}_": it.name for it in command.options if iskeyword(it.name)})(
        slash
    )
    for option in command.options:
        match option.accepts:
            case Choice(values):
                choices = [app_commands.Choice(name=value, value=value) for value in values]
                app_commands.choices(**{_parameter(option): choices})(slash)
            case Notation(suggestions=suggestions) if suggestions:
                slash.autocomplete(_parameter(option))(_suggester(suggestions))
    return slash


def _parameter(option: Option) -> str:
    return option.name + "_" * iskeyword(option.name)


def _type(option: Option) -> object:
    match option.accepts:
        case Number(low, high, whole):
            bounds = (int, int(low), int(high)) if whole else (float, float(low), float(high))
            return app_commands.Range.__class_getitem__(bounds)  # type: ignore[attr-defined]
        case Attachment():
            return discord.Attachment
        case Choice() | Notation() | Verbatim():
            return str


def _suggester(suggestions: tuple[str, ...]) -> Any:
    async def suggest(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        fitting = [each for each in suggestions if squash(typed) in squash(each)]
        return [app_commands.Choice(name=each, value=each) for each in fitting[:_MOST_SUGGESTIONS]]

    return suggest
