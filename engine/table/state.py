"""The state of a table: who sits there, its shoe, and the round in play.

A table goes through this cycle, and people may sit down or get up at any point of it:

    ready_for_bets      `round` is None, and each player's `bet` is filled in
    deal                `round` is set, with a `DealtSeat` for each of its seats
    steps_for_people    plays the round out; or `stand_all_hands` cuts it short
    note_results        adds what each player won to their result
    start_shoe          only once the shoe is over or abandoned, or is to be dealt again

A round is dealt only to the seats that have a bet, and knows each by its index, from 0. For
each, a `DealtSeat` says which of the table's seats it is, by its number from 1, and whose it is.

Nothing here waits, stores or words anything.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from engine.blackjack.cards import Card
from engine.blackjack.composition import Composition, composition_of
from engine.blackjack.cut import cut_at
from engine.blackjack.events import RoundEvent, Shown, Shuffled
from engine.blackjack.hand import Action
from engine.blackjack.play_out import HandToPlay, InsuranceOffer, play_out
from engine.blackjack.round import Phase, Round
from engine.blackjack.seat import points_of
from engine.blackjack.shoe import Shoe
from engine.counting.tracker import Count, Position, Tracker
from engine.players.profile import Coaching
from engine.strategy.chart import Chart
from engine.strategy.grader import Situation
from engine.table.decisions import Decision, Topic
from engine.table.moments import Moment
from engine.table.news import Departure, News, NewsItem
from engine.table.player import MOST_SPOTS, Player
from engine.table.seating import Seating
from engine.table.setup import Setup
from engine.table.wager import Wager

# The actions that put a second bet beside the first.
PAID_ACTIONS = (Action.DOUBLE, Action.SPLIT)

_END_OF_SHOE = Shuffled(mid_round=False)


class DealtSeat(NamedTuple):
    """Where one of a round's seats is at the table, and who plays it."""

    number: int
    owner: Player | None  # None is a computer


class Table:
    """Holds everything that is true of one table, and the rules by which that changes."""

    def __init__(self, setup: Setup, chart: Chart, random: Random) -> None:
        """Opens an empty table. The computers play by `chart`."""
        self.setup = setup
        self.rules = setup.rules
        self.random = random
        self.everyone: dict[str, Player] = {}  # who has ever sat here, by id
        self.seating = Seating(setup.computers)
        self.seats_in_view = 1  # up to the highest that has been used, so that none ever moves
        self.news = News()
        self.last_departure: Departure | None = None
        self.shoes_done = 0
        self._cards_of_abandoned_shoes = 0  # dealt in a test-out, towards its next whole shoe
        self.rounds_dealt = 0
        # Orders that take effect before the next deal.
        self.pause_wanted = False
        self.restart_wanted = False
        self.round: Round | None = None
        self.last_nets: dict[Player, int] = {}  # of the round before this one
        self._chart = chart
        self.start_shoe(setup.first_shoe(random))

    # Seating.

    @property
    def seated(self) -> list[Player]:
        return self.seating.players

    @property
    def is_solo(self) -> bool:
        """Whether one person has the table to themselves, apart from any computers."""
        return len(self.seated) == 1

    def seated_player(self, player_id: str | None) -> Player | None:
        """The player with this id, if they have a seat."""
        return next((player for player in self.seated if player.id == player_id), None)

    def admit(self, newcomer: Player) -> Player:
        """Gives the table's own record of a person, which is `newcomer` on their first visit.

        Someone who comes back keeps their result, and is graded by their latest settings. The
        candidate of a test-out keeps the settings that it began with.
        """
        if newcomer.id not in self.everyone:
            names = [other.name for other in self.everyone.values()]
            newcomer.namesakes = names.count(newcomer.name)
        player = self.everyone.setdefault(newcomer.id, newcomer)
        if not self.setup.exam_for(player.id):
            player.profile = newcomer.profile
            player.grader = newcomer.grader
            player.ramp = newcomer.ramp
            player.chosen_coach = newcomer.chosen_coach or player.chosen_coach
        return player

    def seat(self, player: Player, wanted: int | None = None) -> None:
        """Seats a player who has been admitted, or seats them anew for their number of spots."""
        if player not in self.seated:
            self._welcome(player)
        self.seating.seat(player, wanted)
        self._bring_into_view([*self.seating.people, *self.seating.computers])

    def _welcome(self, player: Player) -> None:
        player.missed_bets = 0
        player.missed_turns = 0
        has_missed_a_deal = self.rounds_dealt > player.left_after_round
        player.owed_count = has_missed_a_deal and bool(self.history)
        if player.owed_count:
            player.told_count_at = self.round_start
        self.news.withdraw(player)

    def _bring_into_view(self, seat_numbers: Sequence[int]) -> None:
        self.seats_in_view = max(self.seats_in_view, *seat_numbers)

    def unseat(self, player: Player, why: Departure) -> None:
        """Takes a player's seat away. A hand of theirs that is in play stays, and stands."""
        self.seating.unseat(player)
        if exam := self.setup.exam_for(player.id):
            exam.left = True
        if self.is_dealt_in(player):
            self.must_stand.add(player)
        player.next_bet = None
        player.left_after_round = self.rounds_dealt
        self.last_departure = why
        self.news.add(NewsItem(player, why), is_after_the_deal=self.round is not None)

    def follows_a_two_hand_ramp(self, player: Player) -> bool:
        """Whether it is up to each of a player's bets to say if it is on one spot or two."""
        return self.setup.bets_follow_a_ramp and player.ramp.most_hands > 1

    def usual_spots(self, player: Player) -> int:
        """How many spots a player's bet is on, if it does not say."""
        if player.has_extra_spot or self.follows_a_two_hand_ramp(player):
            return 1
        return player.spots

    def spots_for(self, player: Player, wager: Wager) -> int:
        return wager.spots or self.usual_spots(player)

    def _reseat(self, player: Player, spots: int) -> None:
        if spots != player.spots:
            player.spots = spots
            self.seat(player)

    def _take_back_extra_spot(self, player: Player) -> None:
        if player.has_extra_spot:
            player.has_extra_spot = False
            self._reseat(player, spots=1)

    def coach_of(self, player: Player) -> Coaching:
        return player.chosen_coach or self.setup.coach_for(player.profile.coach)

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
        # How far into `history` the whole table was last told the count, by each system's key.
        self.count_announced_at: dict[str, int] = {}
        self.aces_announced_at = 0
        if self.setup.exam:
            self.setup.exam.was_asked_the_count = False
        for player in self.everyone.values():
            player.owed_count = False
            player.told_count_at = 0
            player.hinted_ahead = False
            player.remarks = 0
            player.awaits_next_shoe = False
        self.ready_for_bets()

    @property
    def this_round(self) -> Sequence[RoundEvent]:
        """What has happened since the bets were called for."""
        return self.history[self.round_start :]

    @property
    def shoe_is_over(self) -> bool:
        return _END_OF_SHOE in self.this_round

    @property
    def next_round_is_a_shoes_first(self) -> bool:
        return not self.history or self.shoe_is_over

    @property
    def shoe_is_abandoned(self) -> bool:
        """Whether all who could play this shoe have left it, or a test-out's candidate has."""
        leavers = [player for player in self.seated if player.awaits_next_shoe]
        if not leavers or self.shoe_is_over:
            return False
        if any(self.setup.exam_for(player.id) for player in leavers):
            return True
        return not any(map(self.is_in_the_shoe, self.seated))

    def is_in_the_shoe(self, player: Player) -> bool:
        """Whether a seated player is to be asked for bets in this shoe."""
        return not (player.awaits_next_shoe or self.is_out_of_the_night(player))

    def note_abandoned_shoe(self) -> None:
        """Counts an abandoned shoe as dealt, so that leaving never makes a night longer.

        Nor may it make a test-out shorter, so there the cards must add up to a whole shoe first.
        """
        if self.setup.exam:
            self._cards_of_abandoned_shoes += self.shoe.discarded
            if self._cards_of_abandoned_shoes < cut_at(self.rules):
                return
        self._note_whole_shoe()

    def _note_whole_shoe(self) -> None:
        self.shoes_done += 1
        self._cards_of_abandoned_shoes = 0

    def tracker(self, player: Player, events: int | None = None) -> Tracker:
        """Counts the shoe in a player's own system, over its first `events` or else all so far.

        The shuffle that ends a shoe is left out, so that its last round can still be counted.
        """
        tracker = Tracker(player.profile.system, self.rules.decks, player.profile.method)
        tracker.follow(event for event in self.history[:events] if event != _END_OF_SHOE)
        return tracker

    def count(self, player: Player) -> Count:
        return self.tracker(player).count

    def position_to_bet_on(self, player: Player) -> Position:
        """Where the next round will begin, which after a shuffle is the top of a new shoe."""
        return self.tracker(player, events=0 if self.shoe_is_over else None).position

    def announced_count(self, player: Player) -> float:
        """The running count that all were last told in a player's system, or else its start."""
        announced_at = self.count_announced_at.get(player.profile.system.key, 0)
        return self._as_announced(player, announced_at).count.running

    def announced_aces(self, player: Player) -> int:
        """The number of aces that all were last told, or 0."""
        return self._as_announced(player, self.aces_announced_at).position.aces

    def _as_announced(self, player: Player, events: int) -> Tracker:
        has_restarted_since = Shuffled(mid_round=True) in self.history[events:]
        return self.tracker(player, events=0 if has_restarted_since else events)

    def note_announcement(self, player: Player, topic: Topic) -> None:
        """Notes that the table has heard the answer to the question that a player was asked."""
        player.told_count_at = len(self.history)
        if topic is Topic.COUNT:
            self.count_announced_at[player.profile.system.key] = len(self.history)
        elif topic is Topic.ACES:
            self.aces_announced_at = len(self.history)

    def cards_since_told(self, player: Player) -> tuple[Card, ...]:
        """The cards that a player has had to count since they last knew the count for certain."""
        cards: list[Card] = []
        for event in self.history[player.told_count_at :]:
            if isinstance(event, Shown):
                cards.append(event.card)
            elif isinstance(event, Shuffled):
                cards.clear()
        return tuple(cards)

    def unseen(self) -> Composition:
        """The cards that nobody has seen: those in the shoe, and those dealt face down."""
        face_down = self.round.hidden if self.round else []
        return composition_of(points_of([*self.shoe, *face_down]))

    # The round.

    def ready_for_bets(self) -> None:
        """Clears the last round away."""
        if self.round:
            self.last_nets = self.nets()
            self.news.start_round()
        self.round = None
        self.dealt_seats: list[DealtSeat] = []  # for each seat of the round
        self.moments: list[Moment] = []  # one for each card that was laid down or turned over
        self.must_stand: set[Player] = set()  # silent or gone, for the rest of the round
        self.called_for_bets = False  # there is no call if every bet was asked for ahead
        self.was_cut_short = False
        self.round_start = len(self.history)  # where in `history` this round begins
        self.discarded = self.shoe.discarded  # the tray, which stays as it is during a round
        for player in self.everyone.values():
            player.bet = None
            player.untold_bet = None
            player.hinted = player.hinted_ahead
            player.hinted_ahead = False
        for player in self.seated:
            self._take_back_extra_spot(player)

    def cost_of(self, player: Player, wager: Wager) -> int:
        return wager.bet * self.spots_for(player, wager)

    def note_bet(self, player: Player, wager: Wager) -> None:
        """Notes a wager that has been staked, and gives its player a seat for each of its spots."""
        spots = self.spots_for(player, wager)
        player.bet = wager.bet
        player.bet_with_no_spare_seat = not self.seating.has_room(player, MOST_SPOTS)
        player.has_extra_spot = spots > self.usual_spots(player)
        self._reseat(player, spots)

    def note_leaving(self, player: Player) -> None:
        """Notes that a player is out of this shoe, and keeps their seat for the next."""
        player.awaits_next_shoe = True
        player.missed_bets = 0
        self._take_back_extra_spot(player)

    def wager_of(self, player: Player) -> Wager | None:
        """What a player has bet in this round. It names its spots if they are not the usual."""
        if player.bet is None:
            return None
        if player.spots == self.usual_spots(player):
            return Wager(player.bet)
        return Wager(player.bet, player.spots)

    @property
    def dealt_round(self) -> Round:
        """The round, for callers that run only after the deal."""
        assert self.round is not None
        return self.round

    @property
    def round_is_over(self) -> bool:
        return self.round is not None and self.round.phase is Phase.OVER

    @property
    def yet_to_bet(self) -> list[Player]:
        """Those whose bet is awaited."""
        undecided = [player for player in self.seated if player.bet is None]
        return [player for player in undecided if self.is_in_the_shoe(player)]

    def deal(self) -> None:
        """Deals to each computer's seat, and to each person's that has a bet."""
        self.dealt_seats = self._seats_to_deal()
        self._bring_into_view([dealt.number for dealt in self.dealt_seats])
        self.round = Round(
            self.rules,
            self.shoe,
            bets=[self._bet_on(dealt) for dealt in self.dealt_seats],
            face_down=self.indices_of(None) if self.setup.pitch else [],
            on_card=self._keep_moment,
        )
        self.rounds_dealt += 1
        self.history += self.round.deal()

    def _seats_to_deal(self) -> list[DealtSeat]:
        seating = self.seating
        seats = [
            DealtSeat(number, player) for number, player in seating.people.items() if player.bet
        ]
        seats += [DealtSeat(number, owner=None) for number in seating.computers]
        if not seats:
            # When everyone sits out, the cards still run, so a computer has to play them.
            return [DealtSeat(min(seating.empty_seats, default=1), owner=None)]
        return sorted(seats, key=lambda dealt: dealt.number)

    def _bet_on(self, dealt: DealtSeat) -> int:
        """A person's bet, or for a computer the smallest."""
        if dealt.owner and dealt.owner.bet:
            return dealt.owner.bet
        return self.setup.limits.least

    def _keep_moment(self, events_not_in_history: int) -> None:
        events = len(self.history) + events_not_in_history
        self.moments.append(Moment.of(self.dealt_round, events))

    def current_moment(self) -> Moment:
        """The round as it stands."""
        return Moment.of(self.dealt_round, events=len(self.history))

    def indices_of(self, player: Player | None) -> list[int]:
        """The indices of a player's seats among the round's. None stands for the computers."""
        return [index for index, dealt in enumerate(self.dealt_seats) if dealt.owner is player]

    @property
    def dealt_in(self) -> list[Player]:
        """The people who have a hand in this round, in the order of their seats."""
        return list(dict.fromkeys(dealt.owner for dealt in self.dealt_seats if dealt.owner))

    def is_dealt_in(self, player: Player) -> bool:
        return player in self.dealt_in

    def insurance_cost(self, player: Player) -> int:
        """Half of the bet on each of their seats."""
        return sum(self.dealt_round.seats[index].bet // 2 for index in self.indices_of(player))

    def steps_for_people(self) -> Iterator[InsuranceOffer | HandToPlay]:
        """Plays the round out, and stops at each step that a person must answer.

        Computers follow the chart. A hand stands if its player is silent or gone, or cannot pay
        for any other play.
        """
        for step in play_out(self.dealt_round, self.history):
            if isinstance(step, InsuranceOffer):
                yield step
                continue
            owner = self.dealt_seats[step.turn.seat].owner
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
        if self.round and not self.round_is_over:
            self.was_cut_short = True
            for _unanswered in self.steps_for_people():
                pass

    def nets(self) -> dict[Player, int]:
        """What each person who was dealt in won in this round, over all their seats."""
        nets: defaultdict[Player, int] = defaultdict(int)
        for index, dealt in enumerate(self.dealt_seats):
            if dealt.owner:
                nets[dealt.owner] += self.dealt_round.seats[index].net
        return dict(nets)

    def note_results(self) -> None:
        """Adds a round that has been paid to each player's result, and to the shoes dealt."""
        if self.shoe_is_over:
            self._note_whole_shoe()
        for player, net in self.nets().items():
            player.net += net
            player.rounds_played += 1

    # How people play.

    def note_decision(self, player: Player, decision: Decision) -> None:
        """Adds a graded decision to a player's scorecard, and to their test-out."""
        player.scorecard.add(decision)
        if exam := self.setup.exam_for(player.id):
            exam.note(decision)

    def note_hint(self, player: Player) -> None:
        """Counts help that a player asked for, and marks the rest of their round as helped."""
        player.scorecard.hints += 1
        player.hinted = True
        player.hinted_ahead = self.round_is_over

    def note_look_at_count(self, player: Player, events_seen: int) -> None:
        """Counts a look at the count as a hint, unless the player is owed one for coming late."""
        player.told_count_at = events_seen
        if player.owed_count:
            player.owed_count = False
        else:
            self.note_hint(player)

    def note_missed_cards(self, player: Player) -> None:
        """Treats a player who could not see some cards as a latecomer, who is owed the count."""
        player.told_count_at = len(self.history)
        player.owed_count = True
        player.bet_blind = True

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
        player.scorecard.plays.asked += 1  # or silence would keep a record clean
        self.note_silence(player)

    # The end.

    @property
    def all_who_played(self) -> list[Player]:
        """Those who have had a hand or made a decision here, even if they have left."""
        return [
            player
            for player in self.everyone.values()
            if player.rounds_played or player.scorecard.in_all.asked
        ]

    def is_out_of_the_night(self, player: Player) -> bool:
        """Whether a player has lost so much of a night's stack that they cannot bet."""
        buyin = self.setup.buyin
        return buyin is not None and buyin + player.net < self.setup.limits.least

    @property
    def is_done(self) -> bool:
        """Whether it has dealt all the shoes or rounds that it was opened for, or all are out."""
        if self.seated and all(map(self.is_out_of_the_night, self.seated)):
            return True
        return self.shoes_done == self.setup.shoes or self.rounds_dealt == self.setup.rounds

    @property
    def is_over(self) -> bool:
        """Whether no round can follow the one that has been played."""
        return self.is_done or self.exam_is_failed

    @property
    def exam_is_failed(self) -> bool:
        return self.setup.exam is not None and self.setup.exam.failed
