"""The grammar of a list of indices. It says what was written, and leaves out what was not.

An entry is insurance or a hand, with a count. A hand's play can stand anywhere, or be left out:

    insurance 3+    16 v T stand 0    12 vs 2: +3    split tens v 5 if TC ≥ 5
    13 v 2 hit -1    11 v A +1 double/hit    10 v T double 4, otherwise hit
"""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.blackjack.cards import ACE
from engine.blackjack.hand import Action
from engine.blackjack.moves import DECLINE, INSURE, MOVE_WORDS
from engine.blackjack.notation import VERSUS, Matchup, rank_ahead, take_matchup
from engine.errors import BadInput
from engine.reading.bounds import COUNT, Bound, Side, take_bound
from engine.reading.words import Passage, Words
from engine.strategy.index_words import INDEX_WORDS

_ACTIONS = {word: move for word, move in MOVE_WORDS.items() if isinstance(move, Action)}
# The play that each heading gives to the entries under it that name none.
_HEADINGS: dict[str, Action | None] = {
    **{action: action for action in Action},
    "fab-4": Action.SURRENDER,
    "i18": None,
}
_SEPARATORS = (",", ";", "|", "/")
_LONGEST_ENTRY = 16  # words


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """One entry of a list, as it was written."""

    matchup: Matchup | None  # None is insurance
    bound: Bound
    passage: Passage
    action: Action | None = None
    other_action: Action | None = None  # on the other side of the count
    heading: Action | None = None  # the play of the heading that it stands under


def entries_in(text: str) -> Iterator[Entry]:
    """Yields a list's entries. Raises BadInput at the first that cannot be read."""
    words = INDEX_WORDS.words_in(text)
    action_of_the_heading = None
    _skip_to_an_entry(words)
    while words:
        start = words.position
        if _is_a_heading(words):
            action_of_the_heading = _HEADINGS[words.take_any()]
        elif insurance := _take_insurance(words):
            action_of_the_heading = None
            yield insurance
        elif play := _take_play(words, action_of_the_heading):
            yield play
        else:
            raise unreadable(words.typed_from(start))
        _skip_a_share(words)
        _skip_to_an_entry(words)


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


def _is_a_heading(words: Words) -> bool:
    """Whether the name of a list comes next, or a play with a colon or on a line of its own."""
    if words.peek() not in tuple(Action):
        # In `i18, 16 v 9 stand 4` the name stands for its indices, and so is no heading.
        return words.peek() in _HEADINGS and words.peek(1) not in (",", ";", "+")
    is_first_in_its_line = words.position == 0 or words.opens_a_line()
    return ":" in words.gap(1) or (is_first_in_its_line and words.opens_a_line(1))


def _skip_a_share(words: Words) -> None:
    """Passes over the `12.3%` or `<0.1%` that the bot's own lists put after an entry."""
    start = words.position
    words.take(Side.BELOW)
    if words.take_number() is None or not words.take("%"):
        words.position = start


def _take_insurance(words: Words) -> Entry | None:
    start = words.position
    if not words.take("insurance", INSURE):
        return None
    if (words.peek(), words.peek(1)) == (VERSUS, "a"):
        words.position += 2
    _skip_punctuation(words)
    bound = take_bound(words)
    if bound is None or bound.is_for_low_counts:
        words.position = start
        return None
    opens_another_entry = words.peek(1) in (COUNT, "+", "-")
    if words.peek() == INSURE and not opens_another_entry:  # as the bot's own lists end the line
        words.take(INSURE)
        if (words.peek(), words.peek(1)) == ("/", DECLINE):
            words.position += 2
    return Entry(matchup=None, bound=bound, passage=words.taken_since(start))


def _take_play(words: Words, action_of_the_heading: Action | None) -> Entry | None:
    start = words.position
    actions = _take_actions(words)
    if VERSUS not in words or not (rank_ahead(words) or words.is_number() or _is_a_kind(words)):
        return None
    if _is_a_kind(words) and (":" in words.gap(1) or words.opens_a_line(1)):
        raise BadInput("Write {} before each of its hands, and not as a heading.", words.peek())
    matchup = take_matchup(words)
    if _is_at_a_range_of_upcards(words, matchup):
        return None
    _skip_punctuation(words)
    actions = actions or _take_actions(words)
    _skip_punctuation(words)
    if not actions and words.peek() == "-" and not words.is_joined() and not words.is_joined(1):
        return None  # it could be a minus, or only a dash
    has_a_line_for_each_part = words.opens_a_line()
    bound = take_bound(words)
    if bound is None:
        return None
    if not actions and (has_a_line_for_each_part or not words.opens_a_line()):
        actions = _take_actions_after_the_count(words)
    if len(actions) == 2 and bound.side is None:
        # This is how the bot prints an index: the first play is made at the count and above.
        bound = Bound(bound.count, side=Side.AT_LEAST, is_marked=True)
    actions += _take_otherwise(words) if len(actions) == 1 else []
    return Entry(
        matchup=matchup,
        bound=bound,
        action=actions[0] if actions else None,
        heading=action_of_the_heading,
        other_action=actions[1] if len(actions) == 2 else None,
        passage=words.taken_since(start),
    )


def _is_at_a_range_of_upcards(words: Words, matchup: Matchup) -> bool:
    """Whether the upcard goes on as in `12 v 5-6`, which is more likely a range than a minus."""
    last = rank_ahead(words, 1)
    is_a_dash = words.peek() == "-" and words.is_joined()
    return is_a_dash and last is not None and ACE < matchup.up < last.points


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
    """Takes the play that ends an entry, unless it opens the next one."""
    start = words.position
    words.take("|", "-", "then")
    actions = [] if ":" in words.gap(1) else _take_actions(words)
    if not actions or _is_at_a_hand_with_no_play(words):
        words.position = start
        return []
    return actions


def _is_at_a_hand_with_no_play(words: Words) -> bool:
    """Whether the rest of the line goes straight on to a hand, and names no play for that."""
    if words.opens_a_line() or not (rank_ahead(words) or words.is_number() or _is_a_kind(words)):
        return False
    ahead = 0
    has_a_hand = False
    while words.peek(ahead) and not words.opens_a_line(ahead) and ahead < _LONGEST_ENTRY:
        if words.peek(ahead) in _ACTIONS:
            return False
        has_a_hand = has_a_hand or words.peek(ahead) == VERSUS
        ahead += 1
    return has_a_hand


def _take_otherwise(words: Words) -> list[Action]:
    """Takes the play for the other side of the count, as in `, otherwise hit`."""
    start = words.position
    words.take(",", ";")
    action = words.take(*_ACTIONS) if words.take("else") else None
    if action is None:
        words.position = start
        return []
    return [_ACTIONS[action]]
