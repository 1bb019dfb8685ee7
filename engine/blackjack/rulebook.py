"""Every table rule, named and worded once.

A `Rule` is one way in which tables differ, such as what a blackjack pays. Its `Variant`s are the
choices, such as 3:2 and 6:5. A `Rules` is a whole game, with one variant of each rule.

    SOFT_17.variant_in(rules).token       "H17"
    SOFT_17.variant_in(rules).name        "dealer hits soft 17", for the edge's ledger
    PENETRATION.variant_for(50).token     "50%"
    DECKS.write(game, DECKS.read(other))  `game`, with as many decks as `other`
    differences(game, other)              the rules on which two games differ
    menu_choices()                        {"1 deck": "1D", ...}, for the settings menu
    explain(Term.SURRENDER, rules)        "not offered.", for the glossary

To add a rule, give `Rules` a field whose default is how the game is played without it, declare
the rule here, and list it anywhere in `RULEBOOK`. Give each new variant, but for the default of
a new rule, an unused `code`. Tokens and codes are stored, so they never change.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from typing import Any, Generic, TypeVar

from engine.blackjack.cards import DECK_SIZE
from engine.blackjack.cut import (
    LEAST_PERCENT,
    WHOLE_SHOE,
    cut_at,
    is_whole_percent,
    with_decks,
    written_to_the_card,
)
from engine.blackjack.rules import Doubling, HoleCard, Rules, Surrender
from engine.blackjack.shoe import MAX_DECKS

Value = TypeVar("Value")


class Term(Enum):
    """An entry of the glossary whose meaning depends on the rules."""

    DOUBLE = auto()
    SPLIT = auto()
    SURRENDER = auto()
    BLACKJACK = auto()
    DEALER = auto()


@dataclass(frozen=True, slots=True)
class MenuEntry:
    """A variant's button in the settings menu. Equal positions keep the rule book's order."""

    label: str
    position: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Variant(Generic[Value]):
    """One of the choices that a rule offers."""

    token: str  # its word in the shorthand, in capitals
    value: Value  # of the rule's field in `Rules`
    name: str  # in the edge's ledger
    in_words: str  # a clause that someone who has only just learned the game can follow
    clause: str = ""  # in the glossary, with its closing punctuation
    menu: MenuEntry | None = None
    code: int | None = None  # from 100 to 499, unless `rule_codes` has a fixed place for it


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Rule(Generic[Value]):
    """One way in which tables differ. It reads and writes one field of `Rules`."""

    read: Callable[[Rules], Value]
    write: Callable[[Rules, Value], Rules]
    variants: tuple[Variant[Value], ...]
    term: Term | None = None  # the glossary entry that its clauses belong to
    is_range: bool = False  # so a list of tokens names only its first and last
    is_rare: bool = False  # so a line of rules names it only where it is not the default

    def variant_for(self, value: Value) -> Variant[Value]:
        return next(variant for variant in self.variants if variant.value == value)

    def variant_in(self, rules: Rules) -> Variant[Value]:
        return self.variant_for(self.read(rules))


# These stand for a rule or a variant with any type of value.
AnyRule = Rule[Any]
AnyVariant = Variant[Any]


def _shoe_of(decks: int) -> Variant[int]:
    name = "1 deck" if decks == 1 else f"{decks} decks"
    return Variant(
        token=f"{decks}D",
        value=decks,
        name=name,
        in_words=f"the game has {name}",
        menu=MenuEntry(name, position=1) if decks in (1, 2, 6, 8) else None,
    )


DECKS: Rule[int] = Rule(
    read=lambda rules: rules.decks,
    write=with_decks,
    variants=tuple(_shoe_of(decks) for decks in range(1, MAX_DECKS + 1)),
    is_range=True,
)

SOFT_17: Rule[bool] = Rule(
    read=lambda rules: rules.hits_soft_17,
    write=lambda rules, value: replace(rules, hits_soft_17=value),
    term=Term.DEALER,
    variants=(
        Variant(
            token="S17",
            value=False,
            name="dealer stands on soft 17",
            in_words="the dealer stands on every 17",
            clause="and stands on soft 17.",
            menu=MenuEntry("S17", position=2),
        ),
        Variant(
            token="H17",
            value=True,
            name="dealer hits soft 17",
            in_words="the dealer hits a 17 that counts an ace as 11",
            clause="and hits soft 17.",
            menu=MenuEntry("H17", position=2),
        ),
    ),
)

DOUBLING: Rule[Doubling] = Rule(
    read=lambda rules: rules.doubling,
    write=lambda rules, value: replace(rules, doubling=value),
    term=Term.DOUBLE,
    variants=(
        Variant(
            token="DOA",
            value=Doubling.ANY,
            name="double any two cards",
            in_words="you may double on any two cards",
            clause="on any two cards,",
        ),
        Variant(
            token="D9",
            value=Doubling.NINE_TO_ELEVEN,
            name="double only 9-11",
            in_words="you may double only on 9, 10 or 11",
            clause="on hard 9 to 11,",
        ),
        Variant(
            token="D10",
            value=Doubling.TEN_OR_ELEVEN,
            name="double only 10-11",
            in_words="you may double only on 10 or 11",
            clause="on hard 10 to 11,",
        ),
    ),
)

DOUBLE_AFTER_SPLIT: Rule[bool] = Rule(
    read=lambda rules: rules.double_after_split,
    write=lambda rules, value: replace(rules, double_after_split=value),
    term=Term.DOUBLE,
    variants=(
        Variant(
            token="DAS",
            value=True,
            name="double after split",
            in_words="you may double after a split",
            clause="also after a split.",
            menu=MenuEntry("DAS", position=3),
        ),
        Variant(
            token="NDAS",
            value=False,
            name="no double after split",
            in_words="you may not double after a split",
            clause="but not after a split.",
            menu=MenuEntry("NDAS", position=3),
        ),
    ),
)

MOST_HANDS: Rule[int] = Rule(
    read=lambda rules: rules.most_hands,
    write=lambda rules, value: replace(rules, most_hands=value),
    term=Term.SPLIT,
    variants=(
        Variant(
            token="SP2",
            value=2,
            name="no resplitting",
            in_words="you may split only once",
            clause="up to 2.",
        ),
        Variant(
            token="SP3",
            value=3,
            name="split to 3 hands",
            in_words="you may split into as many as 3 hands",
            clause="up to 3.",
        ),
        Variant(
            token="SP4",
            value=4,
            name="split to 4 hands",
            in_words="you may split into as many as 4 hands",
            clause="up to 4.",
        ),
    ),
)

HIT_SPLIT_ACES: Rule[bool] = Rule(
    read=lambda rules: rules.hit_split_aces,
    write=lambda rules, value: replace(rules, hit_split_aces=value),
    term=Term.SPLIT,
    variants=(
        Variant(
            token="NHSA",
            value=False,
            name="one card to split aces",
            in_words="split aces get one card each",
            clause="Aces get one card each,",
        ),
        Variant(
            token="HSA",
            value=True,
            name="hit split aces",
            in_words="you may hit split aces, but not double them",
            clause="Aces may hit but not double,",
            code=105,
        ),
    ),
    is_rare=True,
)

RESPLIT_ACES: Rule[bool] = Rule(
    read=lambda rules: rules.resplit_aces,
    write=lambda rules, value: replace(rules, resplit_aces=value),
    term=Term.SPLIT,
    variants=(
        Variant(
            token="NRSA",
            value=False,
            name="no resplitting aces",
            in_words="aces may be split only once",
            clause="and split only once.",
        ),
        Variant(
            token="RSA",
            value=True,
            name="resplit aces",
            in_words="split aces may be split again",
            clause="and may split again.",
        ),
    ),
)

SURRENDER: Rule[Surrender] = Rule(
    read=lambda rules: rules.surrender,
    write=lambda rules, value: replace(rules, surrender=value),
    term=Term.SURRENDER,
    variants=(
        Variant(
            token="NS",
            value=Surrender.NONE,
            name="no surrender",
            in_words="you may not give up a hand for half your bet",
            clause="not offered.",
            menu=MenuEntry("No surrender", position=6),
        ),
        Variant(
            token="LS",
            value=Surrender.LATE,
            name="late surrender",
            in_words="you may give up a hand for half your bet",
            clause="give up at once for half your bet.",
            menu=MenuEntry("Surrender", position=5),
        ),
        Variant(
            token="ES",
            value=Surrender.EARLY,
            name="early surrender",
            in_words="you may give up a hand for half your bet, even if the dealer has blackjack",
            clause="give up at once for half your bet, even if the dealer has blackjack.",
            code=101,
        ),
        Variant(
            token="ES10",
            value=Surrender.EARLY_BUT_NONE_AGAINST_AN_ACE,
            name="early surrender, not v ace",
            in_words=(
                "you may give up a hand for half your bet, even if the dealer has blackjack, "
                "but not against an ace"
            ),
            clause=(
                "give up at once for half your bet, even if the dealer has blackjack. "
                "Not against an ace."
            ),
            code=102,
        ),
        Variant(
            token="LS ES10",
            value=Surrender.EARLY_BUT_LATE_AGAINST_AN_ACE,
            name="early surrender, late v ace",
            in_words=(
                "you may give up a hand for half your bet, unless the dealer shows an ace "
                "and has blackjack"
            ),
            clause="give up at once for half your bet, unless the dealer's ace makes a blackjack.",
            code=103,
        ),
    ),
)

HOLE_CARD: Rule[HoleCard] = Rule(
    read=lambda rules: rules.hole_card,
    write=lambda rules, value: replace(rules, hole_card=value),
    term=Term.DEALER,
    variants=(
        Variant(
            token="PEEK",
            value=HoleCard.PEEK,
            name="dealer peeks",
            in_words="the dealer checks for blackjack before you play",
            clause="Checks for blackjack first.",
            menu=MenuEntry("Peek", position=7),
        ),
        Variant(
            token="ENHC",
            value=HoleCard.NONE,
            name="no hole card",
            in_words="the dealer's second card comes after you play",
            clause="A late blackjack takes doubles and splits.",
            menu=MenuEntry("No hole card", position=7),
        ),
        Variant(
            token="OBO",
            value=HoleCard.ORIGINAL_BETS_ONLY,
            name="original bets only",
            in_words=(
                "the dealer's second card comes after you play, "
                "but a blackjack takes only your first bet"
            ),
            clause="A late blackjack takes only your first bet.",
            code=104,
        ),
    ),
)

BLACKJACK_PAYS: Rule[Fraction] = Rule(
    read=lambda rules: rules.blackjack_pays,
    write=lambda rules, value: replace(rules, blackjack_pays=value),
    term=Term.BLACKJACK,
    variants=(
        Variant(
            token="3:2",
            value=Fraction(3, 2),
            name="blackjack pays 3:2",
            in_words="a blackjack wins 15 for a bet of 10",
            clause="Pays 3 to 2.",
            menu=MenuEntry("3:2", position=4),
        ),
        Variant(
            token="6:5",
            value=Fraction(6, 5),
            name="blackjack pays 6:5",
            in_words="a blackjack wins 12 for a bet of 10",
            clause="Pays 6 to 5.",
            menu=MenuEntry("6:5", position=4),
        ),
        Variant(
            token="1:1",
            value=Fraction(1),
            name="blackjack pays 1:1",
            in_words="a blackjack wins 10 for a bet of 10",
            clause="Pays 1 to 1.",
        ),
    ),
)


class _Penetration(Rule[int | Fraction]):
    """The rule for the cut. Its listed variants are whole percentages, but any card is allowed."""

    def variant_in(self, rules: Rules) -> Variant[int | Fraction]:
        if is_whole_percent(rules):
            return super().variant_in(rules)
        dealt = f"{cut_at(rules)} of the {rules.decks * DECK_SIZE} cards"
        return Variant(
            token=written_to_the_card(rules),
            value=rules.penetration,
            name=f"{dealt} dealt",
            in_words=f"{dealt} are dealt before a shuffle",
        )


PENETRATION = _Penetration(
    read=lambda rules: rules.penetration,
    write=lambda rules, value: replace(rules, penetration=value),
    variants=tuple(
        Variant(
            token=f"{percent}%",
            value=percent,
            name=f"{percent}% dealt",
            in_words=f"{percent}% of the cards are dealt before a shuffle",
        )
        for percent in range(LEAST_PERCENT, WHOLE_SHOE + 1)
    ),
    is_range=True,
)

# The shorthand and the glossary name the rules in this order.
RULEBOOK: tuple[AnyRule, ...] = (
    DECKS,
    SOFT_17,
    DOUBLING,
    DOUBLE_AFTER_SPLIT,
    MOST_HANDS,
    HIT_SPLIT_ACES,
    RESPLIT_ACES,
    SURRENDER,
    HOLE_CARD,
    BLACKJACK_PAYS,
    PENETRATION,
)


def differences(game: Rules, other: Rules) -> list[AnyRule]:
    """Lists the rules on which two games differ."""
    return [rule for rule in RULEBOOK if rule.read(game) != rule.read(other)]


def menu_choices() -> dict[str, str]:
    """Returns the token for each label of the settings menu, in the menu's order."""
    tokens = {
        variant.menu: variant.token
        for rule in RULEBOOK
        for variant in rule.variants
        if variant.menu is not None
    }
    entries = sorted(tokens, key=lambda entry: entry.position)
    return {entry.label: tokens[entry] for entry in entries}


def explain(term: Term, rules: Rules) -> str:
    """Returns the end of a glossary entry: the part that depends on the rules."""
    clauses = [rule.variant_in(rules).clause for rule in RULEBOOK if rule.term is term]
    return " ".join(clause for clause in clauses if clause)
