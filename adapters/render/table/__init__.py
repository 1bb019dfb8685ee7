"""Draws a blackjack table, and the podium at the end of a night there.

`felt` draws the cloth, the dealer and the tray, and gives each of the `seats` its place. A seat
holds `hands`, each a `fan` of `cards` with its `badges`, and a bet from `chips`. `podium` draws the
winners. Words are set by `text`, and `names` decides how much of a person's name can be.

Everything is pasted together from cached `sprites`, and stored in the palette of `colours`.
Measures are in pixels unless a module says otherwise. A phone shows about three of them as one.
"""
