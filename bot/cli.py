"""The `truecount` command."""

import asyncio
import logging
import sys
from io import TextIOWrapper
from typing import NoReturn

import click

from bot.logs import start_logging
from bot.one_shot import for_shell, subcommand
from bot.play import play
from bot.queries.catalog import QUERIES
from bot.serve import serve
from bot.settings import load_settings
from engine.errors import BadConfiguration, BadInput

log = logging.getLogger(__name__)

BAD_INPUT = 2
BAD_CONFIGURATION = 78
_NO_TOKEN = "No Telegram or Discord token is set, so this is the terminal chat."


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="truecount", prog_name="truecount")
@click.pass_context
def truecount(context: click.Context) -> None:
    """Learn to count cards at blackjack, on Telegram, on Discord or here.

    With no command: serve if a token is set, and otherwise play.
    """
    if context.invoked_subcommand:
        return
    if load_settings().tokens:
        context.invoke(serve_command)
    else:
        click.echo(_NO_TOKEN, err=True)
        _play(_NO_TOKEN)


@truecount.command("serve")
def serve_command() -> None:
    """Run the bot on each platform that has a token."""
    settings = load_settings()
    start_logging(settings.tokens, logging.INFO)
    asyncio.run(serve(settings))


@truecount.command("play")
def play_command() -> None:
    """Chat with the bot in this terminal. Needs no token."""
    _play()


for query in QUERIES:
    truecount.add_command(subcommand(query))


def _play(notice: str = "") -> None:
    settings = load_settings()
    start_logging(settings.tokens, logging.WARNING)
    asyncio.run(play(settings, notice))


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # suits and ticks, whatever the locale
    try:
        truecount(standalone_mode=False)
    except click.ClickException as error:
        _fail(f"{error.format_message()} See truecount --help.", BAD_INPUT)
    except BadInput as error:
        example = f"\nFor example: {for_shell(error.example)}" if error.example else ""
        _fail(f"{error}{example}", BAD_INPUT)
    except BadConfiguration as error:
        _fail(str(error), BAD_CONFIGURATION)
    except click.Abort:
        sys.exit(130)
    except Exception:
        log.exception("truecount has a bug")  # through the log, which hides tokens
        sys.exit(1)


def _fail(sentence: str, code: int) -> NoReturn:
    click.echo(sentence, err=True)
    sys.exit(code)
