"""Writes rules in the shorthand of counters' forums, `6D H17 DAS LS`, and reads them back."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from engine.blackjack.cut import Cut, with_cut
from engine.blackjack.rule_codes import RuleCodes
from engine.blackjack.rule_grammar import RULE_OF, RuleLine
from engine.blackjack.rulebook import PENETRATION, RULEBOOK, AnyRule, differences
from engine.blackjack.rules import Rules
from engine.text import tidy_lines

_CODES = RuleCodes(RULEBOOK, default=Rules())
_VALUE_OF = {variant.token: variant.value for rule in RULEBOOK for variant in rule.variants}


@dataclass(frozen=True, slots=True)
class RuleChanges:
    """The variants that someone named, at most one of each rule. It is false if there are none."""

    tokens: frozenset[str] = frozenset()
    cut: Cut | None = None  # which has no token, since it may depend on the decks
    # What else they said of the table, such as its minimum, which changes none of the odds.
    left_out: tuple[str, ...] = field(default=(), compare=False)

    def __bool__(self) -> bool:
        return bool(self.tokens or self.cut)

    @property
    def unnamed(self) -> list[AnyRule]:
        """The rules that they said nothing of."""
        named = {RULE_OF[token] for token in self.tokens}
        if self.cut:
            named.add(PENETRATION)
        return [rule for rule in RULEBOOK if rule not in named]


NO_CHANGES = RuleChanges()


def read_rules(text: str) -> RuleChanges:
    """Reads the variants that `text` names. A packed code, or `default`, names a whole game."""
    text = tidy_lines(text)
    if re.fullmatch(r"#\d+", text):
        text = shorthand(_CODES.unpack(text))
    elif text.casefold() == "default":
        text = shorthand(Rules())
    line = RuleLine(text)
    changes = RuleChanges(frozenset(line.tokens), cut=line.cut, left_out=tuple(line.left_out))
    if not all(rule.is_rare for rule in changes.unnamed):
        return changes
    # This is a whole line, as `shorthand` writes it, so a rule that it leaves out is not in play.
    defaults = {rule.variant_in(Rules()).token for rule in changes.unnamed}
    return replace(changes, tokens=changes.tokens | defaults)


def with_changes(rules: Rules, changes: RuleChanges) -> Rules:
    """Returns `rules` with the named variants in place of its own.

    Raises BadInput if the cut does not fit the shoe.
    """
    for token in changes.tokens:
        rules = RULE_OF[token].write(rules, _VALUE_OF[token])
    return with_cut(rules, changes.cut) if changes.cut else rules


def parse_rules(text: str) -> Rules:
    """Reads a whole game, with the default for each rule that `text` leaves out."""
    return with_changes(Rules(), read_rules(text))


def shorthand(rules: Rules, only: Iterable[AnyRule] = RULEBOOK) -> str:
    """Writes a game's tokens, for every rule or for `only` some."""
    unusual = differences(rules, Rules())
    named = [rule for rule in only if rule in unusual or not rule.is_rare]
    return " ".join(rule.variant_in(rules).token for rule in named)


def packed(rules: Rules) -> str:
    """Writes a game as a code that is short enough for a button. `read_rules` reads it."""
    return _CODES.pack(rules)
