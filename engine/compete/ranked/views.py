"""What a ranked run says beyond what any drill does."""

from engine.blackjack.rulebook import DECKS, DOUBLE_AFTER_SPLIT, SOFT_17, SURRENDER
from engine.blackjack.rules import Rules
from engine.chat.buttons import command_button
from engine.chat.message import Text, bold, message
from engine.compete.ranked.rules import PLAYS_A_RUN, Ranking, reaches_the_boards
from engine.compete.shoes import COUNTS_A_RUN
from engine.drills.options import DrillOptions
from engine.drills.policy import Afterword
from engine.wording.phrases import seconds, system_title

VOID = Afterword(lines=("This run is void: it counts neither for you nor against you.",))
ONE_AT_A_TIME = message("You have a ranked run going in another chat. One at a time!")

_TERMS = "Quitting misses the rest. A pause or a look-up misses one, and makes the rest practice."


def title(options: DrillOptions) -> Text:
    system = system_title(options.system)
    if not reaches_the_boards(options):
        return (system, "\nYour own system makes this practice, and not ranked.")
    if options.kind.is_quiz:
        return (bold(f"Ranked · {PLAYS_A_RUN} plays"), f" · {_default_game()}\n{_TERMS}")
    return (bold(f"Ranked · {COUNTS_A_RUN} counts · "), system, f"\n{_TERMS}")


def _default_game() -> str:
    """Names those rules of the ranked game that most change its chart."""
    rules = Rules()
    return ", ".join(
        [
            DECKS.variant_in(rules).name,
            SOFT_17.variant_in(rules).token,
            DOUBLE_AFTER_SPLIT.variant_in(rules).token,
            SURRENDER.variant_in(rules).name,
        ]
    )


def afterword(ranking: Ranking) -> Afterword:
    lines = [f"Ranked as {ranking.right} of {ranking.asked}."]
    if ranking.speed_board:
        lines.append(f"⚡ No error at {seconds(ranking.deck_seconds)} a deck.")
    board = ranking.speed_board or ranking.board
    see_the_board = command_button("🏆 See the board", f"leaderboard {board}")
    return Afterword(lines=tuple(lines), buttons=(see_the_board,))
