"""Drills and their grading."""
