"""Lays out a seat's hands with their badges: one alone, two side by side, or more in two rows.

Measures are for a seat of the usual size, and are multiplied by its `zoom`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from adapters.render.palette import GOLD
from adapters.render.table.badges import payout_badge, total_badge
from adapters.render.table.colours import LAMPLIGHT
from adapters.render.table.fan import fit_fan
from adapters.render.table.sprites import Box, plate, put
from engine.chat.felt import FeltHand

_GAP = 4
_PADDING = 4  # inside each hand's share of the room
_MARK_RADIUS = 10
_MARK_RIM = 3

_PAIR_BADGE_HEIGHT = 42
_PAIR_TOTAL_SHARE = 0.45  # the most of a hand's width that its total takes from a payout
_MANY_CARDS = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class _Spacing:
    """How a hand shares its room with the badges on its right."""

    badge_height: int
    badge_width: int  # at most
    gap: int  # between the cards and the badges
    is_centred: bool


_ALONE = _Spacing(badge_height=54, badge_width=184, gap=12, is_centred=True)
_ALONE_WITH_MANY_CARDS = _Spacing(badge_height=54, badge_width=132, gap=6, is_centred=True)
_IN_A_GRID = _Spacing(badge_height=35, badge_width=92, gap=3, is_centred=False)


@dataclass(frozen=True, slots=True)
class HandPainter:
    """Draws the hands of one seat."""

    image: Image.Image
    zoom: float
    is_quiet: bool  # they are a computer's

    def draw(self, hands: Sequence[FeltHand], room: Box) -> None:
        padding = self._zoomed(_PADDING)
        if len(hands) == 1:
            (hand,) = hands
            spacing = _ALONE_WITH_MANY_CARDS if len(hand.cards) >= _MANY_CARDS else _ALONE
            self._draw_beside_badges(hand, room.inset(padding), spacing)
            return

        rows = 1 if len(hands) == 2 else 2
        width = room.width // 2
        height = room.height // rows
        for position, hand in enumerate(hands):
            row, column = divmod(position, 2)
            share = Box(room.left + column * width, room.top + row * height, width, height)
            if hand.is_active:
                self._mark_as_active(share)
            if rows == 1:
                self._draw_over_badges(hand, share.inset(padding))
            else:
                self._draw_beside_badges(hand, share.inset(padding), _IN_A_GRID)

    def _mark_as_active(self, share: Box) -> None:
        mark = plate(
            share.size,
            radius=self._zoomed(_MARK_RADIUS),
            colour=LAMPLIGHT,
            rim=GOLD,
            rim_width=self._zoomed(_MARK_RIM),
        )
        put(self.image, mark, left=share.left, top=share.top)

    def _draw_beside_badges(self, hand: FeltHand, room: Box, spacing: _Spacing) -> None:
        """Draws the cards, and to their right the total with the payout under it."""
        height = self._zoomed(spacing.badge_height)
        most_width = self._zoomed(spacing.badge_width)
        gap = self._zoomed(spacing.gap)
        total = self._total(hand, height=height, most_width=most_width)
        payout = self._payout(hand, height=height, most_width=most_width)
        badges = [badge for badge in (total, payout) if badge]
        badges_width = max((gap + badge.width for badge in badges), default=0)

        _, middle = room.centre
        left = room.left
        if hand.cards:
            fan = fit_fan(hand.cards, width=room.width - badges_width, height=room.height)
            if spacing.is_centred:
                left += (room.width - fan.width - badges_width) // 2
            fan.draw(self.image, left=left, top=middle - fan.height // 2)
            left += fan.width + gap

        badges_height = sum(badge.height + gap for badge in badges) - gap
        top = middle - badges_height // 2
        for badge in badges:
            put(self.image, badge, left=left, top=top)
            top += badge.height + gap

    def _draw_over_badges(self, hand: FeltHand, room: Box) -> None:
        """Draws the cards, with the total and the payout in a row across their feet."""
        height = self._zoomed(_PAIR_BADGE_HEIGHT)
        gap = self._zoomed(_GAP)
        if hand.cards:
            fan = fit_fan(hand.cards, width=room.width - gap, height=room.height)
            if fan.shape.is_tile:  # a tile has no foot that a badge may cover
                fan = fit_fan(hand.cards, width=room.width - gap, height=room.height - height)
            fan.draw(self.image, left=room.left, top=room.top)

        left = room.left
        total_width = round(room.width * _PAIR_TOTAL_SHARE) if hand.payout else room.width
        total = self._total(hand, height=height, most_width=total_width)
        if total:
            put(self.image, total, left=left, top=room.bottom - height)
            left += total.width + gap
        payout = self._payout(hand, height=height, most_width=room.right - left - gap)
        if payout:
            put(self.image, payout, left=left, top=room.bottom - payout.height)

    def _total(self, hand: FeltHand, *, height: int, most_width: int) -> Image.Image | None:
        return total_badge(hand, height=height, most_width=most_width, is_quiet=self.is_quiet)

    def _payout(self, hand: FeltHand, *, height: int, most_width: int) -> Image.Image | None:
        if hand.payout is None:
            return None
        return payout_badge(
            hand.payout, height=height, most_width=most_width, is_quiet=self.is_quiet
        )

    def _zoomed(self, measure: int) -> int:
        return round(measure * self.zoom)
