"""Reads a table's inbox, whenever the table is waiting for something."""

from collections.abc import AsyncIterator, Callable

from engine.blackjack.round import Phase
from engine.chat.buttons import Prompt
from engine.chat.clock import has_passed, now
from engine.chat.events import Toast
from engine.runtime.views import OLD_BUTTON
from engine.table.coach import Coach
from engine.table.ledger import Ledger
from engine.table.news import SeatChange
from engine.table.painter import Painter
from engine.table.player import Player
from engine.table.session import Control, Join, Order, Peeked, Said, TableSession
from engine.table.views import words

# Gives a player's hint for the open prompt, or None if the decision is not theirs.
HintFor = Callable[[Player], Toast | None]


class TableInput:
    """Sorts a table's input, so that whoever asked a question gets only the answers to it.

    It deals itself with what may come at any moment: joining, leaving, Hint, Count and orders. It
    keeps no state, so each part of the table's life makes its own: a round gives it the `painter`
    of its message, and a count question says that it `is_asking_count`.
    """

    def __init__(
        self,
        session: TableSession,
        ledger: Ledger,
        *,
        painter: Painter | None = None,
        is_asking_count: bool = False,
    ) -> None:
        self._session = session
        self._table = session.table
        self._ledger = ledger
        self._painter = painter
        self._is_asking_count = is_asking_count

    async def answers(
        self,
        seconds: float,
        *,
        until: Callable[[], bool],
        hint_for: HintFor | None = None,
        on_input: Callable[[], None] | None = None,
    ) -> AsyncIterator[tuple[Player, Said]]:
        """Yields what seated players say to the open prompt, `until` that holds or time is up.

        The time runs from when the prompt is on screen. `on_input` is called after each input of
        any kind has been dealt with.
        """
        deadline = None
        while not until():
            is_on_screen = self._painter is None or self._painter.is_up_to_date
            if deadline is None and is_on_screen:
                deadline = now() + seconds
            if deadline is not None and has_passed(deadline):
                return
            is_idle = is_on_screen and not self._is_showing_results()
            match await self._session.listen(deadline, idle=is_idle):
                case None:
                    continue
                case Join() as join:
                    await self.seat(join)
                case Order() as order:
                    await self._obey(order)
                case Peeked(user_id):
                    self._note_peek(user_id)
                case Said() as said:
                    player = self._table.seated_player(said.user_id)
                    if player is None:
                        said.reply.give(words.NOT_SEATED)
                    elif toast := await self._handle_unless_answer(player, said, hint_for):
                        said.reply.give(toast)
                    else:
                        yield player, said
            if on_input:
                on_input()

    async def wait(self, seconds: float, *, until: Callable[[], bool] = lambda: False) -> None:
        """Lets time pass with no question open, while people still come, go and give orders."""
        async for _, said in self.answers(seconds, until=until):
            said.reply.give(OLD_BUTTON)

    # Coming and going.

    async def seat(self, join: Join) -> None:
        """Gives someone a seat, or the spots that they ask for, if there is room."""
        table = self._table
        sitting = table.seated_player(join.player.id)
        usual_spots = sitting.spots if sitting else 1
        spots = join.spots or usual_spots
        if not table.has_room(join.player.id, spots):
            join.reply.give(words.FULL)
            return
        player = table.admit(join.player)
        if sitting and spots == sitting.spots:
            join.reply.give(words.ALREADY_SEATED)
            return
        await self._ledger.withdraw_bet(player)
        player.spots = spots
        if not sitting:
            table.seat(player)
            await self._ledger.refresh_chips(player)
            if join.on_seated:
                join.on_seated()
        may_tell_count = join.private and not self._is_asking_count
        join.reply.give(words.joined(table, player, may_tell_count=may_tell_count))

    async def unseat(self, player: Player, why: SeatChange) -> None:
        """Takes a player's seat away, and gives back any bet that has not been dealt to."""
        await self._ledger.withdraw_bet(player)
        self._table.unseat(player, why)

    async def _leave(self, player: Player) -> Toast:
        has_hand_in_play = (
            self._table.is_dealt_in(player)
            and not self._is_showing_results()
            and not self._is_asking_count
        )
        await self.unseat(player, SeatChange.LEFT)
        return words.left(player.net, has_hand_in_play=has_hand_in_play)

    async def _obey(self, order: Order) -> None:
        table = self._table
        match order.control:
            case Control.PAUSE:
                table.pause_wanted = True
            case Control.RESUME:
                table.pause_wanted = False
            case Control.RESTART:
                table.restart_wanted = table.setup.can_restart
            case Control.UNSEAT:
                if player := table.seated_player(order.player_id):
                    await self.unseat(player, SeatChange.WAS_UNSEATED)

    # Buttons and typed text.

    async def _handle_unless_answer(
        self, player: Player, said: Said, hint_for: HintFor | None
    ) -> Toast | None:
        """Deals with what a player said, and gives the reply. Gives None if it is an answer."""
        # Leave and Count work from any message of the table's, however old.
        if said.key == words.LEAVE:
            return await self._leave(player)
        if said.key in (words.COUNT, words.HINT) and self._table.setup.exam:
            return words.NO_HINTS_IN_EXAM
        if said.key == words.COUNT:
            return self._tell_count(player, said.prompt)
        if not self._is_for_the_open_prompt(said):
            return OLD_BUTTON
        if said.key == words.HINT:
            return self._give_hint(player, hint_for)
        return None

    def _is_for_the_open_prompt(self, said: Said) -> bool:
        """Whether input is for the open prompt, and that prompt has been sent.

        Typed text carries no prompt of its own, and must not answer one that nobody has seen yet.
        """
        prompt = self._session.prompt
        has_been_sent = self._painter is None or self._painter.prompt_sent == prompt
        return said.prompt == prompt and has_been_sent

    def _is_showing_results(self) -> bool:
        """Whether a round's message is up with its results, which nobody needs to answer."""
        game = self._table.round
        return self._painter is not None and game is not None and game.phase is Phase.OVER

    # Help.

    def _give_hint(self, player: Player, hint_for: HintFor | None) -> Toast:
        hint = hint_for(player) if hint_for else None
        if hint is None:
            return words.NO_HINT
        player.note_hint()
        return hint

    def _tell_count(self, player: Player, pressed: Prompt | None) -> Toast:
        """Tells the count of the cards shown so far, which may be fewer than have been dealt."""
        if self._is_asking_count:
            return words.COUNT_IS_OFF
        player.note_look_at_count()
        events_seen = len(self._table.history)
        if self._painter:
            events_seen = self._painter.events_seen_by(pressed)
        tracker = self._table.tracker(player, events_seen)
        ramp_bet = Coach(self._table, player).bet_at(tracker.count)
        return words.count(player.profile, tracker, decks=self._table.rules.decks, bet=ramp_bet)

    def _note_peek(self, user_id: str) -> None:
        """A list of slips is a hint only if it holds one from this table, with its count."""
        player = self._table.seated_player(user_id)
        if player and player.scorecard.slips:
            player.note_hint()
