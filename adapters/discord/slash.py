"""Builds slash commands from the bot's command declarations.

discord.py expects a function with a typed parameter for each option, under decorators. Our commands
are data, so the function's signature is built here, and the decorators are applied by calling them.
"""

from collections.abc import Callable, Mapping
from inspect import Parameter, Signature
from keyword import iskeyword
from typing import Any

import discord
from discord import app_commands

from engine.chat.commands import Command
from engine.chat.options import Attachment, Choice, Notation, Number, Option, WholeNumber
from engine.text import squash

_MOST_SUGGESTIONS = 25  # Discord's limit

SlashCommand = app_commands.Command[Any, ..., None]
# It is given the interaction, the command's name, its options as text, and any attached file.
Invoke = Callable[[discord.Interaction, str, Mapping[str, str], discord.Attachment | None], None]


def slash_command(command: Command, invoke: Invoke) -> SlashCommand:
    """Returns a slash command that calls `invoke` whenever someone uses it."""

    async def callback(interaction: discord.Interaction, **values: Any) -> None:
        given = {}
        attachment = None
        for option in command.options:
            value = values.get(_parameter_name(option))
            if isinstance(value, discord.Attachment):
                attachment = value
            elif value is not None:
                given[option.name] = str(value)
        invoke(interaction, command.name, given, attachment)

    callback.__signature__ = _signature(command)  # type: ignore[attr-defined]
    slash: SlashCommand = app_commands.Command(
        name=command.name, description=command.summary, callback=callback
    )
    # All the summaries go in one call, since it blanks any that it is not given.
    summaries = {_parameter_name(option): option.summary for option in command.options}
    app_commands.describe(**summaries)(slash)
    for option in command.options:
        _complete_option(slash, option)
    return slash


def _signature(command: Command) -> Signature:
    """Returns the signature from which discord.py reads the command's options, all optional."""
    parameters = [Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD)]
    for option in command.options:
        parameter = Parameter(
            _parameter_name(option),
            Parameter.KEYWORD_ONLY,
            default=None,
            annotation=_annotation(option),
        )
        parameters.append(parameter)
    return Signature(parameters)


def _complete_option(slash: SlashCommand, option: Option[object]) -> None:
    """Adds what a signature cannot say: an option's real name, choices and suggestions."""
    parameter = _parameter_name(option)
    if parameter != option.name:
        app_commands.rename(**{parameter: option.name})(slash)
    match option.accepts:
        case Choice(words=words):
            choices = [app_commands.Choice(name=word, value=word) for word in words]
            app_commands.choices(**{parameter: choices})(slash)
        case Notation(suggestions=suggestions) if suggestions:
            slash.autocomplete(parameter)(_suggester(suggestions))


def _parameter_name(option: Option[object]) -> str:
    """Returns the option's name in Python, where a keyword such as `as` must become `as_`."""
    return f"{option.name}_" if iskeyword(option.name) else option.name


def _annotation(option: Option[object]) -> object:
    """Returns the type that tells Discord what kind of field to show for an option."""
    match option.accepts:
        case WholeNumber(low=low, high=high):
            return _range(int, low, high)
        case Number(low=low, high=high):
            return _range(float, low, high)
        case Attachment():
            return discord.Attachment
        case _:
            return str


def _range(number_type: type[int | float], low: float, high: float) -> object:
    """Returns `Range[number_type, low, high]`, for bounds that are known only at run time."""
    arguments = (number_type, number_type(low), number_type(high))
    return app_commands.Range.__class_getitem__(arguments)  # type: ignore[attr-defined]


def _suggester(suggestions: tuple[str, ...]) -> Any:
    """Returns an autocomplete callback, which offers the suggestions that contain what is typed."""

    async def suggest(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        fitting = [text for text in suggestions if squash(typed) in squash(text)]
        return [app_commands.Choice(name=text, value=text) for text in fitting[:_MOST_SUGGESTIONS]]

    return suggest
