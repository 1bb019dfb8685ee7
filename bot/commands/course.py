"""`/course`, and a stage's buttons: for its test, its chart and its real hands."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from bot.call import Call
from bot.commands.drills import may_start_drill, start_drill
from bot.commands.profiles import load_profile
from bot.commands.table import ask_to_join, open_table, report_seat_as_help, table_here
from bot.handler import Handler
from bot.workers.drawing import drawn
from engine.chat.events import Reply
from engine.chat.options import ON_OR_OFF, Choice, Notation, Options, option
from engine.chat.port import ChatError
from engine.course import placing, real_hands, taking_tests, views
from engine.course.progress import next_lesson, stage_numbered
from engine.course.stage import DrillStage, Learner, Stage
from engine.course.stages import testout
from engine.course.stages.catalog import STAGES, STAGES_BY_NAME
from engine.course.stages.strategy import BasicStrategy
from engine.course.store import load_standings
from engine.drills.options import context_for
from engine.lookups.views.game import chart_to_study
from engine.players.profile import Profile
from engine.runtime.views import OLD_BUTTON
from engine.table.session import Join
from engine.table.state import Table
from engine.table.views.closing import LastWord
from engine.table.views.words import ALREADY_OPEN


class _Page(StrEnum):
    """What `/course` can open that is no stage."""

    CLOSING = "closing"
    ALL = "all"
    NEXT = "next"
    PLACING = "placing"


_NAMED: dict[str, Stage | _Page] = {**STAGES_BY_NAME, **{str(page): page for page in _Page}}
_NUMBERED = {str(number): number for number in range(1, len(STAGES) + 1)}
_TO_OPEN: Choice[Stage | _Page | int] = Choice({**_NAMED, **_NUMBERED})


@dataclass(frozen=True, slots=True)
class _CourseOptions(Options):
    stage: Stage | _Page | int | None = option(
        "A lesson to open",
        Notation(f"1 to {len(STAGES)}, or {', '.join(_NAMED)}", _TO_OPEN.parse, tuple(_NAMED)),
        example="tags",
    )


async def _course(call: Call, options: _CourseOptions) -> None:
    # Starting the placing test reports the help itself, so that a double tap is harmless.
    if options.stage is not _Page.PLACING:
        await call.report_help()
    profile = await load_profile(call)
    match options.stage:
        case None:
            standings = await load_standings(call.store, profile)
            await call.chat.send(views.overview(profile.system, standings, call.name_tag))
        case _Page.ALL:
            await call.chat.send(views.all_stages(profile.system))
        case _Page.CLOSING:
            await call.chat.send(views.CLOSING)
        case _Page.NEXT:
            stage = next_lesson(profile.system, await load_standings(call.store, profile))
            if stage is None:
                await call.chat.send(views.CLOSING)
            else:
                await _send_lesson(call, stage, profile)
        case _Page.PLACING:
            await _start_placing_test(call, profile)
        case int(number):
            await _send_lesson(call, stage_numbered(number, profile.system), profile)
        case Stage() as stage:
            await _send_lesson(call, stage, profile)


async def _send_lesson(call: Call, stage: Stage, profile: Profile) -> None:
    learner = await _learner_at(call, stage, profile)
    await call.chat.send(views.lesson(stage, learner, call.user.id, call.name_tag))


async def _start_placing_test(call: Call, profile: Profile) -> None:
    services = call.services
    options = placing.placing_options(profile)
    context = await call.patiently(context_for(options, profile, services.compute, services.random))
    context = replace(context, ramp=profile.ramp_for(profile.system, options.decks))
    await start_drill(call, placing.placing_drill(options, context, call.store, profile))


async def _learner_at(call: Call, stage: Stage, profile: Profile) -> Learner:
    services = call.services
    return await call.patiently(
        taking_tests.learner_at(stage, profile, call.store, services.compute, services.random)
    )


@dataclass(frozen=True)
class _StageOptions(Options):
    stage: Stage = option("Which stage", Choice(STAGES_BY_NAME), example="tags", default=STAGES[0])


@dataclass(frozen=True)
class _TestOptions(_StageOptions):
    reader: str | None = option(
        "Whose lesson the button is under", Notation("an id", str), example="1"
    )
    retake: bool = option("Only what was missed", ON_OR_OFF, example="on", default=False)


async def _test(call: Call, options: _TestOptions) -> None:
    stage = options.stage
    learner = await _learner_at(call, stage, await load_profile(call))
    if not await may_start_drill(call):
        return
    if options.reader == call.user.id:
        await _put_the_lesson_away(call, stage, learner)
    if not isinstance(stage, DrillStage):
        await _open_test_out(call, stage, learner)
    elif options.retake:
        await start_drill(call, taking_tests.drill_for_retake(stage, learner, call.store))
    else:
        await start_drill(call, taking_tests.drill_for_test(stage, learner, call.store))


async def _put_the_lesson_away(call: Call, stage: Stage, learner: Learner) -> None:
    if call.pressed is None:
        return
    try:
        await call.chat.delete(call.pressed)
    except ChatError:  # Telegram deletes nothing that is over two days old
        await call.replace(views.put_away(stage, learner.system))


async def _real_hands(call: Call, options: _StageOptions) -> None:
    stage = options.stage
    if stage.real_hands is None:
        await call.tell(OLD_BUTTON)
        return
    if table_here(call):
        await call.tell(ALREADY_OPEN)
        return
    learner = await _learner_at(call, stage, await load_profile(call))
    setup = real_hands.table_setup(stage.real_hands, learner)
    seat = real_hands.seat_for(await ask_to_join(call, setup.rules), setup, learner)
    await open_table(call, setup, seat, lambda _: real_hands.way_on(learner, call.store))


@dataclass(frozen=True, slots=True)
class _StudyOptions(Options):
    text: bool = option("As text, and not a picture", ON_OR_OFF, example="on", default=False)


async def _study_the_chart(call: Call, options: _StudyOptions) -> None:
    """Shows the chart that the learner is tested on: that of their own game, even in a group."""
    stage = STAGES_BY_NAME[BasicStrategy.name]
    context = (await _learner_at(call, stage, await load_profile(call))).context
    chart = chart_to_study(context.chart, context.rules, as_text=options.text)
    await call.chat.send(await drawn(call.services.compute, chart))


async def _open_test_out(call: Call, stage: Stage, learner: Learner) -> None:
    if table_here(call):
        await call.tell(ALREADY_OPEN)
        return
    exam = testout.exam_for(call.user)

    async def judge(table: Table) -> LastWord:
        return await taking_tests.record_test_out(
            stage, learner, exam, call.store, played_every_shoe=table.is_done
        )

    seat = Join(
        player=testout.candidate(call.user, learner),
        spots=1,
        reply=Reply(),
        private=False,
        on_seated=partial(report_seat_as_help, call),
    )
    await open_table(call, testout.table_setup(learner, exam), seat, judge)


COURSE = Handler(
    name="course",
    summary="From first card to casino-ready",
    options=_CourseOptions,
    run=_course,
    spoils_a_test=False,
    may_be_linked_to=True,
)
TEST = Handler(
    name="test", summary="Take a stage's test", options=_TestOptions, run=_test, spoils_a_test=False
)
HANDS = Handler(
    name="hands",
    summary="Play a stage's real hands",
    options=_StageOptions,
    run=_real_hands,
    spoils_a_test=False,  # taking the seat reports the help
)
STUDY = Handler(
    name="study", summary="A lesson's chart", options=_StudyOptions, run=_study_the_chart
)
