"""The `truecount` command. The docstrings of its subcommands are their `--help`."""

import asyncio
import logging
import sys
from io import TextIOWrapper
from pathlib import Path
from typing import NoReturn

import click

from bot.health import health
from bot.logs import redacted, start_logging
from bot.one_shot import for_shell, subcommand
from bot.operate import back_up, findings
from bot.page.local import USUAL_PORT, web
from bot.personal_database import NOTHING_KEPT, needs_temporary_database, personal_database
from bot.play import play
from bot.queries.catalog import QUERIES
from bot.serve import serve
from bot.settings import HIGHEST_PORT, Settings, load_settings
from engine.errors import BadConfiguration, BadInput

log = logging.getLogger(__name__)

# Exit codes.
FAILURE = 1
BAD_INPUT = 2
BAD_CONFIGURATION = 78
INTERRUPTED = 130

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
    settings = load_settings()
    if settings.tokens:
        _serve(settings)
    else:
        click.echo(_NO_TOKEN, err=True)
        _play(settings, _NO_TOKEN)


@truecount.command("serve")
def serve_command() -> None:
    """Run the bot on each platform that has a token."""
    _serve(load_settings())


@truecount.command("play")
def play_command() -> None:
    """Chat with the bot in this terminal. Needs no token."""
    _play(load_settings())


@truecount.command("web")
@click.option(
    "--port",
    type=click.IntRange(0, HIGHEST_PORT),
    help=f"The port to listen on; 0 picks a free one. By default {USUAL_PORT}, if that is free.",
)
@click.option("--no-browser", is_flag=True, help="Only print the link.")
def web_command(port: int | None, no_browser: bool) -> None:
    """Open the app in a browser, for this computer only. Needs no token."""
    settings = load_settings()
    start_logging(settings.tokens, logging.WARNING)
    with personal_database(settings) as database:
        asyncio.run(web(database, settings, port=port, opens_a_browser=not no_browser))


@truecount.command("check")
def check_command() -> None:
    """Verify the settings, the tokens, the page, the database and the chip ledger."""
    settings = load_settings()
    start_logging(settings.tokens, logging.WARNING)
    faults = asyncio.run(_print_findings(settings))
    if faults:
        raise BadConfiguration(faults[0])


@truecount.command("backup")
@click.argument("file", type=Path)
def backup_command(file: Path) -> None:
    """Copy the server's database to FILE. Safe while it is serving."""
    back_up(load_settings().server_database, file)
    click.echo(f"Saved {file}.")


@truecount.command("health")
def health_command() -> None:
    """Exit with 0 if the server is running and reaches a platform, and otherwise with 1."""
    finding = health(load_settings().server_database)
    if not finding.is_well:
        _fail(finding.sentence, FAILURE)
    click.echo(finding.sentence)


for query in QUERIES:
    truecount.add_command(subcommand(query))


def _serve(settings: Settings) -> None:
    start_logging(settings.tokens, logging.INFO)
    asyncio.run(serve(settings))


def _play(settings: Settings, notice: str = "") -> None:
    start_logging(settings.tokens, logging.WARNING)
    if needs_temporary_database(settings):
        notice = f"{notice} {NOTHING_KEPT}".lstrip()  # the window hides the log's warning
    with personal_database(settings) as database:
        asyncio.run(play(database, settings, notice))


async def _print_findings(settings: Settings) -> list[str]:
    """Prints a line for each check as it ends, and returns the sentences of those that failed."""
    faults = []
    async for finding in findings(settings):
        sentence = redacted(finding.sentence, settings.tokens)
        if finding.is_well:
            click.echo(f"ok     {sentence}")
        else:
            click.echo(f"FAILED {sentence}")
            faults.append(sentence)
    return faults


def main() -> None:
    """Runs the command line, and turns each kind of error into its message and exit code."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # for suits and ticks, whatever the locale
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
        sys.exit(INTERRUPTED)
    except Exception:
        log.exception("truecount has a bug")  # through the log, which hides tokens
        sys.exit(FAILURE)


def _fail(sentence: str, code: int) -> NoReturn:
    click.echo(sentence, err=True)
    sys.exit(code)
