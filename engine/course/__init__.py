"""The course, from the first card to the test-out.

Each `stage` has a file in `stages/` with its lesson, its drill and its pass mark. `marks` says how
answers move a learner towards a mark, and `progress` which lesson comes next. `taking_tests` runs a
stage's test as a drill; only the last, the test-out, is played at a table. A pass leads to
`real_hands`, at one of the `tables`. `placing` lets someone who can count start further on.
"""
