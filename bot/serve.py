"""`truecount serve`: every platform that has a token, in one process."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from adapters.platform import Platform, backoff
from bot.app import open_services, shorten_collections, stop_signal, until_first
from bot.commands.catalog import COMMANDS
from bot.health import keep_beating
from bot.reminders import send_reminders
from bot.router import Router
from bot.settings import Settings
from engine.chat.events import Dispatch
from engine.chat.port import Unavailable
from engine.chat.tasks import Tasks
from engine.db.database import Database
from engine.db.schema import unusable
from engine.errors import BadConfiguration
from engine.runtime.outcome import Outcome
from engine.runtime.recovery import recover
from engine.table.store.wallets import refund_open_stakes

log = logging.getLogger(__name__)

NO_TOKEN = (
    "No token is set; set TRUECOUNT_TELEGRAM_TOKEN or TRUECOUNT_DISCORD_TOKEN, "
    "or try the bot here with `truecount play`."
)
_LONGEST_BACKOFF = 120
_SECONDS_TO_HANG_UP = 1.1  # a dead connection would take ten


async def serve(settings: Settings) -> None:
    if not settings.tokens:
        raise BadConfiguration(NO_TOKEN)
    path = settings.server_database
    with _sole_server(path):
        async with open_services(path, settings) as services:
            router = Router(services, settings.allowed)
            platforms = list(platforms_for(settings, router.dispatch))
            shorten_collections()
            running = (_run(each, platforms, services.database) for each in platforms)
            try:
                await until_first(stop_signal(), keep_beating(path, platforms), *running)
            finally:
                # Sessions first: they need the platforms to take their cards down.
                await router.close(Outcome.INTERRUPTED)
                closing = [asyncio.create_task(platform.close()) for platform in platforms]
                await asyncio.wait(closing, timeout=_SECONDS_TO_HANG_UP)
    log.info("Stopped")


def platforms_for(settings: Settings, dispatch: Dispatch) -> Iterator[Platform]:
    """Each library is slow to import, so only those in use are."""
    if token := settings.telegram_token:
        from adapters.telegram.platform import TelegramPlatform

        url = settings.telegram_api_url
        yield TelegramPlatform(token.get_secret_value(), url, COMMANDS, dispatch)
    if token := settings.discord_token:
        from adapters.discord.platform import DiscordPlatform

        urls = settings.discord_api_url, settings.discord_gateway_url
        yield DiscordPlatform(token.get_secret_value(), *urls, COMMANDS, dispatch)


async def _run(platform: Platform, platforms: Sequence[Platform], database: Database) -> None:
    """A token that is wrong from the start ends the program. One that is revoked later need not."""
    await refund_open_stakes(database, platform.name)
    chores, is_starting = Tasks(), True
    try:
        for wait in backoff(_LONGEST_BACKOFF):
            try:
                await platform.connect()
                break
            except Unavailable as error:
                log.warning(
                    "Cannot reach %s (%s); trying again in %g s", platform.name, error, wait
                )
                is_starting = False
                await asyncio.sleep(wait)
        is_starting = False
        await recover(database, platform.name, platform.reopen, chores)
        chores.spawn(send_reminders(platform, database))
        await platform.listen()
    except BadConfiguration as error:
        if is_starting or not any(each.is_up for each in platforms if each is not platform):
            raise
        log.error("%s The other platform is still served.", error)
        await chores.cancel()
        await asyncio.Future()
    finally:
        await chores.cancel()


@contextmanager
def _sole_server(database: Path) -> Iterator[None]:
    """A second server would take the first one's cards for leftovers, and delete them."""
    lock = FileLock(f"{database}.lock")
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise BadConfiguration(
            f"Another truecount is serving from {database}; stop it, or set TRUECOUNT_DATABASE."
        ) from None
    except OSError as error:
        raise unusable(database, error) from error
    try:
        yield
    finally:
        lock.release()
