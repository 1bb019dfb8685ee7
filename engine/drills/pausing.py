"""A drill's waits between frames: a pause, and a tap that keeps its chat open."""

from engine.counting.tracker import Position
from engine.drills import views
from engine.drills.options import DrillOptions
from engine.drills.results import Tally
from engine.drills.solo import Solo
from engine.runtime.outcome import Outcome
from engine.runtime.session import LONGEST_PAUSE_SECONDS, Ended, now

_SECONDS_FOR_A_SUMMARY = 20


async def pause(
    session: Solo, at: Position, options: DrillOptions, tally: Tally, *, live: bool
) -> None:
    tally.paused = True
    if session.ranked:
        if not (tally.practice or session.helped):
            await session.chat.send(views.paused_while_ranked(session.name_tag))
        tally.note_help()
    prompt, name, until = session.next_prompt(), session.name_tag, now() + LONGEST_PAUSE_SECONDS
    notice = views.paused(prompt, name) if live else views.paused_clip(at, options, prompt, name)
    handle = await session.chat.send(notice)
    try:
        key = await session.wait_for(views.RESUME, views.SHOW_COUNT, until=until)
        if key == views.SHOW_COUNT:
            tally.note_help()
            await session.chat.edit(handle, views.paused_with_count(at, options, prompt, name))
            key = await session.wait_for(views.RESUME, until=until)
    finally:
        await session.take_down(handle)
    if key is None:
        raise Ended(Outcome.ABANDONED)


async def breather(session: Solo) -> None:
    handle = await session.chat.send(views.breather(session.next_prompt(), session.name_tag))
    seconds = session.chat.room().seconds_left - _SECONDS_FOR_A_SUMMARY
    resumed = await session.wait_for(views.RESUME, until=now() + seconds)
    await session.take_down(handle)
    if not resumed:
        raise Ended(Outcome.ABANDONED)
