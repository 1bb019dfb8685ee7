"""`/rules`: the game and the limits that a chat's tables use."""

from dataclasses import dataclass

from bot import options as shared_options
from bot.call import Call
from bot.commands.profiles import load_profile
from bot.handler import Handler
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import NO_CHANGES, RuleChanges, with_changes
from engine.chat.message import with_more_lines
from engine.chat.options import Notation, Option, Options, shared_option
from engine.chat.port import Place
from engine.db.communities import save_community
from engine.players.settings.store import save_rules
from engine.table.bets import HIGHEST_LIMIT_IN_CHIPS, read_limits
from engine.table.house import House, write_house
from engine.table.setup import Limits
from engine.table.store import house as store
from engine.table.views import records as views
from engine.wording import understood

LIMITS = Option(
    "limits",
    "Smallest and largest bet",
    Notation(f"a range of chips within 1-{HIGHEST_LIMIT_IN_CHIPS}", read_limits),
    example="5-100",
)


@dataclass(frozen=True, slots=True)
class RulesOptions(Options):
    """Changes to a chat's house settings. What is None stays as it was."""

    rules: RuleChanges | None = shared_option(shared_options.RULES)
    limits: Limits | None = shared_option(LIMITS)


async def load_house(call: Call) -> House:
    """Reads this chat's house settings. It tells the chat, once, of any that are not valid."""
    house, set_aside = await store.load_house(call.services.database, _filed_under(call))
    if set_aside:
        await call.chat.send(views.house_fell_back(set_aside))
    return house


async def table_rules(call: Call, house: House, changes: RuleChanges | None) -> Rules:
    """The rules for a table here, with these changes: the group's, or else the caller's own."""
    if call.chat.in_group:
        usual = house.rules or Rules()
    else:
        profile = await load_profile(call)
        usual = profile.rules
    return with_changes(usual, changes or NO_CHANGES)


def _filed_under(call: Call) -> Place:
    """Where this chat's settings are stored.

    A private chat's are filed under the person, with everything else about them.
    """
    if call.chat.in_group:
        return call.chat.place
    return Place(call.user.platform, call.user.id)


async def _rules(call: Call, options: RulesOptions) -> None:
    is_a_change = bool(options.given)
    if is_a_change and not await call.chat.is_admin(call.user):
        await call.chat.send(views.ONLY_ADMINS)
        return
    house = await load_house(call)
    rules = await table_rules(call, house, options.rules)
    if is_a_change:
        new_rules = None if options.rules is None else rules
        await _save(call, rules=new_rules, limits=options.limits)
    limits = options.limits or house.limits
    shown = views.house_rules(rules, limits, just_saved=is_a_change)
    assumed = understood.of_rules(options.rules or NO_CHANGES, rules)
    await call.chat.send(with_more_lines(shown, assumed))


async def _save(call: Call, *, rules: Rules | None, limits: Limits | None) -> None:
    """Saves the settings that are not None. In a private chat the rules are the caller's own."""
    if rules is not None and not call.chat.in_group:
        await save_rules(call.store, rules)
    group_rules = rules if call.chat.in_group else None
    changes = write_house(rules=group_rules, limits=limits)
    await save_community(call.services.database, _filed_under(call), changes)


RULES = Handler(
    name="rules",
    summary="This chat's table rules",
    options=RulesOptions,
    run=_rules,
    spoils_a_test=False,
)
