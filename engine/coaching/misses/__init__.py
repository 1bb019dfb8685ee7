"""The misses of a drill, opened one by one from its summary or from a verdict.

`store` finds a miss and its neighbours, and `views` shows it: a miscount card by card, and any
other miss as it was explained at the time.
"""
