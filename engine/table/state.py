"""The state of a table: who sits there, its shoe, and the round in play.

A table goes through this cycle, and people may sit down or get up at any point of it:

    ready_for_bets      `round` is None, and each player's `bet` is filled in
    deal                `round` is set, with an owner for each of its seats
    steps_for_people    plays the round out; or `stand_all_hands` cuts it short
    note_results        adds what each player won to their result
    start_shoe          only once the shoe is over, or is to be dealt again

Nothing here waits, stores or words anything.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from engine.blackjack.cards import Card
from engine.blackjack.composition import Composition, composition_of
from engine.blackjack.events import RoundEvent, Shuffled
from engine.blackjack.hand import Action
from engine.blackjack.play_out import HandToPlay, InsuranceOffer, play_out
from engine.blackjack.round import MAX_SEATS, Phase, Round
from engine.blackjack.seat import points_of
from engine.blackjack.shoe import Shoe
from engine.counting.tracker import Count, Tracker
from engine.strategy.chart import Chart
from engine.strategy.grader import Situation
from engine.table.decisions import Decision
from engine.table.news import News, SeatChange
from engine.table.player import Player
from engine.table.setup import Setup

# The actions that put a second bet beside the first.
PAID_ACTIONS = (Action.DOUBLE, Action.SPLIT)

_END_OF_SHOE = Shuffled(mid_round=False)


class Table:
    """Holds everything that is true of one table, and the rules by which that changes."""

    def __init__(self, setup: Setup, chart: Chart, random: Random) -> None:
        """Opens an empty table. The computers play by `chart`."""
        self.setup = setup
        self.rules = setup.rules
        self.random = random
        self.everyone: dict[str, Player] = {}  # who has ever sat here, by id
        self.seated: list[Player] = []
        self.news = News()
        self.shoes_done = 0
        self.rounds_dealt = 0
        # Orders that take effect before the next deal.
        self.pause_wanted = False
        self.restart_wanted = False
        self._chart = chart
        self.start_shoe(setup.first_shoe(random))

    # Seating.

    def seated_player(self, player_id: str | None) -> Player | None:
        """The player with this id, if they have a seat."""
        return next((player for player in self.seated if player.id == player_id), None)

    @property
    def free_spots(self) -> int:
        """How many spots people can still take. Computers give way, so they take none."""
        return MAX_SEATS - sum(player.spots for player in self.seated)

    @property
    def computers(self) -> int:
        """How many computer players there is room for."""
        return min(self.setup.computers, self.free_spots)

    def has_room(self, player_id: str, spots: int) -> bool:
        """Whether this person can have so many spots, in place of any that they have."""
        sitting = self.seated_player(player_id)
        spots_held = sitting.spots if sitting else 0
        return spots <= self.free_spots + spots_held

    def admit(self, newcomer: Player) -> Player:
        """Gives the table's own record of a person, which is `newcomer` on their first visit.

        Someone who comes back keeps their result, and is graded by their latest settings. The
        candidate of a test-out keeps the settings that it began with.
        """
        player = self.everyone.setdefault(newcomer.id, newcomer)
        if not self.setup.exam_for(player.id):
            player.profile = newcomer.profile
            player.grader = newcomer.grader
            player.ramp = newcomer.ramp
        return player

    def seat(self, player: Player) -> None:
        """Seats a player who has been admitted."""
        self.seated.append(player)
        player.missed_bets = 0
        player.missed_turns = 0
        has_missed_a_deal = self.rounds_dealt > player.left_after_round
        player.owed_count = has_missed_a_deal and bool(self.history)
        self.news.withdraw_departure(player)
        if len(self.everyone) > 1:
            self.news.add_arrival(player)

    def unseat(self, player: Player, why: SeatChange) -> None:
        """Takes a player's seat away. A hand of theirs that is in play stays, and stands."""
        self.seated.remove(player)
        if exam := self.setup.exam_for(player.id):
            exam.left = True
        if self.is_dealt_in(player):
            self.must_stand.add(player)
        player.left_after_round = self.rounds_dealt
        self.news.add_departure(player, why)

    def is_in_charge(self, player_id: str, *, opener_id: str) -> bool:
        """Whether someone may manage the table without being an admin of the chat."""
        is_only_player = [player.id for player in self.seated] == [player_id]
        return player_id == opener_id or is_only_player

    # The shoe, and each player's count of it.

    def start_shoe(self, cards: Sequence[Card]) -> None:
        """Starts a shoe that holds these cards, in this order. Call it only between rounds."""
        self.shoe = Shoe(self.rules, self.random, cards)
        self.shoe_as_shuffled = tuple(cards)
        self.history: list[RoundEvent] = []  # of this shoe
        if self.setup.exam:
            self.setup.exam.was_asked_the_count = False
        self.ready_for_bets()

    @property
    def this_round(self) -> Sequence[RoundEvent]:
        """What has happened since the bets were called for."""
        return self.history[self.round_start :]

    @property
    def shoe_is_over(self) -> bool:
        return _END_OF_SHOE in self.this_round

    def tracker(self, player: Player, events: int | None = None) -> Tracker:
        """Counts the shoe in a player's own system, over its first `events` or else all so far.

        The shuffle that ends a shoe is left out, so that its last round can still be counted.
        """
        tracker = Tracker(player.profile.system, self.rules.decks, player.profile.method)
        tracker.follow(event for event in self.history[:events] if event != _END_OF_SHOE)
        return tracker

    def count(self, player: Player) -> Count:
        return self.tracker(player).count

    def unseen(self) -> Composition:
        """The cards that nobody has seen: those in the shoe, and those dealt face down."""
        face_down = self.round.hidden if self.round else []
        return composition_of(points_of([*self.shoe, *face_down]))

    # The round.

    def ready_for_bets(self) -> None:
        """Clears the last round away."""
        self.round: Round | None = None
        self.seat_owners: list[Player | None] = []  # for each seat of the round; None is a computer
        self.must_stand: set[Player] = set()  # silent or gone, for the rest of the round
        self.was_cut_short = False
        self.round_start = len(self.history)  # where in `history` this round begins
        self.discarded = self.shoe.discarded  # the tray, which stays as it is during a round
        for player in self.everyone.values():
            player.bet = None
            player.hinted = False

    @property
    def dealt_round(self) -> Round:
        """The round, for callers that run only after the deal."""
        assert self.round is not None
        return self.round

    def deal(self) -> None:
        """Deals a seat for each spot that has a bet, and then one for each computer."""
        people: list[Player] = []
        bets: list[int] = []
        for player in self.seated:
            if player.bet:
                people += [player] * player.spots
                bets += [player.bet] * player.spots
        # When everyone sits out, the cards still run, so a computer has to play them.
        computers = self.computers if people else max(self.computers, 1)
        bets += [self.setup.limits.least] * computers
        self.seat_owners = [*people, *[None] * computers]
        face_down = self.seats_of(None) if self.setup.pitch else []
        self.round = Round(self.rules, self.shoe, bets, face_down)
        self.rounds_dealt += 1
        self.history += self.round.deal()

    def seats_of(self, player: Player | None) -> list[int]:
        """The numbers of a player's seats in this round. None stands for the computers."""
        return [number for number, owner in enumerate(self.seat_owners) if owner is player]

    def is_dealt_in(self, player: Player) -> bool:
        return player in self.seat_owners

    def insurance_cost(self, player: Player) -> int:
        """Half of the bet on each of their seats."""
        return sum(self.dealt_round.seats[number].bet // 2 for number in self.seats_of(player))

    def steps_for_people(self) -> Iterator[InsuranceOffer | HandToPlay]:
        """Plays the round out, and stops at each step that a person must answer.

        Computers follow the chart. A hand stands if its player is silent or gone, or cannot pay
        for any other play.
        """
        for step in play_out(self.dealt_round, self.history):
            if isinstance(step, InsuranceOffer):
                yield step
                continue
            owner = self.seat_owners[step.turn.seat]
            if owner is None:
                step.action = self._chart.choices(step.points, step.up, step.legal)[0]
            elif owner not in self.must_stand and len(self._affordable(step, owner)) > 1:
                yield step

    def situation(self, hand: HandToPlay, player: Player) -> Situation:
        """What a player faces with this hand. A play that they cannot pay for is not legal."""
        return Situation(
            hand=hand.points,
            up=hand.up,
            legal=self._affordable(hand, player),
            count=self.count(player),
        )

    def _affordable(self, hand: HandToPlay, player: Player) -> list[Action]:
        if player.can_afford(self.dealt_round.seats[hand.turn.seat].bet):
            return list(hand.legal)
        return [action for action in hand.legal if action not in PAID_ACTIONS]

    def stand_all_hands(self) -> None:
        """Finishes any round in play without asking anyone: nobody insures, and people stand."""
        if self.round and self.round.phase is not Phase.OVER:
            self.was_cut_short = True
            for _unanswered in self.steps_for_people():
                pass

    def nets(self) -> dict[Player, int]:
        """What each person who was dealt in won in this round, over all their seats."""
        nets: defaultdict[Player, int] = defaultdict(int)
        for number, owner in enumerate(self.seat_owners):
            if owner:
                nets[owner] += self.dealt_round.seats[number].net
        return dict(nets)

    def note_results(self) -> None:
        """Adds a round that has been paid to each player's result."""
        nets = self.nets()
        for player, net in nets.items():
            player.net += net
        for player in self.everyone.values():
            player.last_net = nets.get(player)

    # How people play.

    def note_decision(self, player: Player, decision: Decision) -> None:
        """Adds a graded decision to a player's scorecard, and to their test-out."""
        player.scorecard.add(decision)
        if exam := self.setup.exam_for(player.id):
            exam.note(decision)

    def note_silence(self, player: Player) -> None:
        """Notes that a player let a timer run out, which fails a test-out."""
        if exam := self.setup.exam_for(player.id):
            exam.silent = True

    def note_missed_bet(self, player: Player) -> None:
        player.missed_bets += 1
        self.note_silence(player)

    def note_missed_turn(self, player: Player) -> None:
        """Notes that a player was silent on their turn. The rest of their hands stand."""
        self.must_stand.add(player)
        player.missed_turns += 1
        player.scorecard.decisions += 1  # or silence would keep a record clean
        self.note_silence(player)

    # The end.

    @property
    def is_done(self) -> bool:
        """Whether it has dealt all the shoes or rounds that it was opened for."""
        return self.shoes_done == self.setup.shoes or self.rounds_dealt == self.setup.rounds

    @property
    def exam_is_failed(self) -> bool:
        return self.setup.exam is not None and self.setup.exam.failed
