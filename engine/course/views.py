"""The course's map, its lessons as messages, and the results of its tests."""

from collections.abc import Sequence
from dataclasses import replace

from engine.chat.buttons import closing_its_menu, command_button
from engine.chat.message import Button, Colour, Message, Text, bold, message
from engine.counting.notation import format_count
from engine.counting.one_bet import LEAVE
from engine.counting.system import System
from engine.course.marks import Mark, NearMiss, Prospect, Standing, Streak
from engine.course.progress import (
    Standings,
    current_stage,
    next_lesson,
    number_of,
    stages_for,
    whole_of,
)
from engine.course.stage import Learner, Stage
from engine.drills.policy import Afterword
from engine.runtime.fair_play import Stakes
from engine.table.decisions import QUESTIONS, Decision, Topic
from engine.table.exam import Exam
from engine.table.views.closing import LastWord
from engine.wording.buttons import BLACKJACK, COURSE, DAILY, HOME, closing_their_menu, in_rows
from engine.wording.phrases import printed_matchup, system_name

_CLOSING_LESSON = command_button("▶️ Closing lesson", "course closing", Colour.GREEN)
_SKIP_AHEAD = command_button("Skip ahead", "course all")
_PLACING_TEST = command_button("Placing test", "course placing")

_PROSPECTS = {
    Prospect.RETAKE: "Keep going: so far, you'd only have to retake what you missed.",
    Prospect.NOTHING: "This test can't be passed now. Go on for practice, or stop.",
}

CLOSING = message(
    bold("Before you go to a casino"),
    "The edge is small: about 1% of what you bet, in a good game played well. "
    "The swings are large, and you can be behind after hundreds of hours. "
    "Never bet money that you need.",
    "Counting in your head is not cheating. "
    "But a casino may bar you for it, and a wide bet spread draws attention. "
    "Using any device at the table is illegal in most places.",
    "Before you play for money, simulate your game and work out your bankroll.",
    buttons=[[command_button("Simulate my own play", "simulate as=me")], [COURSE, HOME]],
)
PASSED_TEST_OUT = LastWord(
    lines=(bold("🎓 You have passed the test-out. Well done!"),), buttons=(_CLOSING_LESSON,)
)


NOT_PLACED = Afterword(
    lines=("To place you, I need the whole test, with no help and no pause.",),
    buttons=(closing_its_menu(command_button("🔁 Try again", "course placing")), COURSE),
    replaces_buttons=True,
)


# The map.


def overview(system: System, standings: Standings, name_tag: Text) -> Message:
    """Every stage, marked as passed, skipped, current or still to come."""
    current = current_stage(system, standings)
    following = next_lesson(system, standings)
    lines: list[Text] = [(bold("🎓 Your course"), " · ", system_name(system), name_tag)]
    is_past_the_current = False
    for stage in stages_for(system):
        title = _numbered_title(stage, system)
        standing = standings[stage]
        if standing.passed:
            lines.append(f"✔️ {title} 🏅" if standing.honours else f"✔️ {title}")
        elif stage is current:
            lines.append(("👉 ", bold(title), _how_far(stage, standing, following, system)))
            is_past_the_current = True
        elif is_past_the_current and not standing.skipped:
            lines.append(f"▫️ {title}")
        else:
            lines.append(f"⏭ {title}")
    if current:
        lines.append("You can skip ahead by passing any later stage.")
    else:
        lines.append("You have finished it.")
    rows = [[lesson_button("▶️ Continue", following)], [_SKIP_AHEAD, HOME]]
    return message(*lines, buttons=closing_their_menu(rows))


def _how_far(stage: Stage, standing: Standing, following: Stage | None, system: System) -> str:
    if following and following is not stage:
        return f" (next: {following.title(system).lower()})"
    return f" ({standing.done} so far)" if standing.done else ""


def all_stages(system: System) -> Message:
    stages = stages_for(system)
    numbers = [
        command_button(str(number_of(stage, system)), f"course {stage.name}") for stage in stages
    ]
    rows = [*in_rows(numbers, 4), [_PLACING_TEST, HOME]]
    return message(
        "Pick a stage. Pass its mark, and the course goes on from there.",
        *(_numbered_title(stage, system) for stage in stages),
        "Or let a two-minute placing test find where you should start.",
        buttons=closing_their_menu(rows),
    )


def lesson_button(label: str, stage: Stage | None) -> Button:
    """The way on to a stage's lesson, or after the last stage to the closing one."""
    if stage is None:
        return _CLOSING_LESSON
    return command_button(label, f"course {stage.name}", Colour.GREEN)


def full_title(stage: Stage, system: System) -> str:
    """A stage's title. That of a part names its whole too."""
    whole = whole_of(stage)
    if whole is stage:
        return stage.title(system)
    return f"{whole.title(system)} ({stage.title(system).lower()})"


def _numbered_title(stage: Stage, system: System) -> str:
    return f"{number_of(stage, system)}. {full_title(stage, system)}"


# Lessons.


def lesson(stage: Stage, learner: Learner, reader_id: str, name_tag: Text) -> Message:
    """A stage's lesson. The button for its test names the reader, for whom it is put away."""
    system = learner.system
    test = f"test {stage.name} reader={reader_id}"
    rows: list[Sequence[Button]] = [[command_button(f"▶️ {stage.test_label}", test, Colour.GREEN)]]
    if near_miss := learner.standing.near_miss:
        rows.insert(0, [_retake_button(stage, near_miss, reader_id=reader_id)])
    parts = [command_button(part.title(system), f"course {part.name}") for part in stage.parts]
    rows.append([closing_its_menu(part) for part in parts])
    rows.append(stage.practice_buttons(learner.profile))
    rows += closing_their_menu([[COURSE, HOME]])
    so_far = f" You have {learner.standing.done} so far." if learner.standing.done else ""
    return message(
        (bold(_numbered_title(stage, system)), name_tag),
        *stage.lesson(learner),
        "",
        (bold("To pass: "), f"{stage.mark_in_words}.{so_far}"),
        buttons=rows,
    )


def put_away(stage: Stage, system: System) -> Message:
    """Takes the place of a lesson that holds the answers to its test, and cannot be deleted."""
    return message(f"{stage.title(system)}: I've put the lesson away for the test.")


# Tests.


def title_of_test(stage: Stage, learner: Learner) -> Text:
    title = stage.title(learner.system)
    is_a_test = stage.mark(learner.context).stakes is Stakes.TEST
    so_far = f" · {learner.standing.done} so far" if learner.standing.done else ""
    return (bold(f"Test · {title}" if is_a_test else title), so_far)


def title_with_no_retake_left(stage: Stage, learner: Learner) -> Text:
    return (title_of_test(stage, learner), "\nYou have no retake left, so this is the whole test.")


def title_of_retake(stage: Stage, system: System) -> Text:
    return bold(f"Retake · {stage.title(system)}")


def prospect_in_words(prospect: Prospect) -> str | None:
    """What a test says under its questions once it can no longer simply be passed."""
    return _PROSPECTS.get(prospect)


def passed(
    stage: Stage, mark: Mark, standing: Standing, following: Stage | None, system: System
) -> Afterword:
    """Heads the summary of a test that reached its mark. It leads to real hands, or else on."""
    verdict = "Passed, with honours" if standing.honours else "Passed"
    streak = f" That made {mark.needed} in a row." if isinstance(mark, Streak) else ""
    headline = (bold(f"🎓 {verdict}: {stage.title(system)}."), streak)
    go_on = lesson_button("▶️ Continue", following)
    if stage.real_hands is None:
        return Afterword(
            headline=headline,
            lines=_up_next(following, system),
            buttons=(go_on,),
            replaces_buttons=True,
        )
    play = command_button("🃏 Play real hands", f"hands {stage.name}", Colour.GREEN)
    return Afterword(
        headline=headline,
        lines=(stage.real_hands.aim,),
        buttons=(play, replace(go_on, colour=Colour.PLAIN)),
        replaces_buttons=True,
    )


def not_yet(stage: Stage, mark: Mark, standing: Standing) -> Afterword:
    """Heads the summary of a test with what is still needed. Another go takes its place."""
    if standing.near_miss:
        headline = "So close! To pass, you only have to get right what you missed."
        again = _retake_button(stage, standing.near_miss)
    else:
        headline = f"{_so_far(mark, standing)} To pass: {stage.mark_in_words}."
        label = "▶️ Go on" if standing.done else "🔁 Try again"
        again = command_button(label, f"test {stage.name}", Colour.GREEN)
    return Afterword(
        headline=headline,
        buttons=(closing_its_menu(again), command_button("Lesson", f"course {stage.name}")),
        replaces_buttons=True,
    )


def _so_far(mark: Mark, standing: Standing) -> str:
    if mark.needed == 1:
        return "Not yet."
    in_a_row = " in a row" if isinstance(mark, Streak) else ""
    return f"{standing.done} of {mark.needed}{in_a_row} so far."


def _retake_button(stage: Stage, near_miss: NearMiss, *, reader_id: str | None = None) -> Button:
    line = f"test {stage.name} retake=on"
    if reader_id:
        line += f" reader={reader_id}"
    return command_button(f"🎯 Retake {len(near_miss.numbers)}", line, Colour.GREEN)


def after_real_hands(following: Stage | None, system: System) -> LastWord:
    return LastWord(
        lines=_up_next(following, system),
        buttons=(closing_its_menu(lesson_button("▶️ Continue", following)), BLACKJACK),
    )


def placed(following: Stage | None, system: System) -> Afterword:
    """Ends the placing test's summary."""
    if following is None:
        line: Text = "You have finished the course already."
    else:
        line = ("🎓 Your course starts at ", bold(_numbered_title(following, system)), ".")
    return Afterword(
        lines=(line, "The stages before it stay open, in /course."),
        buttons=(lesson_button("▶️ Continue", following), DAILY),
        replaces_buttons=True,
    )


def _up_next(following: Stage | None, system: System) -> tuple[Text, ...]:
    return (f"Next lesson: {full_title(following, system)}.",) if following else ()


def failed_test_out(stage: Stage, exam: Exam) -> LastWord:
    if exam.slip:
        why = _slip_in_words(exam.slip)
    elif exam.referee.had_help:
        why = "you had a hint"
    elif exam.silent:
        why = "time ran out"
    else:
        why = "it ended early"
    again = closing_its_menu(command_button("🔁 Try again", f"test {stage.name}"))
    return LastWord(lines=(f"The test-out is not passed yet: {why}.",), buttons=(again, COURSE))


def _slip_in_words(slip: Decision) -> str:
    if slip.topic is Topic.PLAY and slip.matchup:
        what = printed_matchup(slip.matchup)
    elif slip.topic is Topic.TRUE_COUNT:
        what = "the true count"
    else:
        what = f"the {slip.topic}"
    words = f"{what} was {slip.right}, and you gave {slip.chosen or 'no answer'}"
    if slip.right == LEAVE:
        words = f"it was time for a new shoe, and you bet {slip.chosen}"
    elif slip.chosen == LEAVE:
        words = f"the bet was {slip.right}, and you left the shoe"
    if slip.topic in QUESTIONS:
        return words
    count = slip.count_to_bet_by or slip.count
    allowance = "" if count == slip.count else " with the aces"
    return f"at {format_count(count.working)}{allowance}, {words}"
