"""A table: its shoe, its seats, and the round in play."""

from collections import deque
from collections.abc import Sequence
from random import Random

from engine.blackjack.cards import Card
from engine.blackjack.composition import Composition, composition_of
from engine.blackjack.events import RoundEvent, Shown, Shuffled
from engine.blackjack.hand import Action
from engine.blackjack.round import MAX_SEATS, Phase, Round
from engine.blackjack.seat import points_of
from engine.blackjack.shoe import Shoe
from engine.counting.tracker import Count, Tracker
from engine.strategy.chart import Chart
from engine.strategy.grader import Situation
from engine.table.exam import Exam
from engine.table.player import Player
from engine.table.setup import Setup

_NEW_SHOE = Shuffled(mid_round=False)


class Table:
    def __init__(self, setup: Setup, chart: Chart, random: Random) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.random = random
        self.everyone: dict[str, Player] = {}
        self.seated: list[Player] = []
        self.shoes_done = self.rounds_dealt = 0
        self._chart = chart
        self.first_card_on(setup.first_shoe(random))

    def first_card_on(self, order: Sequence[Card]) -> None:
        """Starts a shoe with these cards, between rounds."""
        self.shoe = Shoe(self.rules, self.random, order)
        self.order = tuple(order)
        self.history: list[RoundEvent] = []  # of this shoe
        self.clear()

    def clear(self) -> None:
        """Readies the table for bets."""
        self.round: Round | None = None
        self.spots: list[Player | None] = []  # for each of the round's seats; None is a computer
        self.standing: set[Player] = set()  # silent or gone: the rest of their hands stand
        self.cut_short = False
        self.round_start = len(self.history)
        self.discarded = self.shoe.discarded
        for player in self.everyone.values():
            player.bet, player.hinted = None, False

    def free_spots(self) -> int:
        """Computers give way, so they take none."""
        return MAX_SEATS - sum(player.spots for player in self.seated)

    @property
    def computers(self) -> int:
        return min(self.setup.computers, self.free_spots())

    def deal(self) -> Round:
        people = [player for player in self.seated if player.bet for _ in range(player.spots)]
        # When everyone sits out, the cards still run.
        self.spots = [*people, *[None] * (self.computers or not people)]
        bets = [(spot and spot.bet) or self.setup.limits.least for spot in self.spots]
        face_down = range(len(people), len(bets)) if self.setup.pitch else ()
        self.round = Round(self.rules, self.shoe, bets, face_down)
        self.rounds_dealt += 1
        self.history += self.round.deal()
        return self.round

    def computer_play(self, situation: Situation) -> Action:
        return self._chart.choices(situation.hand, situation.up, situation.legal)[0]

    def stand_out(self) -> None:
        """Finishes the round with no more choices: nobody insures, and people stand."""
        game = self.round
        self.cut_short = game is not None and game.phase is not Phase.OVER
        if game and game.phase is Phase.INSURANCE:
            self.history += game.insure(())
        while game and game.turn:
            person = self.spots[game.turn.seat]
            move = Action.STAND if person else self.computer_play(self.situation(None))
            self.history += game.apply(move)

    def situation(self, player: Player | None) -> Situation:
        """Of the hand whose turn it is. What the player cannot pay for is not legal."""
        game = self.round
        assert game is not None
        assert game.turn is not None
        seat = game.seats[game.turn.seat]
        short = player is not None and not player.can_afford(seat.bet)
        legal = [a for a in game.legal() if not (short and a in (Action.DOUBLE, Action.SPLIT))]
        count = self.count(player) if player else None
        return Situation(
            seat.hands[game.turn.hand].points, game.dealer[0].rank.points, legal, count
        )

    def tracker(self, player: Player, events: int | None = None) -> Tracker:
        """In their own system, over the first `events` of the shoe, or all so far."""
        tracker = Tracker(player.profile.system, self.rules.decks, player.profile.method)
        tracker.follow(event for event in self.history[:events] if event != _NEW_SHOE)
        return tracker

    def count(self, player: Player) -> Count:
        return self.tracker(player).count

    def unseen(self) -> Composition:
        return composition_of(points_of([*self.shoe, *(self.round.hidden if self.round else ())]))

    @property
    def this_round(self) -> Sequence[RoundEvent]:
        return self.history[self.round_start :]

    @property
    def shoe_is_over(self) -> bool:
        return _NEW_SHOE in self.this_round

    @property
    def is_done(self) -> bool:
        return self.shoes_done == self.setup.shoes or self.rounds_dealt == self.setup.rounds

    def exam_of(self, player: Player) -> Exam | None:
        exam = self.setup.exam
        return exam if exam and exam.candidate == player.id else None

    def note_silence(self, player: Player) -> None:
        if exam := self.exam_of(player):
            exam.silent = True

    def nets(self) -> dict[Player, int]:
        nets: dict[Player, int] = {}
        for player, seat in zip(self.spots, self.round.seats if self.round else (), strict=True):
            if player:
                nets[player] = nets.get(player, 0) + seat.net
        return nets

    def cards_for_replay(self, player: Player) -> list[Card]:
        """Their last spot's cards and the dealer's, in the order for a round played alone."""
        seat = max(number for number, spot in enumerate(self.spots) if spot is player)
        shown = [event for event in self.this_round if isinstance(event, Shown)]
        mine = deque(event.card for event in shown if event.seat == seat)
        dealer = deque(event.card for event in shown if event.seat is None)
        opening = [mine.popleft(), dealer.popleft(), mine.popleft()]
        hole = [dealer.popleft()] if self.rules.peek else []
        return [*opening, *hole, *mine, *dealer]
