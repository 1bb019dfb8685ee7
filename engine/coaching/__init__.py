"""The coach: what the bot makes of a player's past answers.

`history` reads those answers, from drills and tables alike. From them, `diagnosis` finds the habit
behind miscounts, `stats` shows progress, and `own_edge` prices a player's errors. `reviews` brings
missed plays back, and `reminders` says when to practise. `policy` hooks the coach into every drill.
"""
