"""Ranked runs: drills with fixed settings, for the boards.

`rules` says what is fixed and what a run earns, and `drill` records that.
"""
