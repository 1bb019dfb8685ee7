import pytest

from engine.blackjack.hand import Action
from engine.blackjack.notation import read_matchup
from engine.counting.catalog import SYSTEMS
from engine.errors import BadInput
from engine.lookups.hand_questions import (
    AceInDoubt,
    NoUpcard,
    in_notation,
    mentions_a_hand,
    names_both_sides,
    read_hand_question,
    read_plain_question,
)

PHRASINGS = {
    "16 v T": [
        "16 vs 10",
        "16 against a 10",
        "what do I do with 16 against a 10?",
        "WHAT DO I DO WITH A 16 AGAINST A 10",
        "Should I hit or stand on hard 16 when the dealer’s showing a queen?",
        "sixteen versus ten",
        "A 16 against a dealer's 10",
        "should I hit against a face card with 16",
        "I have 16 with a 10 showing",
        "dealer 10, me 16",
        "10 vs my 16",
        "10 showing, I have 16",
        "I have 16 they have 10",
        "16 up against a 10",
        "is it a hit with 16v10?",
        "what's the play for hard16 vs. K",
        "my hand is 16 and the dealer's upcard is a jack",
        "I don't know what to do on 16 vs dealer 10",
        "“16 vs 10”",
        "16 vs 10, any default advice?",
        "16 vs 10 when counting",
        "is it true that I hit 16 vs 10",
        "I have 16, dealer 10. Should I hit 16?",
        "can I ask about 16 vs 10",
        "h16 v 10",
        "not soft 16 vs 10",
    ],
    "16 v A": ["16 v ace", "16 against an ace", "16 vs 11", "dealer has A, I have 16", "16 v a?"],
    "12 v 6": ["dealer has a 6, I've got 12", "Dealer shows 6 and I’m on twelve"],
    "10 v 6": ["a 10 vs 6", "A 10 against 6"],
    "8 v 6": ["do I double an 8 against a 6"],
    "7 v 9": ["I have a 7 and the dealer has a 9"],
    "soft 18 v 9": ["soft 18 v 9", "a soft eighteen against a nine", "soft18 into a 9", "s18 v 9"],
    "A6 v 2": ["A-6 vs Dealer 2", "ace six vs two", "an ace and a 6 against a deuce"],
    "A7 v 9": [
        "I have A7 and the dealer shows a 9",
        "I have A 7, dealer has a 9",
        "i got a,7 dealer got 9",
        "soft 18 (A7) against a 9",
    ],
    "7A v 9": ["7 and a vs dealer 9", "I hold 7, A and he shows 9"],
    "88 v A": [
        "should I split eights against an ace",
        "two 8s vs an ace",
        "8's against ace",
        "split 8 v ace?",
        "should I split 16 against an ace",
        "88 against an ace",
    ],
    "88 v T": [
        "pair of 8s vs king",
        "a pair of eights, dealer has 10",
        "8s vs 10s",
        "2 8s vs 10",
        "two 8 vs 10",
        "I have 8 twice vs 10",
        "I have double 8 vs 10",
    ],
    "AA v 6": ["aces vs 6", "pair of aces against a six", "AA against a 6", "2 As vs 6"],
    "66 v 2": ["sixes against a two"],
    "TT v 6": [
        "split tens against a 6?",
        "king queen vs 6",
        "KQ against a 6",
        "two face cards vs 6",
    ],
    "555 v T": ["three 5s against a ten", "3 5s vs 10"],
    "T6 v 9": [
        "a 10 and 6 vs 9",
        "a 10, a 6 vs 9",
        "one 10 and one 6 vs 9",
        "a 10 and a 6 against a 9",
        "10s 6h vs dealer 9",
        "king of hearts, 6 of clubs v 9",
    ],
    "457 v T": ["I have 4, 5 and 7, the dealer has a ten"],
    "345 v T": ["I have three 4 and 5 vs 10"],
    # Numbers that are no cards.
    "46 v 9": ["I have 4 and 6, that's 10, dealer has 9", "I have 4 and 6, 10 total, dealer 9"],
    "54 v 3": ["5,4 (9) vs 3", "9 (5,4) vs 3", "5+4=9 vs 3", "total of 9, 5 and 4, vs 3"],
    "97 v T": [
        "I have 2 cards 9 and 7 against a 10",
        "my first card is 9 and my second card is 7 vs 10",
    ],
    "10 v 9": ["two card 10 vs 9"],
    "9 v 4": [
        "2 card 9 vs 4",
        "I have 2 cards totalling 9 vs 4",
        "hand 2: 9 vs 4",
        "I have 9, dealer has 2 cards showing 4",
    ],
    "65 v 6": ["I bet 10 and have 6 5 vs 6", "6 5 vs 6 with 10 chips", "double my bet 6 5 vs 6?"],
    "6 v 5": ["$10 on 6 vs 5"],
}


@pytest.mark.parametrize(
    ("typed", "read"), [(typed, read) for read, ways in PHRASINGS.items() for typed in ways]
)
def test_a_hand_is_read_however_it_is_phrased(typed, read):
    question = read_plain_question(typed)
    assert (in_notation(question.matchup), question.count) == (read, None)
    assert names_both_sides(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "2 8s v 10",
        "a 5, a 6 v 4",
        "a 7 v 9",
        "As 7s v 9",
        "8s 8s v 6",
        "1010v6",
        "10 v 10",
        "22 v 3",
        "at v ad",
        "2 8s v Kh",
    ],
)
def test_what_notation_reads_is_read_as_notation(typed):
    assert read_hand_question(typed).matchup == read_matchup(typed)


@pytest.mark.parametrize("typed", ["soft 12 v 2", "21 v A", "2 2 v 2", "A " * 21 + "v T"])
def test_a_hand_reads_back_from_a_button(typed):
    matchup = read_matchup(typed)
    assert read_matchup(in_notation(matchup)) == matchup


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        ("15 vs 9 at TC 2", 2),
        ("15 v 9 tc+2", 2),
        ("15 v 9, TC=−1.5", -1.5),
        ("15 against a 9 with a true count of minus 3", -3),
        ("the count is +4 and I have 15 against a 9", 4),
        ("15 v 9 at +2", 2),
        ("15 against a 9 at a true count of 2", 2),
        ("at a TC of +1, 15 v 9", 1),
        ("15 v 9 @ -1", -1),
        ("15 v 9 at 0", 0),
        ("15 v 9 with a +2 count", 2),
        ("15 v 9 and a true count of 3", 3),
        ("15 v 9 at a +3 true count", 3),
        ("15 v 9 +3 TC", 3),
    ],
)
def test_a_count_may_be_part_of_the_question(typed, count):
    question = read_hand_question(typed)
    assert in_notation(question.matchup) == "15 v 9"
    assert question.count.for_system(SYSTEMS["hi-lo"]) == count


@pytest.mark.parametrize(
    ("typed", "system", "words"),
    [("15 v 9 at RC 6", "hi-lo", "plays by the true"), ("15 v 9 at TC 2", "ko", "no true count")],
)
def test_one_kind_of_count_is_never_taken_for_the_other(typed, system, words):
    with pytest.raises(BadInput, match=words):
        read_hand_question(typed).count.for_system(SYSTEMS[system])


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("16 v 10 h17", '"h17" is one of a table.s rules'),
        ("16 v 10 with LS", '"ls" is one of a table.s rules'),
        ("11 vs ace single deck", 'rules from a sentence.*"single deck"'),
        ("11 v A dealer hits soft 17", 'rules from a sentence.*"dealer hits soft 17"'),
        ("dealer hits soft 17, 11 v A", "rules from a sentence"),
        ("16 v 10, surrender allowed", 'rules from a sentence.*"surrender allowed"'),
        ("11 v 6 no double after split", "rules from a sentence"),
        ("11 v 6 but I can’t double", "can't double.*the next best"),
        ("16 vs 10 no surrender", "no surrender.*the next best"),
        ("16 v 10 after a split", "can't follow a split"),
        ("I split 8s and got a 3 vs 6", "can't follow a split"),
        ("split aces got a 5 vs 6", "can't follow a split"),
        ("3 players, I have 9 vs 4", "one hand"),
        ("I have 9 or 10 vs 6", "one hand"),
        ("5,4 (8) vs 3", "one hand"),
        ("I have a 7 and a one vs 9", "one hand"),
        ("16 vs two 5s", "one card for the dealer"),
        ("16 v 10 when the count is high", "as a number"),
        ("16 v 10 tc 2 rc 6", "count once"),
        ("hard A 7 against a 9", "not a hard hand"),
        ("pair of 8 and 5 v 6", "not a pair"),
        ("16 v 10 2", "one card for the dealer"),
        ("dealer has 6 and 5, I have 9", "one card for the dealer"),
        ("3 card 16 against a 10", "Which 3 cards"),
        ("I have K Q 5 against a 6", "busted"),
        ("soft 11 against a 6", "from 12 to 21"),
        ("16 against a 15", '"15" is no card'),
        ("16 against a 1o", '"1o" is no card|one card'),
        ("a king against a 6", "two cards"),
        ("T X v 5", "no card|two cards"),
    ],
)
def test_no_part_of_a_question_is_dropped_in_silence(typed, words):
    with pytest.raises(BadInput, match=words):
        read_hand_question(typed)


@pytest.mark.parametrize(
    ("typed", "hand"),
    [
        ("should I split eights?", "88"),
        ("I have soft 18", "soft 18"),
        ("hit or stand on 16", "16"),
        ("what to do with 12", "12"),
    ],
)
def test_a_hand_without_the_dealers_card_is_kept_for_asking_again(typed, hand):
    with pytest.raises(NoUpcard) as refusal:
        read_hand_question(typed)
    assert refusal.value.hand == hand
    assert not names_both_sides(typed)


@pytest.mark.parametrize(
    "typed", ["16", "+3", "hit", "hit 16", "the dealer", "soft 17", "is that a joke", "at last"]
)
def test_answers_and_talk_are_no_hands(typed):
    assert not mentions_a_hand(typed)


@pytest.mark.parametrize(
    ("typed", "with_ace", "without"),
    [
        ("A 10 against a 6", "AT v 6", "10 v 6"),
        ("a 9 against a 3", "A9 v 3", "9 v 3"),
        ("Hi! A 7 vs dealer 9", "A7 v 9", "7 v 9"),
        ("A 2 and 3 vs 6", "A23 v 6", "23 v 6"),
    ],
)
def test_an_a_that_may_be_an_ace_is_not_guessed_at(typed, with_ace, without):
    with pytest.raises(AceInDoubt) as doubt:
        read_hand_question(typed)
    assert in_notation(doubt.value.with_ace.matchup) == with_ace
    assert in_notation(doubt.value.without.matchup) == without


def test_the_play_in_mind_is_noted():
    assert read_hand_question("hit or surrender 16 v 10?").play is Action.SURRENDER


def test_without_a_command_against_makes_a_leading_a_doubtful():
    with pytest.raises(AceInDoubt):
        read_plain_question("a 9 against 3")
