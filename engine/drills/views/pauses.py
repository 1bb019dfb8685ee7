"""What a counting drill says when its cards are paused or broken off."""

from engine.chat.buttons import Prompt
from engine.chat.message import (
    Message,
    Row,
    Text,
    bold,
    message,
)
from engine.chat.pictures import Picture
from engine.counting.notation import format_count
from engine.counting.tracker import Position
from engine.drills.options import DrillOptions
from engine.drills.views.keys import RESUME, SHOW_COUNT, stop_button
from engine.wording.readings import readings


def paused(prompt: Prompt, name_tag: Text, *, cut_short: Picture | None) -> Message:
    """A pause at a known card. `cut_short` is the last frame, if it may have gone too soon."""
    return message(
        (bold("⏸ Paused"), name_tag),
        "These were the last cards. Count them if you haven't." if cut_short else None,
        "Hold on to your count.",
        picture=cut_short,
        buttons=[_resume_or_stop(prompt), [prompt.button("Show count", SHOW_COUNT)]],
    )


def paused_clip(
    at: Position, options: DrillOptions, prompt: Prompt, name_tag: Text, *, is_a_reel: bool
) -> Message:
    """A pause in frames of which it is not known how many were seen."""
    again = (
        "Those cards will come again" if is_a_reel else "The clip will play again from its start"
    )
    count = bold(format_count(at.running))
    return message(
        (bold("⏸ Paused"), name_tag),
        (f"{again}, so go back to ", count, "."),
        *readings(options.system, options.decks, at, aces=options.counts_aces),
        buttons=[_resume_or_stop(prompt)],
    )


def paused_with_count(
    at: Position,
    options: DrillOptions,
    prompt: Prompt,
    name_tag: Text,
    *,
    cut_short: Picture | None,
) -> Message:
    return message(
        (bold("⏸ Paused"), name_tag),
        ("The count is ", bold(format_count(at.running)), "."),
        *readings(options.system, options.decks, at, aces=options.counts_aces),
        "The rest of this drill is practice, and stays off the leaderboard.",
        picture=cut_short,
        buttons=[_resume_or_stop(prompt)],
    )


def pause_makes_it_practice(name_tag: Text) -> Message:
    return message(("A pause makes the rest of this run practice.", name_tag))


def going_on_from(at: Position, options: DrillOptions, name_tag: Text) -> Message:
    """Gives the count to go on from, after the chat has broken off the cards."""
    return message(
        ("Sorry, the chat held up the cards. Let's go on.", name_tag),
        *start_from(at, options),
    )


def start_from(at: Position, options: DrillOptions) -> list[Text]:
    """The lines that set a player's count, and any side count, in the middle of a shoe."""
    lines: list[Text] = [("Start at ", bold(format_count(at.running)), ", the count so far.")]
    if options.counts_aces:
        lines.append(f"Aces so far: {at.aces}.")
    return lines


def still_there(prompt: Prompt, name_tag: Text) -> Message:
    return message(
        (bold("Still with me?"), name_tag),
        "Hold on to your count, and tap Resume to go on.",
        buttons=[_resume_or_stop(prompt)],
    )


def _resume_or_stop(prompt: Prompt) -> Row:
    return [prompt.button("▶️ Resume", RESUME), stop_button(prompt)]
