"""Finds words about the game's rules in a question about a hand.

They could change the play, and a sentence is not read for rules, so such a question is refused.
"""

import re
from contextlib import suppress

from engine.blackjack.rule_grammar import RULE_OF
from engine.blackjack.shorthand import read_rules
from engine.errors import BadInput

_SHORTHAND = re.compile("|".join([*RULE_OF, "SD", "DD", "DA2", r"\d", "DECKS?", r"#\d+"]))

_PLAY = r"(?:doubl|(?:re-?)?split|surrender)\w*"
_MAY_NOT = r"(?:no|without|can'?t|cannot|can not|not allowed to)"
_NO_DOUBLE_OR_SURRENDER = re.compile(rf"(?i)\b{_MAY_NOT} (?:doubl|surrender)\w*(?! after)\b")
_AFTER_A_SPLIT = re.compile(
    r"(?i)\b(?<!double )(?:after|already) (?:a |i )?split"
    r"|\bsplit(?: \S+){0,2} (?:and|then) (?:i |now )?(?:got|drew|have)\b"
)
_A_RULE_IN_WORDS = re.compile(
    rf"(?i)\b(?:after|already|{_MAY_NOT}) (?:a |i )?{_PLAY}"
    rf"|\b{_PLAY} (?:is |is not |isn'?t |not )?(?:allowed|offered|available)"
    r"|\b(?:dealer (?:must )?(?:hit|stand|stay)s?|hits|stands|stays)"
    r" (?:on )?(?:an? |all )?(?:soft ?)?17s?\b"
    r"|\b(?:(?:\d|one|two|four|six|eight|single|double|multi)[ -]?)?decks?\b"
    r"|\bno hole\b|\beuropean\b|\bearly surrender\b"
)


def is_rules_shorthand(text: str) -> bool:
    """Whether text is some rules in shorthand, such as `H17` or `2D LS`."""
    is_all_tokens = all(_SHORTHAND.fullmatch(word) for word in re.findall(r"[^ ,;]+", text.upper()))
    with suppress(BadInput):
        return is_all_tokens and bool(read_rules(text))
    return False


def without_rules(text: str) -> str:
    """Drops the rules that are in words, so that the 17 of "dealer hits soft 17" is no total."""
    return _A_RULE_IN_WORDS.sub(";", text)


def check_for_rules(text: str) -> None:
    """Refuses words that could change the play, and that are neither cards nor a count."""
    if found := _NO_DOUBLE_OR_SURRENDER.search(text):
        raise BadInput(
            "Please ask again without this part: {}. "
            "If I advise that play, I'll give you the next best too.",
            found[0],
        )
    if _AFTER_A_SPLIT.search(text):
        raise hand_after_a_split()
    if found := _A_RULE_IN_WORDS.search(text):
        raise BadInput(
            "I can't read a table's rules from a sentence, so please ask again without this "
            "part: {}. I go by the rules in your /settings, where you can change them.",
            found[0],
        )


def hand_after_a_split() -> BadInput:
    """The refusal of a question that tells the story of a split."""
    return BadInput(
        "I can't follow a split. Give me just the cards that one hand has now, and the dealer's. "
        "A split hand can't surrender, and split aces mostly get one card each.",
        example="/hand hand=8 and 3 against a 6",
    )
