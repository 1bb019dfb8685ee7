"""A daily reminder to practise: its time of day in `times`, kept in `store`."""
