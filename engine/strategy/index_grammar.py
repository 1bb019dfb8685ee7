"""The grammar of a list of indices. It says what was written, and leaves out what was not.

An entry is insurance or a hand, with a count. A hand's play can stand anywhere, or be left out:

    insurance 3+    16 v T stand 0    12 vs 2: +3    split tens v 5 if TC ≥ 5
    13 v 2 hit -1    11 v A +1 double/hit    10 v T double 4, otherwise hit
"""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.blackjack.hand import Action
from engine.blackjack.moves import DECLINE, INSURE, MOVE_WORDS
from engine.blackjack.notation import VERSUS, Matchup, rank_ahead, take_matchup
from engine.errors import BadInput
from engine.reading.bounds import Bound, Side, take_bound
from engine.reading.words import Passage, Words
from engine.strategy.index_words import INDEX_WORDS

_ACTIONS = {word: move for word, move in MOVE_WORDS.items() if isinstance(move, Action)}
_SEPARATORS = (",", ";", "|", "/")


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """One entry of a list, as it was written."""

    matchup: Matchup | None  # None is insurance
    bound: Bound
    passage: Passage
    action: Action | None = None
    other_action: Action | None = None  # on the other side of the count


def entries_in(text: str) -> Iterator[Entry]:
    """Yields a list's entries. Raises BadInput at the first that cannot be read."""
    words = INDEX_WORDS.words_in(text)
    action_of_the_heading = None
    while True:
        _skip_to_an_entry(words)
        if not words:
            return
        if _is_a_heading_for_surrender(words):
            words.take_any()
            action_of_the_heading = Action.SURRENDER
            continue
        if words.take("i18"):
            action_of_the_heading = None
            continue
        start = words.position
        entry = _take_insurance(words) or _take_play(words, action_of_the_heading)
        if entry is None:
            raise unreadable(words.typed_from(start))
        yield entry
        _skip_a_share(words)


def unreadable(typed: str) -> BadInput:
    return BadInput(
        "I can't read the index {}. Give none, published, generated, i18, top 20, or a list "
        "such as: insurance 3, 16 v T stand 0, T,T v 5 split 5.",
        typed,
    )


def _skip_to_an_entry(words: Words) -> None:
    """Passes over separators, and the bullet or number that a list puts before an entry."""
    words.skip(*_SEPARATORS, "-")
    is_numbered = words.typed_word.endswith((".", ")")) and words.typed_word[:-1].isdecimal()
    if is_numbered:
        words.take_any()
        words.skip(*_SEPARATORS)


def _is_a_heading_for_surrender(words: Words) -> bool:
    return words.peek() == "fab-4" or (words.peek() == Action.SURRENDER and ":" in words.gap(1))


def _skip_a_share(words: Words) -> None:
    """Passes over the `12.3%` or `<0.1%` that the bot's own lists put after an entry."""
    start = words.position
    words.take(Side.BELOW)
    if words.take_number() is None or not words.take("%"):
        words.position = start


def _take_insurance(words: Words) -> Entry | None:
    start = words.position
    name = words.take("insurance", INSURE)
    if name is None:
        return None
    if (words.peek(), words.peek(1)) == (VERSUS, "a"):
        words.position += 2
    _skip_punctuation(words)
    bound = take_bound(words)
    if bound is None or bound.is_for_low_counts:
        words.position = start
        return None
    if name == "insurance" and words.take(INSURE) and words.peek(1) == DECLINE:
        words.position += 2
    return Entry(matchup=None, bound=bound, passage=words.taken_since(start))


def _take_play(words: Words, action_of_the_heading: Action | None) -> Entry | None:
    start = words.position
    actions = _take_actions(words)
    if VERSUS not in words or not (rank_ahead(words) or words.is_number() or _is_a_kind(words)):
        return None
    matchup = take_matchup(words)
    _skip_punctuation(words)
    actions = actions or _take_actions(words)
    _skip_punctuation(words)
    if not actions and words.peek() == "-" and not words.is_joined() and not words.is_joined(1):
        return None  # it could be a minus, or only a dash
    bound = take_bound(words)
    if bound is None:
        return None
    actions = actions or _take_actions_after_the_count(words)
    if len(actions) == 2 and bound.side is None:
        # This is how the bot prints an index: the first play is made at the count and above.
        bound = Bound(bound.count, side=Side.AT_LEAST, is_marked=True)
    actions += _take_otherwise(words) if len(actions) == 1 else []
    return Entry(
        matchup=matchup,
        bound=bound,
        action=actions[0] if actions else action_of_the_heading,
        other_action=actions[1] if len(actions) == 2 else None,
        passage=words.taken_since(start),
    )


def _is_a_kind(words: Words) -> bool:
    return words.peek() in ("soft", "hard")


def _skip_punctuation(words: Words) -> None:
    """Passes over what stands between the parts of one entry, as in `16 v 10 - stand, +4`."""
    if words.peek() in (",", "|") or (words.peek() == "-" and not words.is_number(1)):
        words.take_any()


def _take_actions(words: Words) -> list[Action]:
    """Takes a play, or two with a slash between them."""
    first = words.take(*_ACTIONS)
    if first is None:
        return []
    if words.peek() == "/" and words.peek(1) in _ACTIONS:
        words.take("/")
        return [_ACTIONS[first], _ACTIONS[words.take_any()]]
    return [_ACTIONS[first]]


def _take_actions_after_the_count(words: Words) -> list[Action]:
    start = words.position
    words.take("|", "-", "then")
    actions = [] if _is_a_heading_for_surrender(words) else _take_actions(words)
    if not actions:
        words.position = start
    return actions


def _take_otherwise(words: Words) -> list[Action]:
    """Takes the play for the other side of the count, as in `, otherwise hit`."""
    start = words.position
    words.take(",", ";")
    action = words.take(*_ACTIONS) if words.take("else") else None
    if action is None:
        words.position = start
        return []
    return [_ACTIONS[action]]
