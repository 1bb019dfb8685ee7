"""Cards and the rules of the game."""
