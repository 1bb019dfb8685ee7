"""The messages that show a counting drill's cards. Without a prompt, they have no controls."""

from collections.abc import Sequence

from engine.blackjack.cards import DECK_SIZE, Card
from engine.chat.buttons import Prompt
from engine.chat.felt import Felt, FeltHand, FeltSeat, Occupant
from engine.chat.message import (
    Button,
    Message,
    Text,
    large,
    message,
)
from engine.chat.pictures import Cards, Clip, FaceDown, Picture
from engine.chat.reel import Reel
from engine.drills.options import DrillOptions
from engine.drills.pacing import Pacing
from engine.drills.steps import SEATS_IN_A_ROUND, Frame
from engine.drills.views.keys import (
    PAUSE,
    SEEN,
    stop_button,
)
from engine.players.drill_settings import Display
from engine.wording.tags import tag_table


def face_down(
    options: DrillOptions, pacing: Pacing, prompt: Prompt | None, name_tag: Text
) -> Message:
    return _cards_message(("Get ready…", name_tag), prompt=prompt, picture=_backs(options, pacing))


def live_frame(
    frame: Frame, options: DrillOptions, pacing: Pacing, prompt: Prompt | None, name_tag: Text
) -> Message:
    heading = (f"Frame {frame.number}", name_tag)
    picture = picture_of(frame, options)
    reminder = _tags_reminder(options)
    if pacing.display is Display.EMOJI:
        return _cards_message(heading, large(str(picture)), reminder, prompt=prompt, picture=None)
    return _cards_message(heading, reminder, prompt=prompt, picture=picture)


def clip(
    picture: Clip, options: DrillOptions, prompt: Prompt, name_tag: Text, *, has_controls: bool
) -> Message:
    return message(
        ("Count these, then tap Done.", name_tag),
        _tags_reminder(options),
        buttons=[[prompt.button("✔️ Done", SEEN)], _pause_or_stop(prompt) if has_controls else []],
        picture=picture,
        fleeting=True,
    )


def reel(
    frames: Sequence[Frame],
    options: DrillOptions,
    pacing: Pacing,
    prompt: Prompt,
    *,
    countdown: float,
    has_controls: bool,
) -> Message:
    """A stretch of frames for a screen to time."""
    pause, stop = _pause_or_stop(prompt)
    return message(
        _tags_reminder(options) or f"{options.deck_seconds(pacing.delay):.0f} s a deck",
        buttons=[[pause, stop] if has_controls else []],
        fleeting=True,
        reel=Reel(
            frames=tuple(picture_of(frame, options) for frame in frames),
            delay=pacing.delay,
            countdown=countdown,
            when_seen=prompt.data(SEEN),
            when_paused=pause.data if has_controls else None,
        ),
    )


def blanked(options: DrillOptions, pacing: Pacing) -> Message:
    """Stands in for cards that the platform would not delete."""
    return message("Cards cleared.", picture=_backs(options, pacing))


def _cards_message(*lines: Text | None, prompt: Prompt | None, picture: Picture | None) -> Message:
    controls = _pause_or_stop(prompt) if prompt else []
    return message(*lines, buttons=[controls], picture=picture, fleeting=True)


def picture_of(frame: Frame, options: DrillOptions) -> Cards | Felt:
    if not frame.hands:
        return Cards(frame.cards, options.cards.most, offbeat=frame.number % 2 == 0)
    dealer, *hands = frame.hands
    discarded = options.decks * DECK_SIZE - frame.before.unseen
    return _felt(dealer, hands, decks=options.decks, discarded=discarded)


def _felt(
    dealer: Sequence[Card], hands: Sequence[Sequence[Card]], *, decks: int, discarded: int
) -> Felt:
    """A table with one hand in each seat, and neither names nor chips."""
    seats = [
        FeltSeat(
            number=number,
            occupant=Occupant.PERSON,
            hands=(FeltHand(cards=tuple(cards)),) if cards else (),
        )
        for number, cards in enumerate(hands, start=1)
    ]
    return Felt(
        dealer=FeltHand(cards=tuple(dealer)), seats=tuple(seats), decks=decks, discarded=discarded
    )


def _backs(options: DrillOptions, pacing: Pacing) -> Picture | None:
    """A picture the size of the frames that shows no card."""
    if pacing.display is Display.EMOJI:
        return None
    if options.kind.shows_whole_rounds:
        return _felt((), [()] * SEATS_IN_A_ROUND, decks=options.decks, discarded=0)
    return FaceDown(options.cards.most)


def _tags_reminder(options: DrillOptions) -> Text | None:
    return tag_table(options.system) if options.kind.is_lesson else None


def _pause_or_stop(prompt: Prompt) -> list[Button]:
    return [prompt.button("⏸ Pause", PAUSE), stop_button(prompt)]
