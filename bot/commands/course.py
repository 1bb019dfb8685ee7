"""`/course`, and its tests."""

from dataclasses import replace

from bot.call import Call
from bot.commands.drills import begin, is_free
from bot.commands.profiles import load_profile
from bot.commands.table import open_table, table_here
from bot.handler import untyped_handler
from engine.blackjack.seat import CHIP
from engine.chat.commands import Command
from engine.chat.events import Reply
from engine.chat.message import Message
from engine.chat.options import Choice, Notation, Option
from engine.coaching.policy import Examiner
from engine.course import progress as course
from engine.course import views
from engine.course.lessons import Lesson
from engine.course.progress import Stage, Standing
from engine.course.store import save_standing, standings
from engine.drills.context import Kit
from engine.drills.kinds.catalog import kit_for
from engine.drills.runner import Drill
from engine.errors import BadInput
from engine.players.profile import Coaching, Profile
from engine.strategy.grader import Grader
from engine.table.exam import Exam
from engine.table.player import Player
from engine.table.session import Join
from engine.table.setup import Limits, Setup
from engine.table.state import Table
from engine.table.views import words

_EXAM_COMPUTERS = 2


async def _course(call: Call) -> None:
    profile = await load_profile(call)
    match call.values.get("stage"):
        case None:
            known = await standings(call.store, profile.system)
            await call.chat.send(views.overview(profile.system, known, call.name_tag))
        case "all":
            await call.chat.send(views.all_stages(profile.system))
        case "closing":
            await call.chat.send(views.closing())
        case name:
            stage = _stage(name, profile)
            kit, standing = await _ready(call, profile, stage)
            lesson = Lesson(profile.system, kit, standing.done)
            practice = course.options_for(stage, profile)
            await call.chat.send(views.lesson(stage, lesson, practice, call.user.id, call.name_tag))


def _stage(name: str, profile: Profile) -> Stage:
    stages = course.stages_for(profile.system)
    return stages[min(int(name), len(stages)) - 1] if name.isdecimal() else Stage(name)


async def _ready(call: Call, profile: Profile, stage: Stage) -> tuple[Kit, Standing]:
    if stage not in course.stages_for(profile.system):
        raise BadInput("Your system is unbalanced, so it needs no true count.", example="/course")
    services, options = call.services, course.options_for(stage, profile)
    kit = await call.patiently(kit_for(services.compute, profile, options, services.random))
    kit = replace(kit, ramp=course.ramp_for(stage, profile))
    standing = (await standings(call.store, profile.system)).get(stage, Standing())
    return kit, standing.afresh(course.needed_for(stage, kit))


async def _test(call: Call) -> None:
    profile, stage = await load_profile(call), Stage(call.values.get("stage", Stage.BASICS))
    kit, standing = await _ready(call, profile, stage)
    if not await is_free(call):
        return
    if call.values.get("reader") == call.user.id:  # their lesson holds the answers
        await call.replace(views.put_away(stage, profile.system))
    if stage is Stage.TEST_OUT:
        await _test_out(call, profile, kit)
        return
    options, steps = course.options_for(stage, profile), course.steps_for(stage, standing)
    examiner = Examiner(call.store, profile.system, stage, standing, course.needed_for(stage, kit))
    await begin(call, Drill(options, steps, kit, examiner, views.test_intro(stage, profile.system)))


async def _test_out(call: Call, profile: Profile, kit: Kit) -> None:
    if table_here(call):
        await call.tell(words.ALREADY_OPEN)
        return
    usual, exam = Limits(), Exam(call.user.id, count_tolerance=1)
    top = round(max(units for _, units in kit.ramp.steps) * usual.least / CHIP) * CHIP
    setup = Setup(
        kit.rules,
        replace(usual, most=max(usual.most, top)),
        computers=_EXAM_COMPUTERS,
        emoji=profile.drill.show == "emoji",
        shoes=course.EXAM_SHOES,
        practice=True,
        exam=exam,
    )
    coached, grader = replace(profile, coach=Coaching.ON), Grader(kit.chart, kit.indices)
    candidate = Player(call.user.id, call.user.name, coached, grader, kit.ramp)

    async def judge(table: Table) -> Message:
        if passed := table.is_done and not exam.failed:
            await save_standing(call.store, profile.system, Stage.TEST_OUT, Standing().tested(1))
        return views.exam_result(exam, passed=passed)

    await open_table(call, setup, Join(candidate, 1, Reply(), private=False), judge)


def _page(text: str) -> str:
    numbers = (str(n + 1) for n in range(len(Stage)))
    return Choice.of((*_PAGES, *numbers)).parse(text)


_NAMES = tuple(map(str, Stage))
_PAGES = (*_NAMES, "closing", "all")
_STAGE = Option(
    "stage",
    "A lesson to open",
    Notation(f"a stage's number, or {', '.join(_PAGES)}", _page, _PAGES),
    "tags",
)
COURSE = untyped_handler(
    Command("course", "From first card to casino-ready", (_STAGE,)), _course, may_be_linked_to=True
)
_TESTED = (
    replace(_STAGE, accepts=Choice.of(_NAMES)),
    Option("reader", "Whose lesson the button is under", Notation("an id", str), "1"),
)
TEST = untyped_handler(Command("test", "Take a stage's test", _TESTED), _test, spoils_a_test=False)
