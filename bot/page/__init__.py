"""Joins the page's adapter to the rest of the program.

`host` is what the adapter is given: it takes input, and knows who is signed in. `public` serves the
page beside the platforms, for `truecount serve`, and `local` does `truecount web`. They differ in
how people sign in.
"""
