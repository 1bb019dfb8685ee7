"""Reads a table's inbox, whenever the table is waiting for something."""

from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace

from engine.chat.clock import has_passed, now
from engine.chat.events import Toast
from engine.table import keys
from engine.table.coach import Coach
from engine.table.ledger import Ledger
from engine.table.mentions import leave_word
from engine.table.news import Departure
from engine.table.painter import Painter
from engine.table.player import Player
from engine.table.session import Control, Join, Order, Peeked, Said, TableSession
from engine.table.views import notices, words

# Gives a player's hint for the open prompt, or None if the decision is not theirs.
HintFor = Callable[[Player], Toast | None]


class TableInput:
    """Sorts a table's input, so that whoever asked a question gets only the answers to it.

    It deals itself with what may come at any moment: joining, leaving, reloading, help and orders.
    It keeps no state, so each part of the table's life makes its own. It is given the `painter` of
    the message that is up, and a count question says that it `is_asking_count`.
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
        on_join: Callable[[], Awaitable[None]] | None = None,
        waits_for_people: bool = True,
    ) -> AsyncIterator[tuple[Player, Said]]:
        """Yields what seated players say to the open prompt, `until` that holds or time is up.

        The time runs from when the prompt is on screen, which is kept up to date meanwhile. Unless
        it `waits_for_people`, the table is only letting the time pass. On a screen, it starts again
        after a break in the input.
        """
        deadline = None
        while not until():
            if self._painter:
                self._painter.refresh()
            is_on_screen = self._painter is None or self._painter.is_up_to_date
            if deadline is None and is_on_screen:
                deadline = now() + seconds
            if deadline is not None and has_passed(deadline):
                deadline = self._session.put_off_by_a_break(deadline, seconds)
                if has_passed(deadline):
                    return
            match await self._session.listen(deadline, idle=is_on_screen and waits_for_people):
                case Join() as join:
                    await self.seat(join)
                    if on_join:
                        await on_join()
                case Order() as order:
                    await self._obey(order)
                case Peeked(user_id):
                    self._note_peek(user_id)
                case Said(key=keys.MORE | keys.LESS) as said:
                    self._session.show_more(said.key == keys.MORE)
                    said.reply.give(None)
                case Said() as said:
                    player = self._table.seated_player(said.user_id)
                    if player is None:
                        said.reply.give(words.NOT_SEATED)
                    elif toast := await self._handle_unless_answer(player, said, hint_for):
                        said.reply.give(toast)
                    else:
                        yield player, said

    async def wait(self, seconds: float) -> None:
        """Lets time pass with no question open, while people still come, go and give orders."""
        async for _, said in self.answers(seconds, until=lambda: False, waits_for_people=False):
            said.reply.give(words.too_late(said))

    async def wait_until_on_screen(self) -> None:
        await self.wait(seconds=0)

    # Coming and going.

    async def seat(self, join: Join) -> None:
        """Gives someone a seat, or changes how they sit, if there is room."""
        table = self._table
        sitting = table.seated_player(join.player.id)
        usual_spots = sitting.spots if sitting else 1
        spots = join.spots or usual_spots
        open_seats = table.seating.open_seats(sitting)
        if spots > len(open_seats):
            join.reply.give(words.FULL)
            return
        if join.seat is not None and join.seat not in open_seats:
            join.reply.give(words.seat_is_taken(join.seat, open_seats))
            return

        player = table.admit(join.player)
        if join.bet is not None:
            player.next_bet = join.bet
        if join.spots or not sitting:
            player.has_extra_spot = False  # they keep the spots that they have asked for
        stays_put = sitting and spots == sitting.spots and join.seat in (None, sitting.first_seat)
        if stays_put:
            join.reply.give(words.still_seated(table, player, join))
            return
        lost_bet = spots != player.spots and bool(player.bet) and table.round is None
        if lost_bet:
            await self._ledger.withdraw_bet(player)
        player.spots = spots
        table.seat(player, join.seat)
        if not sitting:
            player.bet_blind = player.owed_count and join.bet is not None
            await self._ledger.refresh_chips(player)
            if join.on_seated:
                join.on_seated()
        may_tell_count = join.private and not self._is_asking_count
        join.reply.give(
            words.joined(table, player, may_tell_count=may_tell_count, lost_bet=lost_bet)
        )

    async def unseat(self, player: Player, why: Departure) -> None:
        """Takes a player's seat away, and gives back any bet that has not been dealt to."""
        await self._ledger.withdraw_bet(player)
        self._table.unseat(player, why)

    async def unseat_if_absent(self, player: Player) -> None:
        """Frees the seat of someone who has been silent too often, and tells them so."""
        if not player.is_absent:
            return
        await self.unseat(player, Departure.WAS_ABSENT)
        if self._table.seated:  # or else the table's closing says it
            leave_word(self._session, notices.unseated(player))

    async def give_up_on_everyone(self) -> None:
        """Empties a table at which nobody has answered for a long time, so that it closes."""
        for player in self._table.seated:
            self._table.note_silence(player)
            await self.unseat(player, Departure.WAS_ABSENT)

    async def _leave(self, player: Player) -> Toast:
        has_hand_in_play = self._table.is_dealt_in(player) and not self._table.round_is_over
        await self.unseat(player, Departure.LEFT)
        return words.left(
            player.net, has_hand_in_play=has_hand_in_play, was_the_last=not self._table.seated
        )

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
                    await self.unseat(player, Departure.WAS_UNSEATED)

    # Buttons and typed text.

    async def _handle_unless_answer(
        self, player: Player, said: Said, hint_for: HintFor | None
    ) -> Toast | None:
        """Deals with what a player said, and gives the reply. Gives None if it is an answer."""
        # Leave, Reload and Count work from any message of the table's, however old.
        if said.key == keys.LEAVE:
            return await self._leave(player)
        if said.key == keys.RELOAD:
            return words.reloaded(await self._ledger.reload(player))
        if said.key in (keys.COUNT, keys.HINT) and self._table.setup.exam:
            return words.NO_HINTS_IN_EXAM
        if said.key == keys.COUNT:
            return replace(self._tell_count(player, said), echo=said.is_from_a_menu)
        if not self._is_for_the_open_prompt(said):
            return words.too_late(said)
        if said.key == keys.HINT:
            return self._give_hint(player, hint_for)
        if said.key in (keys.SIT_OUT, keys.NEW_SHOE, keys.OTHER_BET) and self._is_past_betting():
            return words.BETS_ARE_CLOSED
        return None

    def _is_for_the_open_prompt(self, said: Said) -> bool:
        """Whether input is for the open prompt, and that prompt has been sent.

        Typed text carries no prompt of its own, and must not answer one that nobody has seen yet.
        """
        prompt = self._session.prompt
        has_been_sent = self._painter is None or self._painter.prompt_sent == prompt
        return said.prompt == prompt and has_been_sent

    def _is_past_betting(self) -> bool:
        """Whether no bet can be taken, either for this round or ahead for the next."""
        is_being_played = self._table.round is not None and not self._table.round_is_over
        return is_being_played or self._is_asking_count

    # Help.

    def _give_hint(self, player: Player, hint_for: HintFor | None) -> Toast:
        hint = hint_for(player) if hint_for else None
        if hint is None:
            return words.NO_HINT
        self._table.note_hint(player)
        return hint

    def _tell_count(self, player: Player, said: Said) -> Toast:
        """Tells the count of the cards shown so far, which may be fewer than have been dealt."""
        table = self._table
        if self._is_asking_count:
            return words.COUNT_IS_OFF
        events_seen = len(table.history)
        if self._painter:
            events_seen = self._painter.events_seen_by(None if said.is_from_a_menu else said.prompt)
        table.note_look_at_count(player, events_seen)
        tracker = table.tracker(player, events_seen)
        has_seen_the_result = table.round_is_over and events_seen == len(table.history)
        to_bet_on = table.position_to_bet_on(player) if has_seen_the_result else tracker.position
        return words.count(Coach(table, player), tracker, to_bet_on=to_bet_on)

    def _note_peek(self, user_id: str) -> None:
        """A list of slips is a hint only if it holds one from this table, with its count."""
        player = self._table.seated_player(user_id)
        if player and player.scorecard.slips:
            self._table.note_hint(player)
