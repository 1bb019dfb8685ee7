"""The wording of the look-ups, with a module for each subject.

Other features borrow some parts, so that a chart's cell, an index or a ramp reads the same in a
lesson, a drill and a simulation.
"""
