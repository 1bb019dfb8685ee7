"""The course's map, its lessons as messages, and the results of its tests."""

from collections.abc import Mapping

from engine.chat.buttons import command_button
from engine.chat.message import Button, Message, Text, bold, message
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.course import lessons
from engine.course.progress import STREAKS, Stage, Standing, current_stage, stages_for
from engine.drills.codes import drill_button
from engine.drills.options import DrillOptions
from engine.drills.summary import Afterword
from engine.table.exam import Exam
from engine.table.topics import Topic
from engine.wording.buttons import COURSE, in_rows
from engine.wording.phrases import printed_matchup, system_name

_CLOSING = command_button("▶️ Closing lesson", "course closing")
_SKIP = command_button("Skip ahead", "course all")


def overview(system: System, standings: Mapping[Stage, Standing], name: Text) -> Message:
    stages, current = stages_for(system), current_stage(system, standings)

    def line(number: int, stage: Stage) -> Text:
        it, title = standings.get(stage, Standing()), f"{number}. {lessons.title(stage, system)}"
        if it.passed:
            return f"✔️ {title}{' 🏅' * it.honours}"
        if stage is current:
            return ("👉 ", bold(title), f" ({it.done} so far)" * bool(it.done))
        return f"{'⏭' if current is None or number <= stages.index(current) else '▫️'} {title}"

    return message(
        (bold("🎓 Your course"), " · ", system_name(system), name),
        *(line(*each) for each in enumerate(stages, start=1)),
        "You can skip ahead by passing any later stage." if current else "You have finished it.",
        buttons=[[_onward(current)], [_SKIP]],
    )


def all_stages(system: System) -> Message:
    stages = list(enumerate(stages_for(system), start=1))
    return message(
        "Pick a stage. Pass its mark, and the course goes on from there.",
        *(f"{number}. {lessons.title(stage, system)}" for number, stage in stages),
        buttons=in_rows([command_button(str(n), f"course {stage}") for n, stage in stages], 4),
    )


def lesson(
    stage: Stage, it: lessons.Lesson, practice: DrillOptions, reader: str, name: Text
) -> Message:
    number = stages_for(it.system).index(stage) + 1
    extras = {
        Stage.BASICS: [],
        Stage.STRATEGY: [command_button("The chart", "chart"), drill_button("Practise", practice)],
        Stage.TEST_OUT: [command_button("Practise", "table chips=practice bots=2")],
    }
    return message(
        (bold(f"{number}. {lessons.title(stage, it.system)}"), name),
        *lessons.lines(stage, it),
        "",
        (bold("To pass: "), f"{lessons.MARKS[stage]}."),
        buttons=[
            [command_button("▶️ Take the test", f"test {stage} reader={reader}")],
            [*extras.get(stage, [drill_button("Practise", practice)]), COURSE],
        ],
    )


def put_away(stage: Stage, system: System) -> Message:
    return message(f"{lessons.title(stage, system)}: I've put the lesson away for the test.")


def test_intro(stage: Stage, system: System) -> Text:
    return bold(f"Test · {lessons.title(stage, system)}")


def closing() -> Message:
    return message(
        bold("Before you go to a casino"),
        *lessons.CLOSING,
        buttons=[[command_button("Simulate my own play", "simulate as=me"), COURSE]],
    )


def result(
    stage: Stage, it: Standing, needed: int, onward: Stage | None, system: System
) -> Afterword:
    if it.done >= needed:
        cheer = f"🎓 Passed{', with honours' * it.honours}: {lessons.title(stage, system)}."
        run = f" That made {needed} running." * (stage in STREAKS)
        return Afterword(((bold(cheer), run),), (_onward(onward), COURSE), instead=True)
    progress = f"{it.done} of {needed}{' running' * (stage in STREAKS)} so far. " * (needed > 1)
    again = command_button("▶️ Go on" if it.done else "🔁 Try again", f"test {stage}")
    line = f"{progress or 'Not yet. '}To pass: {lessons.MARKS[stage]}."
    return Afterword((line,), (again, command_button("Lesson", f"course {stage}")), instead=True)


def exam_result(exam: Exam, *, passed: bool) -> Message:
    if passed:
        return message(bold("🎓 You have passed the test-out. Well done!"), buttons=[[_CLOSING]])
    if it := exam.slip:
        what = (
            printed_matchup(it.matchup)
            if it.matchup and it.topic is Topic.PLAY
            else f"the {it.topic}"
        )
        at = f"at {format_count(it.count.working)}, " * (it.topic not in (Topic.COUNT, Topic.ACES))
        why = f"{at}{what} was {it.right}, and you gave {it.chosen or 'no answer'}"
    else:
        why = (
            "you had a hint"
            if exam.referee.had_help
            else "time ran out"
            if exam.silent
            else "it ended early"
        )
    again = command_button("🔁 Try again", f"test {Stage.TEST_OUT}")
    return message(f"The test-out is not passed yet: {why}.", buttons=[[again, COURSE]])


def _onward(stage: Stage | None) -> Button:
    return command_button("▶️ Continue", f"course {stage}") if stage else _CLOSING
