"""Heavy work, in other processes."""
