"""Rules in the shorthand of counters' forums: `6D H17 DAS LS`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from engine.blackjack.rules import Doubling, Rules
from engine.blackjack.shoe import MAX_DECKS
from engine.errors import BadInput
from engine.text import tidy

# Stored buttons hold positions in these tables, so add only at the ends.
TOKENS: dict[str, dict[str, Any]] = {
    "decks": {f"{decks}D": decks for decks in range(1, MAX_DECKS + 1)},
    "hits_soft_17": {"S17": False, "H17": True},
    "doubling": {"DOA": Doubling.ANY, "D9": Doubling.NINE_TO_ELEVEN, "D10": Doubling.TEN_OR_ELEVEN},
    "double_after_split": {"DAS": True, "NDAS": False},
    "most_hands": {"SP2": 2, "SP3": 3, "SP4": 4},
    "resplit_aces": {"NRSA": False, "RSA": True},
    "surrender": {"NS": False, "LS": True},
    "peek": {"PEEK": True, "ENHC": False},
    "blackjack_pays": {"3:2": Fraction(3, 2), "6:5": Fraction(6, 5), "1:1": Fraction(1)},
    "penetration": {f"{percent}%": percent for percent in range(50, 101)},
}
_RULE_OF = {token: rule for rule, tokens in TOKENS.items() for token in tokens}
_SYNONYMS = {"SD": "1D", "DD": "2D", "DA2": "DOA"}

RuleChanges = Mapping[str, Any]


def read_rules(text: str) -> RuleChanges:
    """The rules that `text` names. Those it leaves out are for `with_changes` to fill in."""
    text = tidy(text).upper()
    if re.fullmatch(r"#\d+", text):
        return _unpack(text)
    if text == "DEFAULT":
        text = shorthand(Rules())
    text = re.sub(r"(\d)[ -]?DECKS?\b", r"\1D", text)
    text = re.sub(r" ?: ?", ":", text).replace(" %", "%")
    chosen: dict[str, str] = {}
    for word in re.findall(r"[^ ,;]+", text):
        token = _SYNONYMS.get(word, word)
        if token not in _RULE_OF:
            raise BadInput(f"I don't know the rule {{}}. {_advice(token)}", word)
        if (earlier := chosen.setdefault(_RULE_OF[token], token)) != token:
            raise BadInput(f"{earlier} and {token} contradict each other. Keep one.")
    return {rule: TOKENS[rule][token] for rule, token in chosen.items()}


def with_changes(rules: Rules, changes: RuleChanges) -> Rules:
    return replace(rules, **changes)


def parse_rules(text: str) -> Rules:
    """With the default for whatever is left out."""
    return with_changes(Rules(), read_rules(text))


def token_of(rules: Rules, rule: str) -> str:
    return next(token for token, value in TOKENS[rule].items() if value == getattr(rules, rule))


def shorthand(rules: Rules) -> str:
    return " ".join(token_of(rules, rule) for rule in TOKENS)


def packed(rules: Rules) -> str:
    """Short enough for a button. `read_rules` reads it."""
    return "#" + "".join(str(list(TOKENS[rule]).index(token_of(rules, rule))) for rule in TOKENS)


def _unpack(code: str) -> RuleChanges:
    places = [*code[1 : len(TOKENS)], code[len(TOKENS) :]]  # only the last can take two digits
    try:
        return {
            rule: list(tokens.values())[int(place)]
            for (rule, tokens), place in zip(TOKENS.items(), places, strict=True)
        }
    except (IndexError, ValueError):
        raise BadInput("I don't know the rule {}.", code) from None


def _advice(token: str) -> str:
    if token.startswith(("ES", "EARLY")):
        return "Early surrender is not offered; late surrender is LS."
    if re.fullmatch(r"\d+D", token):
        return f"A shoe has 1 to {MAX_DECKS} decks."
    if token.endswith("%"):
        return "From 50% to 100% of the shoe can be dealt, in whole numbers."
    *named, _ = list(TOKENS.values())[1:]
    return f"I know 1D-{MAX_DECKS}D, {', '.join('/'.join(each) for each in named)} and 50%-100%."
