"""A table as values: who sits there, what they have seen, and how they are graded."""
