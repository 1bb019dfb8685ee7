"""The button that makes a plan the player's own game, bets and indices."""

from dataclasses import dataclass

from bot.call import Call
from bot.commands.profiles import load_profile
from bot.handler import Handler
from bot.options import GAME_OF_A_PLAN, PLAN
from engine.chat.options import Options, shared_option
from engine.planning.store import Plans
from engine.planning.training import SETTINGS_TRAINED, trained
from engine.planning.views.training import now_training
from engine.players.settings.rows import settings_named
from engine.players.settings.store import save_settings
from engine.players.systems.store import Library
from engine.table.bets import practice_table_for


@dataclass(frozen=True, slots=True)
class _TrainOptions(Options):
    plan: int | None = shared_option(PLAN)
    game: int = shared_option(GAME_OF_A_PLAN, default=1)


async def _train(call: Call, options: _TrainOptions) -> None:
    plan = await Plans(call.store).named_or_last(options.plan)
    game = plan.game(options.game)
    system = plan.trip.system
    if system.is_own:  # it may have been changed or deleted since, or be someone else's
        system = await Library(call.store).adopt(system)
    before = await load_profile(call)
    after = trained(before, plan, game, system)
    await save_settings(call.store, after, settings_named(SETTINGS_TRAINED, system))
    await call.chat.send(
        now_training(
            plan,
            options.game,
            before=before,
            after=after,
            table_options=practice_table_for(game.bets.ramp),
            name_tag=call.name_tag,
        )
    )


TRAIN = Handler(name="train", summary="Train a plan", options=_TrainOptions, run=_train)
