"""Perfect play beside the player's own."""

from collections.abc import Mapping

from engine.analysis.simulation.run import difference
from engine.chat.buttons import command_button
from engine.chat.message import Message, Text, bold, message
from engine.coaching.diagnosis.habits import WrongTag
from engine.coaching.diagnosis.views import habit_name
from engine.coaching.own_edge.flaws import OwnEdge
from engine.coaching.stats.views import SKILLS
from engine.drills.topics import Topic
from engine.simulation.views.figures import amount
from engine.simulation.views.results import RUNS, hourly, table
from engine.wording.phrases import plural, rules_line

_OVERBETTING = 1.3
_NOUNS = {Topic.COUNT: "count", Topic.BET: "bet", Topic.PLAY: "play"}
_CAUSES = {
    Topic.COUNT: "stray miscounts",
    Topic.BET: "bets off your ramp",
    Topic.PLAY: "wrong plays",
}


def lacking(more: Mapping[Topic, int]) -> str:
    wanted = ", ".join(plural(n, f"more {_NOUNS[topic]}") for topic, n in more.items())
    return f"I don't know your play well enough yet. I need {wanted}."


def too_little(more: Mapping[Topic, int], name: Text) -> Message:
    drills = [command_button(f"Drill {_NOUNS[it]}s", f"drill {SKILLS[it][1]}") for it in more]
    return message((lacking(more), name), buttons=[drills])


def cause_name(cause: Topic | WrongTag, it: OwnEdge) -> str:
    if isinstance(cause, Topic):
        return _CAUSES[cause]
    return f"your habit: you {habit_name(cause, it.perfect.scenario.system)}"


def own_edge(it: OwnEdge, name: Text) -> Message:
    scenario, evidence = it.perfect.scenario, it.evidence
    unit, perfect, mine = scenario.unit, it.perfect.result, it.mine.result
    costs = sorted(it.costs.items(), key=lambda each: -each[1].ev)
    clear = [(cause, cost) for cause, cost in costs if cost.is_clear and cost.ev > 0]
    worst = clear[0][0] if clear else None
    drill = f"focus={worst.focus}" if isinstance(worst, WrongTag) else worst and SKILLS[worst][1]
    return message(
        (bold("Your own edge"), name),
        bold(
            f"At {amount(unit)} a unit, perfect play {'wins' if perfect.ev > 0 else 'loses'} about "
            f"{hourly(perfect, unit)} an hour, and you {'win' if mine.ev > 0 else 'lose'} about "
            f"{hourly(mine, unit)}."
        ),
        None if perfect.is_clear and mine.is_clear else "Not both of those can be told from zero.",
        None if difference(it.perfect, it.mine).is_clear else "The gap between them may be chance.",
        *(
            f"{'Also' if n else 'Costliest'}: {cause_name(cause, it)}, "
            f"{hourly(cost, unit)} an hour."
            for n, (cause, cost) in enumerate(clear)
        ),
        *(
            f"Hard to price, but it throws your bets off: {cause_name(cause, it)}."
            for cause, _ in costs
            if isinstance(cause, WrongTag) and cause not in dict(clear)
        ),
        "Errors also feed each other, so together they can cost more." if costs[1:] else None,
        "⚠️ You bet far more than your edge calls for, which raises your risk of ruin."
        if mine.sd > _OVERBETTING * perfect.sd
        else None,
        None if clear else "No error of yours has a clear cost." if costs else "I found no errors.",
        table({"perfect": (perfect, it.perfect), "you": (mine, it.mine)}),
        f"From your last {len(evidence.counts)} counts, {len(evidence.bets)} bets and "
        f"{len(evidence.plays)} plays, so your error rates are rough.",
        rules_line(scenario.rules),
        buttons=[[*[command_button("Drill the costliest", f"drill {drill}")] * bool(drill), RUNS]],
    )
