"""`/learn`."""

from bot.options import RULES, SEED, count_of
from bot.queries.game import chart_json
from bot.queries.query import Answer, Labour, Query, Request
from engine.analysis.jobs import Progress, without_cut_card
from engine.analysis.learning import Study, Variant, learn
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import shorthand, with_changes
from engine.chat.commands import Command
from engine.chat.options import Choice, Notation, Option
from engine.simulation.views import learning as views
from engine.text import large, read_number

_EPISODES = {Variant.HIT_STAND: 200_000, Variant.CASINO: 50_000_000}
_HIT_STAND_RULES = Rules(decks=1)
_EPSILON = 0.1


async def _learn(request: Request) -> Labour:
    values = request.values
    variant = Variant(values.get("game", Variant.HIT_STAND))
    base = request.profile.rules if variant is Variant.CASINO else _HIT_STAND_RULES
    study = Study(
        variant,
        without_cut_card(with_changes(base, values.get("rules", {}))),
        values.get("episodes", min(_EPISODES[variant], request.most_rounds)),
        values.get("epsilon", _EPSILON),
        values.get("seed", request.new_seed()),
    )
    request.check_size(study.episodes, "episodes")

    async def work(progress: Progress) -> Answer:
        it = await learn(request.compute, study, progress)
        fields = {
            "game": variant,
            "rules": shorthand(study.rules),
            "episodes": study.episodes,
            "epsilon": study.epsilon,
            "seed": study.seed,
            "policy": chart_json(it.policy),
            "agreement": it.agreement,
            "ev": it.ev,
            "ev_chart": it.ev_chart,
            "curve": [{"episodes": episodes, "ev": ev} for episodes, ev in it.curve],
        }
        maps = views.heat_maps(it)
        before = (maps, views.text_grid(it))
        return Answer(views.summary(it, request.name), fields, maps.picture, before)

    return Labour(f"Learning from {large(study.episodes)} hands", work)


def _epsilon(text: str) -> float:
    if not 0 <= (share := read_number(text)) <= 1:
        raise ValueError(text)
    return share


_OPTIONS = (
    Option("game", "Hit-stand has no doubles or splits", Choice.of(Variant), "casino"),
    Option("episodes", "Hands to learn from", count_of("hands", 1), "5M"),
    Option("epsilon", "How often it plays at random", Notation("from 0 to 1", _epsilon), "0.2"),
    RULES,
    SEED,
)
LEARN = Query(
    Command("learn", "Watch a program find basic strategy by itself", _OPTIONS),
    _learn,
    draws=True,
    long=True,
)
