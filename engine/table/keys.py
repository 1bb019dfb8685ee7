"""The keys of a table's buttons. A play's key is its name."""

from dataclasses import dataclass

from engine.chat.buttons import Prompt

BET = "bet"  # followed by its chips, as in `bet40` or `bet2x40`
OTHER_BET = "otherbet"  # it opens a text box
HINT = "hint"
COUNT = "count"
LEAVE = "leave"
MORE = "more"
LESS = "less"
SAME_BET = "repeat"
SIT_OUT = "sitout"
NEW_SHOE = "newshoe"
RELOAD = "reload"
CALL_MISTAKE = "mistake"

# The buttons of a private menu outlast the prompt at which it was opened. They carry this number,
# which no real prompt has, and answer whichever prompt is open.
ANY_PROMPT = 0


@dataclass(frozen=True, slots=True)
class Controls:
    """What the buttons of the round's message depend on, apart from the table."""

    prompt: Prompt
    shows_more: bool  # whether the buttons behind More are out
