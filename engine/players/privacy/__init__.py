"""A person's rights over what is stored about them: to know it, to have a copy, and to end it.

`store` finds their rows in every table. `export` writes those rows as zipped CSV files, `erasure`
deletes them, and `views` has the messages.
"""
