"""A table in play: its session, its round, and what keeps its message up to date."""
