"""Blackjack played at speed: one compiled round, for the simulator and the learner."""
