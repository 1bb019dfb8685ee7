"""All that a table says.

`round_message` is a round's one message, with its picture from `felt` and its `buttons`.
`questions` come between rounds, `closing` at the end, and `notices` are the table's other messages.
`words` are the short private replies to buttons, and `names` is how they all name people. `records`
answers `/bank`, `/mistakes` and `/rules`.
"""
