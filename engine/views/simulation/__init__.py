"""Simulations, bankrolls and the learner."""
