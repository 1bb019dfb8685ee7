"""The program: it builds the parts, routes input to them, and stops them.

`cli` is the `truecount` command. It reads the host's `settings`, and then runs the bot on the
platforms (`serve`) or in the terminal (`play`), both of which get their services from `app`. It can
also answer one question and exit (`one_shot`), or look after a server (`operate`, `health`).

The `router` takes each event from an adapter to a session, or to a `handler` in `commands`, which
it hands a `call`. `queries` are the commands that work in the shell too. `workers` does the heavy
sums in other processes, and `reminders` is the one part that writes to people unasked.
"""
