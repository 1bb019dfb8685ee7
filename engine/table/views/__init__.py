"""All that a table says.

`board` is a round's one message, and `notices` are the table's other messages. `words` are the
short private replies to buttons. `records` answers `/bank`, `/mistakes` and `/rules`.
"""
