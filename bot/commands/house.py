"""`/rules`: the game and the limits that a chat's tables use."""

import re
from dataclasses import dataclass, replace

from bot import options
from bot.call import Call
from bot.commands.profiles import load_profile, save_profile
from bot.handler import untyped_handler
from engine.blackjack.rules import Rules
from engine.blackjack.seat import CHIP
from engine.blackjack.shorthand import parse_rules, shorthand, with_changes
from engine.chat.commands import Command
from engine.chat.options import Notation, Option
from engine.chat.port import Place
from engine.db.communities import load_community, save_community
from engine.table.setup import Limits
from engine.table.views import notices

_HIGHEST_LIMIT = 5000


def _limits(text: str) -> Limits:
    found = re.fullmatch(r"(\d+) ?(?:-|to) ?(\d+)", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]) <= _HIGHEST_LIMIT:
        raise ValueError(text)
    return Limits(int(found[1]) * CHIP, int(found[2]) * CHIP)


LIMITS = Option(
    "limits",
    "Smallest and largest bet",
    Notation(f"a range of chips within 1-{_HIGHEST_LIMIT}", _limits),
    "5-100",
)


@dataclass(frozen=True, slots=True)
class House:
    rules: Rules | None  # only a group saves any; alone, a person's own game serves
    limits: Limits


def _place(call: Call) -> Place:
    """A private chat's settings are filed under the person, with everything else about them."""
    return call.chat.place if call.chat.in_group else Place(call.user.platform, call.user.id)


async def load_house(call: Call) -> House:
    saved = await load_community(call.services.database, _place(call))
    return House(
        parse_rules(saved["rules"]) if "rules" in saved else None,
        _limits(saved["limits"]) if "limits" in saved else Limits(),
    )


async def table_terms(call: Call) -> tuple[Rules, Limits]:
    """This chat's, changed by the call's options."""
    house = await load_house(call)
    rules = (house.rules or Rules()) if call.chat.in_group else (await load_profile(call)).rules
    return with_changes(rules, call.values.get("rules", {})), call.values.get(
        "limits", house.limits
    )


async def _rules(call: Call) -> None:
    if call.values and not await call.chat.is_admin(call.user):
        await call.chat.send(notices.ONLY_ADMINS)
        return
    rules, limits = await table_terms(call)
    typed = {"rules": shorthand(rules), "limits": str(limits)}
    changes = {name: typed[name] for name in call.values}
    if not call.chat.in_group and "rules" in changes:
        del changes["rules"]
        await save_profile(call, replace(await load_profile(call), rules=rules), {"rules"})
    await save_community(call.services.database, _place(call), changes)
    await call.chat.send(notices.house_rules(rules, limits, saved=bool(call.values)))


RULES = untyped_handler(
    Command("rules", "This chat's table rules", (options.RULES, LIMITS)),
    _rules,
    spoils_a_test=False,
)
