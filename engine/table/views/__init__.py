"""All that a table says.

`round_message` is a round's one message, and `notices` are the table's other messages. `words`
are the short private replies to buttons. `records` answers `/bank`, `/mistakes` and `/rules`.
"""
