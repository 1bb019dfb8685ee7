"""`/plan` ranks games at equal risk, says what to bet in each, and stores the plan."""

from dataclasses import dataclass, fields, replace

from bot.options import (
    ACES,
    COUNT,
    ENTER,
    ESTIMATE,
    HOURS,
    INDICES,
    MONEY,
    PLAN,
    PLAYERS,
    RISK,
    ROUNDING,
    SEED,
    SPREAD,
    SYSTEM,
)
from bot.queries.plans import plan_answer
from bot.queries.query import Answer, LongQuery, Query, Request
from engine.analysis.index_sets import IndexChoice
from engine.analysis.jobs import Progress
from engine.blackjack import rule_words
from engine.chat.message import Text
from engine.chat.options import Notation, Number, Options, WholeNumber, option, shared_option
from engine.coaching import history
from engine.counting.ramp import MOST_HANDS, Spread
from engine.counting.ramp_notation import Money
from engine.counting.system import System
from engine.counting.true_count import Estimate, Rounding
from engine.planning.choices import TripChoices, trip_for
from engine.planning.game_notation import StatedGame, read_games
from engine.planning.money import Sum, read_sum
from engine.planning.planner import plan_trip
from engine.planning.store import Plans
from engine.planning.trip import MOST_GAMES, Trip
from engine.planning.views import words
from engine.planning.views.questions import Answers, next_question
from engine.players.drill_settings import AceCount
from engine.text import read_number
from engine.wording import understood
from engine.wording.phrases import plural

_LEAST_KELLY = 0.15
_MOST_KELLY = 2
_KELLY_IN_WORDS = {"full": "1", "half": "1/2", "third": "1/3", "quarter": "1/4"}
# The options that the questions ask for. Someone who gives any other is asked nothing.
_ASKED_BY_BUTTON = {"bankroll", "minimum", "players"}

_SUM = Notation(str(MONEY), read_sum)


def _read_kelly(text: str) -> float:
    """Reads a share of Kelly's bets: `0.5`, `1/2`, `50%` or `half`."""
    text = _KELLY_IN_WORDS.get(text.casefold(), text).replace("%", "/100")
    part, _, whole = text.partition("/")
    divisor = read_number(whole) if whole else 1
    if divisor <= 0 or not _LEAST_KELLY <= read_number(part) / divisor <= _MOST_KELLY:
        raise ValueError(text)
    return read_number(part) / divisor


@dataclass(frozen=True, slots=True)
class _PlanOptions(Options):
    games: tuple[StatedGame, ...] | None = option(
        "Each with its minimum, and ; between",
        Notation(
            f"up to {MOST_GAMES}, such as 6D H17 $25; 2D 62% $50",
            read_games,
            own_names=rule_words.OWN_NAMES,
            keeps_lines=True,
        ),
        example="6D H17 LS $25; 2D H17 62% $50",
    )
    bankroll: Sum | None = option("All that you can afford to lose", _SUM, example="30000")
    spread: tuple[Spread, Money | None] | None = option(
        "Your largest bet on a hand, over your smallest", SPREAD, example="1-12"
    )
    risk: float | None = shared_option(RISK)
    kelly: float | None = option(
        "In place of risk: a share of Kelly's bets",
        Notation(f"from {_LEAST_KELLY} to {_MOST_KELLY}, such as 0.5", _read_kelly),
        example="0.5",
    )
    hands: int | None = option("The most to play", WholeNumber(1, MOST_HANDS), example="2")
    leave: float | None = option("The count to go to a fresh shoe at", COUNT, example="-2")
    enter: float | None = shared_option(ENTER)
    walk: float | None = option("Minutes to reach a fresh shoe", Number(0, 120), example="5")
    chip: Sum | None = option("The smallest step of a bet", _SUM, example="25")
    players: int | None = shared_option(PLAYERS)
    speed: float | None = option("Rounds an hour", Number(10, 1000), example="100")
    system: System | None = shared_option(SYSTEM)
    indices: IndexChoice | None = shared_option(INDICES)
    aces: AceCount | None = shared_option(ACES)
    minimum: Sum | None = option("The table's, for a game that gives none", _SUM, example="25")
    hours: float | None = shared_option(HOURS)
    estimate: Estimate | None = shared_option(ESTIMATE)
    rounding: Rounding | None = shared_option(ROUNDING)
    seed: int | None = shared_option(SEED)
    earlier: int | None = shared_option(
        replace(PLAN, name="from", summary="A plan of yours to start from")
    )

    def with_a_lone_sum_as_the_bankroll(self) -> "_PlanOptions":
        """Reads `/plan 5000` as `/bankroll 5000` is read, and not as a table's minimum."""
        match self.games:
            case (game,) if game.is_only_a_sum and not (self.bankroll or self.earlier):
                given = tuple("bankroll" if name == "games" else name for name in self.given)
                return replace(self, games=None, bankroll=game.minimum, given=given)
        return self

    def choices(self) -> TripChoices:
        """Returns these options as `TripChoices`, whose fields have the same names."""
        return TripChoices(**{each.name: getattr(self, each.name) for each in fields(TripChoices)})

    def understood(self, trip: Trip) -> list[Text]:
        """The lines that say what was made of whatever was typed."""
        lines = understood.of_indices(self.indices)
        for game in self.games or ():
            lines += understood.of_what_was_left_out(game.rules)
        if self.kelly:
            risk = words.accepted_risk(trip)
            lines.append(f"I took {self.kelly:.2g} of Kelly as a risk of ruin of {risk}.")
        return lines


async def _plan(request: Request, options: _PlanOptions) -> Answer | LongQuery:
    options = options.with_a_lone_sum_as_the_bankroll()
    plans = await request.plans()
    if not request.in_shell and set(options.given) <= _ASKED_BY_BUTTON:
        answers = await _answers_so_far(options, plans)
        if question := next_question(answers, request.profile.rules, request.name_tag):
            return Answer(message=question, json={})

    earlier = await plans.find(options.earlier) if options.earlier else None
    trip = trip_for(
        options.choices(), earlier=earlier.trip if earlier else None, profile=request.profile
    )
    evidence = await history.evidence(plans.store, trip.system)

    async def work(progress: Progress) -> Answer:
        plan = await plan_trip(
            request.compute,
            trip,
            None if evidence.lacking else evidence,
            hands_budget=request.most_rounds,
            progress=progress,
        )
        answer = await plan_answer(request, await plans.keep(plan))
        return answer.adding(options.understood(trip))

    return LongQuery(title=f"Planning {plural(len(trip.games), 'game')}", work=work)


async def _answers_so_far(options: _PlanOptions, plans: Plans) -> Answers:
    """Returns what the options answer. With no sign among them, money has that of the last plan."""
    currency = options.choices().currency
    if not options.given and (latest := await plans.latest(1)):
        currency = latest[0].trip.currency
    return Answers(
        currency=currency,
        bankroll=options.bankroll.amount if options.bankroll else None,
        minimum=options.minimum.amount if options.minimum else None,
        players=options.players,
    )


PLAN_A_TRIP = Query(
    name="plan",
    summary="Which game to play, and what to bet",
    options=_PlanOptions,
    answer=_plan,
    draws_a_picture=True,
    is_long=True,
)
