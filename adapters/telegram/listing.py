"""Tells Telegram how to present the bot: its menus of commands, and its descriptions."""

import asyncio
import logging
from collections.abc import Awaitable, Sequence

from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, MenuButtonWebApp, WebAppInfo
from telegram.error import BadRequest, Forbidden, RetryAfter

from engine.chat.commands import Command

log = logging.getLogger(__name__)

_MENU_LENGTH = 8  # a longer menu buries a beginner
_GROUP_MENU = ("table", "blackjack", "race", "leaderboard", "daily", "drill", "stop", "help")

# This fills a new chat, before Start is tapped.
_DESCRIPTION = (
    "Learn to count cards at blackjack. I flash cards, take them away and ask for your count.\n\n"
    "Start from nothing with the course, or drill at casino speed. In a group, share a table "
    "with a coach, or race your friends.\n\n"
    "It's all practice: chips can't be bought or cashed."
)
# This is on the bot's profile, and in links to it.
_SHORT_DESCRIPTION = "Learn to count cards at blackjack: drills, a course, group tables and races."


async def publish_listing(bot: Bot, commands: Sequence[Command], page_url: str | None) -> None:
    """Sets the menus and the descriptions. The most useful of `commands` come first.

    If the bot has a page, the menu button of every private chat opens it.
    """
    entries = {command.name: BotCommand(command.name, command.summary) for command in commands}
    usual_menu = list(entries.values())[:_MENU_LENGTH]
    group_menu = [entries[name] for name in _GROUP_MENU]
    if page_url:
        group_menu.insert(0, entries["app"])
        opens_the_page = MenuButtonWebApp("Play", WebAppInfo(page_url))
        await _set("menu button", bot.set_chat_menu_button(menu_button=opens_the_page))
    in_groups = BotCommandScopeAllGroupChats()
    await asyncio.gather(
        _set("menu", bot.set_my_commands(usual_menu)),
        _set("menu for groups", bot.set_my_commands(group_menu, scope=in_groups)),
        _set("description", bot.set_my_description(_DESCRIPTION)),
        _set("short description", bot.set_my_short_description(_SHORT_DESCRIPTION)),
    )


async def _set(what: str, request: Awaitable[bool]) -> None:
    """Makes one request. A refusal is logged, since the bot can serve without any of them."""
    try:
        await request
    except (BadRequest, Forbidden, RetryAfter) as error:
        log.error("Telegram refused the bot's %s: %s", what, error.message)
