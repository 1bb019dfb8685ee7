"""Shows the cards that come between two prompts, one by one where that is wanted and possible.

The round itself moves in whole steps. It leaves a `Moment` for each card, which is shown from here.
"""

from collections.abc import Sequence
from functools import partial

from engine.chat.clock import now
from engine.chat.message import Message
from engine.table.input import TableInput
from engine.table.moments import Moment
from engine.table.painter import Painter
from engine.table.session import TableSession
from engine.table.views import round_message

_SECONDS_A_DEALERS_CARD = 0.8
_SECONDS_A_CARD_ON_A_SCREEN = 0.35  # at a table that was given no speed
_CARDS_BEFORE_A_DRAW = 2


class Dealing:
    """Shows the moments of one round that have not been shown yet."""

    def __init__(self, session: TableSession, painter: Painter, table_input: TableInput) -> None:
        self._session = session
        self._table = session.table
        self._painter = painter
        self._input = table_input
        self._moments_passed = 0
        self._pace = session.seconds_a_card
        if self._pace is None and session.chat.capacity().is_a_screen:
            self._pace = _SECONDS_A_CARD_ON_A_SCREEN

    async def show_up_to_a_prompt(self) -> None:
        """At a dealer's pace, shows all but the last card, which comes with the prompt."""
        moments = self._take_new_moments()
        if self._pace:
            await self._show_each(moments[:-1], seconds=self._pace)

    async def show_up_to_the_result(self) -> None:
        """Shows every card at a dealer's pace, or else as much of the dealer's draw as fits."""
        session = self._session
        moments = self._take_new_moments()
        if self._pace:
            await self._show_each(moments, seconds=self._pace)
            return
        dealers_cards = len(self._table.dealt_round.dealer)
        before_each_draw = [
            moment
            for moment in moments
            if _CARDS_BEFORE_A_DRAW <= len(moment.dealer) < dealers_cards
        ]
        if session.has_no_limits:
            await self._show_each(before_each_draw, seconds=_SECONDS_A_DEALERS_CARD)
        elif session.has_writes_to_spare:
            await self._show_each(before_each_draw[:1], seconds=_SECONDS_A_DEALERS_CARD)

    def _take_new_moments(self) -> Sequence[Moment]:
        moments = self._table.moments[self._moments_passed :]
        self._moments_passed += len(moments)
        return moments

    async def _show_each(self, moments: Sequence[Moment], *, seconds: float) -> None:
        if not moments:
            return
        self._session.next_prompt()
        next_due_at = None
        for moment in moments:
            self._painter.paint(partial(self._view, moment), events=moment.events)
            await self._input.wait_until_on_screen()
            # The times are kept from the first, or the time that drawing takes would add up.
            next_due_at = (next_due_at or now()) + seconds
            await self._input.wait(next_due_at - now())

    def _view(self, moment: Moment) -> Message:
        return round_message.dealing(self._table, self._session.controls, moment)
