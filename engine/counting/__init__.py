"""Counting systems, as data."""
