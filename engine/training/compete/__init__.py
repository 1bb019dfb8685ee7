"""Ranked runs, the daily shoe, races, and the boards that they lead to."""
