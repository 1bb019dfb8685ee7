"""The way in, which leads to every other feature.

`situation` is what the home screen knows of a player, and `views` is that screen. `me` is a
player's whole record, and `help` the commands by what one wants to do.
"""
