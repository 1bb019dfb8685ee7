"""What any drill says, in the order that it says it. Each kind words its own questions.

Programs rely on this wording: only a question says "running count", only a verdict starts with
✅ or ❌, and only a frame shows a suit.
"""

from collections.abc import Sequence
from dataclasses import replace
from statistics import mean

from engine.blackjack.cards import DECK_SIZE, Card
from engine.chat.buttons import Prompt, command_button
from engine.chat.felt import Felt, FeltHand, FeltSeat, Occupant
from engine.chat.message import (
    Button,
    LinkButton,
    Message,
    Row,
    Span,
    Text,
    bold,
    large,
    message,
)
from engine.chat.pictures import Cards, Clip, FaceDown, Picture
from engine.chat.port import Typing
from engine.counting.notation import format_count
from engine.counting.tracker import Position
from engine.drills.codes import drill_button
from engine.drills.options import DrillOptions
from engine.drills.pacing import Pacing
from engine.drills.policy import Afterword
from engine.drills.results import DrillResult, Tally
from engine.drills.steps import SEATS_IN_A_ROUND, Answer, Ask, Attempt, Frame
from engine.players.drill_settings import SECONDS_A_FRAME, Display, Pace
from engine.runtime.answers import keypad_rows
from engine.runtime.outcome import Outcome
from engine.wording.buttons import COURSE, LEADERBOARD, SETTINGS, STATS, in_rows
from engine.wording.phrases import plural, score, seconds, system_name, system_title
from engine.wording.readings import readings
from engine.wording.tags import start_of, tag_table

# The keys of a drill's buttons.
PAUSE = "pause"
RESUME = "resume"
STOP = "stop"
SHOW_COUNT = "count"
DID_NOT_PLAY = "unplayed"
SEEN = "seen"

_WORDS_A_ROW = 3
_NUMBERS_A_ROW = 5

_HOW_TO_TYPE = {
    Typing.IN_THE_CHAT: "type it",
    Typing.AS_A_REPLY: "reply with it",
    Typing.IN_A_BOX: "use the Type button",
}

_SUMMARY_TITLES = {
    Outcome.FINISHED: "🏁 Drill done",
    Outcome.STOPPED: "Drill stopped",
    Outcome.ABANDONED: "Drill ended: you seem to be away",
    Outcome.DELAYED: "Sorry, the chat held up the cards",
    Outcome.INTERRUPTED: "Sorry, I had to end this drill early",
}

# The opening.

ALREADY_RUNNING = message(
    "You already have a drill running here.", buttons=[[command_button("⏹ Stop it", "stop")]]
)


def no_room(link: str, name_tag: Text) -> Message:
    return message(
        ("This group has no room for another drill right now.", name_tag),
        "Telegram lets me write here only 20 times a minute.",
        buttons=[[LinkButton("Continue in private", link)]],
    )


def intro(
    options: DrillOptions,
    pacing: Pacing,
    name_tag: Text,
    *,
    title: Text | None,
    resumes_at: Position | None,
) -> Message:
    """A drill's first message. One with a `title` of its own is given no reminder of the tags."""
    system = options.system
    kind_title = options.kind.title(options)
    if options.kind.is_quiz:
        usual = (bold(kind_title), f" · {plural(options.decks, 'deck')} · ", system_name(system))
        return message((title or usual, name_tag))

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
    return message(*lines, _pace_line(options, pacing))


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
    pace = f"{pacing.delay:g} s a frame, about {options.deck_seconds(pacing.delay):.0f} s a deck"
    if pacing.delay > options.delay and options.pace.is_chosen:
        line = f"This chat can't hold {options.delay:g} s a frame live, so I slowed it to {pace}."
        if pacing.could_be_a_clip:
            line += " A clip can go at any speed."
        elif pacing.is_slowed_for_auto:
            line += " For faster live cards, choose emoji or images in /settings, under Show."
        return line
    asked_for_clips = options.show is Display.CLIP
    if not pacing.is_live and not asked_for_clips:
        return f"{pace}. This chat can't hold that live, so the cards come as clips."
    if pacing.is_live and asked_for_clips:
        return f"{pace}. Clips don't play here, so the cards come live."
    return f"{pace}."


# The cards. Without a prompt, they have no Pause and Stop.


def face_down(
    options: DrillOptions, pacing: Pacing, prompt: Prompt | None, name_tag: Text
) -> Message:
    return _cards_message(("Get ready…", name_tag), prompt=prompt, picture=_backs(options, pacing))


def live_frame(
    frame: Frame, options: DrillOptions, pacing: Pacing, prompt: Prompt | None, name_tag: Text
) -> Message:
    heading = (f"Frame {frame.number}", name_tag)
    picture = _picture_of(frame, options)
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


def blanked(options: DrillOptions, pacing: Pacing) -> Message:
    """Stands in for cards that the platform would not delete."""
    return message("Cards cleared.", picture=_backs(options, pacing))


def _cards_message(*lines: Text | None, prompt: Prompt | None, picture: Picture | None) -> Message:
    controls = _pause_or_stop(prompt) if prompt else []
    return message(*lines, buttons=[controls], picture=picture, fleeting=True)


def _picture_of(frame: Frame, options: DrillOptions) -> Picture:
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


def _pause_or_stop(prompt: Prompt) -> Row:
    return [prompt.button("⏸ Pause", PAUSE), _stop_button(prompt)]


def _stop_button(prompt: Prompt) -> Button:
    return prompt.button("⏹ Stop", STOP)


# Pauses.


def paused(prompt: Prompt, name_tag: Text) -> Message:
    return message(
        (bold("⏸ Paused"), name_tag),
        "Hold on to your count.",
        buttons=[_resume_or_stop(prompt), [prompt.button("Show count", SHOW_COUNT)]],
    )


def paused_clip(at: Position, options: DrillOptions, prompt: Prompt, name_tag: Text) -> Message:
    count = bold(format_count(at.running))
    return message(
        (bold("⏸ Paused"), name_tag),
        ("The clip will play again from its start, so go back to ", count, "."),
        *readings(options.system, options.decks, at, aces=options.counts_aces),
        buttons=[_resume_or_stop(prompt)],
    )


def paused_with_count(
    at: Position, options: DrillOptions, prompt: Prompt, name_tag: Text
) -> Message:
    return message(
        (bold("⏸ Paused"), name_tag),
        ("The count is ", bold(format_count(at.running)), "."),
        *readings(options.system, options.decks, at, aces=options.counts_aces),
        "The rest of this drill is practice, and stays off the leaderboard.",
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
    return [prompt.button("▶️ Resume", RESUME), _stop_button(prompt)]


# Questions and verdicts.


def choices_by_key(ask: Ask[object]) -> dict[str, Answer]:
    return {f"c{number}": choice for number, choice in enumerate(ask.choices)}


def question(
    ask: Ask[object],
    options: DrillOptions,
    prompt: Prompt,
    name_tag: Text,
    *,
    typing: Typing,
    offers_did_not_play: bool,
    last_verdict: Text | None,
) -> Message:
    """A question with its keys, under the verdict before it if that had no message of its own."""
    worded = options.kind.question(ask, options)
    lines = [last_verdict, (_where_in_the_drill(ask), bold(worded.text), name_tag), *worded.details]
    picture = worded.picture
    if picture and options.show is Display.EMOJI:
        lines.append(str(picture))
        picture = None

    if ask.choices:
        *rows, last_row = _choice_rows(ask, prompt)
    else:
        *rows, last_row = keypad_rows(prompt, halves=options.system.has_halves)
        lines.append(f"Tap it and then OK, or {_HOW_TO_TYPE[typing]}.")
    if offers_did_not_play:
        way_out = prompt.button("Didn't play", DID_NOT_PLAY)
    else:
        way_out = _stop_button(prompt)
    return message(*lines, buttons=[*rows, [*last_row, way_out]], picture=picture)


def _where_in_the_drill(ask: Ask[object]) -> str:
    """What goes before a question: its number in a quiz, or that it is the last."""
    if ask.place is None:
        return "Last one. " if ask.is_last else ""
    if ask.place.total == 1:
        return ""
    return f"{ask.place.number}/{ask.place.total} · "


def _choice_rows(ask: Ask[object], prompt: Prompt) -> list[Row]:
    """The rows of choices, and then one for the controls."""
    buttons = [
        prompt.button(ask.written(choice).capitalize(), key)
        for key, choice in choices_by_key(ask).items()
    ]
    if ask.is_answered_in_words:
        return [*in_rows(buttons, _WORDS_A_ROW), []]
    return [*in_rows(buttons, _NUMBERS_A_ROW), [prompt.type_button("Type")]]


def no_answer(ask: Ask[object]) -> str:
    """The reply to text that does not answer the question."""
    if ask.is_answered_in_words:
        return "That's none of the choices, so it doesn't count against you."
    return "That's no number, so it doesn't count against you. Try one like -2 or +3."


def verdict(
    attempt: Attempt[object], options: DrillOptions, attempt_id: int | None, name_tag: Text
) -> Message:
    skill = attempt.ask.skill
    buttons = []
    if skill and skill.is_running_count and not attempt.correct:
        buttons.append(command_button("🔍 Show me", f"showme {attempt_id}"))
    return message((verdict_line(attempt, options), name_tag), buttons=[buttons])


def verdict_line(attempt: Attempt[object], options: DrillOptions) -> Text:
    worded = options.kind.verdict(attempt, options)
    if attempt.correct:
        return ("✅ Right, ", worded.answer, ".", _following(worded.why))
    opening = (
        ("Near miss: ", worded.answer) if attempt.is_near_miss else _capitalised(worded.answer)
    )
    if attempt.given is None:
        what_they_said = "Time's up."
    else:
        what_they_said = f"You said {attempt.ask.written(attempt.given)}."
    return ("❌ ", opening, ".", _following(what_they_said, worded.after_a_miss, worded.why))


def _following(*sentences: str) -> str:
    """Sentences to follow others on a line, each with a space before it."""
    return "".join(f" {sentence}" for sentence in sentences if sentence)


def _capitalised(phrase: Text) -> Text:
    """A phrase with its first letter raised, unless that is in a styled span."""
    if isinstance(phrase, Span):
        return phrase
    if isinstance(phrase, str):
        return phrase[:1].upper() + phrase[1:]
    first, *rest = phrase
    return (_capitalised(first), *rest)


# The ending.


def switching_to_live(name_tag: Text, *, is_practice: bool) -> Message:
    return message(
        ("No harm done: that run is void. Let's try live cards.", name_tag),
        "These are the same cards again, so this is practice." if is_practice else None,
        "I'll keep to live cards until you ask for clips again, in /settings under Show.",
    )


def summary(
    result: DrillResult,
    options: DrillOptions,
    *,
    pacing: Pacing,
    shortest_delay: float,
    afterword: Afterword,
    name_tag: Text,
) -> Message:
    """A drill's last message. `shortest_delay` is what the chat allows between live frames."""
    tally = result.tally
    lines: list[Text] = [(bold(_SUMMARY_TITLES[result.outcome]), name_tag), _score_line(tally)]
    if tally.shown.deck_seconds is not None:
        label = "Clip pace" if tally.shown.in_clips else "Pace"
        cards = plural(tally.shown.cards, "card")
        lines.append(f"{label}: {seconds(tally.shown.deck_seconds)} a deck, over {cards}")
    if times := tally.answer_times:
        lines.append(
            f"Answer time: {seconds(mean(times))} on average, slowest {seconds(max(times))}"
        )
    if result.outcome is Outcome.DELAYED and result.referee.cards_were_lost:
        lines.append("A frame may have gone by before you could count it.")
    if result.referee.had_help:
        lines.append("Practice, from where you had help.")

    rows: list[Row] = [*in_rows(afterword.buttons, 2)]
    if not afterword.replaces_buttons:
        rows += _next_steps(tally, options, pacing, shortest_delay)
    return message(*lines, *afterword.lines, buttons=rows, picture=afterword.picture)


def _score_line(tally: Tally) -> str:
    if not tally.attempts:
        return "No answers yet."
    line = score(tally.right, len(tally.attempts))
    if near_misses := sum(attempt.is_near_miss for attempt in tally.attempts):
        line += f", and {near_misses} near"
    return line


def _next_steps(
    tally: Tally, options: DrillOptions, pacing: Pacing, shortest_delay: float
) -> list[Row]:
    again = drill_button("🔁 Again", options)
    if options.kind.is_quiz:
        return [[again], [COURSE, STATS]]

    if not options.pace.is_chosen:  # Faster and Slower go from the pace that it was given
        options = replace(options, pace=Pace(pacing.delay, SECONDS_A_FRAME))
    repeats = [again]
    faster = options.faster()
    if faster != options:
        if faster.delay < shortest_delay:  # live, it would only be slowed down again
            faster = replace(faster, show=Display.AUTO)
        repeats.append(drill_button("⏩ Faster", faster))
    if tally.misses and options.slower() != options:
        repeats.append(drill_button("🐢 Slower", options.slower()))
    rows: list[Row] = [repeats]
    if options.kind.is_lesson:
        rows.append([command_button("▶️ A whole deck", "drill"), COURSE])
    return [*rows, [LEADERBOARD, SETTINGS]]
