"""One miss as a message, with the way to the other misses of its drill."""

from itertools import accumulate

from engine.chat.buttons import closing_its_menu, command_button
from engine.chat.events import Toast
from engine.chat.message import Button, Message, Row, Text, bold, message
from engine.coaching.diagnosis.habits import Diagnosis
from engine.coaching.diagnosis.views import afterword, too_high_or_low
from engine.coaching.history import PastCount
from engine.coaching.misses.store import Miss
from engine.counting.notation import format_count
from engine.drills.views.questions import miss_button
from engine.wording.buttons import CLOSE
from engine.wording.phrases import card_name, columns

NOT_YOURS = Toast("That answer is someone else's.")

_CARDS_A_PAGE = 52


def explained(miss: Miss, explanation: str, name_tag: Text, *, is_shared: bool) -> Message:
    """A miss that is no running count, in the words that it had at the time."""
    look_up = []
    if miss.item and miss.item.matchup and miss.item.count is None:
        look_up.append(command_button("🔢 What each play is worth", f"hand {miss.item.matchup}"))
    ways_on = _ways_on(miss, is_shared=is_shared)
    return message((bold(_which(miss)), name_tag), explanation, buttons=[look_up, ways_on])


def card_by_card(
    miss: Miss,
    count: PastCount,
    diagnosis: Diagnosis | None,
    name_tag: Text,
    *,
    page: int,
    is_shared: bool,
) -> Message:
    """One page of a miscounted stretch, with each card's tag and the count after it."""
    sample = count.sample
    tags = [count.system.tag(card) for card in sample.cards]
    counts = list(accumulate(tags, initial=sample.expected - sum(tags)))  # the first is before any
    rows = [
        (card_name(card, count.system), format_count(tag), format_count(after))
        for card, tag, after in zip(sample.cards, tags, counts[1:], strict=True)
    ]
    start = min((page - 1) * _CARDS_A_PAGE, len(rows))
    end = start + _CARDS_A_PAGE
    lines: list[Text] = [
        (bold(_which(miss)), name_tag),
        f"Card by card, from {format_count(counts[start])}",
        columns([("card", "tag", "count"), *rows[start:end]]),
    ]
    ways_on = _ways_on(miss, is_shared=is_shared)
    if end < len(rows):
        more = command_button("More cards ›", f"showme {miss.id} page={page + 1}")
        return message(*lines, buttons=[[closing_its_menu(more)], ways_on])

    if sample.error:
        lines.append(f"You said {format_count(sample.given)}: {too_high_or_low(sample.error)}.")
    coach = afterword(diagnosis, count.system)
    return message(*lines, *coach.lines, buttons=[coach.buttons, ways_on])


def _which(miss: Miss) -> str:
    total = len(miss.ids_in_its_drill)
    return "Your miss" if total == 1 else f"Miss {miss.number} of {total}"


def _ways_on(miss: Miss, *, is_shared: bool) -> Row:
    """The buttons that put the miss before or after this one in its place, and that close it."""
    earlier = miss.ids_in_its_drill[: miss.number - 1]
    later = miss.ids_in_its_drill[miss.number :]
    neighbours: list[Button] = []
    if earlier:
        neighbours.append(miss_button("‹ Previous", earlier[-1]))
    if later:
        neighbours.append(miss_button("Next miss ›", later[0]))
    if is_shared:  # where no message is deleted at a press
        return neighbours
    return [*map(closing_its_menu, neighbours), CLOSE]
