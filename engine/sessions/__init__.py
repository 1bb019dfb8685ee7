"""Things that run over time in a chat."""
