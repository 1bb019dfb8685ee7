"""`/glossary`, and the page on how to play that a table's Rules button opens."""

from dataclasses import dataclass

from bot.call import Call
from bot.handler import Handler, Throttling
from bot.options import RULES
from bot.queries.game import GameOptions
from engine.blackjack.rule_grammar import RuleNotOffered
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import RuleChanges, packed, read_rules, with_changes
from engine.chat.message import Message
from engine.chat.options import Choice, Notation, Options, option, shared_option
from engine.errors import BadInput, InDoubt
from engine.lookups.glossary import SECTIONS, Entry, entry_named
from engine.lookups.views import glossary as views
from engine.lookups.views.how_to_play import how_to_play


def _read_term(text: str) -> Entry | RuleChanges:
    if entry := entry_named(text):
        return entry
    try:
        return read_rules(text)
    except (InDoubt, RuleNotOffered):
        raise
    except BadInput:
        raise BadInput("{} is not in my glossary.", text) from None


@dataclass(frozen=True, slots=True)
class _GlossaryOptions(Options):
    term: Entry | RuleChanges | None = option(
        "One to explain", Notation("a word, or rules such as H17", _read_term), example="true count"
    )
    section: str | None = option(
        "A subject's words", Choice.of([*SECTIONS, views.SHORTHAND]), example="counting"
    )
    rules: RuleChanges | None = shared_option(RULES)


def _page(options: _GlossaryOptions) -> Message:
    if len(options.given) > 1:
        raise BadInput("Give just one of term, section and rules.")
    if isinstance(options.term, Entry):
        return views.term(options.term)
    if rules := options.term or options.rules:
        return views.shorthand_of(rules)
    if options.section == views.SHORTHAND:
        return views.all_shorthand()
    if options.section:
        return views.section(SECTIONS[options.section])
    return views.contents()


async def _glossary(call: Call, options: _GlossaryOptions) -> None:
    await call.chat.send(_page(options))


async def _how_to_play(call: Call, options: GameOptions) -> None:
    rules = with_changes(Rules(), options.rules)
    link_code = packed(rules).replace("#", "glossary-")
    await call.send_privately(how_to_play(rules), link_code)


def _read_link(code: str) -> str | None:
    """Returns the packed rules in a link's code, such as `#123` for `glossary-123`."""
    name, _, digits = code.partition("-")
    if name == "glossary" and digits.isdecimal():
        return f"#{digits}"
    return None


GLOSSARY = Handler(
    name="glossary",
    summary="What a word or a rule means",
    options=_GlossaryOptions,
    run=_glossary,
)
HOW_TO_PLAY = Handler(
    name="howto",
    summary="How to play, under these rules",
    options=GameOptions,
    run=_how_to_play,
    throttling=Throttling.NONE,
    read_link=_read_link,
)
