"""Competing: `ranked` runs, the `daily` shoe and a group's `race`.

All three show the short stretches of cards that `shoes` deals, and put their results on the boards.
The first two are drills with a policy of their own, and a race is a session.
"""
