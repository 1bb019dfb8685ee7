"""Does `truecount serve`, which runs the bot on every platform that has a token, in one process."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from adapters.platform import Platform, backoff
from bot.app import open_services, shorten_collections, stop_signal, until_first
from bot.call import Services
from bot.challenge_news import tell_senders
from bot.commands.catalog import COMMANDS
from bot.health import keep_beating
from bot.page.public import serving_the_page
from bot.reminders import send_reminders
from bot.router import Router
from bot.settings import Settings
from bot.workers.warm_up import warm_up
from engine.chat.events import Dispatch
from engine.chat.port import Unavailable
from engine.chat.tasks import Tasks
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
_LONGEST_BACKOFF_SECONDS = 120
_SECONDS_TO_HANG_UP = 1.1  # a dead connection would take ten


async def serve(settings: Settings) -> None:
    """Serves until Ctrl+C or SIGTERM. Raises BadConfiguration if it cannot start, or go on."""
    if not settings.tokens:
        raise BadConfiguration(NO_TOKEN)
    path = settings.server_database
    with _sole_server(path):
        async with (
            open_services(path, settings, page_url=settings.web_url) as services,
            AsyncExitStack() as site,
        ):
            router = Router(services, settings.allowed)
            platforms = list(platforms_for(settings, router.dispatch))
            for platform in platforms:
                await refund_open_stakes(services.database, platform.name)
            shorten_collections()
            if settings.warm_up:
                warming = warm_up(services.compute, workers=settings.workers)
                services.sessions.background.spawn(warming)
            try:
                if services.entrance:
                    await site.enter_async_context(
                        serving_the_page(settings, services, router, platforms)
                    )
                await until_first(
                    stop_signal(),
                    keep_beating(path, platforms, has_a_page=services.entrance is not None),
                    *(_serve_platform(platform, platforms, services) for platform in platforms),
                )
            finally:
                # Sessions end first, since they need the platforms to take their cards down.
                await router.close(Outcome.INTERRUPTED)
                await site.aclose()
                closing = [asyncio.create_task(platform.close()) for platform in platforms]
                await asyncio.wait(closing, timeout=_SECONDS_TO_HANG_UP)
    log.info("Stopped")


def platforms_for(settings: Settings, dispatch: Dispatch) -> Iterator[Platform]:
    """Yields each platform that has a token, not yet connected.

    Each platform's library is slow to import, so only those in use are.
    """
    if settings.telegram_token:
        from adapters.telegram.platform import TelegramPlatform

        yield TelegramPlatform(
            token=settings.telegram_token.get_secret_value(),
            api_url=settings.telegram_api_url,
            commands=COMMANDS,
            dispatch=dispatch,
            page_url=settings.web_url,
        )
    if settings.discord_token:
        from adapters.discord.platform import DiscordPlatform

        yield DiscordPlatform(
            token=settings.discord_token.get_secret_value(),
            api_url=settings.discord_api_url,
            gateway_url=settings.discord_gateway_url,
            commands=COMMANDS,
            dispatch=dispatch,
        )


async def _serve_platform(
    platform: Platform, all_platforms: Sequence[Platform], services: Services
) -> None:
    """Connects to one platform, tidies up after any crash, and listens until cancelled.

    A token that is rejected at the first try ends the program. One that is rejected later does so
    only if no other platform is up.
    """
    database = services.database
    waits = backoff(_LONGEST_BACKOFF_SECONDS)
    is_connected = await _connect_or_wait(platform, next(waits))
    background = Tasks()
    try:
        while not is_connected:
            is_connected = await _connect_or_wait(platform, next(waits))
        await recover(database, platform.name, platform.reopen, background)
        background.spawn(send_reminders(platform, database, services.activity))
        background.spawn(tell_senders(platform, database))
        await platform.listen()
    except BadConfiguration as error:
        if not any(other.is_up for other in all_platforms if other is not platform):
            raise
        log.error("%s The other platform is still served.", error)
        await background.cancel()
        await asyncio.Future()  # waits for ever, since returning would end the program
    finally:
        await background.cancel()


async def _connect_or_wait(platform: Platform, seconds: float) -> bool:
    """Tries once to connect, and says whether it did. If not, it first waits this long."""
    try:
        await platform.connect()
    except Unavailable as error:
        log.warning("Cannot reach %s (%s); trying again in %g s", platform.name, error, seconds)
        await asyncio.sleep(seconds)
        return False
    return True


@contextmanager
def _sole_server(database: Path) -> Iterator[None]:
    """Holds the lock that keeps a second server off this database.

    A second server would take the first one's cards for a crash's leftovers, and delete them.
    """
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
