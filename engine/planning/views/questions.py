"""Asks the three questions of a bare `/plan`. Each button carries all the answers so far."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.blackjack.round import MAX_SEATS
from engine.blackjack.rules import Rules
from engine.chat.buttons import command_button
from engine.chat.message import Message, Text, bold, message, to_type
from engine.planning.choices import EXAMPLE
from engine.text import amount
from engine.wording.buttons import closing_their_menu, in_rows
from engine.wording.phrases import rules_line

_BANKROLLS = (2000, 5000, 10_000, 20_000, 50_000, 100_000)
_MINIMUMS = (5, 10, 15, 25, 50, 100)
_PLAYERS = {"Just me": 1, "2": 2, "3": 3, "4": 4, "5": 5, "Full": MAX_SEATS}
_ANSWERS_A_ROW = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Answers:
    """What has been answered so far. What is None is still to be asked."""

    currency: str
    bankroll: float | None
    minimum: float | None
    players: int | None

    def options_with(self, name: str, value: float) -> str:
        """Returns the options that give these answers, and one more."""
        answers = {"bankroll": self.bankroll, "minimum": self.minimum, "players": self.players}
        answers[name] = value
        words = []
        for option, answer in answers.items():
            if answer is not None:
                sign = self.currency if option == "bankroll" else ""
                words.append(f"{option}={sign}{answer:.12g}")
        return " ".join(words)


def next_question(answers: Answers, rules: Rules, name_tag: Text) -> Message | None:
    """Asks the first thing that is not yet known, or returns None if all are."""
    if answers.bankroll is None:
        return _question(
            answers,
            (bold("Let's plan your game"), name_tag),
            rules_line(rules),
            ("To compare games: ", to_type(EXAMPLE)),
            "",
            bold("1 of 3. What is your bankroll?"),
            "That is all the money that you can afford to lose at blackjack.",
            option="bankroll",
            choices=_sums(_BANKROLLS, answers.currency),
        )
    if answers.minimum is None:
        return _question(
            answers,
            (bold("2 of 3. What is the table's minimum bet?"), name_tag),
            f"Your bankroll is {answers.currency}{amount(answers.bankroll)}.",
            option="minimum",
            choices=_sums(_MINIMUMS, answers.currency),
        )
    if answers.players is None:
        return _question(
            answers,
            (bold("3 of 3. How many play at the table, with you?"), name_tag),
            option="players",
            choices=_PLAYERS,
        )
    return None


def _sums(amounts: tuple[int, ...], currency: str) -> dict[str, int]:
    return {f"{currency}{amount(money)}": money for money in amounts}


def _question(answers: Answers, *lines: Text, option: str, choices: Mapping[str, int]) -> Message:
    buttons = [
        command_button(label, f"plan {answers.options_with(option, value)}")
        for label, value in choices.items()
    ]
    _, second_choice, *_ = choices.values()
    return message(
        *lines,
        ("Or type your own: ", to_type(f"/plan {answers.options_with(option, second_choice)}")),
        buttons=closing_their_menu(in_rows(buttons, _ANSWERS_A_ROW)),
    )
