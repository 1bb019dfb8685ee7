"""`/me`: `record` gathers what a player has achieved, and `views` puts it on one screen."""
