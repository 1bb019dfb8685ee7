"""The daily shoe: the same cards for everyone, with one try each.

`streak` decides what a try does to a player's streak, and `drill` plays the try and records it.
"""
