"""Finished drills as values, for testing the rules that judge them."""

from engine.blackjack.cards import DECK
from engine.drills.results import DrillResult, Tally
from engine.drills.steps import Ask, Attempt
from engine.runtime.fair_play import Referee, Stakes
from engine.runtime.outcome import Outcome


def attempt(right=True, seconds=1, cards=52):
    ask = Ask(subject=None, expected=0, skill=None, cards=tuple(DECK[:cards]))
    return Attempt(ask, given=0 if right else 1, seconds=seconds)


def played(story, outcome=Outcome.FINISHED, stakes=Stakes.RANKED, *, is_standard_game=True):
    """A drill in which the words of `story` happened, in order."""
    tally = Tally()
    referee = Referee(stakes, is_standard_game=is_standard_game)
    events = {
        "pause": referee.note_pause,
        "look-up": referee.note_look_up,
        "late": referee.note_late_cards,
    }
    for word in story.split():
        if word in events:
            events[word]()
        else:
            tally.attempts.append(attempt(right={"right": True, "wrong": False}[word]))
            referee.note_answer()
    return DrillResult(outcome, tally, referee, run_id=1)
