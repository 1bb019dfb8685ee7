"""Which button, if any, a line that is typed in the terminal presses."""

from io import StringIO

import pytest

from adapters.terminal.labels import is_label
from adapters.terminal.lines import Lines
from engine.chat.buttons import Prompt, command_button
from engine.chat.events import Press, Typed
from engine.chat.message import message
from engine.runtime.answers import grid_rows

PROMPT = Prompt("session", 1)
LABELS = [
    *("-3", "+3", "0", "-1.5", "+1.5", "+15", "-15", "1,000"),
    *("▶️ First drill", "Stand at -1", "Stand at +1", "2.5 s", "25 s", "⌫"),
]


@pytest.mark.parametrize(
    ("line", "label"),
    [
        *((line, "-3") for line in ("-3", "−3", "- 3", "minus 3")),
        *((line, "+3") for line in ("3", "+3", "3.0")),
        *((line, "+1.5") for line in ("1.5", "1,5", "1½")),
        ("-0", "0"),
        ("15", "+15"),
        ("1000", "1,000"),
        ("FIRST DRILL!", "▶️ First drill"),
        ("stand at 1", "Stand at +1"),
        ("stand at −1", "Stand at -1"),
        ("25s", "25 s"),
        *((line, None) for line in ("3-", "=3", "--3", "1 5", "1", "?")),
    ],
)
def test_a_line_is_one_label_at_most(line, label):
    assert [each for each in LABELS if is_label(line, each)] == ([label] if label else [])


@pytest.mark.parametrize("line", ["-3", "+3", "3", "20"])
async def test_a_count_typed_under_a_grid_is_sent_as_it_is_and_presses_nothing(line):
    chat = Lines(StringIO()).chat
    await chat.send(message("Bet?", buttons=[[command_button("20", "blackjack 20")]]))
    *numbers, (other, _) = grid_rows(PROMPT, 0, halves=False)
    await chat.send(message("The count?", buttons=[*numbers, [other]]))
    event = chat.read(line)
    assert isinstance(event, Typed)
    assert event.text == line


async def test_the_buttons_of_an_edited_message_are_the_first_that_a_line_can_press():
    chat = Lines(StringIO()).chat
    quiz = message("Your play?", buttons=[[PROMPT.button("Hit", "hit")]])
    handle = await chat.send(quiz)
    for _ in range(2):
        await chat.send(message("A chart.", buttons=[[command_button("Edge", "edge")]]))
    await chat.edit(handle, quiz)
    event = chat.read("hit")
    assert isinstance(event, Press)
    assert event.data == "session:1:hit"
