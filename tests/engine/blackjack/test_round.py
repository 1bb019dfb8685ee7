from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.blackjack.cards import DECK, Rank
from engine.blackjack.events import CutCardOut, Shown, Shuffled
from engine.blackjack.hand import Action
from engine.blackjack.round import IllegalMove, Phase, Round
from engine.blackjack.rulebook import RULEBOOK
from engine.blackjack.rules import Rules
from engine.blackjack.shoe import Shoe
from engine.blackjack.shorthand import parse_rules, shorthand
from engine.counting.catalog import HI_LO
from engine.counting.tracker import Tracker
from engine.counting.true_count import TrueCountMethod
from tests.support.blackjack import cards, rules

any_tokens = st.tuples(
    *(st.sampled_from([variant.token for variant in rule.variants]) for rule in RULEBOOK)
)
any_rules = any_tokens.map(" ".join).map(parse_rules)


class Table:
    """Plays rounds from a stacked or seeded shoe, and counts what is shown."""

    def __init__(self, stack=None, game="", seed=0):
        self.rules = game if isinstance(game, Rules) else rules(game)
        self.shoe = Shoe(self.rules, Random(seed), cards(stack) if stack else None)
        self.tracker = Tracker(HI_LO, self.rules.decks, TrueCountMethod())

    def play(self, actions="", bets=(10,)):
        self.round = Round(self.rules, self.shoe, bets)
        self.events = []
        self.see(self.round.deal())
        return self.go_on(actions)

    def go_on(self, actions):
        for word in actions.split():
            if word in ("insure", "decline"):
                self.see(self.round.insure([0] if word == "insure" else []))
            elif self.round.phase is Phase.EARLY_SURRENDER:
                self.see(self.round.answer_early_surrender(surrenders=word == "surrender"))
            else:
                self.see(self.round.apply(Action(word)))
        return self

    def see(self, events):
        self.events += events
        self.tracker.follow(events)

    @property
    def shown(self):
        return [event.card for event in self.events if isinstance(event, Shown)]

    def finish(self, choose):
        while self.round.phase is not Phase.OVER:
            self.go_on(choose(self.round.legal() or ("insure", "decline")))
        return self


@pytest.mark.parametrize(
    ("game", "stack", "actions", "nets"),
    [
        pytest.param("", "A T A 7 A 6", "hit hit stand", [10], id="soft 19 of four cards"),
        pytest.param("", "9 K 9 A", "", [-10], id="the peek ends it"),
        pytest.param("ES", "9 K 7 A", "surrender", [-5], id="early surrender is before the peek"),
        pytest.param("ES", "9 A 7 K", "decline surrender", [-5], id="and against an ace too"),
        pytest.param("ES", "9 K 7 A", "play-on", [-10], id="the peek follows the offer"),
        pytest.param("ES", "9 K 7 7 4", "play-on hit stand", [10], id="and then the play"),
        pytest.param("ES", "A K K A", "", [0], id="a blackjack is not asked"),
        pytest.param("ES10", "9 A 7 K", "decline", [-10], id="ES10 has none against an ace"),
        pytest.param("ES10 LS", "9 A 7 K", "decline", [-10], id="with LS it is late"),
        pytest.param("ES10 LS", "9 A 7 9", "decline surrender", [-5], id="but is offered"),
        pytest.param("ES10 ENHC", "9 K 7 A", "surrender", [-5], id="early, with no hole card"),
        pytest.param("ES10 LS ENHC", "9 A 7 K", "decline surrender", [-10], id="late, with none"),
        pytest.param("OBO", "6 K 5 9 A", "double", [-10], id="OBO returns a double"),
        pytest.param(
            "OBO", "8 K 8 3 9 7 K A", "split double hit", [-10, 0], id="and a split, even if bust"
        ),
        pytest.param("OBO", "6 K 5 2 K", "double", [-20], id="but only to a blackjack"),
        pytest.param("HSA", "A 9 A 9 5 4 K", "split hit stand", [10, 10], id="hitting split aces"),
        pytest.param("", "A A K Q", "decline", [0], id="two blackjacks push"),
        pytest.param("", "A 9 A 9 K 5", "split", [10, -10], id="split aces: one card, 1:1"),
        pytest.param("", "9 T 9 9 5 T T", "split hit stand", [-10, 0], id="each hand alone"),
        pytest.param("", "A 5 K T", "", [15], id="3:2, and the dealer draws nothing"),
        pytest.param("6:5", "A 5 K T", "", [12], id="6:5"),
        pytest.param("1:1", "A 5 K T", "", [10], id="1:1"),
        pytest.param("", "5 5 6 T T 6", "hit", [0], id="21 stands by itself"),
        pytest.param("", "5 5 6 T 2 T", "double", [20], id="a double gets one card"),
        pytest.param("", "T 6 8 A", "stand", [10], id="S17"),
        pytest.param("H17", "T 6 8 A 4", "stand", [-10], id="H17"),
        pytest.param("", "T 6 6 T T", "hit", [-10], id="a bust leaves the dealer's 16 alone"),
        pytest.param("LS", "T T 6 2", "surrender", [-5], id="surrender"),
        pytest.param("RSA", "A 9 A 9 A 9 8 7", "split split", [10, 10, 0], id="resplit aces"),
        pytest.param("", "A 9 A 9 A 9", "split", [-10, 10], id="no resplit of aces"),
        pytest.param("", "K 9 Q 9 9 A", "split stand", [10, 10], id="any two tens split"),
        pytest.param("ENHC", "5 T 6 T A", "double", [-20], id="no hole card: a double"),
        pytest.param("ENHC", "8 T 8 T T A", "split stand stand", [-10, -10], id="and a split"),
        pytest.param("ENHC LS", "T T 6 A", "surrender", [-10], id="and a surrender"),
        pytest.param("ENHC", "A T K A", "", [0], id="but not a blackjack"),
    ],
)
def test_how_rounds_are_paid(game, stack, actions, nets):
    table = Table(stack, game).play(actions)
    assert table.round.phase is Phase.OVER
    assert [hand.net for hand in table.round.seats[0].hands] == nets
    assert Counter(table.shown) == Counter(cards(stack))


@pytest.mark.parametrize(
    ("game", "stack", "actions", "net"),
    [
        ("", "T A 9 K", "insure", 0),
        ("", "T A 9 7", "insure stand", 5),
        ("", "A A K K", "insure", 10),
        ("", "A A K 5", "insure", 10),
        ("ENHC", "T A 6 T K", "insure hit", 0),
    ],
)
def test_insurance_pays_two_to_one_and_makes_a_blackjack_even_money(game, stack, actions, net):
    assert Table(stack, game).play(actions).round.seats[0].net == net


@pytest.mark.parametrize(
    ("game", "stack", "actions", "legal"),
    [
        ("LS", "4 9 4 9 K", "hit", "stand hit"),
        ("LS", "4 9 4 9", "", "stand hit double split surrender"),
        ("LS", "4 9 4 9 4", "split", "stand hit double split"),
        ("NDAS SP2", "4 9 4 9 4", "split", "stand hit"),
        ("SP3", "4 9 4 9 4 4", "split split", "stand hit double"),
        ("RSA", "A 9 A 9 A", "split", "stand split"),
        ("D9", "4 9 5 9", "", "stand hit double"),
        ("D9", "A 9 8 9", "", "stand hit"),
        ("D10", "4 9 5 9", "", "stand hit"),
    ],
)
def test_what_is_legal(game, stack, actions, legal):
    assert Table(stack, game).play(actions).round.legal() == tuple(legal.split())


def test_an_illegal_move_changes_nothing():
    table = Table("4 9 4 9 K").play("hit")
    for move in ("split", "double", "surrender", "insure"):
        with pytest.raises(IllegalMove):
            table.go_on(move)
    assert table.go_on("stand").round.seats[0].net == 0


def test_the_first_split_hand_is_finished_before_the_second_gets_a_card():
    table = Table("4 5 4 T 2 3 9 T").play("split hit")
    assert [hand.points for hand in table.round.seats[0].hands] == [[4, 2, 3], [4]]
    assert table.go_on("stand").round.seats[0].hands[1].points == [4, 9]


def test_the_hole_card_is_counted_only_once_it_is_shown():
    table = Table("9 A 8 K").play()
    assert table.tracker.count.running == -1
    assert table.go_on("decline").tracker.count.running == -2


def test_two_spots_are_each_bet_and_settled():
    table = Table("T 9 T T 7 8").play("stand stand", bets=(10, 50))
    assert [seat.net for seat in table.round.seats] == [10, -50]


def test_the_cut_card_in_a_hit_lets_the_round_finish_and_then_the_count_restarts():
    table = Table("T T T 9 " * 5 + "2 T 2 9 2 2 T", "1D 50%")
    for _ in range(5):
        table.play("stand")
    assert CutCardOut() not in table.play("hit").events
    assert CutCardOut() in table.go_on("hit").events
    assert table.go_on("hit stand").round.seats[0].net == -10
    assert table.events[-1] == Shuffled(mid_round=False)
    assert (table.tracker.count.running, len(table.shoe)) == (0, 52)


def test_a_shoe_that_empties_mid_round_goes_on_with_its_discards():
    table = Table(game="1D 100%")
    while Shuffled(mid_round=True) not in table.play(bets=[10] * 7).finish(min).events:
        pass
    assert len(set(table.shown)) == len(table.shown)
    assert table.events[-1] == Shuffled(mid_round=False)


def test_with_no_discards_a_fresh_deck_goes_on_and_the_count_restarts():
    table = Table("2 6 2 T").play("hit")
    assert Shuffled(mid_round=True) in table.events
    assert len(table.shoe) == 51
    assert table.tracker.count.running == HI_LO.count(table.shown[-1:])


@pytest.mark.parametrize("bets", [[], [10] * 8, [0], [15]])
def test_bets_must_be_one_to_seven_of_whole_chips(bets):
    with pytest.raises(ValueError, match="whole chips"):
        Table().play(bets=bets)


def best_total(held):
    totals = {0}
    for card in held:
        values = (1, 11) if card.rank is Rank.ACE else (card.rank.points,)
        totals = {total + value for total in totals for value in values}
    return max((total for total in totals if total <= 21), default=0)


@given(any_rules, st.lists(st.sampled_from([10, 30, 250]), min_size=1, max_size=7), st.integers())
def test_cards_and_money_are_conserved_through_a_shoe(game, bets, seed):
    table = Table(game=game, seed=seed)
    random = Random(seed)
    seen = Counter()
    while not seen or Shuffled(mid_round=False) not in table.events:
        played = table.play(bets=bets).finish(random.choice).round
        hands = [hand for seat in played.seats for hand in seat.hands]
        held = Counter(played.dealer) + Counter(card for hand in hands for card in hand.cards)
        assert held == Counter(table.shown)
        assert held <= Counter(DECK * game.decks)
        seen += held
        if Shuffled(mid_round=True) not in table.events:
            assert seen <= Counter(DECK * game.decks)
        if Shuffled(mid_round=False) not in table.events:
            assert seen.total() + len(table.shoe) == 52 * game.decks
        for seat in played.seats:
            check_payment(seat, played.dealer, game)


@pytest.mark.parametrize(
    ("game", "stack", "actions", "legal"),
    [
        ("ES", "9 K 7 7", "play-on", "stand hit double"),
        ("ES", "9 9 7 7", "", "stand hit double surrender"),
        ("ES10", "9 A 7 7", "decline", "stand hit double"),
        ("HSA", "A 9 A 9 5", "split", "stand hit"),
        ("HSA RSA", "A 9 A 9 A", "split", "stand hit split"),
    ],
)
def test_what_early_surrender_and_hitting_split_aces_allow(game, stack, actions, legal):
    assert " ".join(Table(stack, game).play(actions).round.legal()) == legal


def test_every_seat_is_offered_early_surrender_before_any_plays():
    table = Table("9 8 K 7 8 A", "ES").play(bets=(10, 10))
    with pytest.raises(IllegalMove):
        table.round.apply(Action.HIT)
    table.go_on("play-on surrender")
    assert [seat.net for seat in table.round.seats] == [-10, -5]


NATURAL = 22  # a blackjack beats any other 21


def strength(held, *, was_split=False):
    """Ranks a hand: 0 if it has busted, NATURAL for a blackjack, and otherwise its total."""
    if best_total(held) == 21 and len(held) == 2 and not was_split:
        return NATURAL
    return best_total(held)


def returned_for(hand, mine, dealer, game):
    theirs = strength(dealer)
    if hand.surrendered:
        tokens = shorthand(game).split()
        is_early = "ES" in tokens or ("ES10" in tokens and dealer[0].rank.points != 1)
        return 0 if theirs == NATURAL and not is_early else hand.stake / 2
    if mine == 0 or mine < theirs:
        return 0
    if mine == theirs:
        return hand.stake
    pays = game.blackjack_pays if mine == NATURAL else 1
    return hand.stake * (1 + pays)


def check_payment(seat, dealer, game):
    """Works out what comes back to the player, apart from the code's own settling."""
    theirs = strength(dealer)
    returned = 3 * seat.insurance if theirs == NATURAL else 0
    for hand in seat.hands:
        assert hand.stake in (seat.bet, 2 * seat.bet)
        mine = strength(hand.cards, was_split=len(seat.hands) > 1)
        returned += returned_for(hand, mine, dealer, game)
    if theirs == NATURAL and "OBO" in shorthand(game):
        returned += sum(hand.stake for hand in seat.hands) - seat.bet
    assert len(seat.hands) <= game.most_hands
    assert seat.net == returned - sum(hand.stake for hand in seat.hands) - seat.insurance
