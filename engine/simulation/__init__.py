"""What `/simulate`, `/runs`, `/bankroll` and `/learn` decide, store and say.

The mathematics is in `engine.analysis`. Here `choices` decides which scenario to play, and
`outlook` what a question about a bankroll means. `store` keeps each finished run, and `views` words
it all.

What the views show is worked out apart from them: `count_rows` groups a run's counts, `precision`
says how far each figure may be off, and `comparing` what to try next and what changed. `forecast`
has the curves of the bankroll plot, and `learned_chart` picks the rows of the learner's chart.
"""
