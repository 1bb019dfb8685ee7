"""The coach: what the bot makes of a player's past answers.

`history` reads those answers, from drills and tables alike. From them, `diagnosis` finds the habit
behind miscounts, `stats` shows progress, and `own_edge` prices a player's errors. `misses` opens a
drill's wrong answers, `reviews` brings missed plays back, `pace` finds how fast a player can count,
and `reminders` says when to practise. `policy` hooks the coach into every drill.
"""
