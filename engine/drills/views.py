"""What a drill says while its cards run.

Programs rely on this wording: only a question says "running count", only a verdict starts with
✅ or ❌, and only a frame shows a suit.
"""

from engine.blackjack.cards import DECK_SIZE
from engine.chat.buttons import Prompt, command_button
from engine.chat.message import LinkButton, Message, Row, Text, bold, message
from engine.chat.pictures import Cards, Clip, FaceDown, Felt, Picture, Spot
from engine.counting.notation import format_count
from engine.counting.tracker import Position
from engine.drills.options import TABLE_SEATS, DrillOptions, Kind, Layout
from engine.drills.pacing import Pacing
from engine.drills.steps import Frame
from engine.players.drill_settings import Display
from engine.wording.phrases import plural, system_name, system_title
from engine.wording.readings import readings
from engine.wording.tags import start_of, tag_table

PAUSE = "pause"
RESUME = "resume"
STOP = "stop"
SHOW_COUNT = "count"

_QUIZZES = {
    Kind.TAGS: "Tags",
    Kind.DECK: "A deck against the clock",
    Kind.TRAY: "Decks left",
    Kind.TRUE_COUNT: "True counts",
    Kind.BET: "Bets by your ramp",
    Kind.STRATEGY: "Basic strategy",
    Kind.INDEX: "Indices",
}
_TRAYS = (Kind.TRAY, Kind.TRUE_COUNT)
_MARKS = "Key count and pivot"

ALREADY_RUNNING = message(
    "You already have a drill running here.", buttons=[[command_button("⏹ Stop it", "stop")]]
)


def intro(options: DrillOptions, pacing: Pacing, title: Text | None, name: Text) -> Message:
    """A test has a `title`, and is given no reminder of the tags."""
    system = options.system
    if options.is_quiz:
        what = _QUIZZES[options.kind] if system.balanced or options.kind not in _TRAYS else _MARKS
        usual = (bold(what), f" · {plural(options.decks, 'deck')} · ", system_name(system))
        return message((title or usual, name))
    size = "First drill" if options.lesson else plural(options.decks, "deck")
    return message(
        (title or (system_title(system), bold(f" · {size}")), name),
        None if title else tag_table(system),
        start_of(system, options.decks),
        "Keep a side count of the aces that you see, too." if options.counts_aces else None,
        f"{'A weighted shoe' if options.focus else 'Your own system'} makes this practice."
        if options.is_practice and not title
        else None,
        _pace(options, pacing),
    )


def pace_changed(options: DrillOptions, pacing: Pacing, name: Text) -> Message:
    return message(("The pace has changed, to fit the chat.", name), _pace(options, pacing))


def _pace(options: DrillOptions, pacing: Pacing) -> str:
    pace = f"{pacing.delay:g} s a frame, about {options.deck_seconds(pacing.delay):.0f} s a deck"
    if pacing.delay > options.delay:
        return (
            f"This chat can't hold {options.delay:g} s a frame live, so I slowed it to {pace}. "
            + "A clip can go at any speed." * (options.layout is Layout.CARDS)
        )
    if not pacing.live and options.show is not Display.CLIP:
        return f"{pace}. This chat can't hold that live, so the cards come as clips."
    if options.show is Display.CLIP and pacing.live:
        return f"{pace}. Clips don't play here, so the cards come live."
    return f"{pace}."


def no_room(link: str, name: Text) -> Message:
    return message(
        ("This group has no room for another drill right now.", name),
        "Telegram lets me write here only 20 times a minute.",
        buttons=[[LinkButton("Continue in private", link)]],
    )


def face_down(options: DrillOptions, pacing: Pacing, prompt: Prompt | None, name: Text) -> Message:
    return _cards_message(("Get ready…", name), prompt=prompt, picture=_backs(options, pacing))


def blanked(options: DrillOptions, pacing: Pacing) -> Message:
    """Stands in for cards that the platform would not delete."""
    return message("Cards cleared.", picture=_backs(options, pacing))


def _backs(options: DrillOptions, pacing: Pacing) -> Picture | None:
    if pacing.display is Display.EMOJI:
        return None
    if options.layout is Layout.TABLE:
        spots = tuple(Spot(f"Hand {n + 1}", ()) for n in range(TABLE_SEATS))
        return Felt(Spot("Dealer", ()), spots, options.decks, 0)
    return FaceDown(options.cards.most)


def live_frame(
    frame: Frame, options: DrillOptions, pacing: Pacing, prompt: Prompt | None, name: Text
) -> Message:
    picture: Picture = Cards(frame.cards, options.cards.most, offbeat=frame.number % 2 == 0)
    if frame.hands:
        dealer, *hands = frame.hands
        spots = tuple(Spot(f"Hand {n}", hand) for n, hand in enumerate(hands, start=1))
        discarded = options.decks * DECK_SIZE - frame.before.unseen
        picture = Felt(Spot("Dealer", dealer), spots, options.decks, discarded)
    as_text = pacing.display is Display.EMOJI
    return _cards_message(
        (f"Frame {frame.number}", name),
        bold(str(picture)) if as_text else None,
        _reminder(options),
        prompt=prompt,
        picture=None if as_text else picture,
    )


def clip(picture: Clip, options: DrillOptions, prompt: Prompt | None, name: Text) -> Message:
    return _cards_message(
        ("Count these…", name), _reminder(options), prompt=prompt, picture=picture
    )


def _reminder(options: DrillOptions) -> Text | None:
    return tag_table(options.system) if options.lesson else None


def _cards_message(*lines: Text | None, prompt: Prompt | None, picture: Picture | None) -> Message:
    controls = [prompt.button("⏸ Pause", PAUSE), prompt.button("⏹ Stop", STOP)] if prompt else []
    return message(*lines, buttons=[controls], picture=picture, fleeting=True)


def paused(prompt: Prompt, name: Text) -> Message:
    return message(
        (bold("⏸ Paused"), name),
        "Hold on to your count.",
        buttons=[_resume(prompt), [prompt.button("Show count", SHOW_COUNT)]],
    )


def paused_clip(at: Position, options: DrillOptions, prompt: Prompt, name: Text) -> Message:
    return message(
        (bold("⏸ Paused"), name),
        (
            "The clip will play again from its start, so go back to ",
            bold(format_count(at.running)),
            ".",
        ),
        *readings(options.system, options.decks, at, aces=options.counts_aces),
        buttons=[_resume(prompt)],
    )


def paused_with_count(at: Position, options: DrillOptions, prompt: Prompt, name: Text) -> Message:
    return message(
        (bold("⏸ Paused"), name),
        ("The count is ", bold(format_count(at.running)), "."),
        *readings(options.system, options.decks, at, aces=options.counts_aces),
        "The rest of this drill is practice, and stays off the leaderboard.",
        buttons=[_resume(prompt)],
    )


def paused_while_ranked(name: Text) -> Message:
    return message(("A pause makes the rest of this run practice.", name))


def breather(prompt: Prompt, name: Text) -> Message:
    return message(
        (bold("Still with me?"), name),
        "Hold on to your count, and tap Resume to go on.",
        buttons=[_resume(prompt)],
    )


def _resume(prompt: Prompt) -> Row:
    return [prompt.button("▶️ Resume", RESUME), prompt.button("⏹ Stop", STOP)]
