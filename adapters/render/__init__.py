"""Turns the engine's descriptions of pictures into image files.

`encode` is the way in. It hands each kind of picture to the module that draws it: `frames` for a
drill's cards, `clips` and `gif` for an animation of them, `table` for a blackjack table or its
podium, `trays` for a discard tray or a deck laid out, `grid` for a chart, and `plot` for a plot.

The cards need no image files or fonts. `faces` builds each one from `courts`, `suits` and `glyphs`,
whose outlines (`paths`) are drawn by a `pen` in the colours of `palette`. `lettering` writes words.
The page draws its own tables and drills, with the same cards as SVG files, from `svg_cards`.
"""
