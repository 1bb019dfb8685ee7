"""The kinds of drill that `/drill` offers, one to a file.

To add one, write a subclass of `DrillKind` here and list it in `catalog`. `bet` is a short one to
start from.
"""
