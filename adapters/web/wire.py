"""Writes a message as the JSON that the page draws. `static/wire.d.ts` declares the same shapes.

It holds only what the message shows, so the page never knows a count or a hole card.
"""

from base64 import b64encode
from collections.abc import Iterable, Mapping

from adapters.web.screen import Posted
from adapters.web.shortcuts import keys_for
from engine.blackjack.cards import DECK_SIZE, Card
from engine.chat.buttons import Key, read_button
from engine.chat.felt import Felt, FeltHand, FeltSeat
from engine.chat.keypad import ENTER, OTHER_LABEL
from engine.chat.message import AnyButton, Button, LinkButton, Message, Row, TypeButton
from engine.chat.pictures import Cards, Dealt, LaidOut, Tray
from engine.chat.plots import Plot
from engine.chat.port import User
from engine.chat.reel import Reel

Json = dict[str, object]

# Any other picture is sent as the PNG that a chat would get.
DRAWN_BY_THE_PAGE = (Cards, Dealt, Felt, LaidOut, Tray)


def message_json(posted: Posted, viewer: User) -> Json:
    message = posted.message
    file = message.file
    return {
        "serial": posted.serial,
        "handle": posted.handle,
        "role": message.role.name.lower(),
        "secondsToAnswer": message.seconds_to_answer,
        "spans": [{"text": span.text, "style": span.style.name.lower()} for span in message.spans],
        **_buttons(message),
        "picture": _picture(posted, viewer),
        "reel": _reel(message.reel, viewer) if message.reel else None,
        "file": {"name": file.name, "data": b64encode(file.data).decode()} if file else None,
    }


# Buttons.


def _buttons(message: Message) -> Json:
    """The rows to show, the buttons that only a key presses, and where a typed number goes."""
    shown = [button for row in message.buttons for button in row]
    buttons = [*shown, *message.tucked_away]
    text_box = next((button for button in buttons if isinstance(button, TypeButton)), None)
    keys = keys_for(button.label for button in buttons if _is_a_games(button))
    # The page has a keypad of its own, and needs only one way to it.
    has_a_way_to_any_number = any(button.label in (OTHER_LABEL, ENTER) for button in shown)

    def row_json(row: Row) -> list[Json]:
        return [
            _button(button, keys, text_box)
            for button in row
            if not (button is text_box and has_a_way_to_any_number)
        ]

    return {
        "rows": [row_json(row) for row in message.buttons],
        "tuckedAway": row_json(message.tucked_away),
        "takesNumber": text_box.data if text_box else None,
    }


def _is_a_games(button: AnyButton) -> bool:
    is_a_key = isinstance(button, Button) and isinstance(read_button(button.data), Key)
    return is_a_key and button.label not in (OTHER_LABEL, ENTER)


def _button(button: AnyButton, keys: Mapping[str, str], text_box: TypeButton | None) -> Json:
    if isinstance(button, LinkButton):
        return {"kind": "link", "label": button.label, "url": button.url}
    if isinstance(button, TypeButton):
        return {"kind": "keypad", "label": button.label, "data": button.data}
    if text_box and button.label == OTHER_LABEL:
        return {"kind": "keypad", "label": button.label, "data": text_box.data}
    return {
        "kind": "press",
        "label": button.label,
        "data": button.data,
        "colour": button.colour.name.lower(),
        "note": button.note,
        "key": keys.get(button.label),
    }


# Pictures.


def _picture(posted: Posted, viewer: User) -> Json | None:
    picture = posted.message.picture
    if posted.png:
        return {
            "kind": "png",
            "data": b64encode(posted.png).decode(),
            "text": str(picture),
            "followsTheWords": isinstance(picture, Plot),  # which say what it comes to
        }
    match picture:
        case Cards() | Felt():
            return _frame(picture, viewer)
        case Dealt(hands):
            labelled = [{"label": hand.label, "cards": _codes(hand.cards)} for hand in hands]
            return {"kind": "dealt", "hands": labelled}
        case LaidOut(cards):
            return {"kind": "deck", "cards": _codes(cards)}
        case Tray(decks, discarded):
            return {"kind": "tray", **_tray(decks, discarded)}
    return None


def _reel(reel: Reel, viewer: User) -> Json:
    return {
        "frames": [_frame(frame, viewer) for frame in reel.frames],
        "delay": reel.delay,
        "countdown": reel.countdown,
        "whenSeen": reel.when_seen,
        "whenPaused": reel.when_paused,
    }


def _frame(picture: Cards | Felt, viewer: User) -> Json:
    if isinstance(picture, Cards):
        return {"kind": "cards", "cards": _codes(picture.cards), "slots": picture.slots}
    return {
        "kind": "felt",
        "dealer": _hand(picture.dealer),
        "seats": [_seat(seat, viewer) for seat in picture.seats],
        "tray": _tray(picture.decks, picture.discarded),
        "motto": picture.motto,
    }


def _seat(seat: FeltSeat, viewer: User) -> Json:
    return {
        "number": seat.number,
        "occupant": seat.occupant.name.lower(),
        "isMine": seat.person_id == viewer.id,
        "label": seat.label,
        "stack": seat.stack,
        "bet": seat.bet,
        "hands": [_hand(hand) for hand in seat.hands],
        "note": seat.note,
        "isAwaited": seat.is_awaited,
    }


def _hand(hand: FeltHand) -> Json:
    payout = hand.payout
    return {
        "cards": _codes(hand.cards),
        "total": hand.total,
        "isBust": hand.is_bust,
        "isActive": hand.is_active,
        "payout": {"text": payout.text, "fortune": payout.fortune.name.lower()} if payout else None,
    }


def _tray(decks: int, discarded: int) -> Json:
    return {"holds": decks * DECK_SIZE, "discarded": discarded}


def _codes(cards: Iterable[Card | None]) -> list[str | None]:
    return [card.code if card else None for card in cards]
