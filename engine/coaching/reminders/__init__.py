"""A daily reminder to practise: its time of day in `times`, kept in `store`.

It stops after a week of silence, which it knows of from `activity`. `offer` is what other features
ask, for the button that turns it on.
"""
