"""A person's rights over what is stored about them: to know it, to have a copy, and to end it.

`store` finds and deletes their rows in every table. `export` writes those rows as zipped CSV files,
and `views` has the messages.
"""
