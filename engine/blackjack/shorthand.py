"""Reads and writes rules in the shorthand of counters' forums: `6D H17 DAS LS`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from engine.blackjack.rule_codes import RuleCodes
from engine.blackjack.rulebook import RULEBOOK, AnyRule, differences
from engine.blackjack.rules import Rules
from engine.errors import BadInput
from engine.text import tidy

_CODES = RuleCodes(RULEBOOK, default=Rules())
_RULE_OF = {variant.token: rule for rule in RULEBOOK for variant in rule.variants}
_VALUE_OF = {variant.token: variant.value for rule in RULEBOOK for variant in rule.variants}
_SYNONYMS = {
    synonym: variant.token
    for rule in RULEBOOK
    for variant in rule.variants
    for synonym in variant.synonyms
}


@dataclass(frozen=True, slots=True)
class RuleChanges:
    """The variants that someone named, at most one of each rule. It is false if there are none."""

    tokens: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.tokens)


NO_CHANGES = RuleChanges()


def read_rules(text: str) -> RuleChanges:
    """Reads the variants that `text` names. A packed code, or `default`, names a whole game."""
    text = tidy(text).upper()
    if re.fullmatch(r"#\d+", text):
        return RuleChanges(frozenset(_CODES.unpack(text).values()))
    if text == "DEFAULT":
        text = shorthand(Rules())
    chosen: dict[AnyRule, str] = {}
    for word in _words(text):
        token = _SYNONYMS.get(word, word)
        if token not in _RULE_OF:
            raise _unknown_rule(word)
        earlier = chosen.setdefault(_RULE_OF[token], token)
        if {earlier, token} == {"LS", "ES10"}:
            chosen[_RULE_OF[token]] = "LS ES10"
        elif earlier != token:
            raise BadInput(f"{earlier} and {token} contradict each other. Keep one.")
    return RuleChanges(frozenset(chosen.values()))


def with_changes(rules: Rules, changes: RuleChanges) -> Rules:
    """Returns `rules` with the named variants in place of its own."""
    for token in changes.tokens:
        rules = _RULE_OF[token].write(rules, _VALUE_OF[token])
    return rules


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


def _words(text: str) -> list[str]:
    """Splits `text` into words, after closing up `6 DECKS`, `6 : 5` and `75 %`."""
    text = re.sub(r"(\d)[ -]?DECKS?\b", r"\1D", text)
    text = re.sub(r" ?: ?", ":", text)
    text = text.replace(" %", "%")
    return re.findall(r"[^ ,;]+", text)


def _unknown_rule(word: str) -> BadInput:
    """The error for a word that is no token, which says what to type in its place."""
    sentence = "I don't know the rule {}."
    for rule in RULEBOOK:
        if rule.advice and re.fullmatch(rule.advice.pattern, word):
            return BadInput(f"{sentence} {rule.advice.sentence}", word)
    *others, last = [_choices(rule) for rule in RULEBOOK]
    return BadInput(sentence, word, choices=f"I know {', '.join(others)} and {last}.")


def _choices(rule: AnyRule) -> str:
    tokens = [variant.token for variant in rule.variants]
    if rule.is_range:
        return f"{tokens[0]}-{tokens[-1]}"
    return "/".join(tokens)
