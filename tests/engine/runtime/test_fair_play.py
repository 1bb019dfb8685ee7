"""The referee's rulings, as docs/competing.md and docs/learning.md give them."""

import pytest

from engine.runtime.fair_play import Referee, Stakes
from engine.runtime.outcome import Outcome


@pytest.mark.parametrize(
    ("stakes", "event", "is_help"),
    [
        (Stakes.PRACTICE, Referee.note_hint, True),
        (Stakes.PRACTICE, Referee.note_look_up, False),
        (Stakes.PRACTICE, Referee.note_pause, False),
        (Stakes.TEST, Referee.note_hint, True),
        (Stakes.TEST, Referee.note_look_up, True),
        (Stakes.TEST, Referee.note_pause, False),
        (Stakes.RANKED, Referee.note_look_up, True),
        (Stakes.RANKED, Referee.note_pause, True),
        (Stakes.RANKED, Referee.note_command, False),
        (Stakes.RANKED, Referee.note_late_cards, False),
    ],
)
def test_help_leaves_the_earlier_answers_and_makes_the_rest_practice(stakes, event, is_help):
    referee = Referee(stakes)
    referee.note_answer()
    event(referee)
    referee.note_answer()
    event(referee)
    assert referee.had_help == is_help
    assert referee.counts_for_the_practice_board != is_help
    assert referee.unaided_answers == (1 if is_help else 2)


def test_a_player_is_told_once_that_a_look_up_has_spoiled_their_run():
    referee = Referee(Stakes.TEST)
    assert [referee.note_look_up(), referee.note_look_up()] == [True, False]


def test_a_paused_test_is_no_practice_but_cannot_be_passed():
    referee = Referee(Stakes.TEST)
    assert referee.can_pass_a_test
    referee.note_pause()
    assert not referee.can_pass_a_test


def test_a_game_of_ones_own_stays_off_the_board_but_can_pass_a_test():
    referee = Referee(Stakes.TEST, is_standard_game=False)
    assert (referee.counts_for_the_practice_board, referee.can_pass_a_test) == (False, True)


@pytest.mark.parametrize(
    ("stakes", "sent_a_command", "is_void"),
    [(Stakes.RANKED, False, True), (Stakes.RANKED, True, False), (Stakes.TEST, False, False)],
)
def test_late_cards_void_a_ranked_run_unless_the_player_may_have_caused_them(
    stakes, sent_a_command, is_void
):
    referee = Referee(stakes)
    if sent_a_command:
        referee.note_command()
    referee.note_late_cards()
    assert referee.is_void_for_delay == is_void
    assert not referee.can_set_a_speed_record


def test_lost_cards_do_not_void_a_ranked_run_that_help_has_made_practice():
    referee = Referee(Stakes.RANKED)
    referee.note_pause()
    referee.note_lost_cards()
    assert not referee.is_void_for_delay


@pytest.mark.parametrize(("stakes", "later"), [(Stakes.RANKED, False), (Stakes.TEST, True)])
def test_only_a_ranked_runs_first_clip_can_be_said_not_to_have_played(stakes, later):
    referee = Referee(stakes)
    assert referee.may_claim_a_failed_clip
    referee.note_answer()
    assert referee.may_claim_a_failed_clip == later


@pytest.mark.parametrize(
    ("event", "same_cards", "is_practice"),
    [
        (Referee.note_pause, False, False),
        (Referee.note_look_up, False, True),
        (Referee.note_command, True, True),
    ],
)
def test_starting_over_forgets_a_pause_but_not_a_look_up_or_the_cards(
    event, same_cards, is_practice
):
    referee = Referee(Stakes.RANKED)
    event(referee)
    referee.start_over(same_cards=same_cards)
    referee.note_answer()
    assert referee.unaided_answers == (0 if is_practice else 1)
    assert referee.can_pass_a_test != is_practice


def test_only_the_bot_or_the_platform_is_an_excuse():
    excused = {outcome for outcome in Outcome if Referee(Stakes.RANKED).excuses(outcome)}
    assert excused == {"interrupted", "delayed"}
