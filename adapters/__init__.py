"""Everything that knows a platform, a screen or a picture format."""
