"""The daily: the same cards for everyone, with one try each.

`levels` says how hard each weekday's cards are, `streak` decides what a try does to a player's
streak, and `drill` plays the try and records it. `today` is what other features ask.
"""
