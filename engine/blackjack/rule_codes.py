"""A whole game as a few digits, short enough for a button or a link: `#50002000025`.

Buttons stay in chats for ever, so a code's meaning never changes. A code has two parts:

- Ten fixed places. Each holds the position of a token in its row of `_FIXED_PLACES`. The first
  nine take one digit each, and the last takes one or two.
- Three digits for each variant of the game that has no fixed place: its `Variant.code`. It
  overrides its rule's fixed place, if the rule has one, which then holds 0. A cut that is no whole
  percentage has the code 500, plus the cards that are dealt.

A rule that a code does not mention has its default. So adding a rule or a variant changes
neither what a code means, nor the code of any game that could be played without the addition.
"""

import re
from collections.abc import Sequence

from engine.blackjack.cards import DECK_SIZE
from engine.blackjack.cut import CardsDealt, cut_at, is_whole_percent, with_cut
from engine.blackjack.rulebook import AnyRule, AnyVariant
from engine.blackjack.rules import Rules
from engine.blackjack.shoe import MAX_DECKS
from engine.errors import BadInput

# This table is the format of stored codes. Never add to it or reorder it.
_FIXED_PLACES = (
    ("1D", "2D", "3D", "4D", "5D", "6D", "7D", "8D"),
    ("S17", "H17"),
    ("DOA", "D9", "D10"),
    ("DAS", "NDAS"),
    ("SP2", "SP3", "SP4"),
    ("NRSA", "RSA"),
    ("NS", "LS"),
    ("PEEK", "ENHC"),
    ("3:2", "6:5", "1:1"),
    tuple(f"{percent}%" for percent in range(50, 101)),
)
_FIXED_TOKENS = frozenset(token for row in _FIXED_PLACES for token in row)
_VARIANT_CODE = r"[1-9]\d\d"
_CUT_CODES = range(500, 500 + MAX_DECKS * DECK_SIZE + 1)
_CODE = re.compile(rf"#(?P<nine>\d{{9}})0*(?P<tenth>\d\d?)(?P<variants>(?:{_VARIANT_CODE})*)")


class RuleCodes:
    """Packs and unpacks the games of one rule book.

    It raises ValueError for a book with a variant that no code could name.
    """

    def __init__(self, rulebook: Sequence[AnyRule], default: Rules) -> None:
        self._rulebook = rulebook
        self._default = default
        self._by_token = {
            variant.token: (rule, variant) for rule in rulebook for variant in rule.variants
        }
        self._token_of_code: dict[str, str] = {}
        for rule in rulebook:
            for variant in rule.variants:
                if self._needs_own_code(rule, variant):
                    self._register(variant)

    def pack(self, rules: Rules) -> str:
        tokens = {rule.variant_in(rules).token for rule in self._rulebook}
        places = [str(_position(row, tokens)) for row in _FIXED_PLACES]
        codes = [code for code, token in self._token_of_code.items() if token in tokens]
        if not is_whole_percent(rules):
            codes.append(str(_CUT_CODES[cut_at(rules)]))
        return "#" + "".join(places + sorted(codes))

    def unpack(self, code: str) -> Rules:
        """Returns the game that a code stands for."""
        unknown = BadInput("I don't know the rule {}.", code)
        parts = _CODE.fullmatch(code)
        if parts is None:
            raise unknown
        positions = [int(digits) for digits in [*parts["nine"], parts["tenth"]]]
        variant_codes = re.findall(_VARIANT_CODE, parts["variants"])
        cuts = [digits for digits in variant_codes if int(digits) in _CUT_CODES]
        try:
            tokens = [row[position] for row, position in zip(_FIXED_PLACES, positions, strict=True)]
            tokens += [
                self._token_of_code[digits] for digits in variant_codes if digits not in cuts
            ]
        except LookupError:
            raise unknown from None
        rules = self._default
        for token in tokens:
            rule, variant = self._by_token[token]
            rules = rule.write(rules, variant.value)
        for digits in cuts:
            rules = with_cut(rules, CardsDealt(_CUT_CODES.index(int(digits))))
        return rules

    def _needs_own_code(self, rule: AnyRule, variant: AnyVariant) -> bool:
        has_fixed_place = any(other.token in _FIXED_TOKENS for other in rule.variants)
        if has_fixed_place:
            return variant.token not in _FIXED_TOKENS
        return variant != rule.variant_in(self._default)

    def _register(self, variant: AnyVariant) -> None:
        code = str(variant.code)
        is_taken = code in self._token_of_code or variant.code in _CUT_CODES
        if not re.fullmatch(_VARIANT_CODE, code) or is_taken:
            raise ValueError(f"The variant {variant.token} needs an unused code from 100 to 499.")
        self._token_of_code[code] = variant.token


def _position(row: Sequence[str], tokens: set[str]) -> int:
    """Returns where in `row` one of `tokens` is, or 0 if none is there."""
    for position, token in enumerate(row):
        if token in tokens:
            return position
    return 0
