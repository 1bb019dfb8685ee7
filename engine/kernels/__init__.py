"""The exact calculator. Compiled, and imported by worker processes only."""
