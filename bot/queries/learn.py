"""`/learn` lets a program find basic strategy by playing, and holds it against the exact chart."""

from dataclasses import dataclass

from bot.options import RULES, SEED, count_of
from bot.queries.game import chart_json
from bot.queries.query import Answer, Json, LongQuery, Query, Request
from engine.analysis.jobs import Progress, without_cut_card
from engine.analysis.learning import Learned, Study, Variant, learn
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import NO_CHANGES, RuleChanges, shorthand, with_changes
from engine.chat.options import Choice, Notation, Options, option, shared_option
from engine.simulation.views import learning as views
from engine.text import large, read_number

_DEFAULT_EPISODES = {Variant.HIT_STAND: 200_000, Variant.CASINO: 50_000_000}
_HIT_STAND_RULES = Rules(decks=1)


def _read_share(text: str) -> float:
    share = read_number(text)
    if not 0 <= share <= 1:
        raise ValueError(text)
    return share


@dataclass(frozen=True, slots=True)
class _LearnOptions(Options):
    game: Variant = option(
        "Hit-stand has no doubles or splits",
        Choice.of(Variant),
        example="casino",
        default=Variant.HIT_STAND,
    )
    episodes: int | None = option("Hands to learn from", count_of("hands", fewest=1), example="5M")
    epsilon: float = option(
        "How often it plays at random",
        Notation("from 0 to 1", _read_share),
        example="0.2",
        default=0.1,
    )
    rules: RuleChanges = shared_option(RULES, default=NO_CHANGES)
    seed: int | None = shared_option(SEED)


async def _learn(request: Request, options: _LearnOptions) -> LongQuery:
    study = _study_asked_for(request, options)
    request.check_size(study.episodes, "episodes")

    async def work(progress: Progress) -> Answer:
        learned = await learn(request.compute, study, progress)
        heat_maps = views.heat_maps(learned)
        return Answer(
            message=views.summary(learned, request.name_tag),
            json=_learned_json(learned),
            picture=heat_maps.picture,
            sent_first=(heat_maps, views.text_grid(learned)),
        ).saying_what_was_assumed(options.rules, study.rules)

    return LongQuery(title=f"Learning from {large(study.episodes)} hands", work=work)


def _study_asked_for(request: Request, options: _LearnOptions) -> Study:
    default_rules = request.profile.rules if options.game is Variant.CASINO else _HIT_STAND_RULES
    default_episodes = min(_DEFAULT_EPISODES[options.game], request.most_rounds)
    default_seed = request.new_seed()
    return Study(
        variant=options.game,
        rules=without_cut_card(with_changes(default_rules, options.rules)),
        episodes=options.episodes or default_episodes,
        epsilon=options.epsilon,
        seed=default_seed if options.seed is None else options.seed,
    )


def _learned_json(learned: Learned) -> Json:
    study = learned.study
    return {
        "game": study.variant,
        "rules": shorthand(study.rules),
        "episodes": study.episodes,
        "epsilon": study.epsilon,
        "seed": study.seed,
        "policy": chart_json(learned.policy),
        "agreement": learned.agreement,
        "ev": learned.ev,
        "ev_chart": learned.ev_chart,
        "curve": [{"episodes": episodes, "ev": ev} for episodes, ev in learned.curve],
    }


LEARN = Query(
    name="learn",
    summary="Watch a program find basic strategy by itself",
    options=_LearnOptions,
    answer=_learn,
    draws_a_picture=True,
    is_long=True,
)
