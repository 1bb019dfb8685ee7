"""`/simulate as=me`: `flaws` measures a player's errors, and plays them beside perfect play."""
