"""How a command is declared: its name, options and traits, and the function that runs it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Generic, TypeVar

from bot.call import Call
from engine.chat.commands import Arguments, Command
from engine.chat.options import Options

OptionsT = TypeVar("OptionsT", bound=Options)


class Throttling(Enum):
    """Which turns a command waits for before it runs."""

    # The sender's, and where cards are on a timer, the chat's too.
    FULL = auto()
    # Only the sender's: it checks for room itself, or is a part of the game that is on.
    SENDER_ONLY = auto()
    # None: it ends a game, or answers where only its sender sees.
    NONE = auto()


@dataclass(frozen=True, kw_only=True)
class Handler(Generic[OptionsT]):
    """A command of the chat. The defaults of its traits are the safe ones."""

    name: str
    summary: str
    options: type[OptionsT]
    run: Callable[[Call, OptionsT], Awaitable[None]]

    # Whether sending it makes the rest of a test or a ranked run practice. Turn this off only if
    # it can show no tag, count, play or bet, or if it calls `Call.report_help` when it does.
    spoils_a_test: bool = True
    # Whether it works even where the bot is only for certain chats, as people's rights over their
    # data must.
    is_always_served: bool = False
    throttling: Throttling = Throttling.FULL
    # Whether a link into a private chat can run it, by its name and with no options. Anyone can
    # write a link, so such a command must be harmless.
    may_be_linked_to: bool = False
    # For a link that carries more: gives the options that a link's code stands for, or None if it
    # is not a link to this command.
    read_link: Callable[[str], str | None] | None = None

    @cached_property
    def command(self) -> Command:
        """What platforms and `/help` are told of it."""
        return Command(self.name, self.summary, self.options.declared())

    async def read_options(self, call: Call, arguments: Arguments) -> OptionsT:
        """Parses the options, and looks up any system that they name. Raises BadInput."""
        # Never by path, even in a terminal: buttons and settings must find the system again.
        finder = replace(call.finder, open_path=None)
        return self.options.from_values(await finder.resolved(self.command.parse(arguments)))
