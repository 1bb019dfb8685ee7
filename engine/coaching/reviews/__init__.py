"""Missed plays, asked again at growing intervals.

`schedule` decides when each is due, `store` keeps that, and `drill` is a sitting of those that are.
"""
