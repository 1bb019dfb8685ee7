"""What a drill says before its cards, and when their pace or their kind has to change."""

from engine.chat.buttons import closing_its_menu, command_button
from engine.chat.message import (
    Button,
    LinkButton,
    Message,
    Text,
    bold,
    message,
)
from engine.counting.tracker import Position
from engine.drills.codes import encode
from engine.drills.options import DrillOptions
from engine.drills.pacing import Pacing
from engine.drills.views.pauses import start_from
from engine.players.drill_settings import Display
from engine.wording.buttons import CLOSE
from engine.wording.phrases import plural, system_name, system_title
from engine.wording.tags import start_of, tag_table

ALREADY_RUNNING = message(
    "You already have a drill running here.",
    buttons=[[closing_its_menu(command_button("⏹ Stop it", "stop")), CLOSE]],
)


def no_room(link: str, name_tag: Text) -> Message:
    return message(
        ("This group has no room for another drill right now.", name_tag),
        "Telegram lets me write here only 20 times a minute.",
        buttons=[[LinkButton("Continue in private", link)]],
    )


def full_speed_button(options: DrillOptions | None) -> Button:
    """A button that leads to the page and, given its options, to the same drill there."""
    line = f"fast {encode(options)}" if options else "app"
    return command_button("⚡ Full speed", line)


def quiz_title(options: DrillOptions) -> Text:
    """What a quiz with no title of its own is called."""
    kind_title = bold(options.kind.title(options))
    return (kind_title, f" · {plural(options.decks, 'deck')} · ", system_name(options.system))


def intro(
    options: DrillOptions,
    pacing: Pacing,
    name_tag: Text,
    *,
    title: Text | None,
    resumes_at: Position | None,
    offer: Button | None,
) -> Message:
    """A counting drill's first message. One with a `title` is given no reminder of the tags.

    `offer` leads to the page, from a chat that is too slow for the drill.
    """
    system = options.system
    kind_title = options.kind.title(options)
    lines: list[Text]
    if title:
        lines = [(title, name_tag)]
    else:
        lines = [(system_title(system), bold(f" · {kind_title}"), name_tag), tag_table(system)]
    if resumes_at:
        lines += start_from(resumes_at, options)
    else:
        lines.append(start_of(system, options.decks))
    if options.counts_aces:
        lines.append("Keep a side count of the aces that you see, too.")
    if not title and not options.is_standard_game:
        cause = "A weighted shoe" if options.kind.is_weighted else "Your own system"
        lines.append(f"{cause} makes this practice.")
    if options.cards.most > 1 and not options.kind.shows_whole_rounds:
        lines.append(f"Each frame shows {options.cards} cards.")
    lines.append(_pace_line(options, pacing))
    if offer is None:
        return message(*lines)
    return message(*lines, "The app deals it live, at any speed.", buttons=[[offer]])


def pace_changed(
    options: DrillOptions, pacing: Pacing, name_tag: Text, *, earlier: Pacing
) -> Message:
    if pacing.delay == earlier.delay:
        heading = "The cards will come another way, at the same pace."
    else:
        heading = "The pace has changed, to fit the chat."
    return message((heading, name_tag), _pace_line(options, pacing))


def _pace_line(options: DrillOptions, pacing: Pacing) -> str:
    """Says the pace, and why it is not shown as was asked for, if it is not."""
    unit = "card" if options.cards_a_frame == 1 else "frame"
    pace = f"{pacing.delay:g} s a {unit}, about {options.deck_seconds(pacing.delay):.0f} s a deck"
    if pacing.delay > options.delay and options.pace.is_chosen:
        line = f"This chat can't hold {options.delay:g} s a {unit} live, so I slowed it to {pace}."
        if pacing.could_be_a_clip:
            line += " A clip can go at any speed."
        elif pacing.is_slowed_for_auto:
            line += " For faster live cards, choose emoji or images in /settings, under Show."
        return line
    asked_for_clips = options.show is Display.CLIP
    if pacing.is_a_gif and not asked_for_clips:
        return f"{pace}. This chat can't hold that live, so the cards come as clips."
    if pacing.is_live and asked_for_clips:
        return f"{pace}. Clips don't play here, so the cards come live."
    return f"{pace}."


def switching_to_live(name_tag: Text, *, is_practice: bool) -> Message:
    return message(
        ("No harm done: that run is void. Let's try live cards.", name_tag),
        "These are the same cards again, so this is practice." if is_practice else None,
        "I'll keep to live cards until you ask for clips again, in /settings under Show.",
    )
