"""The way in: the welcome that `/start` shows, and `/help`. It leads to every other feature."""
