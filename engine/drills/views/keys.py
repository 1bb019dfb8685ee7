"""The keys of a drill's buttons, and the Stop button that most of its messages have."""

from engine.chat.buttons import Prompt
from engine.chat.message import Button

PAUSE = "pause"
RESUME = "resume"
STOP = "stop"
SHOW_COUNT = "count"
DID_NOT_PLAY = "unplayed"
SEEN = "seen"
NEXT = "next"


def stop_button(prompt: Prompt) -> Button:
    return prompt.button("⏹ Stop", STOP)
