"""Simulated games: what to play, and what the outcome says."""
