"""What `/app` says, and the buttons that lead to the page."""

from dataclasses import replace

from engine.chat.buttons import command_button
from engine.chat.message import Colour, LinkButton, Message, Span, bold, message, to_type
from engine.page.entrance import LINK_SECONDS
from engine.wording.buttons import DRILL, HOME
from engine.wording.phrases import minutes

_LABEL = "⚡ Open the app"
_ROOM_LABEL = "⚡ Enter the room"
_WHAT_IT_IS = "Drills at casino speed, and a table dealt card by card. Your progress is the same."
_WHAT_A_ROOM_IS = (
    "Everyone who enters sits at one table, or runs one race, in real time. "
    "The standings come back to the group."
)

ASK_FOR_IT = command_button(_LABEL, "app")
_ENTER_THE_ROOM = command_button(_ROOM_LABEL, "app", Colour.GREEN)

NOT_SET_UP = message(
    "My host hasn't switched the app on. Everything else works here in the chat.",
    buttons=[[DRILL, HOME]],
)
FROM_A_TERMINAL = message(
    ("To open the app in your browser, leave this chat and run ", to_type("truecount web"), "."),
    buttons=[[HOME]],
)
ALREADY_THERE = message("You're in the app now.", buttons=[[HOME]])
OLD_TICKET = message(
    (
        "That way into the room is old, or is someone else's. Send ",
        to_type("/app"),
        " in the group.",
    ),
    buttons=[[ASK_FOR_IT]],
)
GROUP_INVITATION = message(
    bold("⚡ This group's room"),
    _WHAT_A_ROOM_IS,
    buttons=[[_ENTER_THE_ROOM]],
    public=True,
)


def opening_button(url: str) -> LinkButton:
    """The button with which a chat that `signs_in_to_the_page` opens it."""
    return LinkButton(_LABEL, url, is_the_page=True)


def way_in(url: str, *, is_to_a_room: bool, is_a_link: bool, has_a_drill: bool) -> Message:
    """Offers one person the page: by a link that signs them in, or as their platform opens it."""
    caution = f"This button signs you in. It works once, within {minutes(LINK_SECONDS)}."
    if has_a_drill:
        what_is_there = "Your drill starts as it opens."
    else:
        what_is_there = _WHAT_A_ROOM_IS if is_to_a_room else _WHAT_IT_IS
    return message(
        bold("⚡ Your group's room" if is_to_a_room else "⚡ The app"),
        what_is_there,
        caution if is_a_link else None,
        buttons=[
            [LinkButton(_ROOM_LABEL if is_to_a_room else _LABEL, url, is_the_page=not is_a_link)]
        ],
    )


def from_the_room(standings: Message) -> Message:
    """A room's standings as its group is sent them. The way there goes above any other buttons."""
    heading = Span("⚡ From this group's room in the app:\n")
    rows = ([_ENTER_THE_ROOM], *standings.buttons) if standings.buttons else ()
    return replace(standings, spans=(heading, *standings.spans), buttons=rows)
