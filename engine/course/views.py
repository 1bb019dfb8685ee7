"""The course's map, its lessons as messages, and the results of its tests."""

from engine.chat.buttons import command_button
from engine.chat.message import Button, Message, Text, bold, message
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.course.marks import Mark, Standing, Streak
from engine.course.progress import Standings, current_stage, stages_for
from engine.course.stage import Learner, Stage
from engine.drills.policy import Afterword
from engine.table.decisions import QUESTIONS, Decision, Topic
from engine.table.exam import Exam
from engine.table.views.closing import LastWord
from engine.wording.buttons import COURSE, in_rows
from engine.wording.phrases import printed_matchup, system_name

_CLOSING_LESSON = command_button("▶️ Closing lesson", "course closing")
_SKIP_AHEAD = command_button("Skip ahead", "course all")

CLOSING = message(
    bold("Before you go to a casino"),
    "The edge is small: about 1% of what you bet, in a good game played well. "
    "The swings are large, and you can be behind after hundreds of hours. "
    "Never bet money that you need.",
    "Counting in your head is not cheating. "
    "But a casino may bar you for it, and a wide bet spread draws attention. "
    "Using any device at the table is illegal in most places.",
    "Before you play for money, simulate your game and work out your bankroll.",
    buttons=[[command_button("Simulate my own play", "simulate as=me"), COURSE]],
)
PASSED_TEST_OUT = LastWord(
    lines=(bold("🎓 You have passed the test-out. Well done!"),), buttons=(_CLOSING_LESSON,)
)


def overview(system: System, standings: Standings, name_tag: Text) -> Message:
    """Every stage, marked as passed, skipped, current or still to come."""
    current = current_stage(system, standings)
    lines: list[Text] = [(bold("🎓 Your course"), " · ", system_name(system), name_tag)]
    is_past_the_current = False
    for stage in stages_for(system):
        title = _numbered_title(stage, system)
        standing = standings[stage]
        if standing.passed:
            lines.append(f"✔️ {title} 🏅" if standing.honours else f"✔️ {title}")
        elif stage is current:
            so_far = f" ({standing.done} so far)" if standing.done else ""
            lines.append(("👉 ", bold(title), so_far))
            is_past_the_current = True
        elif is_past_the_current:
            lines.append(f"▫️ {title}")
        else:
            lines.append(f"⏭ {title}")
    if current:
        lines.append("You can skip ahead by passing any later stage.")
    else:
        lines.append("You have finished it.")
    return message(*lines, buttons=[[_continue_button(current)], [_SKIP_AHEAD]])


def all_stages(system: System) -> Message:
    stages = stages_for(system)
    buttons = [
        command_button(str(number), f"course {stage.name}")
        for number, stage in enumerate(stages, start=1)
    ]
    return message(
        "Pick a stage. Pass its mark, and the course goes on from there.",
        *(_numbered_title(stage, system) for stage in stages),
        buttons=in_rows(buttons, 4),
    )


def lesson(stage: Stage, learner: Learner, reader_id: str, name_tag: Text) -> Message:
    """A stage's lesson. The button for its test names the reader, for whom it is put away."""
    take_the_test = command_button("▶️ Take the test", f"test {stage.name} reader={reader_id}")
    return message(
        (bold(_numbered_title(stage, learner.system)), name_tag),
        *stage.lesson(learner),
        "",
        (bold("To pass: "), f"{stage.mark_in_words}."),
        buttons=[[take_the_test], [*stage.practice_buttons(learner.profile), COURSE]],
    )


def put_away(stage: Stage, system: System) -> Message:
    """Takes the place of a lesson, which holds the answers to its test."""
    return message(f"{stage.title(system)}: I've put the lesson away for the test.")


def title_of_test(stage: Stage, system: System) -> Text:
    return bold(f"Test · {stage.title(system)}")


def result(
    stage: Stage, mark: Mark, standing: Standing, next_stage: Stage | None, system: System
) -> Afterword:
    """Ends a test's summary with a pass, or with what is still needed."""
    is_streak = isinstance(mark, Streak)
    if standing.done >= mark.needed:
        passed = "Passed, with honours" if standing.honours else "Passed"
        streak = f" That made {mark.needed} running." if is_streak else ""
        return Afterword(
            lines=((bold(f"🎓 {passed}: {stage.title(system)}."), streak),),
            buttons=(_continue_button(next_stage), COURSE),
            replaces_buttons=True,
        )

    if mark.needed == 1:
        so_far = "Not yet."
    elif is_streak:
        so_far = f"{standing.done} of {mark.needed} running so far."
    else:
        so_far = f"{standing.done} of {mark.needed} so far."
    again = command_button("▶️ Go on" if standing.done else "🔁 Try again", f"test {stage.name}")
    return Afterword(
        lines=(f"{so_far} To pass: {stage.mark_in_words}.",),
        buttons=(again, command_button("Lesson", f"course {stage.name}")),
        replaces_buttons=True,
    )


def failed_test_out(stage: Stage, exam: Exam) -> LastWord:
    if exam.slip:
        why = _slip_in_words(exam.slip)
    elif exam.referee.had_help:
        why = "you had a hint"
    elif exam.silent:
        why = "time ran out"
    else:
        why = "it ended early"
    again = command_button("🔁 Try again", f"test {stage.name}")
    return LastWord(lines=(f"The test-out is not passed yet: {why}.",), buttons=(again, COURSE))


def _slip_in_words(slip: Decision) -> str:
    if slip.topic is Topic.PLAY and slip.matchup:
        what = printed_matchup(slip.matchup)
    elif slip.topic is Topic.TRUE_COUNT:
        what = "the true count"
    else:
        what = f"the {slip.topic}"
    words = f"{what} was {slip.right}, and you gave {slip.chosen or 'no answer'}"
    if slip.topic in QUESTIONS:
        return words
    return f"at {format_count(slip.count.working)}, {words}"


def _numbered_title(stage: Stage, system: System) -> str:
    number = stages_for(system).index(stage) + 1
    return f"{number}. {stage.title(system)}"


def _continue_button(stage: Stage | None) -> Button:
    if stage is None:
        return _CLOSING_LESSON
    return command_button("▶️ Continue", f"course {stage.name}")
