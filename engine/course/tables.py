"""The tables at which a learner plays real hands, from the gentlest to the whole job."""

from dataclasses import replace

from engine.players.profile import Coaching
from engine.table.setup import Mode, Setup

_QUESTIONS_A_DECK = 6  # often enough that a few rounds meet one

JUST_PLAYING = Setup(mode=Mode.CASUAL, checks=0, rounds=3)
PLAYING_WITH_A_COACH = replace(JUST_PLAYING, coach=Coaching.ON, rounds=4)
JUST_COUNTING = Setup(checks=_QUESTIONS_A_DECK, grades_bets=False, coach=Coaching.OFF, rounds=4)
COUNTING_AND_PLAYING = replace(JUST_COUNTING, coach=Coaching.ON, rounds=5)
IN_COMPANY = replace(COUNTING_AND_PLAYING, computers=2, checks=2)
WITH_THE_COUNTS_SHOWN = replace(IN_COMPANY, count_shown=True, practice=True)
BETTING_TOO = replace(IN_COMPANY, grades_bets=True, rounds=8)
