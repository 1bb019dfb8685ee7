"""Reads the games of a trip, such as `6D H17 LS 4.5/6 $25; 2D H17 62% $50-$1000, 3 players`.

The table's limits and its players are taken out of each game, and what is left is its rules.
"""

import re
from dataclasses import dataclass, replace

from engine.blackjack.round import MAX_SEATS
from engine.blackjack.rule_words import LEFT_OUT, LIMITS
from engine.blackjack.shorthand import NO_CHANGES, RuleChanges, read_rules
from engine.errors import BadInput, InDoubt
from engine.planning.money import SIGN, SIGN_OR_WORD, WORD, Sum, read_sum
from engine.planning.trip import MOST_GAMES

_NO_ENTRY = LEFT_OUT["mid-shoe"]
_BETWEEN_GAMES = re.compile(r"([;\n])")

# A number that is no part of a rule, such as `6:5`, `4.5/6`, `75%` or `SP4`.
_NUMBER = r"(?<![\w:/.])\d+(?:[.,]\d{3})*(?:[.,]\d\d?)?k?(?![\d%:/]|[.,]\d|d\b)"
_CURRENCY_FIRST = rf"(?:{SIGN} ?|(?<!\d ){WORD} ){_NUMBER}"
_WITH_A_CURRENCY = rf"(?:{_CURRENCY_FIRST}|{_NUMBER} ?(?!{SIGN}\d){SIGN_OR_WORD})"
_SUM = rf"(?:{_WITH_A_CURRENCY}|{_NUMBER})"
_MINIMUM = r"\b(?:table )?min(?:imum)?(?: bet)?\b"
_MAXIMUM = r"\b(?:table )?max(?:imum)?(?: bet)?\b"
_OF_A_RULE = r" ?(?:hands|splits|decks?)\b"  # as in `max 4 hands`
_TO = r" ?(?:-|to) ?"


def _any_of(*patterns: str) -> list[re.Pattern[str]]:
    return [re.compile(pattern, re.IGNORECASE) for pattern in patterns]


# In each list, the first pattern that is found is the one that is used.
_PLAYERS = _any_of(r"(?<![\w:/.])(\d+) ?(?:players?|people)\b", r"\bplayers:? ?(\d+)")
_OTHER_PLAYERS = _any_of(r"(?<![\w:/.])(\d+) others?(?: players?| people)?\b")
_FULL = _any_of(r"\b(full table)\b")
_ALONE = _any_of(r"\b(heads?[ -]?(?:up|on)|alone)\b")
_BOTH_LIMITS = _any_of(
    rf"({_WITH_A_CURRENCY}){_TO}({_SUM})",
    rf"({_NUMBER}){_TO}({_WITH_A_CURRENCY})",
)
_A_NAMED_MINIMUM = _any_of(
    rf"({_WITH_A_CURRENCY}) ?{_MINIMUM}",
    rf"({_NUMBER}) ?{_MINIMUM}(?=,? ?{_SUM} ?{_MAXIMUM}(?!:? ?{_SUM}))",  # 10 min 100 max
    rf"{_MINIMUM}:? ?({_SUM})",
    rf"({_NUMBER}) ?{_MINIMUM}",
)
_ANY_SUM = _any_of(rf"({_WITH_A_CURRENCY})(?: table)?")
_A_MAXIMUM = _any_of(
    rf"{_MAXIMUM}:? ?({_SUM})(?!{_OF_A_RULE})",
    rf"({_SUM}) ?{_MAXIMUM}(?!{_OF_A_RULE})",
)
_LAST_NUMBERS = _any_of(rf"({_NUMBER}){_TO}({_NUMBER})[ ,]*$", rf"({_NUMBER})[ ,]*$")


@dataclass(frozen=True, slots=True, kw_only=True)
class StatedGame:
    """One game as it was typed. What is None was left out."""

    text: str
    rules: RuleChanges
    minimum: Sum | None
    maximum: Sum | None
    players: int | None
    allows_entry: bool  # in the middle of a shoe

    @property
    def is_only_a_sum(self) -> bool:
        return bool(self.minimum) and not (self.rules or self.maximum or self.players)


def read_games(text: str) -> tuple[StatedGame, ...]:
    """Reads games with `;` or a line break between them. Raises BadInput, or InDoubt."""
    pieces = _BETWEEN_GAMES.split(text)  # each game, and each separator
    places = [place for place, piece in enumerate(pieces) if piece.strip(";\n ")]
    if not 1 <= len(places) <= MOST_GAMES:
        raise BadInput(f"Give from 1 to {MOST_GAMES} games, with ; between them.")
    games = []
    for place in places:
        try:
            games.append(_read_game(pieces[place].strip()))
        except InDoubt as doubt:
            before = "".join(pieces[:place])
            after = "".join(pieces[place + 1 :])
            raise _doubt_within(doubt, typed=text, before=before, after=after) from None
    return tuple(games)


class _Rest:
    """What is left of a game's text, as the parts that are no rules are taken out."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.taken: list[str] = []

    def take(self, patterns: list[re.Pattern[str]]) -> tuple[str, ...]:
        """Takes out the first of these that is there, and returns its groups, or none."""
        for pattern in patterns:
            if found := pattern.search(self.text):
                self.text = f"{self.text[: found.start()]} {self.text[found.end() :]}"
                self.taken.append(found[0])
                return found.groups()
        return ()


def _read_game(text: str) -> StatedGame:
    rest = _Rest(text)
    players = _take_players(rest)
    limits = _take_limits(rest)
    if re.search(SIGN, rest.text) or LIMITS in _read_rules(rest).left_out:
        raise BadInput(
            "I can't tell the table's limits in {}. "
            "Write them as in 6D H17 $25-$500. Put ; between two games.",
            text,
        )

    minimum = _read_limit(limits[0]) if limits else None
    maximum = _read_limit(limits[1]) if len(limits) > 1 else None
    if minimum and maximum and maximum.amount < minimum.amount:
        raise BadInput("The maximum of {} is under its minimum.", text)
    rules = _read_rules(rest)
    left_out = tuple(each for each in rules.left_out if each != _NO_ENTRY)
    return StatedGame(
        text=text,
        rules=replace(rules, left_out=left_out),
        minimum=minimum,
        maximum=maximum,
        players=players,
        allows_entry=_NO_ENTRY not in rules.left_out,
    )


def _take_limits(rest: _Rest) -> tuple[str, ...]:
    """Takes the table's minimum and its maximum, or its minimum alone, or neither."""
    if both := rest.take(_BOTH_LIMITS):
        return both
    minimum = rest.take(_A_NAMED_MINIMUM)
    maximum = rest.take(_A_MAXIMUM)
    minimum = minimum or rest.take(_ANY_SUM) or _take_bare_limits(rest)
    if maximum and not minimum:
        raise BadInput("With {}, give the minimum of that table too.", rest.taken[-1])
    return minimum + maximum


def _read_limit(text: str) -> Sum:
    try:
        return read_sum(text)
    except ValueError:
        raise BadInput("{} is no table's limit.", text) from None


def _take_players(rest: _Rest) -> int | None:
    if rest.take(_ALONE):
        return 1
    if rest.take(_FULL):
        return MAX_SEATS
    if others := rest.take(_OTHER_PLAYERS):
        players = int(others[0]) + 1
    elif everyone := rest.take(_PLAYERS):
        players = int(everyone[0])
    else:
        return None
    if not 1 <= players <= MAX_SEATS:
        raise BadInput(f"A table has from 1 to {MAX_SEATS} players, counting you.")
    return players


def _take_bare_limits(rest: _Rest) -> tuple[str, ...]:
    """Takes the `25` or `25-500` that ends a game, unless it is a rule's, as in `pen 75`."""
    try:
        _read_rules(rest)
    except InDoubt:
        raise
    except BadInput:
        return rest.take(_LAST_NUMBERS)
    return ()


def _read_rules(rest: _Rest) -> RuleChanges:
    text = rest.text.strip(" ,@")
    if not text:
        return NO_CHANGES
    try:
        return read_rules(text)
    except InDoubt as doubt:
        after = "".join(f", {part}" for part in rest.taken)
        raise _doubt_within(doubt, typed=text, before="", after=after) from None


def _doubt_within(doubt: InDoubt, *, typed: str, before: str, after: str) -> InDoubt:
    """Returns a doubt about part of a text as one about all of it."""
    readings = [
        replace(reading, text=f"{before}{reading.text}{after}") for reading in doubt.readings
    ]
    return InDoubt(doubt.sentence, doubt.culprit, typed=typed, readings=readings)
